"""The context and the action features, which are the same in every variant."""

from typing import Final

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.cards import ROLL_VERBS, VERBS, WINDOWS
from xenogym.envs.xcom.rules.questions import PROMPTS, Prompt
from xenogym.envs.xcom.rules.timed.schedule import PHASES

# The names along the axes that several pieces share
VERB_KEYS: Final[list[str]] = [verb.value for verb in VERBS]
SKY_KEYS: Final = [*box.CONTINENT_KEYS, "orbit"]
LAB_KEYS: Final = ["lab_1", "lab_2", "lab_3"]
GROUND_KEYS: Final = ["base", "mission", "final_mission"]
ZONE_KINDS: Final = ["continent", "orbit", "lab", *GROUND_KEYS]
SCRAMBLABLE_KEYS: Final = ["base", "satellites", "interceptors", "fund"]
XCOM_ROLES: Final = box.ROLES[: box.XCOM_SEATS]
SHOWN_PROMPTS: Final = [prompt for prompt in PROMPTS if prompt is not Prompt.STEP_IN]
UNIT_KEYS: Final = ["interceptor", "satellite", "scientist", "soldier"]

CONTEXT: Final = Layout()
ROLE: Final = CONTEXT.add("role", "Your seat.", columns=box.ROLES)
PROMPT: Final = CONTEXT.add(
    "prompt", "What you are asked.", columns=[prompt.name.lower() for prompt in SHOWN_PROMPTS]
)
ABOUT: Final = CONTEXT.add(
    "about", "The kind of zone that the question is about.", columns=ZONE_KINDS, derived=True
)
PHASE: Final = CONTEXT.add(
    "phase", "The phase of the round.", columns=[phase.name.lower() for phase in PHASES]
)
PLAN: Final = CONTEXT.add(
    "plan", "The invasion plan.", columns=[name.lower() for name in box.PLAN_NAMES]
)
DIFFICULTY: Final = CONTEXT.add("difficulty", "The level of the app.", columns=box.DIFFICULTIES)
HAS_INVADER: Final = CONTEXT.add("has_invader", "An invader plans in place of the app.")
ROUND: Final = CONTEXT.add("round", "The number of this round.", high=14)
FIRST_ROUND: Final = CONTEXT.add("first_round", "This is the first round.", derived=True)
TO_UNLOCK: Final = CONTEXT.add(
    "to_unlock", "The rounds or completed missions until the final mission opens.", high=10
)
FINAL_OPEN: Final = CONTEXT.add("final_open", "The final mission is open.")

MONEY: Final = CONTEXT.add(
    "money",
    "Credits. The emergency fund is within reach until the Fund action is over.",
    high=20,
    columns=["budget", "bill", "fund", "fund_within_reach"],
    derived=["bill"],
)
BUDGET: Final = MONEY.column("budget")
BILL: Final = MONEY.column("bill")
FUND: Final = MONEY.column("fund")
FUND_WITHIN_REACH: Final = MONEY.column("fund_within_reach")

SPARE: Final = CONTEXT.add(
    "spare",
    "What the budget leaves once the bill is paid.",
    6,
    columns=["surplus", "deficit"],
    derived=True,
)
SURPLUS: Final = SPARE.column("surplus")
DEFICIT: Final = SPARE.column("deficit")

DAMAGE: Final = CONTEXT.add("damage", "The damage to the base.", high=8)
ALARM: Final = CONTEXT.add(
    "alarm", "How many continents are in each state.", 2, columns=["red", "fallen"], derived=True
)
RED: Final = ALARM.column("red")
FALLEN: Final = ALARM.column("fallen")

HOTTEST: Final = CONTEXT.add(
    "hottest",
    "A row for each continent, the most endangered first. The UFOs include those expected.",
    high=7,
    shape=(box.CONTINENTS,),
    columns=["panic", "ufos", "interceptors"],
    derived=True,
)
HOT_PANIC: Final = HOTTEST.column("panic")
HOT_UFOS: Final = HOTTEST.column("ufos")
HOT_INTERCEPTORS: Final = HOTTEST.column("interceptors")

IN_ORBIT: Final = CONTEXT.add(
    "in_orbit", "The UFOs in orbit.", 6, columns=["there", "there_or_expected"], derived=True
)
IN_ORBIT_NOW: Final = IN_ORBIT.column("there")
IN_ORBIT_SOON: Final = IN_ORBIT.column("there_or_expected")

ASSIGNED: Final = CONTEXT.add(
    "assigned", "The units in each kind of zone.", 8, columns=ZONE_KINDS, derived=True
)
READY: Final = CONTEXT.add(
    "ready",
    "The units that are ready in reserve.",
    high=8,
    columns=["interceptors", "satellites", "scientists", "soldiers"],
    derived=True,
)
STRENGTH: Final = CONTEXT.add(
    "strength",
    "The units that are alive.",
    12,
    columns=["interceptors", "soldiers", "elites"],
    derived=True,
)
LIVE_INTERCEPTORS: Final = STRENGTH.column("interceptors")
LIVE_SOLDIERS: Final = STRENGTH.column("soldiers")
LIVE_ELITES: Final = STRENGTH.column("elites")

SALVAGE: Final = CONTEXT.add("salvage", "The cards of salvage.", high=6)
TECHS: Final = CONTEXT.add(
    "techs", "The technologies that each role has.", 6, columns=XCOM_ROLES, derived=True
)
IN_BASE: Final = CONTEXT.add("in_base", "The enemies in the base.", high=3, derived=True)
GROUND_NEED: Final = CONTEXT.add(
    "ground_need", "The successes that the face-up tasks still need.", 9, columns=GROUND_KEYS
)
READINESS: Final = CONTEXT.add_fraction(
    "readiness",
    "The mean chance of the soldiers there at the open tasks.",
    columns=GROUND_KEYS,
    derived=True,
)
CRISES_DUE: Final = CONTEXT.add_fraction(
    "crises_due", "The harm that the crisis pile would do, as a worth divided by 8.", derived=True
)
PAST: Final = CONTEXT.add(
    "past",
    "The app has called this XCOM action in this round.",
    columns=["mission", *LAB_KEYS, "squad", *SCRAMBLABLE_KEYS, "end"],
)
ARRIVED: Final = CONTEXT.add(
    "arrived",
    "The alien actions that the app has called in this round.",
    high=3,
    columns=["waves", "enemies", "crises"],
)
SCRAMBLED: Final = CONTEXT.add("scrambled", "The present action is scrambled.")

ROLL: Final = CONTEXT.add(
    "roll",
    "The roll that is about to be made, or that lies on the table.",
    high=8,
    columns=["threat", "team", "dice", "successes", "missing", "alien_die"],
)
THREAT: Final = ROLL.column("threat")
TEAM_SIZE: Final = ROLL.column("team")
ROLL_DICE: Final = ROLL.column("dice")
SUCCESSES: Final = ROLL.column("successes")
SUCCESSES_MISSING: Final = ROLL.column("missing")
ALIEN_DIE: Final = ROLL.column("alien_die")

ROLL_IS: Final = CONTEXT.add(
    "roll_is",
    "It is a last chance if the game may well end before these units could roll again.",
    columns=["loss", "last_chance"],
    derived=True,
)
IS_LOSS: Final = ROLL_IS.column("loss")
IS_LAST_CHANCE: Final = ROLL_IS.column("last_chance")

INPUTS: Final = CONTEXT.add(
    "inputs", "The inputs that are left, with `clock=steps`.", 8, columns=["action", "spare"]
)
ACTION_INPUTS: Final = INPUTS.column("action")
SPARE_INPUTS: Final = INPUTS.column("spare")

ORDERS: Final = CONTEXT.add(
    "orders",
    "The points that the invader has left while it plans, and what it has bought.",
    high=16,
    columns=["points", "ufos", "enemies", "crises"],
)
POINTS: Final = ORDERS.column("points")
UFOS_BOUGHT: Final = ORDERS.column("ufos")
ENEMIES_BOUGHT: Final = ORDERS.column("enemies")
CRISES_BOUGHT: Final = ORDERS.column("crises")

CONTEXT_V1: Final = CONTEXT.next_version()
STEPPING_IN: Final = CONTEXT_V1.add(
    "stepping_in",
    "The action before which you may step in with a card. `prompt` then reads `scan`.",
    columns=["squad", "base", "interceptors", "fund", "crisis"],
)
RECALLING: Final = CONTEXT_V1.add("recalling", "The soldier whom you choose goes to the reserve.")
LOSES_AT_ONCE: Final = CONTEXT_V1.add("panic_loses_at_once", "`panic_loss` is `at_once`.")
HQ_PANIC: Final = CONTEXT_V1.add(
    "hq_panic", "The panic of the base's continent.", high=7, derived=True
)
COMPLETED: Final = CONTEXT_V1.add("completed", "The missions that are complete.", high=8)
MISSION_WORTH: Final = CONTEXT_V1.add_fraction(
    "mission_worth",
    "The rough chance of the mission in play times its worth, divided by 8.",
    derived=True,
)
FINAL_PROSPECT: Final = CONTEXT_V1.add_fraction(
    "final_prospect",
    "The rough chance of a usual squad at the final mission as it is printed.",
    derived=True,
)
CRITICAL_HARM: Final = CONTEXT_V1.add_fraction(
    "critical_harm",
    "The harm that the plan's critical effect would do, as a worth divided by 8.",
    derived=True,
)
LEFT_IN_ORBIT: Final = CONTEXT_V1.add(
    "left_in_orbit", "The UFOs that began the round in orbit, and scramble it.", high=6
)
ALL_FORECAST: Final = CONTEXT_V1.add("all_forecast", "Every wave of this round is forecast.")
CRISIS_COUNT: Final = CONTEXT_V1.add("crises", "The cards on the crisis pile.", high=4)
TOP_CRISIS: Final = CONTEXT_V1.add_fraction(
    "top_crisis", "The harm that the top crisis would do, as a worth divided by 8.", derived=True
)
LAB_NEED: Final = CONTEXT_V1.add(
    "lab_need", "The successes that each lab still needs.", 3, columns=LAB_KEYS, derived=True
)
TIRED: Final = CONTEXT_V1.add(
    "exhausted",
    "The exhausted units, by the last round that they miss.",
    high=8,
    planes=["this_round", "next_round"],
    columns=["satellites", "scientists"],
    derived=True,
)
# For each of the two places of exhausted units
TIRED_AT: Final = [TIRED.plane(key) for key in TIRED.planes]
AIDS: Final = CONTEXT_V1.add(
    "aids",
    "The effects on rolls among each role's cards that are ready and can be paid for.",
    high=3,
    planes=XCOM_ROLES,
    columns=[verb.value for verb in ROLL_VERBS],
    derived=True,
)
# The verbs of a roll come first in `VERBS`, so an effect's `verb_index` finds its column.
AIDS_BY_VERB: Final = [AIDS.column(verb.value) for verb in ROLL_VERBS]
PERIL: Final = CONTEXT_V1.add(
    "peril",
    "The highest alien die that is a loss for this roll, and the units that cards have saved.",
    high=5,
    columns=["loss_limit", "saved"],
    derived=["loss_limit"],
)
LOSS_LIMIT: Final = PERIL.column("loss_limit")
SAVED: Final = PERIL.column("saved")
IS_BURST: Final = CONTEXT_V1.add(
    "burst", "The task in hand needs its successes in one roll.", derived=True
)
TO_SCRAMBLE: Final = CONTEXT_V1.add(
    "to_scramble", "The actions that the invader has still to scramble while it plans.", high=4
)

FEATURES: Final = Layout()
KIND: Final = FEATURES.add(
    "kind",
    "The kind of action.",
    columns=[
        *["done", "roll", "add", "remove", "zone", "soldier", "pick", "card"],
        *["buy_enemy", "buy_crisis"],
    ],
)
WHERE: Final = FEATURES.add("where", "The kind of zone that it concerns.", columns=ZONE_KINDS)
ZONE_PANIC: Final = FEATURES.add("zone_panic", "The panic of that continent.", high=7)
HEAT: Final = FEATURES.add("heat", "That panic, plus the UFOs there or expected.", high=10)
RANK: Final = FEATURES.add("rank", "How many continents have more heat.", high=5)
IS_HQ: Final = FEATURES.add("is_hq", "It is the continent of the base.")
ON_THE_WAY: Final = FEATURES.add("on_the_way", "The UFOs that are expected there.", high=6)
NEED: Final = FEATURES.add(
    "need", "The successes that are needed there, or by the card or the enemy.", high=8
)
THERE: Final = FEATURES.add("there", "The units that are there, or in the team.", high=4)
SHORT: Final = FEATURES.add("short", "By how much `need` exceeds `there`.", high=4)
GAIN: Final = FEATURES.add_fraction(
    "gain", "What one more unit adds to the expected kills, or to the chance of success."
)
WORTH: Final = FEATURES.add_fraction(
    "worth", "The good that the action does, as `sqrt(worth / 8)`. A worth of 2 reads as 0.5."
)
HARM: Final = FEATURES.add_fraction("harm", "The harm that it does, on the same scale.")
BEST: Final = FEATURES.add("best", "No action of its kind is worth more.")
CHANCE: Final = FEATURES.add_fraction(
    "chance", "The chance to finish the task with this roll, or to complete the mission."
)
RISK: Final = FEATURES.add_fraction(
    "risk", "The units that the roll is expected to lose, divided by 3."
)
DICE: Final = FEATURES.add("dice", "The dice that it would roll.", high=10)
ELITE: Final = FEATURES.add("elite", "The soldier is elite.")
OF_CLASS: Final = FEATURES.add(
    "of_class", "The soldiers of the same class.", 3, columns=["alive", "in_reserve"]
)
CLASS_ALIVE: Final = OF_CLASS.column("alive")
CLASS_IN_RESERVE: Final = OF_CLASS.column("in_reserve")

DOES: Final = FEATURES.add("does", "The kinds of effect on the card.", columns=VERB_KEYS)
AMOUNT: Final = FEATURES.add("amount", "The size of the card's first effect.", high=4)
COST: Final = FEATURES.add(
    "cost", "What it costs to use the card.", columns=["exhaust", "salvage", "unit"]
)
EXHAUSTS: Final = COST.column("exhaust")
TAKES_SALVAGE: Final = COST.column("salvage")
TAKES_UNIT: Final = COST.column("unit")

OWNER: Final = FEATURES.add("owner", "The role that owns the card.", columns=XCOM_ROLES)
WINDOW: Final = FEATURES.add(
    "window", "When the card is used.", columns=[window.value for window in WINDOWS]
)
SCRAMBLE: Final = FEATURES.add(
    "scramble", "The action that the invader would scramble.", columns=SCRAMBLABLE_KEYS
)

FEATURES_V1: Final = FEATURES.next_version()
PLACES_UNIT: Final = FEATURES_V1.add(
    "places", "The unit that the card takes from the reserve.", columns=UNIT_KEYS
)
IDLE: Final = FEATURES_V1.add("idle", "Units in that zone cost credits, and have nothing to do.")
PRICE: Final = FEATURES_V1.add("price", "The points that the invader would pay.", high=4)

# For each zone, the index of its kind in `ZONE_KINDS`
KIND_OF_ZONE: Final = bytes(
    [
        ZONE_KINDS.index(kind)
        for kind in [*["continent"] * box.CONTINENTS, "orbit", *["lab"] * box.LABS, *GROUND_KEYS]
    ]
)
