"""The facts that only `raw` holds. `flat` has the worths that follow from them."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.core.engine.sentinels import NO_CARD, NONE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.xcom.encoding import bulk, layouts
from xenogym.envs.xcom.encoding.board_layout import CRISIS_PILE, FIRST_OFFER, PRINTED_KEYS, REWARDS
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.cards import HQ, VERB_COUNT, Effect
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.timed.schedule import Phase

CARD_KEYS: Final = [*PRINTED_KEYS, "top_crisis"]
TOP_CRISIS: Final[i64] = CARD_KEYS.index("top_crisis")
# The aims of `cards.py` run from `HQ` up through the zones, and `NOWHERE` lies between them.
AIM_KEYS: Final = ["hq", "swarmed", "lowest", "highest", "picked", "none", *layouts.SKY_KEYS]
AIMS: Final[i64] = len(AIM_KEYS)
UNIT_KINDS: Final[i64] = len(layouts.UNIT_KEYS)

EVIDENCE: Final = Layout()
CALLING: Final = EVIDENCE.add(
    "calling",
    "The action that the app is calling, in the timed phase.",
    columns=[
        *["new_tech", "budget", "descent", "mission", *layouts.LAB_KEYS, "squad"],
        *[*layouts.SCRAMBLABLE_KEYS, "end", "wave", "enemy", "crisis"],
    ],
)
PLUS: Final = EVIDENCE.add(
    "effects_plus",
    "The sum of the numbers above zero on these cards' effects, in the order of `pending`.",
    high=9,
    shape=(VERB_COUNT,),
    planes=CARD_KEYS,
)
MINUS: Final = EVIDENCE.add(
    "effects_minus", "The same for the numbers below zero.", 9, (VERB_COUNT,), planes=CARD_KEYS
)
AIMED: Final = EVIDENCE.add(
    "effect_aims", "How many of their effects have each aim.", 4, planes=CARD_KEYS, columns=AIM_KEYS
)
UNITS: Final = EVIDENCE.add(
    "effect_units",
    "How many of their effects name each kind of unit.",
    high=4,
    planes=CARD_KEYS,
    columns=layouts.UNIT_KEYS,
)


def write_evidence(known: Knowledge, writer: ObservationWriter) -> None:
    public, variant = known.public, known.variant
    writer.flag(CALLING, public.phase is Phase.TIMED, public.calling)
    if public.mission != NO_CARD:
        _write_effects(variant.missions[public.mission].rewards, REWARDS, writer)
    for offered in range(i64(len(known.offer))):
        _write_effects(known.offered_effects(offered), FIRST_OFFER + offered, writer)
    for card in public.crisis_pile:
        _write_effects(variant.crises[card].effects, CRISIS_PILE, writer)
    if public.crisis_pile:
        _write_effects(variant.crises[public.crisis_pile[-1]].effects, TOP_CRISIS, writer)


def _write_effects(effects: list[Effect], plane: i64, writer: ObservationWriter) -> None:
    for effect in effects:
        sums = PLUS if effect.number > 0 else MINUS
        bulk.add(sums, plane * VERB_COUNT + effect.verb_index, abs(effect.number), writer)
        bulk.add(AIMED, plane * AIMS + effect.where - HQ, 1, writer)
        if effect.unit != NONE:
            bulk.add(UNITS, plane * UNIT_KINDS + effect.unit - box.INTERCEPTOR, 1, writer)
