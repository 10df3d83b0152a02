"""The pieces of the context, and the columns that describe an action."""

from typing import Final

from xenogym.envs.alone.encoding.shortcuts import span
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.geometry import DIRECTIONS
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.layout import Layout

# Each of these shows in `asked` as the prompt that is most like it.
LATER_PROMPTS: Final = [Prompt.AIM, Prompt.SPARE_CHARGE, Prompt.PULL]
MOST_LIKE: Final = [Prompt.ACTION, Prompt.IMPROVE, Prompt.MOVER]
PROMPTS: Final = [prompt for prompt in list(Prompt)[1:] if prompt not in LATER_PROMPTS]
MOD_RANGE: Final = 3
MOST_STEPS: Final = 20
MOST_HARM: Final = 8.0
HERO_ACTIONS: Final = printed.TIMINGS[: printed.ON_ROLL]


# The context

CONTEXT: Final = Layout()
IS_EVIL: Final = CONTEXT.add("is_evil", "The seat is an Evil one.")
ASKED: Final = CONTEXT.add(
    "asked",
    "What this seat is being asked, if anything.",
    columns=[prompt.name.lower() for prompt in PROMPTS],
)
LEFT: Final = CONTEXT.add("left", "The picks, danger tokens or lights left in this effect.", 4)
LIFE: Final = CONTEXT.add("life", "The Hero's life.", printed.TRACK)
SELF_CONTROL: Final = CONTEXT.add("self_control", "His self-control.", printed.TRACK)
ADRENALINE: Final = CONTEXT.add("adrenaline", "His adrenaline.", printed.MOST_ADRENALINE)
EXPERIENCE: Final = CONTEXT.add(
    "experience",
    "His experience in each ability.",
    printed.MASTERY,
    columns=[ability.lower().replace(" ", "_") for ability in printed.ABILITIES],
)
MODIFIERS: Final = CONTEXT.add(
    "modifiers",
    "The sum of the `mod` effects on each key. 3 is added, so no change reads as 0.5.",
    2 * MOD_RANGE,
    columns=printed.MODS,
)
CHARGES: Final = CONTEXT.add(
    "charges", "The charges on all his copies of each item.", 8, (printed.ITEMS,)
)
DIFFICULTY: Final = CONTEXT.add("difficulty", "This game's level.", columns=printed.DIFFICULTIES)
MISSIONS: Final = CONTEXT.add(
    "missions", "The room of each mission.", planes=printed.COLOURS, columns=printed.ROOMS
)
DONE: Final = CONTEXT.add(
    "done", "The starting mission is done.", columns=printed.COLOURS[: printed.RED]
)
SHEET: Final = span(EXPERIENCE, DONE)
WORK_LEFT: Final = CONTEXT.add("work_left", "The work left on the final mission, once started.", 4)
BOSS_ALIVE: Final = CONTEXT.add("boss_alive", "A boss is on the map.")
ROUND: Final = CONTEXT.add("round", "The number of the round, which is 0 in the set-up.", 8)
ROUNDS_LEFT: Final = CONTEXT.add("rounds_left", "The rounds until nightmare mode.", 4)
NIGHTMARE: Final = CONTEXT.add("nightmare", "It is nightmare mode.")
TURN: Final = CONTEXT.add("turn", "The number of the turn within the round.", printed.TURNS)
ACTIONS_LEFT: Final = CONTEXT.add("actions_left", "His actions left in this turn.", 2)
MAY_STILL: Final = CONTEXT.add(
    "may_still", "What he may still do in this turn.", columns=("spend_adrenaline", "use_item")
)
MAY_SPEND_ADRENALINE: Final = MAY_STILL.column("spend_adrenaline")
MAY_USE_ITEM: Final = MAY_STILL.column("use_item")
ANNOUNCED: Final = CONTEXT.add("announced", "The action that is under way.", columns=HERO_ACTIONS)
FREE_SLOTS: Final = CONTEXT.add("free_slots", "The reaction slots that are free.", 8)
CARDS_PLAYED: Final = CONTEXT.add(
    "cards_played", "The cards played in this turn.", printed.CARDS_A_TURN
)
FACE_DOWN: Final = CONTEXT.add("face_down", "The cards played face down in this round.", 8)
DECKS: Final = CONTEXT.add("decks", "The two decks that Evil chose.", shape=(printed.DECKS,))
CHAPTER: Final = CONTEXT.add("chapter", "The games of the campaign that are over.", 12)
POINTS: Final = CONTEXT.add("points", "This character's mission points from them.", 12)
UNDERFOOT: Final = CONTEXT.add(
    "underfoot",
    "What his sector is or has.",
    columns=("lit", "danger", "box", "room", "mine"),
    derived=True,
)
ON_LIT: Final = UNDERFOOT.column("lit")
ON_DANGER: Final = UNDERFOOT.column("danger")
ON_BOX: Final = UNDERFOOT.column("box")
ON_ROOM: Final = UNDERFOOT.column("room")
ON_MINE: Final = UNDERFOOT.column("mine")
COMPANY: Final = CONTEXT.add("company", "The creatures in his sector.", 3, derived=True)
IN_SIGHT: Final = CONTEXT.add(
    "in_sight", "The creatures in his sight.", 2, columns=printed.TARGET_NAMES, derived=True
)
EXPLORED: Final = CONTEXT.add("explored", "The sectors in his notes.", 48, derived=True)
STEPS_TO: Final = CONTEXT.add(
    "steps_to",
    "His steps to each mission, as the Hero guesses or as Evil knows.",
    MOST_STEPS,
    columns=printed.COLOURS,
    derived=True,
)
DOUBT: Final = CONTEXT.add(
    "doubt",
    "Hero: in how many cells each mission could be.",
    24,
    columns=printed.COLOURS,
    derived=True,
)
LAST_LEG: Final = CONTEXT.add(
    "last_leg", "Evil: the steps from his next mission to the final one.", MOST_STEPS, derived=True
)
LURKING: Final = CONTEXT.add(
    "lurking",
    "Evil: the creatures this many steps from him.",
    3,
    columns=("1", "2", "3", "more"),
    derived=True,
)
HAND: Final = CONTEXT.add("hand", "Evil: the copies of each card in hand.", 3, (printed.CARDS,))

CONTEXT_V1: Final = CONTEXT.next_version()
ASKED_EXACTLY: Final = CONTEXT_V1.add(
    "asked_exactly",
    "The prompts that `asked` shows as `action`, `improve` and `mover`.",
    columns=[prompt.name.lower() for prompt in LATER_PROMPTS],
)
STAGE: Final = CONTEXT_V1.add(
    "stage", "How the announced action stands.", columns=("pending", "cancelled", "resolving")
)
IS_PENDING: Final = STAGE.column("pending")
IS_CANCELLED: Final = STAGE.column("cancelled")
IS_RESOLVING: Final = STAGE.column("resolving")
HEADING: Final = CONTEXT_V1.add(
    "heading", "The direction of the announced Move or Explore.", columns=DIRECTIONS
)
BLOCKING: Final = CONTEXT_V1.add("blocking", "That Move blocks the door.")
LOCATING: Final = CONTEXT_V1.add(
    "locating", "The missions of the announced Locate.", columns=printed.COLOURS
)
FIGHTING: Final = CONTEXT_V1.add(
    "fighting", "The target of the announced Fight.", columns=printed.TARGET_NAMES
)
WEAPON: Final = CONTEXT_V1.add("weapon", "The item that it uses.", shape=(printed.ITEMS,))
FIGHT_DICE: Final = CONTEXT_V1.add("fight_dice", "Its dice.", 9)
FIGHT_RANGE: Final = CONTEXT_V1.add("fight_range", "Until he rolls, the steps to its target.", 8)
FIGHT_CHANCE: Final = CONTEXT_V1.add_fraction(
    "fight_chance", "Until then, its chance to kill.", derived=True
)
HITS: Final = CONTEXT_V1.add("hits", "The hits that he has rolled in it.", 8)
COMPANY_MARKS: Final = CONTEXT_V1.add(
    "company_marks",
    "The stunned creatures in his sector, and the sum of each buff on all that are there.",
    4,
    columns=("stunned", *printed.BUFFS),
)
KNOWN_SABOTAGE: Final = CONTEXT_V1.add(
    "known_sabotage",
    "The sabotage tokens, as the Hero last saw them or as Evil knows.",
    8,
    derived=True,
)
REQUIRED: Final = CONTEXT_V1.add(
    "required", "The final mission needs this one done.", columns=printed.COLOURS[: printed.RED]
)
DISCARDED: Final = CONTEXT_V1.add(
    "discarded", "The copies of each item among the discards.", 4, (printed.ITEMS,)
)
AFTER_LEADER: Final = CONTEXT_V1.add(
    "after_leader", "Evil: the team-mates who are asked before this seat.", 2
)

# The features of one action

FEATURES: Final = Layout()
KIND: Final = FEATURES.add(
    "kind",
    "What sort of choice it is. Declining an upgrade is a `pass`.",
    columns=(
        *HERO_ACTIONS, "bullet_time", "life", "self_control", "item",
        "pass", "sector", "token", "face_up", "face_down", "option",
    ),
)  # fmt: skip
IS_BULLET_TIME: Final = KIND.column("bullet_time")
IS_LIFE: Final = KIND.column("life")
IS_SELF_CONTROL: Final = KIND.column("self_control")
IS_ITEM: Final = KIND.column("item")
IS_PASS: Final = KIND.column("pass")
IS_SECTOR: Final = KIND.column("sector")
IS_TOKEN: Final = KIND.column("token")
IS_FACE_UP: Final = KIND.column("face_up")
IS_FACE_DOWN: Final = KIND.column("face_down")
IS_OPTION: Final = KIND.column("option")
DETOUR: Final = FEATURES.add_fraction(
    "detour", "The steps that this direction loses on the way to his next goal, out of 4."
)
BEST_WAY: Final = FEATURES.add("best_way", "No other direction is better for that goal.")
DETOURS: Final = FEATURES.add_fraction(
    "detours", "The steps lost on the way to each mission, out of 4.", columns=printed.COLOURS
)
PLACE: Final = FEATURES.add(
    "place",
    "What the action's sector is or has. A `goal` is the room of a mission that he needs, and "
    "a `side_mission` is that of the other starting mission.",
    columns=(
        "known", "revealed", "lit", "danger", "unlit_box",
        "room", "goal", "side_mission", "other_floor", "hero",
    ),
)  # fmt: skip
PLACE_KNOWN: Final = PLACE.column("known")
PLACE_REVEALED: Final = PLACE.column("revealed")
PLACE_LIT: Final = PLACE.column("lit")
PLACE_DANGER: Final = PLACE.column("danger")
PLACE_UNLIT_BOX: Final = PLACE.column("unlit_box")
PLACE_ROOM: Final = PLACE.column("room")
PLACE_GOAL: Final = PLACE.column("goal")
PLACE_SIDE_MISSION: Final = PLACE.column("side_mission")
PLACE_OTHER_FLOOR: Final = PLACE.column("other_floor")
PLACE_HERO: Final = PLACE.column("hero")
BLOCKS: Final = FEATURES.add("blocks", "He blocks the door.")
NOISE: Final = FEATURES.add_fraction("noise", "How much he has lately heard that way.")
HARM_THERE: Final = FEATURES.add_fraction(
    "harm_there", "The harm to expect from the creatures in that sector, out of 8."
)
HARM_HERE: Final = FEATURES.add_fraction(
    "harm_here", "The harm to expect from the opportunity attacks that it provokes, out of 8."
)
ADVANCES: Final = FEATURES.add(
    "advances", "It works towards a mission.", columns=("goal", "side_mission")
)
ADVANCES_GOAL: Final = ADVANCES.column("goal")
ADVANCES_SIDE_MISSION: Final = ADVANCES.column("side_mission")
CLUE_DOUBT: Final = FEATURES.add(
    "clue_doubt",
    "Locate: in how many cells his next goal, and the other room, could be.",
    24,
    columns=("goal", "other"),
)
GOAL_DOUBT: Final = CLUE_DOUBT.column("goal")
OTHER_DOUBT: Final = CLUE_DOUBT.column("other")
CLUE_AGE: Final = FEATURES.add(
    "clue_age",
    "Locate: how far he has come since he last located each of those.",
    6,
    columns=("goal", "other"),
)
GOAL_CLUE_AGE: Final = CLUE_AGE.column("goal")
OTHER_CLUE_AGE: Final = CLUE_AGE.column("other")
CREATURE: Final = FEATURES.add(
    "creature", "The creature's kind, and whether it is the boss.", columns=printed.TARGET_NAMES
)
IS_BOSS: Final = CREATURE.column("boss")
WOUNDS_LEFT: Final = FEATURES.add("wounds_left", "The wounds that would kill it.", 4)
RANGE: Final = FEATURES.add("range", "Its steps from the Hero.", 8)
KILL_CHANCE: Final = FEATURES.add_fraction("kill_chance", "The chance that a Fight kills.")
DICE: Final = FEATURES.add("dice", "The dice of a Fight, or the cards that a Search finds.", 9)
SPENT: Final = FEATURES.add(
    "spent", "The charges that a Fight uses up. For Evil, 1 marks a card's second choice.", 4
)
HELD: Final = FEATURES.add("held", "The charges that the item has.", 6)
ITEM: Final = FEATURES.add("item", "Which item it concerns.", shape=(printed.ITEMS,))
RECOVERED: Final = FEATURES.add("recovered", "The life and self-control that it brings back.", 4)
VALUE: Final = FEATURES.add_fraction("value", "Evil: the harm to expect, from -2 to 6.")
REGRET: Final = FEATURES.add_fraction(
    "regret", "Evil: how much less that is than for the best choice, out of 2."
)
PROMISE: Final = FEATURES.add_fraction("promise", "Evil: what the card is worth keeping, out of 3.")
CARD: Final = FEATURES.add("card", "Evil: which card it concerns.", shape=(printed.CARDS,))
DECK: Final = FEATURES.add("deck", "Evil: which deck it concerns.", shape=(printed.DECKS,))
IN_HAND: Final = FEATURES.add("in_hand", "Evil: the cards like it, or of that deck, in hand.", 8)
MEETING: Final = FEATURES.add_fraction("meeting", "Evil: the chance that he enters the sector.")
AHEAD: Final = FEATURES.add("ahead", "Evil: how many steps along his way it is, or 0.", 8)
TO_GOAL: Final = FEATURES.add("to_goal", "Evil: the steps from it to his next mission.", 12)
CROWDING: Final = FEATURES.add_fraction("crowding", "Evil: how full of creatures its floor is.")
ON_THE_MAP: Final = FEATURES.add(
    "on_the_map",
    "Evil: the creature is on the map, and meeting it would still cost fear.",
    columns=("placed", "unmet"),
)
IS_PLACED: Final = ON_THE_MAP.column("placed")
IS_UNMET: Final = ON_THE_MAP.column("unmet")

FEATURES_V1: Final = FEATURES.next_version()
TIMELY_VALUE: Final = FEATURES_V1.add_fraction(
    "timely_value", "Evil: `value`, given the action that he has announced."
)
TIMELY_REGRET: Final = FEATURES_V1.add_fraction("timely_regret", "Evil: `regret`, given the same.")
IS_ENTERED: Final = FEATURES_V1.add("entered", "Evil: he is about to move into the sector.")
IS_AIMED_AT: Final = FEATURES_V1.add("aimed_at", "Evil: he is about to attack the creature.")
IS_STUNNED: Final = FEATURES_V1.add("stunned", "The creature is stunned.")
BUFFED: Final = FEATURES_V1.add("buffs", "The sum of its buffs.", 6)
IN_HIS_WAY: Final = FEATURES_V1.add("in_his_way", "Fight: the target is a step along his way.")
BEST_KILL_CHANCE: Final = FEATURES_V1.add_fraction(
    "best_kill_chance", "Fight: the best chance among that kind. Other columns give the nearest."
)
GOAL_CHANCE: Final = FEATURES_V1.add_fraction(
    "goal_chance", "Hero: the chance that the sector to enter or reveal is his next goal."
)
CHARGE_VALUE: Final = FEATURES_V1.add_fraction(
    "charge_value", "What a charge of the item is worth, out of 4."
)
