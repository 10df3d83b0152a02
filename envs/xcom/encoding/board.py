"""Writing the rest of the observation, which is all plain facts."""

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.xcom.encoding import board_layout as pieces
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
    writer.flag(pieces.HQ, index=public.hq)
    if question.zone != NOWHERE:
        writer.flag(pieces.ZONE_ASKED, index=question.zone)
    if question.has_effect():
        writer.flag(pieces.PENDING, index=question.pending.effect.verb_index)
    _write_tally(pieces.PANIC, public.panic, writer)
    _write_tally(pieces.UFOS, public.ufos, writer)
    _write_tally(pieces.EXPECTED, known.expected, writer)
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
    zones = forces.manned()
    while zones:
        zone, zones = bits.take_first(zones)
        writer.count(pieces.UNITS_AT, forces.at(zone), zone)
    for place in range(i64(box.BASE), box.POOL + 1):
        _write_squad(pieces.SQUADS[place - box.BASE], forces.squad(place), writer)
    _write_squad(pieces.TEAM, public.attempt.team & groups.SOLDIERS, writer)
    for place in range(i64(box.RESERVE), box.PLACES):
        if group := forces.group(place):
            row = place - box.RESERVE
            writer.count(pieces.INTERCEPTOR_STOCKS, groups.count(group, box.INTERCEPTOR), row)
            writer.count(pieces.SATELLITE_STOCKS, groups.count(group, box.SATELLITE), row)
            writer.count(pieces.SCIENTIST_STOCKS, groups.count(group, box.SCIENTIST), row)


def _write_squad(plane: Piece, squad: Group, writer: ObservationWriter) -> None:
    kinds = groups.kinds(squad)
    while kinds:
        kind, kinds = bits.take_first(kinds)
        writer.count(plane, groups.count(squad, kind), kind)


def _write_cards(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    _write_flags(pieces.IN_HAND, known.hand, writer)
    _write_flags(pieces.OWNED, public.owned, writer)
    ready = public.ready_cards()
    while ready:
        card, ready = bits.take_first(ready)
        writer.count(pieces.USES, public.uses_of_ready(card), card)
    for discarded in public.discards[box.TECH_DECK]:
        writer.flag(pieces.DISCARDED, index=discarded)


def _write_labs(public: Public, writer: ObservationWriter) -> None:
    for lab in range(i64(box.LABS)):
        zone = box.FIRST_LAB + lab
        card, missing = public.card_in_lab(zone), public.markers_missing(zone)
        if card != NO_CARD:
            writer.flag(pieces.IN_LAB[lab], index=card)
            writer.count(pieces.LAB_MARKERS, public.cards[card].research - missing, lab)
            writer.count(pieces.LAB_MISSING, missing, lab)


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
    for icon in task.icons.indices:
        writer.add_one(pieces.TASK_ICONS[icon], row)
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
        writer.add_one(pieces.PRINTED, plane * VERB_COUNT + effect.verb_index)
        if effect.where >= 0:
            writer.add_one(pieces.AIMED, plane * box.SKIES + effect.where)
