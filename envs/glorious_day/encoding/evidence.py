"""The facts that only `raw` holds. `flat` and the features have what follows from them."""

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.glorious_day.encoding import evidence_layouts as layouts, layouts_v1
from xenogym.envs.glorious_day.encoding.evidence_layouts import CardEvidence
from xenogym.envs.glorious_day.encoding.map_encoder import MapEncoder
from xenogym.envs.glorious_day.encoding.piece_rows import write_pieces
from xenogym.envs.glorious_day.model.components import BACKUP, STAT_COUNT, Prompt
from xenogym.envs.glorious_day.model.kits import NO_CHANGES
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.pile_sizes import SeenCards
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.deployment import is_for_a_gun, is_setting_up
from xenogym.envs.glorious_day.rules.turn import Turn


def write_evidence(known: Knowledge, encoder: MapEncoder, writer: ObservationWriter) -> None:
    """`encoder` is that of the mission which is being played."""
    public = known.public
    write_pieces(known, writer)
    encoder.write_sites(writer)
    if not public.over:
        _write_question(public.turn, writer)
        _write_phase(public.turn, writer)
    for character in public.characters:
        if character.rerolled or character.changes is not NO_CHANGES:
            _write_this_round(character, writer)
    _write_mission(known, writer)


def _write_question(turn: Turn, writer: ObservationWriter) -> None:
    prompt = turn.prompt
    if prompt is not Prompt.NONE:
        writer.count(layouts.QUESTION, 1, index_of(prompt, layouts_v1.ALL_PROMPTS))
    writer.count(layouts.SEAT, turn.seat + 1)
    if prompt is Prompt.BURST:
        writer.count(layouts.BURST_SLOT, turn.burst_slot + 1)
    elif prompt is Prompt.START_GEAR:
        _write_bits(layouts.EMPTIED, turn.unequipped, 0, writer)
    elif is_for_a_gun(prompt):
        writer.count(layouts.GUN, turn.gun + 1)
        writer.count(layouts.GUN_BOARD, turn.gun_board + 1 if prompt is Prompt.GUN_SQUARE else 0)
    else:
        writer.count(layouts.ALLOWANCE, turn.allowance())


def _write_phase(turn: Turn, writer: ObservationWriter) -> None:
    if turn.actor != NOBODY:
        writer.count(layouts.ACTOR, turn.actor + 1)
        if not turn.is_defending() and not is_setting_up(turn.prompt):
            _write_activation(turn, writer)
    if turn.orders_left:
        writer.count(layouts.ORDERS, turn.orders_left)
    if turn.blip_speed:
        writer.count(layouts.BLIP_BOARD, turn.blip_board + 1)
        writer.count(layouts.BLIP_SPEED, turn.blip_speed)
        writer.count(layouts.QUARRY, turn.blip_quarry + 1)


def _write_activation(turn: Turn, writer: ObservationWriter) -> None:
    writer.count(layouts.PLAYER, turn.player + 1)
    writer.count(layouts.ACTIONS, turn.actions)
    if turn.free_moves or turn.free_attacks:
        writer.count(layouts.FREE_MOVES, turn.free_moves)
        writer.count(layouts.FREE_ATTACKS, turn.free_attacks)
    if turn.may_equip:
        writer.flag(layouts.MAY_EQUIP)
        _write_bits(layouts.EMPTIED, turn.unequipped, 0, writer)


def _write_bits(piece: Piece, bits: i64, index: i64, writer: ObservationWriter) -> None:
    while bits:
        writer.count(piece, bits & 1, index)
        bits, index = bits >> 1, index + 1


def _write_this_round(character: Character, writer: ObservationWriter) -> None:
    row = character.number * len(layouts.REROLLED.columns)
    _write_bits(layouts.REROLLED, character.rerolled, row, writer)
    for which, change in enumerate(character.changes):
        if change:
            plane = layouts.RAISED if change > 0 else layouts.LOWERED
            writer.count(plane, abs(change), character.number * STAT_COUNT + which)


def _write_mission(known: Knowledge, writer: ObservationWriter) -> None:
    public, mission = known.public, known.public.mission
    writer.count(layouts.BEGAN, mission.squad)
    writer.count(layouts.CRATED, known.piles.crated)
    writer.count(layouts.TRACKER_WAIT, public.map.first_draw - mission.round)
    for index, count in enumerate(mission.tracker_left):
        writer.count(layouts.TRACKER_LEVELS, count, index)
    if known.variant.campaign:
        writer.flag(layouts.RESCUE_TRIED, public.rescue_tried)
        writer.flag(layouts.RESUPPLY_TRIED, public.resupply_tried)


def write_cards(
    public: Public, seen: SeenCards, pieces: CardEvidence, writer: ObservationWriter
) -> None:
    if public.turn.prompt is Prompt.BEARER:
        writer.count(pieces.on_offer, 1, public.turn.gear_on_offer)
    _count_kinds(pieces.below, seen.below, writer)
    _count_kinds(pieces.discarded, public.discarded, writer)
    _count_kinds(pieces.removed, public.removed, writer)
    depth: i64 = len(seen.exhausted)
    for card in seen.exhausted:
        depth -= 1
        if card != NO_CARD:
            writer.count(pieces.exhausted, card + 1, depth)
    for character in public.characters:
        if (card := character.gear[BACKUP + 1]) != NO_CARD:
            writer.count(pieces.first_equipment, card + 1, character.number)
    _write_tracker(public, pieces, writer)


def _count_kinds(plane: Piece, cards: list[int], writer: ObservationWriter) -> None:
    data, first = writer.data, int(writer.start + plane.offset)
    for card in cards:
        if card != NO_CARD:
            data[first + card] = data[first + card] + 1  # `+=` compiles to a generic call.


def _write_tracker(public: Public, pieces: CardEvidence, writer: ObservationWriter) -> None:
    if public.turn.prompt is Prompt.HIVE_ENTRY:
        writer.count(pieces.drawn, 1, public.turn.tracker_card)
    _flag_each(pieces.used, public.mission.tracker_used, writer)
    if public.mission.tracker_shuffled:
        _flag_each(pieces.rebuilt, public.mission.tracker_cards, writer)


def _flag_each(plane: Piece, cards: tuple[int, ...], writer: ObservationWriter) -> None:
    data, first = writer.data, int(writer.start + plane.offset)
    for card in cards:
        data[first + card] = 1
