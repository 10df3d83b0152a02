"""Writing the rest of the observation, which is all plain facts."""

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.xcom.encoding import layouts
from xenogym.envs.xcom.model import bits, components as box, groups, tallies
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import VERB_COUNT, Effect, Slot
from xenogym.envs.xcom.model.groups import Group
from xenogym.envs.xcom.model.tallies import Tally
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.timed import schedule


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    public, question = known.public, known.question
    writer.flag(layouts.HQ, index=public.hq)
    if question.zone != NOWHERE:
        writer.flag(layouts.ZONE_ASKED, index=question.zone)
    if question.has_effect():
        writer.flag(layouts.PENDING, index=question.pending.effect.verb_index)
    _write_tally(layouts.PANIC, public.panic, writer)
    _write_tally(layouts.UFOS, public.ufos, writer)
    _write_tally(layouts.EXPECTED, known.expected, writer)
    _write_units(public, writer)
    _write_cards(known, writer)
    _write_labs(public, writer)
    _write_ground(public, writer)
    _write_printed(known, writer)
    for deck, size in enumerate(public.deck_sizes):
        writer.count(layouts.DECKS, size, deck)
    if public.variant.has_clock:
        writer.count(layouts.ACTION_SECONDS, int(public.clock.seconds))
        writer.count(layouts.PAUSE, int(public.clock.pause))
    for action in known.orders.scrambled:
        writer.flag(layouts.SCRAMBLES, index=schedule.SCRAMBLABLE.index(action))


def _write_tally(piece: Piece, tally: Tally, writer: ObservationWriter) -> None:
    indices = tallies.at_least(tally, 1)
    while indices:
        index, indices = bits.take_first(indices)
        writer.count(piece, tallies.count(tally, index), index)


def _write_flags(piece: Piece, indices: Bits, writer: ObservationWriter) -> None:
    while indices:
        index, indices = bits.take_first(indices)
        writer.flag(piece, index=index)


def _write_units(public: Public, writer: ObservationWriter) -> None:
    forces = public.forces
    for zone in range(i64(box.ZONES)):
        if number := forces.at(zone):
            writer.count(layouts.UNITS_AT, number, zone)
    for place in range(i64(box.BASE), box.POOL + 1):
        _write_squad(layouts.SQUADS[place - box.BASE], forces.squad(place), writer)
    _write_squad(layouts.TEAM, public.attempt.team & groups.SOLDIERS, writer)
    for place in range(i64(box.RESERVE), box.PLACES):
        if group := forces.group(place):
            row = place - box.RESERVE
            writer.count(layouts.INTERCEPTOR_STOCKS, groups.count(group, box.INTERCEPTOR), row)
            writer.count(layouts.SATELLITE_STOCKS, groups.count(group, box.SATELLITE), row)
            writer.count(layouts.SCIENTIST_STOCKS, groups.count(group, box.SCIENTIST), row)


def _write_squad(plane: Piece, squad: Group, writer: ObservationWriter) -> None:
    kinds = groups.soldier_kinds(squad)
    while kinds:
        kind, kinds = bits.take_first(kinds)
        writer.count(plane, groups.count(squad, kind), kind)


def _write_cards(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    _write_flags(layouts.IN_HAND, known.hand, writer)
    _write_flags(layouts.OWNED, public.owned, writer)
    ready = public.ready_cards()
    while ready:
        card, ready = bits.take_first(ready)
        writer.count(layouts.USES, public.uses_of_ready(card), card)
    for discarded in public.discards[box.TECH_DECK]:
        writer.flag(layouts.DISCARDED, index=discarded)


def _write_labs(public: Public, writer: ObservationWriter) -> None:
    for lab in range(i64(box.LABS)):
        zone = box.FIRST_LAB + lab
        if public.card_in_lab(zone) != NO_CARD:
            writer.flag(layouts.IN_LAB[lab], index=public.card_in_lab(zone))
            writer.count(layouts.LAB_MARKERS, public.markers(zone), lab)
            writer.count(layouts.LAB_MISSING, public.markers_missing(zone), lab)


def _write_ground(public: Public, writer: ObservationWriter) -> None:
    for group in range(i64(box.GROUND_ZONES)):
        row = public.row(box.BASE + group)
        for index in range(row.size):
            _write_slot(row.slot(index), _task_row(group, index), writer)
    attempt = public.attempt
    if attempt.slot != NONE:
        writer.flag(layouts.TASK_IN_HAND, index=_task_row(attempt.zone - box.BASE, attempt.slot))


def _task_row(group: i64, index: i64) -> i64:
    """The groups are the three zones of the ground, and then the offered missions."""
    return group * box.GROUND_SLOTS + index


def _write_slot(slot: Slot, row: i64, writer: ObservationWriter) -> None:
    task = slot.task
    if task is None:
        writer.flag(layouts.FACE_DOWN, slot.face_down, row)
        return
    for icon in task.icons.indices:
        writer.add_one(layouts.TASK_ICONS[icon], row)
    writer.count(layouts.TASK_MISSING, slot.missing, row)
    if task.fear or task.armour or task.burst or task.survive:
        writer.flag(layouts.FEAR, task.fear, row)
        writer.flag(layouts.ARMOUR, task.armour, row)
        writer.flag(layouts.BURST, task.burst, row)
        writer.flag(layouts.SURVIVES, len(task.survive) > 0, row)


def _write_printed(known: Knowledge, writer: ObservationWriter) -> None:
    """What is printed on the mission, the crises and the cards on offer."""
    public, variant = known.public, known.variant
    if public.mission != NO_CARD:
        _write_effects(variant.missions[public.mission].rewards, layouts.REWARDS, writer)
    for card in public.crisis_pile:
        _write_effects(variant.crises[card].effects, layouts.CRISIS_PILE, writer)
    for offered in range(i64(len(known.offer))):
        _write_effects(known.offered_effects(offered), layouts.FIRST_OFFER + offered, writer)
        if public.is_offering(schedule.CHOOSE_MISSION):
            for index, slot in enumerate(variant.missions[known.offer[offered]].slots):
                _write_slot(slot, _task_row(box.GROUND_ZONES + offered, index), writer)


def _write_effects(effects: list[Effect], plane: i64, writer: ObservationWriter) -> None:
    for effect in effects:
        writer.add_one(layouts.PRINTED, plane * VERB_COUNT + effect.verb_index)
        if effect.where >= 0:
            writer.add_one(layouts.AIMED, plane * box.SKIES + effect.where)
