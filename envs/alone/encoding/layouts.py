"""The pieces of the observation, and the columns that describe an action."""

from typing import Final

from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.geometry import CELL_COLUMNS, CELL_ROWS
from xenogym.envs.alone.rules.position import Ask
from xenogym.envs.core.engine.layout import Layout

ASKS: Final = list(Ask)[1:]
MOD_RANGE: Final = 3
MOST_STEPS: Final = 20
MOST_HARM: Final = 8.0

CONTEXT: Final = Layout()
IS_EVIL: Final = CONTEXT.add("is_evil", "The seat is an Evil one.")
ASKED: Final = CONTEXT.add("asked", "What this seat is being asked.", shape=(len(ASKS),))
LEFT: Final = CONTEXT.add("left", "The picks, tokens or lights left in this effect.", 4)
LIFE: Final = CONTEXT.add("life", "The Hero's life.", printed.TRACK)
SELF_CONTROL: Final = CONTEXT.add("self_control", "His self-control.", printed.TRACK)
ADRENALINE: Final = CONTEXT.add("adrenaline", "His adrenaline.", printed.MOST_ADRENALINE)
EXPERIENCE: Final = CONTEXT.add("experience", "In each ability.", printed.MASTERY, (5,))
MODIFIERS: Final = CONTEXT.add("modifiers", "Each of them, plus 3.", 6, (len(printed.MODS),))
CHARGES: Final = CONTEXT.add("charges", "On all copies of each item.", 8, (printed.ITEMS,))
DIFFICULTY: Final = CONTEXT.add("difficulty", "Easy to impossible.", shape=(4,))
MISSIONS: Final = CONTEXT.add("missions", "The room of each colour's mission.", shape=(3, 8))
DONE: Final = CONTEXT.add("done", "The blue and the green mission.", shape=(2,))
WORK_LEFT: Final = CONTEXT.add("work_left", "On the final mission, once it has started.", 4)
BOSS_ALIVE: Final = CONTEXT.add("boss_alive", "A boss is on the map.")
ROUND: Final = CONTEXT.add("round", "0 in the set-up.", 8)
ROUNDS_LEFT: Final = CONTEXT.add("rounds_left", "Until nightmare mode.", 4)
NIGHTMARE: Final = CONTEXT.add("nightmare", "It is nightmare mode.")
TURN: Final = CONTEXT.add("turn", "Within the round.", printed.TURNS)
ACTIONS_LEFT: Final = CONTEXT.add("actions_left", "In this turn.", 2)
MAY_STILL: Final = CONTEXT.add("may_still", "Spend adrenaline; use a free item.", shape=(2,))
ANNOUNCED: Final = CONTEXT.add("announced", "The action that is under way.", shape=(7,))
FREE_SLOTS: Final = CONTEXT.add("free_slots", "Reaction slots.", 8)
CARDS_PLAYED: Final = CONTEXT.add("cards_played", "In this turn.", printed.CARDS_A_TURN)
FACE_DOWN: Final = CONTEXT.add("face_down", "Cards played face down in this round.", 8)
DECKS: Final = CONTEXT.add("decks", "Those that Evil chose.", shape=(printed.DECKS,))
CHAPTER: Final = CONTEXT.add("chapter", "The games of the campaign that are over.", 12)
POINTS: Final = CONTEXT.add("points", "This character's points from them.", 12)
UNDERFOOT: Final = CONTEXT.add(
    "underfoot", "His sector is lit; has danger; has a box; is a room; has a mine.", shape=(5,)
)
COMPANY: Final = CONTEXT.add("company", "The creatures in his sector.", 3)
IN_SIGHT: Final = CONTEXT.add("in_sight", "Creatures of each kind, then the boss.", 2, (6,))
EXPLORED: Final = CONTEXT.add("explored", "The sectors in his notes.", 48)
STEPS_TO: Final = CONTEXT.add(
    "steps_to", "To each mission: as the Hero guesses, or as Evil knows.", MOST_STEPS, (3,)
)
DOUBT: Final = CONTEXT.add("doubt", "Hero: the cells where each mission could be.", 24, (3,))
LAST_LEG: Final = CONTEXT.add(
    "last_leg", "Evil: the steps from his next mission to the final one.", MOST_STEPS
)
LURKING: Final = CONTEXT.add("lurking", "Evil: creatures 1, 2, 3 and more steps from him.", 3, (4,))
HAND: Final = CONTEXT.add("hand", "Evil: the copies of each card in hand.", 3, (printed.CARDS,))

FEATURES: Final = Layout()
KIND: Final = FEATURES.add(
    "kind",
    "One of his seven actions; bullet time; life; self-control; an item; decline or pass; "
    "a sector; a token; face up; face down; an option.",
    shape=(17,),
)
BULLET_TIME_KIND: Final = 7
ITEM_KIND: Final = 10
PASS_KIND: Final = 11
SECTOR_KIND: Final = 12
TOKEN_KIND: Final = 13
FACE_UP_KIND: Final = 14
FACE_DOWN_KIND: Final = 15
OPTION_KIND: Final = 16
DETOUR: Final = FEATURES.add_fraction("detour", "Steps lost on the way to his next goal, out of 4.")
BEST_WAY: Final = FEATURES.add("best_way", "No other direction is better for that goal.")
DETOURS: Final = FEATURES.add_fraction("detours", "The same for each mission.", (3,))
PLACE: Final = FEATURES.add(
    "place",
    "The sector is known; revealed; lit; has danger; has an unlit box; is a room; is a needed "
    "mission's room; is the other starting mission's; is past a stair; is the Hero's.",
    shape=(10,),
)
BLOCKS: Final = FEATURES.add("blocks", "He blocks the door.")
NOISE: Final = FEATURES.add_fraction("noise", "How much he has lately heard that way.")
HARM_THERE: Final = FEATURES.add_fraction("harm_there", "From the creatures there, out of 8.")
HARM_HERE: Final = FEATURES.add_fraction(
    "harm_here", "From those that the action provokes, out of 8."
)
ADVANCES: Final = FEATURES.add("advances", "It works on a needed mission; on another.", shape=(2,))
CLUE_DOUBT: Final = FEATURES.add(
    "clue_doubt", "Locate: the doubt about the next goal; the other room.", 24, (2,)
)
CLUE_AGE: Final = FEATURES.add("clue_age", "Locate: how far he has come since, for each.", 6, (2,))
CREATURE: Final = FEATURES.add("creature", "Its kind, and whether it is the boss.", shape=(6,))
WOUNDS_LEFT: Final = FEATURES.add("wounds_left", "To kill it.", 4)
RANGE: Final = FEATURES.add("range", "The steps from the Hero.", 8)
KILL_CHANCE: Final = FEATURES.add_fraction("kill_chance", "Of a Fight.")
DICE: Final = FEATURES.add("dice", "Of a Fight; or the cards that a Search finds.", 9)
SPENT: Final = FEATURES.add("spent", "The charges that it uses up.", 4)
HELD: Final = FEATURES.add("held", "The charges that the item has.", 6)
ITEM: Final = FEATURES.add("item", "Which item.", shape=(printed.ITEMS,))
RECOVERED: Final = FEATURES.add("recovered", "Points of life and self-control.", 4)
VALUE: Final = FEATURES.add_fraction("value", "Evil: the harm to expect, from -2 to 6.")
REGRET: Final = FEATURES.add_fraction("regret", "Evil: how much less than the best, out of 2.")
PROMISE: Final = FEATURES.add_fraction("promise", "Evil: what the card is worth keeping, out of 3.")
CARD: Final = FEATURES.add("card", "Evil: which card.", shape=(printed.CARDS,))
DECK: Final = FEATURES.add("deck", "Evil: which deck.", shape=(printed.DECKS,))
IN_HAND: Final = FEATURES.add("in_hand", "Evil: the cards like it, or of that deck, in hand.", 8)
MEETING: Final = FEATURES.add_fraction("meeting", "Evil: the chance that he enters the sector.")
AHEAD: Final = FEATURES.add("ahead", "Evil: how many steps along his way it is, or 0.", 8)
TO_GOAL: Final = FEATURES.add("to_goal", "Evil: the steps from it to his next mission.", 12)
CROWDING: Final = FEATURES.add_fraction("crowding", "Evil: how full of creatures its floor is.")
ON_THE_MAP: Final = FEATURES.add(
    "on_the_map", "Evil: the creature is there; is hidden.", shape=(2,)
)

PLANE: Final = (2, CELL_ROWS, CELL_COLUMNS)
BOARD: Final = Layout()
KNOWN: Final = BOARD.add("known", "The Hero has seen it; it is revealed; in sight.", 1, (3, *PLANE))
AGE: Final = BOARD.add("age", "The turns since it was hidden.", 24, PLANE)
HERO: Final = BOARD.add("hero", "Where he is.", 1, PLANE)
EXITS: Final = BOARD.add("exits", "North, east, south and west.", 1, (4, *PLANE))
DOORS: Final = BOARD.add("doors", "1 for a door and 2 for a blocked one, each way.", 2, (4, *PLANE))
STAIRS: Final = BOARD.add("stairs", "It has one.", 1, PLANE)
ROOM: Final = BOARD.add("room", "Its number, from 1.", 8, PLANE)
MISSION: Final = BOARD.add_fraction("mission", "The chance of each colour's room.", (3, *PLANE))
BOX: Final = BOARD.add("box", "Its circuit's direction, from 1.", 4, PLANE)
TOKENS: Final = BOARD.add("tokens", "Light, danger and a mine.", 1, (3, *PLANE))
SABOTAGE: Final = BOARD.add("sabotage", "Tokens.", 8, PLANE)
CREATURES: Final = BOARD.add("creatures", "Of each kind, then the boss.", 3, (6, *PLANE))
WOUNDS: Final = BOARD.add("wounds", "On the creatures.", 4, PLANE)
LOCATED: Final = BOARD.add(
    "located", "Each colour's last distance from here, plus 1.", 20, (3, *PLANE)
)
GUIDED: Final = BOARD.add("guided", "Each colour's first step from here, from 1.", 4, (3, *PLANE))
HEARD: Final = BOARD.add("heard", "The last noise's direction from here, from 1.", 4, PLANE)
SCANNED: Final = BOARD.add("scanned", "The last scan's count each way, plus 1.", 4, (4, *PLANE))
SHOWN: Final = BOARD.add("shown", "Each card face up in the slots.", 3, (printed.CARDS,))
TOKEN_PLACES: Final = BOARD.add("token_places", "Evil: each token's sector, from 1.", 48, (16,))
