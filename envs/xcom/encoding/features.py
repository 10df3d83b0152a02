"""A row of features for each legal action."""

import math
from bisect import bisect_right
from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.action_values import ActionValue, appraise
from xenogym.envs.xcom.encoding import layouts
from xenogym.envs.xcom.model import actions, bits
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import Card
from xenogym.envs.xcom.model.components import CONTINENTS, INTERCEPTOR, RESERVE, SKIES, is_elite
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import invader

FIRST_IDS: Final = [
    *[actions.DONE, actions.ROLL, actions.ADD, actions.REMOVE, actions.ZONE, actions.SOLDIER],
    *[actions.PICK, actions.CARD, actions.BUY_ENEMY, actions.BUY_CRISIS],
]
KINDS: Final = bytes(
    [bisect_right(FIRST_IDS, action) - 1 for action in range(actions.ACTIONS.size)]
)
TOP_WORTH: Final = 8.0
TOP_RISK: Final = 3.0


def write_features(known: Knowledge, legal: list[int], writer: ObservationWriter) -> None:
    """The actions are in ascending order, so those of a kind come together."""
    first, size = writer.start, layouts.FEATURES.at_version(writer.version).size
    kind: i64 = NONE
    most = 0.0
    best: Bits = 0  # the rows of the earlier kinds that no action of their kind outdoes
    leading: Bits = 0  # the same, so far, for the present kind
    for row in range(i64(len(legal))):
        value = appraise(known, legal[row])
        writer.start = first + row * size
        _write_row(known, value, writer)
        if KINDS[value.action] != kind:
            kind, most, best, leading = KINDS[value.action], value.worth, best | leading, 0
        elif value.worth > most:
            most, leading = value.worth, 0
        if value.worth == most:
            leading |= bits.only(row)
    _flag_best(best | leading, first, size, writer)
    writer.start = first + len(legal) * size


def _flag_best(rows: Bits, first: i64, size: i64, writer: ObservationWriter) -> None:
    while rows:
        row, rows = bits.take_first(rows)
        writer.start = first + row * size
        writer.flag(layouts.BEST)


def _write_row(known: Knowledge, value: ActionValue, writer: ObservationWriter) -> None:
    writer.flag(layouts.KIND, index=KINDS[value.action])
    _write_measures(value, writer)
    if value.zone != NOWHERE:
        _write_zone(known, value.zone, writer)
    if value.card is not None:
        _write_card(value.card, writer)
    if actions.is_soldier(value.action):
        _write_soldier(known.public, value.action - actions.SOLDIER, writer)
    if known.question.prompt is Prompt.SCRAMBLE:
        writer.flag(layouts.SCRAMBLE, index=value.action - actions.PICK)
    if known.question.prompt is Prompt.BUY:
        writer.count(layouts.PRICE, invader.price(known.variant.prices, value.action))


def _write_measures(value: ActionValue, writer: ObservationWriter) -> None:
    """Most of them are zero, which needs no writing."""
    if value.need:
        writer.count(layouts.NEED, value.need)
        writer.count(layouts.SHORT, value.need - value.units)
    if value.units:
        writer.count(layouts.THERE, value.units)
    if value.gain:
        writer.fraction(layouts.GAIN, value.gain)
    if value.worth:
        size = math.sqrt(abs(value.worth) / TOP_WORTH)
        writer.fraction(layouts.WORTH if value.worth > 0.0 else layouts.HARM, size)
    if value.dice or value.chance or value.risk:
        writer.count(layouts.DICE, value.dice)
        writer.fraction(layouts.CHANCE, value.chance)
        writer.fraction(layouts.RISK, value.risk / TOP_RISK)
    for effect in value.effects:
        writer.flag(layouts.DOES, index=effect.verb_index)
    if value.effects:
        writer.count(layouts.AMOUNT, abs(value.effects[0].number))


def _write_zone(known: Knowledge, zone: i64, writer: ObservationWriter) -> None:
    public = known.public
    writer.flag(layouts.WHERE, index=layouts.KIND_OF_ZONE[zone])
    if writer.version >= 1 and position_values.is_idle(known, zone):
        writer.flag(layouts.IDLE)
    if zone < SKIES:
        writer.count(layouts.ON_THE_WAY, known.expected_at(zone))
    if zone < CONTINENTS:
        writer.count(layouts.ZONE_PANIC, public.panic_at(zone))
        writer.count(layouts.HEAT, position_values.heat(known, zone))
        writer.count(layouts.RANK, position_values.hotter_continents(known, zone))
        writer.flag(layouts.IS_HQ, zone == public.hq)


def _write_card(card: Card, writer: ObservationWriter) -> None:
    writer.flag(layouts.EXHAUSTS, card.exhausts)
    writer.flag(layouts.TAKES_SALVAGE, card.takes_salvage)
    writer.flag(layouts.TAKES_UNIT, card.unit != NONE)
    if card.unit != NONE:
        writer.flag(layouts.PLACES_UNIT, index=card.unit - INTERCEPTOR)
    writer.flag(layouts.OWNER, index=card.owner)
    writer.flag(layouts.WINDOW, index=card.window_index)


def _write_soldier(public: Public, soldier: i64, writer: ObservationWriter) -> None:
    plain = soldier & ~1
    in_reserve = public.forces.count(RESERVE, plain) + public.forces.count(RESERVE, plain + 1)
    writer.flag(layouts.ELITE, is_elite(soldier))
    writer.count(layouts.CLASS_ALIVE, position_values.alive(public, soldier))
    writer.count(layouts.CLASS_IN_RESERVE, in_reserve)
