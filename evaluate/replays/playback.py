"""A replay played again."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest

from xenogym.envs.core import Scene, State
from xenogym.envs.core.parts.log import added
from xenogym.envs.files.settings import at_key
from xenogym.evaluate.replays.files import Move, Replay
from xenogym.evaluate.replays.recording import act, can_make, make
from xenogym.evaluate.replays.supplies import Supplier

BETWEEN_SNAPSHOTS = 32  # moves
TOLD_MOVES = 25


class Playback:
    """Plays a replay again, and shows any position in it.

    It follows the rules that recorded it, or today's if the game has not kept those.

    Positions are numbered by the moves made, from 0 to `length`. Wherever a seat is wanted, None
    stands for a spectator who is shown everything.

    Args:
        replay: A recorded game.

    Raises:
        InputError: If the replay's game, scenario or options cannot be loaded.

    Example:
        playback = xenogym.evaluate.Playback(xenogym.evaluate.read_replay("game.json"))
        print(playback.state(playback.length).text(0))
    """

    def __init__(self, replay: Replay) -> None:
        self.game = replay.load_game()
        self.replay = replay.in_seat_order(self.game)
        self.length = 0
        """The moves that can still be played, which is all of them unless the rules changed."""
        self._renamed: int | None = None
        state = self._set_up()
        self._snapshots = [state.clone()]
        for move in replay.moves:
            if not can_make(state, move):
                break
            if not self._make_by_name(state, move) and self._renamed is None:
                self._renamed = self.length + 1
            self.length += 1
            if self.length % BETWEEN_SNAPSHOTS == 0:
                self._snapshots.append(state.clone())

    def _set_up(self) -> State:
        if self.replay.version == 1:
            return self.game.new_state(self.replay.seed)
        with at_key("chance"):
            supplier = Supplier(self.replay.chance, self.game)
            state = supplier.during(lambda: self.game.new_hosted_state(self.replay.seed))
        if not supplier.names_hold:
            self._renamed = 0
        return state

    def _make_by_name(self, state: State, move: Move) -> bool:
        """Returns whether the move, and all that was supplied for it, have their recorded names."""
        is_named = move.name and move.action is not None
        name_holds = not is_named or move.name == state.describe(move.action)
        supplier = Supplier(move.chance, self.game)
        supplier.during(lambda: act(state, move))
        return name_holds and supplier.names_hold

    def state(self, position: int) -> State:
        """A new state, as the game stood after this many moves."""
        if not 0 <= position <= self.length:
            raise IndexError(f"the positions run from 0 to {self.length}, not {position}")
        snapshot = position // BETWEEN_SNAPSHOTS
        state = self._snapshots[snapshot].clone()
        for move in self.replay.moves[snapshot * BETWEEN_SNAPSHOTS : position]:
            make(state, move)
        return state

    def scene(self, position: int, seat: int | None) -> Scene:
        """The picture of a position, as this seat saw it."""
        state = self.state(position)
        return state.open_scene() if seat is None else state.scene(seat)

    def log(self, position: int, seat: int | None) -> list[str]:
        """A seat's own log; or the last moves, each with what its maker was then told."""
        if seat is not None:
            return self.state(position).events(seat)
        start = max(0, position - TOLD_MOVES)
        state, lines = self.state(start), []
        for move in self.replay.moves[start:position]:
            before = state.events(move.seat)
            make(state, move)
            lines.append(self.replay.name(move))
            lines += [f"    {line}" for line in added(before, state.events(move.seat))]
        return lines

    def step(self, position: int, seat: int | None, direction: int) -> int:
        """The nearest position, forwards (1) or back (-1), at which the seat has news or a move."""
        positions = range(position + direction, self.length if direction > 0 else 0, direction)
        last = self.length if direction > 0 else 0
        return next((other for other in positions if self._is_news(other, seat)), last)

    def stops(self, seat: int | None) -> Iterator[int]:
        """The first and the last position, and each between at which the seat has news or moved."""
        position = 0
        yield position
        while position < self.length:
            position = self.step(position, seat, 1)
            yield position

    def _is_news(self, position: int, seat: int | None) -> bool:
        if seat is None or self.replay.moves[position - 1].seat == seat:
            return True
        return self.state(position - 1).events(seat) != self.state(position).events(seat)

    @cached_property
    def difference(self) -> str | None:
        """Names the first move that no longer goes as it was recorded, if there is one."""
        moves = self.replay.moves
        found = [] if self._renamed is None else [(self._renamed, "now has another name")]
        if self.length < len(moves):
            found.append((self.length + 1, "can no longer be made"))
        found += self._differences_in_logs()
        if not found and self._ends_differently():
            found.append((self.length, "no longer ends the game as it did"))
        if not found:
            return None
        number, how = min(found)
        what = f"Move {number} ({self.replay.name(moves[number - 1])})" if number else "The set-up"
        return f"{what} {how}. The game was recorded by xenogym {self.replay.xenogym}."

    def _differences_in_logs(self) -> Iterator[tuple[int, str]]:
        last, whole = self.state(self.length), self.length == len(self.replay.moves)
        for seat, name in enumerate(self.game.seats):
            now = last.events(seat)
            pairs = enumerate(zip_longest(now, self.replay.events.get(name, now)))
            line, (new, old) = next(
                ((at, two) for at, two in pairs if two[0] != two[1]), (0, ("", ""))
            )
            if new != old and (whole or new is not None):
                yield self._position_of(seat, line), f"now tells {new!r} in place of {old!r}"

    def _position_of(self, seat: int, line: int) -> int:
        """The first at which a seat's log holds this line."""
        return bisect_left(
            range(self.length),
            True,
            key=lambda position: len(self.state(position).events(seat)) > line,
        )

    def _ends_differently(self) -> bool:
        ending, last = self.replay.ending, self.state(self.length)
        then = ending and (ending.cause, ending.outcomes)
        return then != ((last.result().cause, last.outcomes()) if last.over else None)
