"""Which map each mission is played on: the user's, or else the shipped one."""

from functools import cache

from xenogym.envs.aliens1989.content.map_schema import DROP_SHIP, Map, without_blaze
from xenogym.envs.aliens1989.content.options import MAPS, AliensOptions
from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.lair_plan import LairPlan
from xenogym.envs.files.data_files import read_shipped
from xenogym.envs.files.settings import SettingError

KINDS = {
    Mission.REACTOR: "reactor",
    Mission.OPERATIONS: "operations",
    Mission.DUEL: "hangar",
    Mission.RESCUE: "lair",
    Mission.ASSAULT: "lair",
    Mission.HUNT: "lair",
}


def chosen_maps(missions: tuple[Mission, ...], options: AliensOptions) -> dict[str, Map]:
    """The file of each kind of map that these missions need."""
    kinds = list(dict.fromkeys(KINDS[mission] for mission in missions if mission in KINDS))
    given: dict[str, Map] = {}
    for option in ("map", "second_map", "third_map"):
        if (file := getattr(options, option)) is not None:
            kind = file.content.kind
            if kind not in kinds or kind in given:
                wanted = " or ".join(needed for needed in kinds if needed not in given)
                raise SettingError((option,), f"{file.source} is of kind {kind}, not {wanted}")
            if options.sentry_guns and kind != "lair" and not file.content.sentry_guns:
                raise SettingError(("sentry_guns",), f"{file.source} lists no `sentry_guns`")
            given[kind] = file.content
    return {kind: given.get(kind) or _shipped_map(kind) for kind in kinds}


def battle_maps(missions: tuple[Mission, ...], options: AliensOptions) -> list[BattleMap]:
    """One for each mission."""
    files = chosen_maps(missions, options)
    return [_map_for(mission, files) for mission in missions]


def _map_for(mission: Mission, files: dict[str, Map]) -> BattleMap:
    if mission is Mission.DROP_SHIP:
        return _battle_map(DROP_SHIP, ablaze=False)
    kind, ablaze = KINDS[mission], mission is Mission.RESCUE
    is_shipped = files[kind] is _shipped_map(kind)
    return _shipped_battle_map(kind, ablaze) if is_shipped else _battle_map(files[kind], ablaze)


def _battle_map(file: Map, ablaze: bool) -> BattleMap:
    grid = Grid(file.terrain if ablaze else without_blaze(file.terrain), file.width, door_open=True)
    return BattleMap(
        file.title,
        "ship" if file is DROP_SHIP else file.kind,
        grid,
        LairPlan(grid, file.rooms, file.squares(file.stairwells), file.squares(file.cocoons)),
        file.squares(file.starts),
        {name: file.squares(labels) for name, labels in sorted(file.drops.items())},
        file.squares(file.sentry_guns),
    )


def _shipped_map(kind: str) -> Map:
    file: Map = read_shipped(MAPS.read, MAPS.shipped[kind])
    return file


@cache
def _shipped_battle_map(kind: str, ablaze: bool) -> BattleMap:
    """Games share these, and so the paths and lines of sight that have been worked out."""
    return _battle_map(_shipped_map(kind), ablaze)
