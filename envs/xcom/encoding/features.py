"""A row for each legal action."""

import math
from bisect import bisect_right
from typing import Final

from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.action_values import Appraisal, appraise
from xenogym.envs.xcom.encoding import layouts
from xenogym.envs.xcom.encoding.observation import kind_of_zone
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.cards import VERBS, WINDOWS, Card
from xenogym.envs.xcom.model.components import CONTINENTS, NONE, RESERVE, SKIES, is_elite
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.steps import Prompt

FIRST_IDS: Final = [
    *[actions.DONE, actions.ROLL, actions.ADD, actions.REMOVE, actions.ZONE, actions.SOLDIER],
    *[actions.PICK, actions.CARD, actions.BUY_ENEMY, actions.BUY_CRISIS],
]
KINDS: Final = [bisect_right(FIRST_IDS, action) - 1 for action in range(actions.ACTIONS)]
TOP_WORTH: Final = 8.0


def write_features(known: Knowledge, legal: list[int], writer: ObservationWriter) -> None:
    appraisals = [appraise(known, action) for action in legal]
    for one in appraisals:
        kind = KINDS[one.action]
        writer.flag(layouts.KIND, index=kind)
        outdone = any(
            KINDS[rival.action] == kind and rival.worth > one.worth for rival in appraisals
        )
        writer.flag(layouts.BEST, not outdone)
        _write_measures(one, writer)
        if one.zone != NONE:
            _write_zone(known, one.zone, writer)
        if one.card is not None:
            _write_card(one.card, writer)
        if actions.is_soldier(one.action):
            _write_soldier(known, one.action - actions.SOLDIER, writer)
        if known.step.prompt is Prompt.SCRAMBLE:
            writer.flag(layouts.SCRAMBLE, index=one.action - actions.PICK)
        writer.next_row(layouts.FEATURES)


def _write_measures(one: Appraisal, writer: ObservationWriter) -> None:
    writer.count(layouts.NEED, one.need)
    writer.count(layouts.THERE, one.units)
    writer.count(layouts.SHORT, one.need - one.units)
    writer.count(layouts.DICE, one.dice)
    writer.fraction(layouts.GAIN, one.gain)
    size = math.sqrt(abs(one.worth) / TOP_WORTH)
    writer.fraction(layouts.WORTH if one.worth > 0.0 else layouts.HARM, size)
    writer.fraction(layouts.CHANCE, one.chance)
    writer.fraction(layouts.RISK, one.risk / 3.0)
    for effect in one.effects:
        writer.flag(layouts.DOES, index=index_of(effect.verb, VERBS))
    if one.effects:
        writer.count(layouts.AMOUNT, abs(one.effects[0].number))


def _write_zone(known: Knowledge, zone: int, writer: ObservationWriter) -> None:
    writer.flag(layouts.WHERE, index=kind_of_zone(zone))
    if zone < SKIES:
        writer.count(layouts.ON_THE_WAY, known.expected[zone])
    if zone < CONTINENTS:
        heat = position_values.heat(known, zone)
        writer.count(layouts.ZONE_PANIC, known.play.panic[zone])
        writer.count(layouts.HEAT, heat)
        hotter = sum(position_values.heat(known, other) > heat for other in known.play.unfallen())
        writer.count(layouts.RANK, hotter)
        writer.flag(layouts.IS_HQ, zone == known.play.hq)


def _write_card(card: Card, writer: ObservationWriter) -> None:
    writer.flag(layouts.COST, card.exhausts, 0)
    writer.flag(layouts.COST, card.takes_salvage, 1)
    writer.flag(layouts.COST, card.unit != NONE, 2)
    writer.flag(layouts.OWNER, index=card.owner)
    writer.flag(layouts.WINDOW, index=index_of(card.window, WINDOWS))


def _write_soldier(known: Knowledge, soldier: int, writer: ObservationWriter) -> None:
    forces, plain = known.play.forces, soldier - soldier % 2
    writer.flag(layouts.ELITE, is_elite(soldier))
    writer.count(layouts.OF_CLASS, position_values.alive(known.play, soldier))
    writer.count(
        layouts.OF_CLASS, forces.count(RESERVE, plain) + forces.count(RESERVE, plain + 1), 1
    )
