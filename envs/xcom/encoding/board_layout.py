"""The pieces of the observation that come after the context. They are all plain facts."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.xcom.encoding.layouts import (
    GROUND_KEYS,
    LAB_KEYS,
    SCRAMBLABLE_KEYS,
    SKY_KEYS,
    VERB_KEYS,
)
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.cards import VERBS

PRINTED_KEYS: Final = ["mission", "offer_1", "offer_2", "crisis_pile"]

BOARD: Final = Layout()
HQ: Final = BOARD.add("hq", "The continent of the base.", columns=box.CONTINENT_KEYS)
ZONE_ASKED: Final = BOARD.add(
    "zone_asked",
    "The zone that the question is about.",
    columns=[*SKY_KEYS, *LAB_KEYS, *GROUND_KEYS],
)
PENDING: Final = BOARD.add("pending", "The kind of effect that is asking.", columns=VERB_KEYS)
PANIC: Final = BOARD.add("panic", "The panic of each continent.", 7, columns=box.CONTINENT_KEYS)
UFOS: Final = BOARD.add("ufos", "The UFOs on each continent and in orbit.", 8, columns=SKY_KEYS)
EXPECTED: Final = BOARD.add(
    "expected",
    "The UFOs that are forecast or that you have ordered, in the order of `ufos`.",
    high=8,
    shape=(box.SKIES,),
)
UNITS_AT: Final = BOARD.add(
    "units", "The ready units in each zone, in the order of `zone_asked`.", 4, (box.ZONES,)
)

SOLDIERS: Final = BOARD.add(
    "soldiers",
    "The soldiers of each kind in each place, in the order of their action ids.",
    high=3,
    shape=(box.SOLDIER_KINDS,),
    planes=[*GROUND_KEYS, "reserve", "on_cards", "pool", "team"],
)
# For each place from the base to the pool
SQUADS: Final = [SOLDIERS.plane(key) for key in [*GROUND_KEYS, "reserve", "on_cards", "pool"]]
TEAM: Final = SOLDIERS.plane("team")

STOCKS: Final = BOARD.add(
    "stocks",
    "The other units that are on no task.",
    high=8,
    planes=["reserve", "on_cards", "pool", "exhausted", "exhausted_on_task"],
    columns=["interceptors", "satellites", "scientists"],
)
# For each place from the reserve on
STOCKS_AT: Final = [STOCKS.plane(key) for key in STOCKS.planes]

CARD_STATES: Final = BOARD.add(
    "cards",
    "Where each asset and technology is, in the order of their action ids.",
    shape=(box.CARDS,),
    planes=["hand", *LAB_KEYS, "owned", "discarded"],
)
IN_HAND: Final = CARD_STATES.plane("hand")
IN_LAB: Final = [CARD_STATES.plane(lab) for lab in LAB_KEYS]
OWNED: Final = CARD_STATES.plane("owned")
DISCARDED: Final = CARD_STATES.plane("discarded")

USES: Final = BOARD.add(
    "uses", "The uses that each owned card has left, its cost aside.", 3, (box.CARDS,)
)
LABS: Final = BOARD.add(
    "labs", "The research in each lab.", 3, (box.LABS,), planes=["markers", "missing"]
)
LAB_MARKERS: Final = LABS.plane("markers")
LAB_MISSING: Final = LABS.plane("missing")

TASKS: Final = BOARD.add(
    "tasks",
    "Three rows each for the base, the mission, the final mission and the two offered missions. "
    "The letters count the icons. `survives` marks an enemy with an effect if it is left alive, "
    "and `in_hand` the task that is being rolled for.",
    high=4,
    shape=((len(GROUND_KEYS) + box.OFFER_SIZE) * box.GROUND_SLOTS,),
    columns=[*box.ICONS, "missing", "fear", "armour", "burst", "survives", "face_down", "in_hand"],
)
TASK_COLUMNS: Final[i64] = len(TASKS.columns)
ICON_COLUMNS: Final[i64] = len(box.ICONS)  # They come first.
TASK_MISSING: Final = TASKS.column("missing")
FEAR: Final = TASKS.column("fear")
ARMOUR: Final = TASKS.column("armour")
BURST: Final = TASKS.column("burst")
SURVIVES: Final = TASKS.column("survives")
FACE_DOWN: Final = TASKS.column("face_down")
TASK_IN_HAND: Final = TASKS.column("in_hand")

PRINTED: Final = BOARD.add(
    "printed",
    "How many effects of each kind are on these cards, in the order of `pending`.",
    high=4,
    shape=(len(VERBS),),
    planes=PRINTED_KEYS,
)
AIMED: Final = BOARD.add(
    "aimed",
    "How many effects on these cards name each zone, in the order of `ufos`.",
    high=4,
    shape=(box.SKIES,),
    planes=PRINTED_KEYS,
)
# The planes of both
REWARDS: Final = 0
FIRST_OFFER: Final = 1
CRISIS_PILE: Final = 3

DECKS: Final = BOARD.add(
    "decks", "The cards left to draw.", 32, columns=["techs", "crises", "enemies", "missions"]
)
SECONDS: Final = BOARD.add(
    "seconds", "The seconds that are left, with `clock=real`.", 240, columns=["action", "pause"]
)
ACTION_SECONDS: Final = SECONDS.column("action")
PAUSE: Final = SECONDS.column("pause")

SCRAMBLES: Final = BOARD.add(
    "scrambles", "The actions that you have chosen to scramble.", columns=SCRAMBLABLE_KEYS
)
