"""The options of every scenario."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator

from xenogym.envs.aliens1989.content.expansion_schema import Expansion
from xenogym.envs.aliens1989.content.map_schema import Map
from xenogym.envs.aliens1989.content.schemas import Characters, Charts, Count, Tables
from xenogym.envs.aliens1989.model.components import FULL_ORDER
from xenogym.envs.core import DataFile, FileKind, Options, shipped
from xenogym.envs.errors import pick_name, quoted
from xenogym.envs.files.settings import validation_error

DATA = Path(__file__).parents[1] / "data"

MAPS = FileKind.yaml(DATA / "maps", Map, optional=True)

MapFile = Annotated[DataFile[Map] | None, MAPS]
CharactersFile = Annotated[DataFile[Characters], FileKind.yaml(DATA / "characters", Characters)]
TablesFile = Annotated[DataFile[Tables], FileKind.yaml(DATA / "tables", Tables)]
ChartsFile = Annotated[DataFile[Charts], FileKind.yaml(DATA / "charts", Charts)]
ExpansionFile = Annotated[DataFile[Expansion], FileKind.yaml(DATA / "expansion", Expansion)]


def _as_list(value: Any) -> Any:
    """Accept `2,3` and `(2,3)` as people type them."""
    return re.findall(r"[^\s,()]+", value) if isinstance(value, str) else value


def _as_pair(value: Any) -> Any:
    pair = _as_list(value)
    if pair is not None and not (isinstance(pair, list | tuple) and len(pair) == 2):
        raise validation_error(f"give two numbers, such as 2,3 (got {quoted(value)})")
    return pair


class AliensOptions(Options):
    alien_control: Literal["auto", "tournament", "hive"] = "auto"
    """Who moves the Aliens: the rules, a seat that picks their paths (A89-72), or a free seat."""
    per_marine: bool = False
    """Give each Marine a seat, with a shared reward."""
    fog_of_war: bool = False
    """Marines, and a hive, know only the enemies that they can see or sense."""
    setup: Literal["preset", "choose"] = "preset"
    """With `choose`, the Marines pick their order of play, and starting squares or weapons."""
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
    """A second map, for a campaign."""
    characters: CharactersFile = shipped("base")
    """The character cards."""
    tables: TablesFile = shipped("base")
    """The combat tables."""
    charts: ChartsFile = shipped("base")
    """The turn charts."""
    third_map: MapFile = None
    """A third map, for `complete_movie`."""
    expansion: ExpansionFile = shipped("base")
    """The cards, tables and numbers of the Expansion and of the optional rules."""
    level: int = Field(1, ge=1, le=5)
    """How deep in the lair the captives of the Marine Assault lie (A89-53)."""
    launchers: bool = True
    """Rifles may launch grenades outside the Reactor Room (A89-20)."""
    ammo: bool = False
    """Weapons run out, and some can be reloaded (A89-67)."""
    backup_weapons: bool = False
    """A soldier may drop his weapon for a backup (A89-68)."""
    fires: bool = False
    """Flame units light fires that Aliens cannot enter (A89-69)."""
    fire_through_marines: bool = False
    """Shots are 3 worse for each Marine in the way (A89-70)."""
    extra_aim: bool = False
    """Aim carries over from turn to turn (A89-71)."""
    thrown_grenades: bool = False
    """Each Marine but Newt has a grenade to throw (A89-73)."""
    elevator_delay: bool = False
    """The Elevator is two cars, which must be called (A89-73)."""
    eggs: bool = False
    """A Facehugger may hatch beside a captive (A89-73)."""
    blow_up_burke: bool = False
    """A grenade may stop Burke from sealing the Door (A89-73)."""
    smoke: bool = False
    """Fires block and hinder shots (A89-74)."""
    cocking: bool = False
    """Shotguns and launchers must be cocked between shots (A89-74)."""
    friendly_fire: bool = False
    """A shot may hit a Marine who is in the way (A89-75)."""
    simultaneous_fire: bool = False
    """Shots are rolled once all the Marines have acted (A89-76)."""
    weak_pistols: bool = False
    """Pistols mostly stun (A89-77)."""
    exact_stuns: bool = False
    """A rifle or shotgun only stuns on the exact roll (A89-77)."""
    wild_flame: bool = False
    """Flame leaves fires, and a miss may burn a Marine (A89-78)."""
    smartguns: bool = False
    """Machine guns use more ammunition and spray acid farther, but spare friends (A89-79)."""
    hidden_ammo: bool = False
    """Ammunition counts are not shown (A89-80)."""
    hard_melee: bool = False
    """It takes three blows in a turn to drive an Alien off (A89-81)."""
    chain_of_command: bool = False
    """The squad freezes when Apone, and then Hicks, is grabbed (A89-82)."""
    running: bool = False
    """A Marine who keeps straight on gains a step (A89-83)."""
    door_sealing: bool = False
    """The Marines must shut and weld the Door themselves (A89-84)."""
    door_pounding: bool = False
    """Two Aliens break the Door twice as fast (A89-84)."""
    door_firing: bool = False
    """Marines can fire through a battered Door (A89-84)."""
    last_grenade: bool = False
    """An incapacitated Marine may set off his grenade (A89-85)."""
    ferro_eject: bool = False
    """Ferro may eject from the Drop Ship (A89-85)."""
    ammo_pouch: bool = False
    """Crowe, Frost or Hudson secretly holds the rifle clips (A89-86)."""
    ammo_bag: bool = False
    """Crowe, Frost or Hudson carries spare ammunition, which may explode (A89-87)."""
    apc_delay: bool = False
    """The Reactor Room's exit stays shut for 20 turns or more (A89-88)."""
    ambush: bool = False
    """An Alien attacks before the first turn (A89-88)."""
    apone_takes_flamer: bool = False
    """Apone takes another Marine's flame unit (A89-89)."""
    sentry_guns: bool = False
    """Fixed guns fire at the nearest Alien (A89-89)."""

    @field_validator("order")
    @classmethod
    def _names_marines(cls, order: list[str]) -> list[str]:
        names = [pick_name("Marine", name, FULL_ORDER) for name in order]
        if len(set(names)) < len(names):
            raise validation_error("a Marine is named twice")
        return names


_NAMES = list(AliensOptions.model_fields)
OPTIONAL_RULES = _NAMES[_NAMES.index("ammo") :]  # those of the rulebook's chapters 6 and 7
