"""The observation and the action features, which are the same in every variant."""

from typing import Final

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.xcom.model.cards import VERBS
from xenogym.envs.xcom.model.components import CARDS, CONTINENTS, LABS, SKIES, SOLDIER_KINDS, ZONES
from xenogym.envs.xcom.rules.steps import PROMPTS

PLAN_NAMES: Final = ["Occupation", "Infiltration", "Domination", "Onslaught", "Misdirection"]
TASK_COLUMNS: Final = 15

CONTEXT: Final = Layout()
ROLE: Final = CONTEXT.add("role", "Your seat.", 1, (5,))
PROMPT: Final = CONTEXT.add("prompt", "What you are asked.", 1, (len(PROMPTS),))
ABOUT: Final = CONTEXT.add(
    "about", "A continent, orbit, a lab, the base, the mission or the final mission.", 1, (6,)
)
PHASE: Final = CONTEXT.add("phase", "Planning, timed or resolution.", 1, (3,))
PLAN: Final = CONTEXT.add("plan", "In the order of the scenarios.", 1, (5,))
DIFFICULTY: Final = CONTEXT.add("difficulty", "Easy to expert.", 1, (4,))
HAS_INVADER: Final = CONTEXT.add("has_invader", "There is an invader.")
ROUND: Final = CONTEXT.add("round", "The round.", high=14)
FIRST_ROUND: Final = CONTEXT.add("first_round", "It is the first.")
TO_UNLOCK: Final = CONTEXT.add("to_unlock", "Rounds and missions until the final opens.", high=10)
FINAL_OPEN: Final = CONTEXT.add("final_open", "It is open.")
MONEY: Final = CONTEXT.add(
    "money", "The budget, the bill so far, the fund, and the fund if still to be called.", 20, (4,)
)
SPARE: Final = CONTEXT.add("spare", "Credits to spare, and the deficit.", 6, (2,))
DAMAGE: Final = CONTEXT.add("damage", "To the base.", high=8)
ALARM: Final = CONTEXT.add("alarm", "Red continents, and fallen ones.", 2, (2,))
HOTTEST: Final = CONTEXT.add(
    "hottest",
    "Panic, UFOs there or expected, and interceptors, by continent, the most endangered first.",
    7,
    (CONTINENTS, 3),
)
IN_ORBIT: Final = CONTEXT.add("in_orbit", "UFOs there, and there or expected.", 6, (2,))
ASSIGNED: Final = CONTEXT.add(
    "assigned", "Units on continents, in orbit, labs, base, mission and final mission.", 8, (6,)
)
READY: Final = CONTEXT.add(
    "ready", "Interceptors, satellites, scientists and soldiers ready in reserve.", 8, (4,)
)
STRENGTH: Final = CONTEXT.add("strength", "Interceptors, soldiers and elites alive.", 12, (3,))
SALVAGE: Final = CONTEXT.add("salvage", "Cards of salvage.", high=6)
TECHS: Final = CONTEXT.add("techs", "The technologies of each role.", 6, (4,))
IN_BASE: Final = CONTEXT.add("in_base", "Enemies in the base.", high=3)
GROUND_NEED: Final = CONTEXT.add(
    "ground_need", "Successes needed in the base, the mission and the final mission.", 9, (3,)
)
READINESS: Final = CONTEXT.add_fraction("readiness", "The mean chance at each one's tasks.", (3,))
CRISES_DUE: Final = CONTEXT.add_fraction("crises_due", "The harm on the crisis pile, over 8.")
PAST: Final = CONTEXT.add("past", "Each of the app's XCOM actions has been called.", 1, (10,))
ARRIVED: Final = CONTEXT.add("arrived", "Waves, enemies and crises called this round.", 3, (3,))
SCRAMBLED: Final = CONTEXT.add("scrambled", "This action is scrambled.")
ROLL: Final = CONTEXT.add(
    "roll", "The threat, team, dice, successes shown, successes missing and alien die.", 8, (6,)
)
ROLL_IS: Final = CONTEXT.add("roll_is", "It is a loss; it may be the last chance.", 1, (2,))
INPUTS: Final = CONTEXT.add("inputs", "Left to this action, and spare, if counted.", 8, (2,))
ORDERS: Final = CONTEXT.add(
    "orders", "The invader's points, and the UFOs, enemies and crises that it bought.", 16, (4,)
)

BOARD: Final = Layout()
HQ: Final = BOARD.add("hq", "The continent of the base.", 1, (CONTINENTS,))
ZONE_ASKED: Final = BOARD.add("zone_asked", "The zone that the question is about.", 1, (ZONES,))
PENDING: Final = BOARD.add("pending", "The kind of effect that is asking.", 1, (len(VERBS),))
PANIC: Final = BOARD.add("panic", "By continent.", 7, (CONTINENTS,))
UFOS: Final = BOARD.add("ufos", "By continent, then in orbit.", 8, (SKIES,))
EXPECTED: Final = BOARD.add("expected", "UFOs forecast, or ordered by you.", 8, (SKIES,))
UNITS_AT: Final = BOARD.add("units", "Ready units in each zone.", 4, (ZONES,))
SOLDIERS: Final = BOARD.add(
    "soldiers",
    "In the base, mission, final mission, reserve, on cards, in the pool, and in the team.",
    3,
    (7, SOLDIER_KINDS),
)
STOCKS: Final = BOARD.add(
    "stocks",
    "Interceptors, satellites and scientists: in reserve, on cards, in the pool, exhausted in "
    "reserve, and exhausted on a task.",
    8,
    (5, 3),
)
CARD_STATES: Final = BOARD.add(
    "cards", "In hand, in lab 1, 2 or 3, owned, and on the discard pile.", 1, (6, CARDS)
)
USES: Final = BOARD.add("uses", "Left to each owned card this round.", 3, (CARDS,))
LAB_MARKERS: Final = BOARD.add("labs", "Markers, and markers missing.", 3, (2, LABS))
TASKS: Final = BOARD.add(
    "tasks",
    "For the three slots each of the base, the mission, the final mission and the two offered "
    "missions: icons `pcftPCFT`, successes missing, fear, armour, burst, an effect if it "
    "survives, face down, being rolled for.",
    4,
    (15, TASK_COLUMNS),
)
PRINTED: Final = BOARD.add(
    "printed",
    "For the mission, the two offered cards and the crisis pile, the effects of each kind.",
    4,
    (4, len(VERBS)),
)
AIMED: Final = BOARD.add(
    "aimed", "For the same, the effects that name each continent, and orbit.", 4, (4, SKIES)
)
DECKS: Final = BOARD.add("decks", "Technologies, crises, enemies and missions to draw.", 32, (4,))
SECONDS: Final = BOARD.add("seconds", "Left to this action, and of pause, if counted.", 240, (2,))
SCRAMBLES: Final = BOARD.add("scrambles", "The actions that you have chosen to scramble.", 1, (4,))

FEATURES: Final = Layout()
KIND: Final = FEATURES.add(
    "kind",
    "Done, roll, add, remove, zone, soldier, pick, card, buy an enemy or a crisis.",
    1,
    (10,),
)
WHERE: Final = FEATURES.add("where", "The kind of zone that it concerns, as `about`.", 1, (6,))
ZONE_PANIC: Final = FEATURES.add("zone_panic", "The panic there.", high=7)
HEAT: Final = FEATURES.add("heat", "That panic, plus the UFOs there or expected.", high=10)
RANK: Final = FEATURES.add("rank", "The continents that are hotter.", high=5)
IS_HQ: Final = FEATURES.add("is_hq", "It is the continent of the base.")
ON_THE_WAY: Final = FEATURES.add("on_the_way", "UFOs expected there.", high=6)
NEED: Final = FEATURES.add("need", "Successes needed there, or by the card or enemy.", high=8)
THERE: Final = FEATURES.add("there", "Units there, or in the team.", high=4)
SHORT: Final = FEATURES.add("short", "By how many those are fewer than the successes.", high=4)
GAIN: Final = FEATURES.add_fraction("gain", "The kills or the chance that the unit adds.")
WORTH: Final = FEATURES.add_fraction(
    "worth", "The root of an eighth of its worth in steps of panic."
)
HARM: Final = FEATURES.add_fraction("harm", "The same, if it does harm.")
BEST: Final = FEATURES.add("best", "No action of its kind is worth more.")
CHANCE: Final = FEATURES.add_fraction(
    "chance", "To finish the task with this roll, or the mission."
)
RISK: Final = FEATURES.add_fraction("risk", "The units that the roll is expected to lose, over 3.")
DICE: Final = FEATURES.add("dice", "The dice that it would roll.", high=10)
ELITE: Final = FEATURES.add("elite", "The soldier is elite.")
OF_CLASS: Final = FEATURES.add("of_class", "That class's soldiers alive, and in reserve.", 3, (2,))
DOES: Final = FEATURES.add("does", "The kinds of effect on the card.", 1, (len(VERBS),))
AMOUNT: Final = FEATURES.add("amount", "The size of its first effect.", high=4)
COST: Final = FEATURES.add("cost", "It is exhausted, takes salvage, takes a unit.", 1, (3,))
OWNER: Final = FEATURES.add("owner", "The card's role.", 1, (4,))
WINDOW: Final = FEATURES.add("window", "Timed, before a roll, after it, or passive.", 1, (4,))
SCRAMBLE: Final = FEATURES.add("scramble", "Base, satellites, interceptors or fund.", 1, (4,))
