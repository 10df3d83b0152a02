"""The names and the printed numbers that no data file changes."""

from typing import Final

from mypy_extensions import i64

HERO_SEAT: Final = 0
FIRST_EVIL_SEAT: Final = 1
MOST_EVIL_SEATS: Final = 3
HAND_SIZES: Final = (10, 6, 4)  # for one, two and three Evil seats

TRACK: Final = 12  # the top of life and of self-control
ADRENALINE: Final = 3
MOST_ADRENALINE: Final = 6
TURNS: Final = 8
CARDS_A_TURN: Final = 2
FIRST_CREATURES: Final = 2
FIRST_DANGER: Final = 2  # on each floor

# A kill earns experience in the ability with the same number as the creature's kind.
KINDS: Final = ("cultist", "hybrid", "parasite", "spore", "worm")
ABILITIES: Final = ("Bravery", "Cold Blood", "Keen Eye", "Accuracy", "Agility")
BRAVERY: Final = 0
COLD_BLOOD: Final = 1
KEEN_EYE: Final = 2
ACCURACY: Final = 3
AGILITY: Final = 4
MASTERY: Final = 2

TOKENS_A_KIND: Final = 3
BOSS_TOKEN: Final = 15
TOKENS: Final = 16
BOSS: Final = 5  # as a target, after the five kinds
TARGET_NAMES: Final = (*KINDS, "boss")
TARGETS: Final = 6

ROOMS: Final = ("control", "lab", "generator", "crew", "hangar", "vent", "infirmary", "pods")
COLOURS: Final = ("blue", "green", "red")
BLUE: Final = 0
GREEN: Final = 1
RED: Final = 2
LOCATE_PAIRS: Final = [[BLUE, GREEN], [BLUE, RED], [GREEN, RED]]

DIFFICULTIES: Final = ("easy", "normal", "nightmare", "impossible")
BLUE_EPILOGUE: Final = 7  # mission points

ITEMS: Final = 12
AMMO_KINDS: Final = 3
MOST_CHARGES_A_SHOT: Final = 4
DECKS: Final = 4
CARDS_A_DECK: Final = 7
CARDS: Final = 28
FACE_DOWN: Final = -2  # in place of a card that the Hero is not shown

# The moments that a reaction can answer. The first seven are the Hero's actions.
TIMINGS: Final = (
    "move", "explore", "locate", "search", "fight", "interact", "wait", "roll", "turn_end",
)  # fmt: skip
ON_MOVE: Final = 0
ON_EXPLORE: Final = 1
ON_LOCATE: Final = 2
ON_SEARCH: Final = 3
ON_FIGHT: Final = 4
ON_INTERACT: Final = 5
ON_WAIT: Final = 6
ON_ROLL: Final = 7
ON_TURN_END: Final = 8

# What characters, missions and reactions can modify
MODS: Final = (
    "fight", "opportunity", "explore", "search", "spawn", "recover", "upgrade", "adrenaline", "jam",
)  # fmt: skip
FIGHT_DICE: Final = 0
OPPORTUNITY_DICE: Final = 1
EXPLORE_RANGE: Final = 2
SEARCH_CARDS: Final = 3
SPAWN_DISTANCE: Final = 4
RECOVER_POINTS: Final = 5
UPGRADE_CHARGES: Final = 6
ADRENALINE_LIMIT: Final = 7
JAMMING: Final = 8

BUFFS: Final = ("dice", "fear", "opportunity", "reroll")
BUFF_DICE: Final = 0
BUFF_FEAR: Final = 1
BUFF_OPPORTUNITY: Final = 2
BUFF_REROLL: Final = 3

# A die has two faces of each.
FACES: Final = ("miss", "partial", "hit")
MISS: Final = 0
PARTIAL: Final = 1
HIT: Final = 2


def kind_of(token: i64) -> i64:
    """The kind of creature that a token stands for. The boss's is on its mission."""
    return token // TOKENS_A_KIND
