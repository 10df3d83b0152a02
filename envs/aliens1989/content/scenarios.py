"""The scenarios, and the options that each can take."""

from typing import NamedTuple

from xenogym.envs.aliens1989.content.options import AliensOptions
from xenogym.envs.aliens1989.model.components import (
    ASSAULT_SQUAD,
    CAPTIVES,
    NEWCOMERS,
    OPERATIONS_SQUAD,
    REACTOR_SQUAD,
    SHIPS_CREW,
    Mission,
)
from xenogym.envs.files.settings import SettingError


class Scenario(NamedTuple):
    about: str
    missions: tuple[Mission, ...]
    cast: list[str]
    options: set[str]
    """Those that it takes, beyond the ones that every scenario does."""


ANYWHERE = {"alien_control", "characters", "tables"}
FIGHT = {"per_marine", "expansion", "weak_pistols", "hard_melee", "simultaneous_fire"}
BATTLE = FIGHT | {"map", "fog_of_war", "setup", "order", "bonus_bugs", "hand_grenades", "ammo"}
BATTLE |= {"fires", "fire_through_marines", "extra_aim", "thrown_grenades", "smoke", "cocking"}
BATTLE |= {"friendly_fire", "exact_stuns", "wild_flame", "hidden_ammo", "running", "last_grenade"}
SQUAD = BATTLE | {"mg_double", "smartguns", "backup_weapons"}
CHARTED = SQUAD | {"omit_red", "charts", "sentry_guns"}
REACTOR = CHARTED | {"drops", "frost_rule", "dietrich_rule", "wheres_apone", "chain_of_command"}
REACTOR |= {"ammo_pouch", "ammo_bag", "apc_delay", "ambush", "apone_takes_flamer"}
OPERATIONS = CHARTED | {
    "launchers",
    "blow_up_burke",
    "door_sealing",
    "door_pounding",
    "door_firing",
}
LAIR = {"launchers", "elevator_delay"}

MOVIE_CAST = REACTOR_SQUAD + OPERATIONS_SQUAD[3:]

SCENARIOS = {
    "reactor_room": Scenario(
        "Nine poorly armed Marines cross the Reactor Room as Aliens drop around them.",
        (Mission.REACTOR,),
        REACTOR_SQUAD,
        REACTOR,
    ),
    "operations": Scenario(
        "Hold Operations, cut the Door that Burke has sealed, and follow Newt through the ducts.",
        (Mission.OPERATIONS,),
        OPERATIONS_SQUAD,
        OPERATIONS,
    ),
    "gormans_last_stand": Scenario(
        "Hold Operations for 16 turns, with no way out.",
        (Mission.OPERATIONS,),
        OPERATIONS_SQUAD[:-1],
        CHARTED | {"extra_blue", "extra_red", "launchers"},
    ),
    "ripley_vs_queen": Scenario(
        "Ripley, in the Powerloader, tries to drop the Queen into the Airlock.",
        (Mission.DUEL,),
        ["ripley"],
        {"map", "duel_fatigue"},
    ),
    "movie": Scenario(
        "The Reactor Room, then Operations with its survivors, scored in points.",
        (Mission.REACTOR, Mission.OPERATIONS),
        MOVIE_CAST,
        REACTOR | OPERATIONS | {"second_map"},
    ),
    "petty_revenge": Scenario(
        "The squad has a head start, then nukes the site from orbit. It always wins.",
        (Mission.REACTOR,),
        REACTOR_SQUAD,
        REACTOR,
    ),
    "drop_ship": Scenario(
        "An Alien has boarded the Drop Ship, and Spunkmeyer and Ferro have only their pistols.",
        (Mission.DROP_SHIP,),
        SHIPS_CREW,
        FIGHT | {"ferro_eject"},
    ),
    "rescue_newt": Scenario(
        "Ripley frees Newt, and takes her back through the lair to the Elevator.",
        (Mission.RESCUE,),
        ["ripley", "newt"],
        BATTLE | LAIR,
    ),
    "marine_assault": Scenario(
        "Eight Marines go into the lair for Apone and Dietrich, before the reactor blows.",
        (Mission.ASSAULT,),
        ASSAULT_SQUAD + CAPTIVES,
        SQUAD | LAIR | {"level", "eggs"},
    ),
    "hunt_queen": Scenario(
        "All sixteen search the lair for the Queen, to kill her and get out.",
        (Mission.HUNT,),
        MOVIE_CAST + NEWCOMERS,
        SQUAD | LAIR | {"apone_takes_flamer"},
    ),
    "complete_movie": Scenario(
        "The Reactor Room, the Drop Ship, and then whatever those allow, scored in points.",
        (
            Mission.REACTOR,
            Mission.DROP_SHIP,
            Mission.OPERATIONS,
            Mission.RESCUE,
            Mission.ASSAULT,
            Mission.HUNT,
        ),
        MOVIE_CAST + NEWCOMERS,
        REACTOR | OPERATIONS | LAIR | {"second_map", "third_map", "eggs", "ferro_eject"},
    ),
}

# An option that builds on another: those of which it needs one, and why
NEEDS = {
    "smoke": (("fires", "wild_flame"), "nothing else starts a fire"),
    "friendly_fire": (("fire_through_marines",), "it applies to the misses that that rule causes"),
    "hidden_ammo": (("ammo",), "there is otherwise no count to hide"),
    "blow_up_burke": (("launchers",), "it takes a launched grenade"),
}
CLASHES = {
    "ammo_bag": ("ammo_pouch", "they are two versions of one rule"),
    "chain_of_command": ("wheres_apone", "both freeze the squad when Apone is lost"),
}


def check_options(scenario: str, options: AliensOptions) -> None:
    """Refuse the options that could do nothing, or that contradict each other."""
    takes = ANYWHERE | SCENARIOS[scenario].options
    for name, field in AliensOptions.model_fields.items():
        value = getattr(options, name)
        if name not in takes and getattr(value, "source", value) != field.default:
            homes = ", ".join(key for key, home in SCENARIOS.items() if name in home.options)
            cause = f"this option is not for the scenario {scenario}, only for {homes}"
            raise SettingError((name,), cause)
    if absent := [name for name in options.order if name not in SCENARIOS[scenario].cast]:
        raise SettingError(("order",), f"{absent[0]} is not in the scenario {scenario}")
    for name, (bases, why) in NEEDS.items():
        if getattr(options, name) and not any(getattr(options, base) for base in bases):
            raise SettingError((name,), f"this option needs {' or '.join(bases)}, since {why}")
    for name, (rival, why) in CLASHES.items():
        if getattr(options, name) and getattr(options, rival):
            raise SettingError((name,), f"this option cannot go with {rival}, since {why}")
