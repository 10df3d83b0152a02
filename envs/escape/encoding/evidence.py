"""The history that `raw` gives in place of the beliefs: every turn, and the seat's own path."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.layout import Layout, Piece
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.core.parts.log import Log
from xenogym.envs.escape.model.components import ITEMS, SectorCard, is_own_noise
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge

_DEEDS: Final = ["no_draw", "silence", "drew_item", "discarded", "teleported_first", "killed"]
_USES: Final = [f"used_{item.name.lower()}" for item in ITEMS]
_PLACES: Final = ["noise", "attack", "spotlight", "seen"]


@final
class Place:
    """Two columns of a piece, side by side: the column and the row of a sector, from 1."""

    def __init__(self, column: Piece, zone: Zone) -> None:
        self._offset = column.offset
        self._stride = column.stride
        sectors = range(len(zone.terrain))
        self._columns = bytes([1 + zone.cell(sector)[0] for sector in sectors])
        self._rows = bytes([1 + zone.cell(sector)[1] for sector in sectors])

    def write(self, writer: ObservationWriter, sector: i64, index: i64) -> None:
        """A path has many places, all within their range, so this spares the writer's checks."""
        at = writer.start + self._offset + index * self._stride
        writer.data[at] = self._columns[sector]
        writer.data[at + 1] = self._rows[sector]


@final
class EvidenceLayout:
    """Its pieces have a row for each round from 0, and list the seats from the first to play."""

    def __init__(self, variant: Variant) -> None:
        self.layout = layout = Layout()
        rounds, players, zone = int(variant.rounds) + 1, int(variant.players), variant.zone
        side = max(zone.width, zone.height)
        places = [f"{place}_{axis}" for place in _PLACES for axis in ("column", "row")]
        # `History` lays this piece out by itself, so it must come first.
        self.turns = turns = layout.add(
            "turns",
            "What all were told of each seat's turn in each round.",
            side,
            (rounds, players),
            columns=[*_DEEDS, *_USES, "used_face_down", "teleported_last", *places],
        )
        self.no_draw = turns.column("no_draw")
        self.silence = turns.column("silence")
        self.drew_item = turns.column("drew_item")
        self.discarded = turns.column("discarded")
        self.teleported_first = turns.column("teleported_first")
        self.teleported_last = turns.column("teleported_last")
        self.killed = turns.column("killed")
        self.used = [turns.column(name) for name in _USES]  # as ITEMS
        self.used_face_down = turns.column("used_face_down")
        self.noise = Place(turns.column("noise_column"), zone)
        self.attack = Place(turns.column("attack_column"), zone)
        self.spotlight = Place(turns.column("spotlight_column"), zone)
        self.seen = Place(turns.column("seen_column"), zone)

        self.seat = layout.add("seat", "Which seat is yours.", rows=players)
        roles = layout.add(
            "shown_role",
            "The role that each seat has proved.",
            rows=players,
            columns=("human", "alien"),
        )
        self.shown_human = roles.column("human")
        self.shown_alien = roles.column("alien")
        path = layout.add(
            "path",
            "Where you started, and where your move of each round ended.",
            side,
            rows=rounds,
            columns=("column", "row"),
        )
        self.path = Place(path.column("column"), zone)
        cards = layout.add(
            "cards_drawn",
            "The sector card that you drew in each round.",
            rows=rounds,
            columns=("own_noise", "any_noise", "silence"),
        )
        self.drew_own_noise = cards.column("own_noise")
        self.drew_any_noise = cards.column("any_noise")
        self.drew_silence = cards.column("silence")


@final
@mypyc_attr(acyclic=True)
class Timeline:
    """When one seat moved and drew, which dates the secrets that its player remembers."""

    def __init__(self) -> None:
        self.legs: i64 = 0  # the length of its path so far
        self.moves = vec[i64]()  # for each round from 0, the leg of its path that was the move
        self.draws = vec[i64]()  # for each of its sector cards, the round


@final
@mypyc_attr(acyclic=True)
class History:
    """The log as a table of turns. It holds no secrets, so one serves all seats.

    It reads only the events that are new since it was last asked.
    """

    def __init__(self, layout: EvidenceLayout, log: Log[Event], players: i64) -> None:
        self.layout = layout
        self.turns = ObservationWriter(layout.turns.size)
        self.timelines = [Timeline() for _ in range(players)]
        self._log = log
        self._events_read: i64 = 0
        self._round: i64 = 0

    def catch_up(self) -> None:
        if self._events_read < self._log.size:
            for event in self._log.since(self._events_read):
                self._enter(event)
            self._events_read = self._log.size

    def _enter(self, event: Event) -> None:
        kind, timeline = event.kind, self.timelines[event.seat]
        if kind is EventKind.MOVED or kind is EventKind.PLACED:
            timeline.moves = append(timeline.moves, timeline.legs)
            timeline.legs += 1
        elif kind is EventKind.DREW:
            timeline.draws = append(timeline.draws, self._round)
        elif kind is EventKind.ROUND:
            self._round = event.round_number
        elif kind is EventKind.TELEPORTED or kind is EventKind.RESPAWNED:
            timeline.legs += 1
            if kind is EventKind.TELEPORTED:
                is_last = len(timeline.moves) > self._round
                piece = self.layout.teleported_last if is_last else self.layout.teleported_first
                self.turns.flag(piece, index=self._turn(self._round, event.seat))
        elif not self._enter_deed(event, self._turn(self._round, event.seat)):
            self._enter_sighting(event, self._turn(len(timeline.moves) - 1, event.seat))

    def _turn(self, round_number: i64, seat: i64) -> i64:
        return round_number * len(self.timelines) + seat

    def _enter_deed(self, event: Event, turn: i64) -> bool:
        """Enter what a seat did in its own turn, or return False if the event is not that."""
        kind, layout, turns = event.kind, self.layout, self.turns
        if kind is EventKind.NOISE:
            layout.noise.write(turns, event.sector, turn)
        elif kind is EventKind.NO_DRAW:
            turns.flag(layout.no_draw, index=turn)
        elif kind is EventKind.ATTACKED:
            layout.attack.write(turns, event.sector, turn)
        elif kind is EventKind.SILENCE:
            turns.flag(layout.silence, index=turn)
        elif kind is EventKind.ITEM_DRAWN:
            turns.flag(layout.drew_item, index=turn)
        elif kind is EventKind.DISCARDED:
            turns.flag(layout.discarded, index=turn)
        elif kind is EventKind.SPOTLIGHT:
            layout.spotlight.write(turns, event.sector, turn)
        elif kind is EventKind.USED_FACE_DOWN:
            turns.flag(layout.used_face_down, index=turn)
        elif kind is EventKind.USED:
            turns.flag(layout.used[index_of(event.item, ITEMS)], index=turn)
        else:
            return False
        return True

    def _enter_sighting(self, event: Event, turn: i64) -> None:
        """A seat that is found stands where its latest move left it, so that is the `turn`."""
        if event.sector >= 0:
            self.layout.seen.write(self.turns, event.sector, turn)
        if event.kind is EventKind.KILLED:
            self.turns.flag(self.layout.killed, index=turn)


def write_evidence(known: Knowledge, history: History, writer: ObservationWriter) -> None:
    layout = history.layout
    history.catch_up()
    writer.paste(layout.turns, history.turns.data)
    writer.flag(layout.seat, index=known.seat)
    for seat in range(known.variant.players):
        status = known.public.statuses[seat]
        if status.shown_human or status.shown_alien:
            writer.flag(
                layout.shown_human if status.shown_human else layout.shown_alien, True, seat
            )
    _write_own_past(known, history.timelines[known.seat], layout, writer)


def _write_own_past(
    known: Knowledge, timeline: Timeline, layout: EvidenceLayout, writer: ObservationWriter
) -> None:
    path, cards = known.me.path, known.me.cards_drawn
    for round_number, leg in enumerate(timeline.moves):
        layout.path.write(writer, path[leg], round_number)
    for draw, round_number in enumerate(timeline.draws):
        writer.count(_column_of(cards[draw], layout), 1, round_number)


def _column_of(card: SectorCard, layout: EvidenceLayout) -> Piece:
    if card is SectorCard.SILENCE:
        return layout.drew_silence
    return layout.drew_own_noise if is_own_noise(card) else layout.drew_any_noise
