"""Which map each mission is played on: the user's, or else the shipped one."""

from functools import cache

from xenogym.envs.aliens1989.content.map_schema import DROP_SHIP, Map
from xenogym.envs.aliens1989.content.options import DATA, AliensOptions, read_map
from xenogym.envs.aliens1989.model.battle_map import Site
from xenogym.envs.aliens1989.model.components import Mission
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
    """By kind."""
    kinds = list(dict.fromkeys(KINDS[mission] for mission in missions if mission in KINDS))
    given: dict[str, Map] = {}
    for option in ("map", "second_map", "third_map"):
        if (file := getattr(options, option)) is not None:
            kind = file.content.kind
            if kind not in kinds or kind in given:
                wanted = " or ".join(one for one in kinds if one not in given)
                raise SettingError((option,), f"{file.source} is of kind {kind}, not {wanted}")
            if options.sentry_guns and kind != "lair" and not file.content.sentry_guns:
                raise SettingError(("sentry_guns",), f"{file.source} lists no `sentry_guns`")
            given[kind] = file.content
    return {kind: given.get(kind) or _shipped_map(kind) for kind in kinds}


def sites_for(missions: tuple[Mission, ...], maps: dict[str, Map]) -> list[Site]:
    return [_site(mission, maps) for mission in missions]


def _site(mission: Mission, maps: dict[str, Map]) -> Site:
    if mission is Mission.DROP_SHIP:
        return Site(DROP_SHIP, False)
    kind, ablaze = KINDS[mission], mission is Mission.RESCUE
    is_shipped = maps[kind] is _shipped_map(kind)
    return _shipped_site(kind, ablaze) if is_shipped else Site(maps[kind], ablaze)


def _shipped_map(kind: str) -> Map:
    return read_shipped(read_map, DATA / "maps" / f"{kind}.yaml")


@cache
def _shipped_site(kind: str, ablaze: bool) -> Site:
    """Games share these, and so the paths and lines of sight that have been worked out."""
    return Site(_shipped_map(kind), ablaze)
