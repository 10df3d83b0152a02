"""What each number of the observation and of the action features means."""

from typing import Final

from xenogym.envs.core.engine.layout import Layout, Piece
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    MOST_PLAYERS,
    NAMES,
    SIDE,
    Goal,
    Prompt,
    Status,
)

GOALS: Final[list[Goal]] = list(Goal)
MORE_PROMPTS: Final[list[Prompt]] = [
    Prompt.VICTIM,
    Prompt.SAVE_CARD,
    Prompt.GUN_BOARD,
    Prompt.GUN_SQUARE,
    Prompt.GUN_FACING,
    Prompt.START_SQUARE,
    Prompt.START_GEAR,
]
PROMPTS: Final[list[Prompt]] = [
    prompt for prompt in Prompt if prompt is not Prompt.NONE and prompt not in MORE_PROMPTS
]
STATUSES: Final[list[Status]] = [status for status in Status if status is not Status.ABSENT]
STATUS_NAMES: Final = ["standing", "down", "out", "captive", "dead"]
FIGURE_NAMES: Final = ["dial", "speed", "tech", "defence", "melee"]


def _planes(piece: Piece) -> list[Piece]:
    return [piece.plane(name) for name in piece.planes]


# The context

CONTEXT: Final = Layout()
IS_HIVE: Final = CONTEXT.add("is_hive", "You play the hive.")
GOAL: Final = CONTEXT.add("goal", "The kind of mission.", columns=[goal.value for goal in GOALS])
PROMPT: Final = CONTEXT.add(
    "prompt",
    "What you are asked, if anything.",
    columns=[prompt.name.lower() for prompt in PROMPTS],
)
ROUND: Final = CONTEXT.add("round", "The round of this mission.", high=30)
ROUNDS_LEFT: Final = CONTEXT.add("rounds_left", "The rounds left, counting this one.", high=30)
PLAYERS: Final = CONTEXT.add("players", "The starting number of players.", high=6)

OPTIONS: Final = CONTEXT.add("options", "How the game is played.", columns=("hive", "campaign"))
HAS_HIVE: Final = OPTIONS.column("hive")
IS_CAMPAIGN: Final = OPTIONS.column("campaign")

MISSIONS_WON: Final = CONTEXT.add("missions_won", "The missions won in this campaign.", high=3)

PILES: Final = CONTEXT.add(
    "piles",
    "How many endurance cards lie there. `above` is the part of the deck above the reshuffle card.",
    high=60,
    columns=("deck", "above", "exhausted", "discarded", "removed"),
)
IN_DECK: Final = PILES.column("deck")
ABOVE_RESHUFFLE: Final = PILES.column("above")
EXHAUSTED: Final = PILES.column("exhausted")
DISCARDED: Final = PILES.column("discarded")
REMOVED: Final = PILES.column("removed")

DECK_LOW: Final = CONTEXT.add(
    "deck_low", "Cards by which the deck is under 12.", high=12, derived=True
)

HANDS: Final = CONTEXT.add("hands", "How many cards are in hand.", high=12, columns=("own", "all"))
OWN_HAND: Final = HANDS.column("own")
ALL_HANDS: Final = HANDS.column("all")

THREAT: Final = CONTEXT.add("threat", "The level of the next tracker card; 0 if none.", high=3)
TRACKER_LEFT: Final = CONTEXT.add("tracker_left", "Cards in the tracker deck.", high=42)
AMMUNITION: Final = CONTEXT.add("ammunition", "Shots left to the sentry guns.", high=9)
WILL: Final = CONTEXT.add("will", "The will that the hive has to spend.", high=5)

SQUAD: Final = CONTEXT.add(
    "squad",
    "How many characters are in each state.",
    high=7,
    columns=[*STATUS_NAMES, "marked", "to_activate"],
    derived=True,
)
SQUAD_BY_STATUS: Final = [SQUAD.column(name) for name in STATUS_NAMES]
SQUAD_STANDING: Final = SQUAD.column("standing")
SQUAD_MARKED: Final = SQUAD.column("marked")
SQUAD_TO_ACTIVATE: Final = SQUAD.column("to_activate")

DIALS: Final = CONTEXT.add(
    "dials", "The sum of the dials of those who are standing.", high=70, derived=True
)

WANTED: Final = CONTEXT.add(
    "wanted",
    "The characters whom the mission is about.",
    high=4,
    columns=("hidden", "located", "standing", "out"),
    derived=("standing", "out"),
)
WANTED_HIDDEN: Final = WANTED.column("hidden")
WANTED_LOCATED: Final = WANTED.column("located")
WANTED_STANDING: Final = WANTED.column("standing")
WANTED_OUT: Final = WANTED.column("out")

SEARCH: Final = CONTEXT.add(
    "search", "What is still to be searched.", high=4, columns=("mission_blips", "crates_needed")
)
SEARCH_BLIPS: Final = SEARCH.column("mission_blips")
SEARCH_CRATES: Final = SEARCH.column("crates_needed")

WAY: Final = CONTEXT.add_fraction(
    "way",
    "Steps left, over 80: the squad's mean, and the least for a character who is wanted.",
    columns=("squad", "wanted"),
    derived=True,
)
SQUAD_WAY: Final = WAY.column("squad")
WANTED_WAY: Final = WAY.column("wanted")

SPREAD: Final = CONTEXT.add(
    "spread", "The most steps from anyone to their nearest friend.", high=12, derived=True
)

ALIENS: Final = CONTEXT.add(
    "aliens",
    "Aliens that can reach somebody this round, that cannot, and that are beside one who is down.",
    high=16,
    columns=("near", "far", "captors"),
    derived=True,
)
NEAR_ALIENS: Final = ALIENS.column("near")
FAR_ALIENS: Final = ALIENS.column("far")
CAPTORS: Final = ALIENS.column("captors")

LARGEST: Final = CONTEXT.add(
    "largest", "The largest swarm that can reach somebody.", high=7, derived=True
)

BLIPS: Final = CONTEXT.add(
    "blips",
    "Blips, by their steps from the nearest character.",
    high=8,
    columns=("within_7", "within_14", "farther"),
    derived=True,
)
NEAR_BLIPS: Final = BLIPS.column("within_7")
MIDDLE_BLIPS: Final = BLIPS.column("within_14")
FAR_BLIPS: Final = BLIPS.column("farther")

ACTIONS_LEFT: Final = CONTEXT.add(
    "actions", "What the actor has left.", high=2, columns=("actions", "free_moves", "free_attacks")
)
PLAIN_ACTIONS: Final = ACTIONS_LEFT.column("actions")
FREE_MOVES: Final = ACTIONS_LEFT.column("free_moves")
FREE_ATTACKS: Final = ACTIONS_LEFT.column("free_attacks")

ACTOR: Final = CONTEXT.add(
    "actor", "The actor's figures.", high=10, columns=FIGURE_NAMES, derived=True
)
ACTOR_DIAL: Final = ACTOR.column("dial")
ACTOR_SPEED: Final = ACTOR.column("speed")
ACTOR_TECH: Final = ACTOR.column("tech")
ACTOR_DEFENCE: Final = ACTOR.column("defence")
ACTOR_MELEE: Final = ACTOR.column("melee")

ROLE: Final = CONTEXT.add(
    "role",
    "What the actor is. One who is armed has a main weapon.",
    columns=("hero", "newt", "wanted", "armed"),
    derived=True,
)
ACTOR_IS_HERO: Final = ROLE.column("hero")
ACTOR_IS_NEWT: Final = ROLE.column("newt")
ACTOR_IS_WANTED: Final = ROLE.column("wanted")
ACTOR_IS_ARMED: Final = ROLE.column("armed")

# The board. A value of a plane is a square, and a row of a table is a character or a target.

BOARD: Final = Layout()
PLANE: Final = (SIDE, SIDE)
EACH_CHARACTER: Final = (len(NAMES),)

GROUND: Final = BOARD.add(
    "ground",
    "Each square, and its edges to the east and the south.",
    shape=PLANE,
    planes=("floor", "wall_east", "wall_south", "door_east", "door_south"),
)
FLOOR: Final = GROUND.plane("floor")
WALL_EAST: Final = GROUND.plane("wall_east")
WALL_SOUTH: Final = GROUND.plane("wall_south")
DOOR_EAST: Final = GROUND.plane("door_east")
DOOR_SOUTH: Final = GROUND.plane("door_south")

BARRICADES: Final = BOARD.add(
    "barricades",
    "Both sides of a barricaded door, and each barricaded entry.",
    shape=PLANE,
    derived=True,
)

PEOPLE: Final = BOARD.add(
    "people",
    "Where the characters are.",
    shape=PLANE,
    planes=("standing", "down", "actor"),
    derived=True,
)
STANDING_AT: Final = PEOPLE.plane("standing")
DOWN_AT: Final = PEOPLE.plane("down")
ACTOR_AT: Final = PEOPLE.plane("actor")

SWARMS: Final = BOARD.add(
    "swarms",
    "The size of each figure, if you know it.",
    7,
    PLANE,
    planes=("aliens", "blips"),
    derived=True,
)
ALIEN_SIZES: Final = SWARMS.plane("aliens")
BLIP_SIZES: Final = SWARMS.plane("blips")

MARKS: Final = BOARD.add(
    "marks",
    "The objects are mission blips, crates and the computer. Arcs are those of loaded sentry guns.",
    shape=PLANE,
    planes=("blips", "entries", "objects", "exit", "arcs"),
    derived=True,
)
BLIP_AT: Final = MARKS.plane("blips")
ENTRY_AT: Final = MARKS.plane("entries")
OBJECT_AT: Final = MARKS.plane("objects")
EXIT_AT: Final = MARKS.plane("exit")
ARCS: Final = MARKS.plane("arcs")

IN_SIGHT: Final = BOARD.add(
    "in_sight", "Squares that no wall hides from the actor.", shape=PLANE, derived=True
)
PATH: Final = BOARD.add("path", "Steps to the actor's objective.", 64, PLANE, derived=True)

STATES: Final = BOARD.add(
    "states",
    "A row for each character.",
    shape=EACH_CHARACTER,
    columns=[*STATUS_NAMES, "hero", "activated", "marked", "wanted"],
)
IS_HERO: Final = STATES.column("hero")

FIGURES: Final = BOARD.add(
    "figures", "A row for each character.", 10, EACH_CHARACTER, columns=FIGURE_NAMES
)
CHARACTER_DIAL: Final = FIGURES.column("dial")

GEAR: Final = BOARD.add(
    "gear", "The kinds of card that each character has.", shape=(actions.CARD_KINDS,), planes=NAMES
)

PLACES: Final = BOARD.add(
    "places", "Each character's square, from 1.", SIDE, EACH_CHARACTER, columns=("column", "row")
)

TARGETS: Final = BOARD.add(
    "targets",
    "A row for each target. Its column and row are 24 plus the offset from the actor.",
    high=2 * SIDE,
    shape=(actions.TARGETS,),
    columns=("column", "row", "size", "range"),
)
TARGET_COLUMN: Final = TARGETS.column("column")
TARGET_ROW: Final = TARGETS.column("row")
TARGET_SIZE: Final = TARGETS.column("size")
TARGET_RANGE: Final = TARGETS.column("range")

HAND_CARDS: Final = BOARD.add(
    "hand_cards",
    "The cards of each kind in each hand that you may see.",
    high=4,
    shape=(actions.CARD_KINDS,),
    planes=[f"marine_{seat}" for seat in range(MOST_PLAYERS)],
)
HAND_OF: Final = _planes(HAND_CARDS)

HAND_SIZES: Final = BOARD.add(
    "hand_sizes", "How many cards each player holds.", 12, (MOST_PLAYERS,)
)
DISCARDS: Final = BOARD.add(
    "discards",
    "The discards of each kind, with all hazards last.",
    8,
    (actions.CARD_KINDS + 1,),
    derived=True,
)
HAZARDS_INDEX: Final = actions.CARD_KINDS

# The action features

FEATURES: Final = Layout()
# The first id of each kind of the Marines' actions
MARINE_KINDS: Final = {
    "pass": actions.PASS,
    "move": actions.MOVE,
    "fire": actions.FIRE,
    "aim": actions.AIM,
    "rest": actions.REST,
    "barricade_door": actions.BARRICADE,
    "barricade_entry": actions.BARRICADE_ENTRY,
    "interact": actions.INTERACT,
    "use_gear": actions.GEAR_ACTION,
    "use_card": actions.CARD,
    "unequip": actions.UNEQUIP,
    "pick": actions.PICK,
}
KIND: Final = FEATURES.add(
    "kind", "The kind of action.", columns=[*MARINE_KINDS, "hold", "hunt", "redirect"]
)
PASSES: Final = KIND.column("pass")
MOVES: Final = KIND.column("move")
HOLDS: Final = KIND.column("hold")
HUNTS: Final = KIND.column("hunt")
REDIRECTS: Final = KIND.column("redirect")

GAIN: Final = FEATURES.add("gain", "5 plus the steps gained towards the objective.", high=10)
TO_GOAL: Final = FEATURES.add("to_goal", "Steps from there to the objective.", high=24)
PACE: Final = FEATURES.add_fraction(
    "pace", "Half the moves a round that it takes to finish in time."
)

PLAN: Final = FEATURES.add("plan", "What the objective allows.", columns=("no_hurry", "may_leave"))
NO_HURRY: Final = PLAN.column("no_hurry")
MAY_LEAVE: Final = PLAN.column("may_leave")

LEAVES: Final = FEATURES.add("leaves", "It leaves by the exit.")
LEAD: Final = FEATURES.add("lead", "Steps ahead of the last of the party.", high=12)
APART: Final = FEATURES.add_fraction("apart", "The mean steps to the two nearest friends, over 12.")
TO_WARD: Final = FEATURES.add("to_ward", "Steps to one who is wanted and unarmed, if any.", high=12)
PRESSURE: Final = FEATURES.add_fraction("pressure", "Aliens expected to be within reach, over 12.")
FRONT: Final = FEATURES.add_fraction(
    "front", "Those Aliens for which the actor would be the nearest character, over 8."
)
SUPPORT: Final = FEATURES.add_fraction("support", "Hits to expect from friends' fire, over 6.")
SENTRIES: Final = FEATURES.add("sentries", "Squares on the way that a sentry gun faces.", high=2)
CHANCE: Final = FEATURES.add_fraction("chance", "The chance of a hit, or of passing the Tech test.")
HITS: Final = FEATURES.add_fraction("hits", "Hits to expect, over 4. For the hive, on its Aliens.")
SIZE: Final = FEATURES.add("size", "The Aliens in the target, or being ordered.", high=8)
TARGET_STEPS: Final = FEATURES.add(
    "target_steps", "Steps from those Aliens to the nearest character.", high=16
)

TARGET: Final = FEATURES.add(
    "target",
    "The target can reach somebody this round, is beside one who is down, or is a facehugger.",
    columns=("near", "captor", "facehugger"),
)
TARGET_IS_NEAR: Final = TARGET.column("near")
TARGET_IS_CAPTOR: Final = TARGET.column("captor")
TARGET_IS_FACEHUGGER: Final = TARGET.column("facehugger")

COST: Final = FEATURES.add("cost", "Cards exhausted.", high=4)
SPENDS: Final = FEATURES.add("spends", "The weapon is used up.")
RECYCLES: Final = FEATURES.add("recycles", "Cards put back under the deck.", high=4)
DRAWS: Final = FEATURES.add("draws", "Cards drawn.", high=2)
CLEARS: Final = FEATURES.add("clears", "It takes a barricade away, or the entry has one.")
BEHIND: Final = FEATURES.add("behind", "The door leads away from the objective.")

OBJECT: Final = FEATURES.add(
    "object", "What it interacts with.", columns=("mission_blip", "crate", "computer")
)
ON_MISSION_BLIP: Final = OBJECT.column("mission_blip")
ON_CRATE: Final = OBJECT.column("crate")
ON_COMPUTER: Final = OBJECT.column("computer")

CARD: Final = FEATURES.add(
    "card",
    "What the card is, and then which effects it has.",
    columns=[
        *("main_weapon", "backup", "equipment", "free_event"),
        *("dial", "mod", "grant_move", "grant_attack", "seal", "hit"),
    ],
)
IS_MAIN_WEAPON: Final = CARD.column("main_weapon")
IS_BACKUP: Final = CARD.column("backup")
IS_EQUIPMENT: Final = CARD.column("equipment")
IS_FREE_EVENT: Final = CARD.column("free_event")
TURNS_DIAL: Final = CARD.column("dial")
CHANGES_STAT: Final = CARD.column("mod")
GRANTS_MOVE: Final = CARD.column("grant_move")
GRANTS_ATTACK: Final = CARD.column("grant_attack")
SEALS: Final = CARD.column("seal")
HITS_ATTACKER: Final = CARD.column("hit")

WHO: Final = FEATURES.add(
    "who", "The character who is picked or hunted.", high=10, columns=("dial", "defence", "rank")
)
WHO_DIAL: Final = WHO.column("dial")
WHO_DEFENCE: Final = WHO.column("defence")
WHO_RANK: Final = WHO.column("rank")

WHO_IS: Final = FEATURES.add(
    "who_is", "What that character is.", columns=("wanted", "armed", "out")
)
WHO_IS_WANTED: Final = WHO_IS.column("wanted")
WHO_IS_ARMED: Final = WHO_IS.column("armed")
WHO_IS_OUT: Final = WHO_IS.column("out")

CHOICE: Final = FEATURES.add("choice", "The side mission to play.", columns=("rescue", "resupply"))
PLAYS_RESCUE: Final = CHOICE.column("rescue")
PLAYS_RESUPPLY: Final = CHOICE.column("resupply")

ATTACKERS: Final = FEATURES.add("attackers", "Aliens that would attack.", high=8)
HARM: Final = FEATURES.add_fraction("harm", "Half the characters expected to fall.")
HARM_GAINED: Final = FEATURES.add_fraction(
    "harm_gained", "0.5 plus how many more characters are expected to fall than by passing."
)
EXPOSED: Final = FEATURES.add("exposed", "Aliens that would stop in sight.", high=8)
PACK: Final = FEATURES.add("pack", "Aliens within 10 steps of a character.", high=16)
DETOUR: Final = FEATURES.add("detour", "How far the entry lies off the squad's way.", high=24)
