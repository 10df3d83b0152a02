"""Writing what a seat knows into the pieces of the observation."""

from mypy_extensions import i32, i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.encoding import layouts
from xenogym.envs.escape.encoding.layouts import BoardLayout
from xenogym.envs.escape.inference.planes import paste
from xenogym.envs.escape.inference.seat_beliefs import SeatBeliefs
from xenogym.envs.escape.model.components import (
    CHARACTERS,
    COMBINED_CREW,
    ITEMS,
    Character,
    Item,
    SectorCard,
    is_any_noise,
    is_own_noise,
)
from xenogym.envs.escape.rules.events import EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Prompt, Public


def write_context(analysis: Analysis, writer: ObservationWriter) -> None:
    known = analysis.known
    _write_player(known, writer)
    _write_others(known, writer)
    _write_table(known, writer)
    if writer.version >= 1:
        _write_own_standing(known, writer)
    if writer.derives:
        _write_prospects(analysis, writer)
        if writer.version >= 1:
            _write_other_humans(analysis, writer)


def _write_player(known: Knowledge, writer: ObservationWriter) -> None:
    me, status, prompt = known.me, known.status, known.prompt()
    writer.flag(layouts.HUMAN, me.human)
    writer.flag(layouts.ABOARD, status.aboard)
    writer.flag(layouts.INFECTED, status.infected)
    if known.variant.powers and me.character is not Character.ALIEN:
        writer.flag(layouts.CHARACTER, index=index_of(me.character, COMBINED_CREW))
    writer.flag(layouts.POWER_SPENT, me.power_spent)
    writer.count(layouts.RANGE, 1 if me.human else 3 if status.fed else 2)
    _count_items(writer, layouts.HAND, me.hand)
    writer.count(layouts.ROOM_IN_HAND, known.item_limit() - len(me.hand))
    if prompt is not None:
        writer.flag(layouts.PHASE, index=index_of(prompt, layouts.PROMPTS))
    writer.flag(layouts.CARD_DUE, me.card_due)
    if me.card is not None:
        writer.flag(layouts.OWN_NOISE, is_own_noise(me.card))
        writer.flag(layouts.ANY_NOISE, is_any_noise(me.card))
        writer.flag(layouts.SILENCE, me.card is SectorCard.SILENCE)
    writer.count(layouts.OWN_KILLS, status.kills)
    if known.variant.arena:
        writer.count(layouts.KILLS_TO_WIN, known.variant.kills_to_win - status.kills)


def _write_prospects(analysis: Analysis, writer: ObservationWriter) -> None:
    known, me, beliefs = analysis.known, analysis.known.me, analysis.beliefs()
    if known.status.aboard and me.sector != NOWHERE:
        writer.count(layouts.OWN_POD_STEPS, known.exits().steps[me.sector])
        writer.fraction(layouts.OWN_THREAT, beliefs.threat(me.sector))
        writer.fraction(layouts.SEEMS_HUMAN, beliefs.seems_human())
        writer.fraction(layouts.EXPOSURE, beliefs.own().in_role(me.human)[me.sector])
    pursuit = analysis.pursuit()
    writer.fraction(layouts.NEAREST_TO_GO, pursuit.nearest / layouts.LONG_WAY)
    writer.fraction(layouts.FARTHEST_TO_GO, pursuit.farthest / layouts.LONG_WAY)


def _write_others(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    aboard = fed = escaped = most_kills = i64(0)
    for status in public.statuses:
        escaped += i64(status.escaped)
        if status is not known.status:
            aboard += i64(status.aboard)
            fed += i64(status.aboard and status.fed)
            most_kills = max(most_kills, status.kills)
    humans = public.humans_aboard - i64(known.me.human and known.status.aboard)
    writer.count(layouts.OTHER_HUMANS, humans)
    writer.count(layouts.OTHER_ALIENS, aboard - humans)
    writer.count(layouts.OTHER_FED_ALIENS, fed)
    writer.count(layouts.ESCAPED, escaped)
    writer.count(layouts.RIVAL_KILLS, most_kills)


def _write_table(known: Knowledge, writer: ObservationWriter) -> None:
    public, variant = known.public, known.variant
    writer.count(layouts.ROUND, public.round)
    writer.count(layouts.ROUNDS_LEFT, known.rounds_left())
    writer.count(layouts.OPEN_PODS, len(known.exits().pods))
    writer.count(layouts.GREENS, public.greens)
    writer.count(layouts.REDS, public.reds)
    writer.count(layouts.SECTOR_CARDS, public.sector_cards)
    writer.count(layouts.SILENCES, public.silences)
    writer.count(layouts.ITEM_CARDS, public.item_cards)
    _count_items(writer, layouts.SEEN_DISCARDS, public.shown_discards)
    _count_items(writer, layouts.SEEN_DISCARDS, known.me.discards)
    writer.count(layouts.PLAYERS, variant.players)
    writer.flag(layouts.RACE, variant.race)
    writer.flag(layouts.FEEDING, variant.feeding)
    writer.flag(layouts.POWERS, variant.powers)
    writer.flag(layouts.INFECTION, variant.infection)
    writer.flag(layouts.ARENA, variant.arena)


def _write_own_standing(known: Knowledge, writer: ObservationWriter) -> None:
    public, status, prompt = known.public, known.status, known.prompt()
    writer.count(layouts.TELEPORTS, known.teleports_left())
    writer.flag(layouts.ROLE_SHOWN, status.shown_human or status.shown_alien)
    writer.flag(layouts.CHARACTER_SHOWN, status.character is not None)
    if prompt is not None and prompt is not Prompt.START:
        phase = public.prompt_after_aim if prompt is Prompt.AIM else prompt
        writer.flag(layouts.MOVED, phase is not Prompt.MOVE)
        writer.flag(layouts.ATTACKED, public.attacked)
        writer.flag(layouts.BEGAN_ON_START, known.began_on_human_start())


def _write_other_humans(analysis: Analysis, writer: ObservationWriter) -> None:
    known, chances = analysis.known, analysis.beliefs().human_chances
    humans = later = items = 0.0
    for seat, status in enumerate(known.public.statuses):
        if seat != known.seat and status.aboard:
            humans += chances[seat]
            later += chances[seat] if seat > known.seat else 0.0
            items += chances[seat] * float(status.items)
    if humans > 0.0:
        writer.fraction(layouts.HUMANS_AFTER_YOU, later / humans)
        writer.fraction(layouts.HUMAN_ITEMS, items / humans / layouts.FULL_HAND)


def _count_items(writer: ObservationWriter, piece: Piece, items: tuple[Item, ...]) -> None:
    for item in items:
        writer.add_one(piece, index_of(item, ITEMS))


def write_board(analysis: Analysis, board: BoardLayout, writer: ObservationWriter) -> None:
    known = analysis.known
    paste(writer.data, _place(writer, board.terrain), board.zone.planes(known.public.open_pods))
    if known.status.aboard and known.me.sector != NOWHERE:
        writer.flag(board.own_sector, index=known.me.sector)
    if not writer.derives:
        _write_statuses(known, board, writer)
        return
    beliefs = analysis.beliefs()
    _write_other_seats(known, beliefs, board, writer)
    if known.status.aboard:
        at = _place(writer, board.own_belief)
        beliefs.own().draw(writer.data, at, analysis.model.blanks, beliefs.seems_human())


def _seat_in_row(known: Knowledge, row: i64) -> i64:
    seat = known.seat + 1 + row
    return seat if seat < known.variant.players else seat - known.variant.players


def _place(writer: ObservationWriter, piece: Piece) -> i32:
    return i32(writer.start + piece.offset)


def _write_other_seats(
    known: Knowledge, beliefs: SeatBeliefs, board: BoardLayout, writer: ObservationWriter
) -> None:
    """These pieces stay as they are all through a seat's turn, unless there is news of others."""
    first, has_turn = _place(writer, board.humans), known.prompt() is not None
    if has_turn and beliefs.observed is not None and beliefs.observed_in == known.public.round:
        paste(writer.data, first, beliefs.observed)
        return
    _write_statuses(known, board, writer)
    _write_beliefs(known, beliefs, board, writer)
    if has_turn:
        beliefs.observed = writer.data[first : first + board.about_others]
        beliefs.observed_in = known.public.round


def _write_beliefs(
    known: Knowledge, beliefs: SeatBeliefs, board: BoardLayout, writer: ObservationWriter
) -> None:
    data, blanks = writer.data, beliefs.model.blanks
    beliefs.humans.draw(data, _place(writer, board.humans))
    beliefs.draw_threat(data, _place(writer, board.threat))
    beliefs.aliens.draw(data, _place(writer, board.aliens))
    for row in range(known.variant.players - 1):
        seat = _seat_in_row(known, row)
        writer.fraction(board.human_chance, beliefs.human_chances[seat], row)
        if known.public.statuses[seat].aboard:
            at = _place(writer, board.beliefs) + i32(row * blanks.size)
            beliefs.by_seat[seat].draw(data, at, blanks, beliefs.human_chances[seat])


def _write_statuses(known: Knowledge, board: BoardLayout, writer: ObservationWriter) -> None:
    for row in range(known.variant.players - 1):
        seat = _seat_in_row(known, row)
        _write_status(known.public, seat, board, row, writer)
        _write_last_heard(known, seat, board, row, writer)


def _write_last_heard(
    known: Knowledge, seat: i64, board: BoardLayout, row: i64, writer: ObservationWriter
) -> None:
    status = known.public.statuses[seat]
    if status.last_heard != NOWHERE:
        writer.flag(board.last_heard, index=row * known.zone.size + status.last_heard)
        writer.count(board.heard_age, 1 + known.public.round - status.last_heard_round, row)


def _write_status(
    public: Public, seat: i64, board: BoardLayout, row: i64, writer: ObservationWriter
) -> None:
    status = public.statuses[seat]
    if status.aboard:
        writer.count(board.aboard, 1, row)
    if status.escaped:
        writer.count(board.escaped, 1, row)
    if status.infected or status.fed:
        writer.flag(board.infected, status.infected, row)
        writer.flag(board.fed, status.fed, row)
    if public.turn == seat and public.ending is None:
        writer.count(board.has_turn, 1, row)
    if status.items or status.kills:
        writer.count(board.items, status.items, row)
        writer.count(board.kills, status.kills, row)
    if status.character is not None:
        writer.flag(board.shown_character[index_of(status.character, CHARACTERS)], index=row)
    if status.last_turn is not None:
        writer.count(_column_of_turn(status.last_turn.kind, board), 1, row)


def _column_of_turn(kind: EventKind, board: BoardLayout) -> Piece:
    if kind is EventKind.NOISE:
        return board.made_noise
    if kind is EventKind.NO_DRAW:
        return board.drew_no_card
    return board.attacked if kind is EventKind.ATTACKED else board.kept_silence
