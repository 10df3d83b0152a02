"""A row of features for each legal action."""

import math
from bisect import bisect_right
from typing import Final

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.action_values import ActionValue
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.encoding import layouts
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.cards import VERBS, WINDOWS, Card
from xenogym.envs.xcom.model.components import CONTINENTS, INTERCEPTOR, RESERVE, SKIES, is_elite
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import invader

FIRST_IDS: Final = [
    *[actions.DONE, actions.ROLL, actions.ADD, actions.REMOVE, actions.ZONE, actions.SOLDIER],
    *[actions.PICK, actions.CARD, actions.BUY_ENEMY, actions.BUY_CRISIS],
]
KINDS: Final = [bisect_right(FIRST_IDS, action) - 1 for action in range(actions.ACTIONS.size)]
TOP_WORTH: Final = 8.0
TOP_RISK: Final = 3.0


def write_features(analysis: Analysis, legal: list[int], writer: ObservationWriter) -> None:
    known, values = analysis.known, [analysis.value(action) for action in legal]
    for value in values:
        writer.flag(layouts.KIND, index=KINDS[value.action])
        writer.flag(layouts.BEST, not _is_outdone(value, values))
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
        writer.next_row(layouts.FEATURES)


def _is_outdone(value: ActionValue, rivals: list[ActionValue]) -> bool:
    kind = KINDS[value.action]
    return any(rival.worth > value.worth and KINDS[rival.action] == kind for rival in rivals)


def _write_measures(value: ActionValue, writer: ObservationWriter) -> None:
    writer.count(layouts.NEED, value.need)
    writer.count(layouts.THERE, value.units)
    writer.count(layouts.SHORT, value.need - value.units)
    writer.count(layouts.DICE, value.dice)
    writer.fraction(layouts.GAIN, value.gain)
    size = math.sqrt(abs(value.worth) / TOP_WORTH)
    writer.fraction(layouts.WORTH if value.worth > 0.0 else layouts.HARM, size)
    writer.fraction(layouts.CHANCE, value.chance)
    writer.fraction(layouts.RISK, value.risk / TOP_RISK)
    for effect in value.effects:
        writer.flag(layouts.DOES, index=index_of(effect.verb, VERBS))
    if value.effects:
        writer.count(layouts.AMOUNT, abs(value.effects[0].number))


def _write_zone(known: Knowledge, zone: int, writer: ObservationWriter) -> None:
    public = known.public
    writer.flag(layouts.WHERE, index=layouts.KIND_OF_ZONE[zone])
    writer.flag(layouts.IDLE, writer.version >= 1 and position_values.is_idle(known, zone))
    if zone < SKIES:
        writer.count(layouts.ON_THE_WAY, known.expected[zone])
    if zone < CONTINENTS:
        heat = position_values.heat(known, zone)
        writer.count(layouts.ZONE_PANIC, public.panic[zone])
        writer.count(layouts.HEAT, heat)
        hotter = sum(position_values.heat(known, rival) > heat for rival in public.unfallen())
        writer.count(layouts.RANK, hotter)
        writer.flag(layouts.IS_HQ, zone == public.hq)


def _write_card(card: Card, writer: ObservationWriter) -> None:
    writer.flag(layouts.EXHAUSTS, card.exhausts)
    writer.flag(layouts.TAKES_SALVAGE, card.takes_salvage)
    writer.flag(layouts.TAKES_UNIT, card.unit != NONE)
    if card.unit != NONE:
        writer.flag(layouts.PLACES_UNIT, index=card.unit - INTERCEPTOR)
    writer.flag(layouts.OWNER, index=card.owner)
    writer.flag(layouts.WINDOW, index=index_of(card.window, WINDOWS))


def _write_soldier(public: Public, soldier: int, writer: ObservationWriter) -> None:
    plain = soldier - soldier % 2
    in_reserve = public.forces.count(RESERVE, plain) + public.forces.count(RESERVE, plain + 1)
    writer.flag(layouts.ELITE, is_elite(soldier))
    writer.count(layouts.CLASS_ALIVE, position_values.alive(public, soldier))
    writer.count(layouts.CLASS_IN_RESERVE, in_reserve)
