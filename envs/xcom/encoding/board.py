"""Writing the rest of the observation, which is all plain facts."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.xcom.encoding import board_layout as pieces, bulk
from xenogym.envs.xcom.model import components as box, groups
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import VERB_COUNT, Effect, Slot
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.timed import schedule


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    public, question = known.public, known.question
    writer.flag(pieces.HQ, index=public.hq)
    if question.zone != NOWHERE:
        writer.flag(pieces.ZONE_ASKED, index=question.zone)
    if question.has_effect():
        writer.flag(pieces.PENDING, index=question.pending.effect.verb_index)
    bulk.tally(pieces.PANIC, public.panic, writer)
    bulk.tally(pieces.UFOS, public.ufos, writer)
    bulk.tally(pieces.EXPECTED, known.expected, writer)
    _write_units(public, writer)
    _write_cards(known, writer)
    _write_labs(public, writer)
    _write_ground(public, writer)
    _write_printed(known, writer)
    for deck, size in enumerate(public.deck_sizes):
        writer.count(pieces.DECKS, size, deck)
    if public.variant.has_clock:
        writer.count(pieces.ACTION_SECONDS, int(public.clock.seconds))
        writer.count(pieces.PAUSE, int(public.clock.pause))
    for action in known.orders.scrambled:
        writer.flag(pieces.SCRAMBLES, index=schedule.SCRAMBLABLE.index(action))


def _write_units(public: Public, writer: ObservationWriter) -> None:
    forces = public.forces
    bulk.group(pieces.UNITS_AT, forces.by_zone(), writer)
    bulk.group(pieces.TEAM, public.attempt.team & groups.SOLDIERS, writer)
    for place in range(i64(box.BASE), box.PLACES):
        group = forces.group(place)
        if squad := group & groups.SOLDIERS:
            bulk.group(pieces.SQUADS[place - box.BASE], squad, writer)
        if others := groups.from_kind(group, box.INTERCEPTOR):
            bulk.group(pieces.STOCKS_AT[place - box.RESERVE], others, writer)


def _write_cards(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    bulk.each(pieces.IN_HAND, known.hand, 1, writer)
    bulk.each(pieces.OWNED, public.owned, 1, writer)
    with_more: Bits = 0
    for uses in range(i64(box.FREE_USES), 0, -1):
        cards = public.cards_with_uses(uses)
        bulk.each(pieces.USES, cards & ~with_more, uses, writer)
        with_more = cards
    for discarded in public.discards[box.TECH_DECK]:
        writer.flag(pieces.DISCARDED, index=discarded)


def _write_labs(public: Public, writer: ObservationWriter) -> None:
    bulk.tally(pieces.LAB_MISSING, public.lab_needs, writer)
    for lab in range(i64(box.LABS)):
        card = public.card_in_lab(box.FIRST_LAB + lab)
        if card != NO_CARD:
            writer.flag(pieces.IN_LAB[lab], index=card)
            writer.count(pieces.LAB_MARKERS, public.markers(box.FIRST_LAB + lab), lab)


def _write_ground(public: Public, writer: ObservationWriter) -> None:
    for group in range(i64(box.GROUND_ZONES)):
        row = public.row(box.BASE + group)
        for index in range(row.size):
            _write_slot(row.slot(index), _task_row(group, index), writer)
    attempt = public.attempt
    if attempt.slot != NONE:
        writer.flag(pieces.TASK_IN_HAND, index=_task_row(attempt.zone - box.BASE, attempt.slot))


def _task_row(group: i64, index: i64) -> i64:
    """The groups are the three zones of the ground, and then the offered missions."""
    return group * box.GROUND_SLOTS + index


def _write_slot(slot: Slot, row: i64, writer: ObservationWriter) -> None:
    task = slot.task
    if task is None:
        writer.flag(pieces.FACE_DOWN, slot.face_down, row)
        return
    first = row * pieces.TASK_COLUMNS
    bulk.part(pieces.TASKS, first, pieces.ICON_COLUMNS, task.icons.counts, writer)
    writer.count(pieces.TASK_MISSING, slot.missing, row)
    if task.fear or task.armour or task.burst or task.survive:
        writer.flag(pieces.FEAR, task.fear, row)
        writer.flag(pieces.ARMOUR, task.armour, row)
        writer.flag(pieces.BURST, task.burst, row)
        writer.flag(pieces.SURVIVES, len(task.survive) > 0, row)


def _write_printed(known: Knowledge, writer: ObservationWriter) -> None:
    """What is printed on the mission, the crises and the cards on offer."""
    public, variant = known.public, known.variant
    if public.mission != NO_CARD:
        _write_effects(variant.missions[public.mission].rewards, pieces.REWARDS, writer)
    for card in public.crisis_pile:
        _write_effects(variant.crises[card].effects, pieces.CRISIS_PILE, writer)
    for offered in range(i64(len(known.offer))):
        _write_effects(known.offered_effects(offered), pieces.FIRST_OFFER + offered, writer)
        if public.is_offering(schedule.CHOOSE_MISSION):
            for index, slot in enumerate(variant.missions[known.offer[offered]].slots):
                _write_slot(slot, _task_row(box.GROUND_ZONES + offered, index), writer)


def _write_effects(effects: list[Effect], plane: i64, writer: ObservationWriter) -> None:
    for effect in effects:
        bulk.add(pieces.PRINTED, plane * VERB_COUNT + effect.verb_index, 1, writer)
        if effect.where >= 0:
            bulk.add(pieces.AIMED, plane * box.SKIES + effect.where, 1, writer)
