"""The scenarios and the options."""

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, field_validator

from xenogym.envs.aliens1989.components import EVERYONE, OPERATIONS_SQUAD, REACTOR_SQUAD
from xenogym.envs.aliens1989.data_files import Characters, Charts, Count, Tables
from xenogym.envs.aliens1989.maps import Map
from xenogym.envs.core import DataFile, Options, data_file, shipped
from xenogym.envs.core.errors import pick_name, quoted
from xenogym.envs.core.settings import mistake
from xenogym.envs.core.yaml_files import load_settings

DATA = Path(__file__).parent / "data"


class Scenario(NamedTuple):
    about: str
    maps: tuple[str, ...]
    cast: list[str]
    options: set[str]
    """Those that it takes, beyond the ones that every scenario does."""


ANYWHERE = {"alien_control", "map", "characters", "tables"}
BATTLE = {"per_marine", "fog_of_war", "setup", "order", "omit_red", "bonus_bugs", "charts"}
BATTLE |= {"mg_double", "hand_grenades"}
REACTOR = BATTLE | {"drops", "frost_rule", "dietrich_rule", "wheres_apone"}

SCENARIOS = {
    "reactor_room": Scenario(
        "Nine poorly armed Marines cross the Reactor Room as Aliens drop around them.",
        ("reactor",),
        REACTOR_SQUAD,
        REACTOR,
    ),
    "operations": Scenario(
        "Hold Operations, cut the Door that Burke has sealed, and follow Newt through the ducts.",
        ("operations",),
        OPERATIONS_SQUAD,
        BATTLE,
    ),
    "gormans_last_stand": Scenario(
        "Hold Operations for 16 turns, with no way out.",
        ("operations",),
        OPERATIONS_SQUAD[:-1],
        BATTLE | {"extra_blue", "extra_red"},
    ),
    "ripley_vs_queen": Scenario(
        "Ripley, in the Powerloader, tries to drop the Queen into the Airlock.",
        ("hangar",),
        ["ripley"],
        {"duel_fatigue"},
    ),
    "movie": Scenario(
        "The Reactor Room, then Operations with its survivors, scored in points.",
        ("reactor", "operations"),
        REACTOR_SQUAD + OPERATIONS_SQUAD[3:],
        REACTOR | {"second_map"},
    ),
    "petty_revenge": Scenario(
        "The squad has a head start, then nukes the site from orbit. It always wins.",
        ("reactor",),
        REACTOR_SQUAD,
        REACTOR,
    ),
}

read_map = partial(load_settings, Map)

if TYPE_CHECKING:
    MapFile = DataFile[Map] | None
    CharactersFile = DataFile[Characters]
    TablesFile = DataFile[Tables]
    ChartsFile = DataFile[Charts]
else:
    MapFile = data_file(DATA / "maps", "*.yaml", read_map, optional=True)
    CharactersFile = data_file(DATA / "characters", "*.yaml", partial(load_settings, Characters))
    TablesFile = data_file(DATA / "tables", "*.yaml", partial(load_settings, Tables))
    ChartsFile = data_file(DATA / "charts", "*.yaml", partial(load_settings, Charts))


def _as_list(value: Any) -> Any:
    """Accept `2,3` and `(2,3)` as people type them."""
    return re.findall(r"[^\s,()]+", value) if isinstance(value, str) else value


def _as_pair(value: Any) -> Any:
    pair = _as_list(value)
    if pair is not None and not (isinstance(pair, list | tuple) and len(pair) == 2):
        raise mistake(f"give two numbers, such as 2,3 (got {quoted(value)})")
    return pair


class AliensOptions(Options):
    alien_control: Literal["auto", "tournament", "hive"] = "auto"
    """Who moves the Aliens: the rules; a seat that breaks their ties (A89-72); a free hand."""
    per_marine: bool = False
    """Give each Marine a seat, with a shared reward."""
    fog_of_war: bool = False
    """Marines, and a hive, know only the enemies that they can see or sense."""
    setup: Literal["preset", "choose"] = "preset"
    """With `choose`, the Marines pick their order of play and their starting squares."""
    order: Annotated[list[str], BeforeValidator(_as_list)] = Field([], examples=[["hicks"]])
    """Marines to put first in the preset order of play."""
    drops: Annotated[tuple[Count, Count] | None, BeforeValidator(_as_pair)] = Field(
        None, examples=[[2, 3], [4, 4]]
    )
    """Aliens on a normal and on a red turn in the Reactor Room (A89-26). Unset, the chart's 2,2."""
    omit_red: bool = False
    """Leave out the red Aliens (A89-26)."""
    bonus_bugs: int = Field(0, ge=0, le=2)
    """Extra Aliens for each 0 on a placement roll (A89-64)."""
    mg_double: bool = False
    """A machine gun may kill two adjacent Aliens with one shot (A89-65)."""
    hand_grenades: bool = False
    """Each Marine but Newt has a hand grenade (A89-66)."""
    frost_rule: bool = False
    """The injured may fall down the Stairwell (A89-25)."""
    dietrich_rule: bool = False
    """A Grabbed Marine's flame unit may go off (A89-25)."""
    wheres_apone: bool = False
    """The squad freezes for 3 turns if Apone is carried off (A89-25)."""
    extra_blue: bool = False
    """One more blue Alien each turn of the Last Stand (A89-38)."""
    extra_red: bool = False
    """One more red Alien each turn of the Last Stand (A89-38)."""
    duel_fatigue: bool = False
    """Ripley's combat rolls worsen by 1 every 10 turns (A89-43)."""
    map: MapFile = None
    """A map to use in place of the shipped one of the same kind."""
    second_map: MapFile = None
    """Another, so that `movie` can replace both of its maps."""
    characters: CharactersFile = shipped("base")
    """The character cards."""
    tables: TablesFile = shipped("base")
    """The combat tables."""
    charts: ChartsFile = shipped("base")
    """The turn charts."""

    @field_validator("order")
    @classmethod
    def _names_marines(cls, order: list[str]) -> list[str]:
        names = [pick_name("Marine", name, EVERYONE) for name in order]
        if len(set(names)) < len(names):
            raise mistake("a Marine is named twice")
        return names
