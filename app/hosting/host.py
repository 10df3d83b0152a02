"""A game that a program or a physical table hosts."""

import math
import numbers
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self

from xenogym.envs.core import Game, IllegalAction, InputError, Rng, State, View, derive_seed
from xenogym.envs.core.chance import CHANCE_KINDS
from xenogym.envs.core.game import checked_seed
from xenogym.envs.errors import StaleView, pick_name, quoted
from xenogym.envs.files.text import locate
from xenogym.envs.registry import load
from xenogym.evaluate.replays import Recorder, Replay, read_replay
from xenogym.evaluate.replays.files import Hosting, Move, Unfinished, replay_from, unplayed
from xenogym.evaluate.replays.supplies import Supplied
from xenogym.hosting.rehearsal import Rehearsal
from xenogym.hosting.requests import Request
from xenogym.hosting.saves import require_new_or_replay, resume

Supply = Callable[[Request], str | int | None]


class Host:
    """Plays a game whose dice and draws may come from outside, and saves it at any point.

    Until the game is over, it waits either for the answer to `request` or for a move by `seat`.

    Args:
        game: A loaded game, or the name of one.
        seed: Fixes all the luck that the host does not supply. None draws a new one.
        ask: The kinds of request to make, among "die", "card" and "pick". The seed decides the
            others, so with `ask=()` this is an ordinary game that can be saved.
        supply: A function that answers each request as it arises, as `answer` would.

    Raises:
        InputError: If the game, the seed or a kind of request cannot be used.

    Example:
        host = xenogym.hosting.Host("xcom", seed=1, ask=["die"])
        while not host.over:
            if host.request:
                host.answer(input(host.request.question))
            else:
                host.apply(host.view().legal_actions()[0])
            host.save("game.json")
    """

    def __init__(
        self,
        game: Game | str,
        seed: int | None = None,
        *,
        ask: Iterable[str] = CHANCE_KINDS,
        supply: Supply | None = None,
    ) -> None:
        self._prepare(game if isinstance(game, Game) else load(game), checked_seed(seed), ask)
        self._advance(Unfinished())
        self._use(supply)

    def _prepare(self, game: Game, seed: int, ask: Iterable[str]) -> None:
        self.game, self.seed = game, seed
        kinds = [ask] if isinstance(ask, str) else ask
        self.ask = tuple(pick_name("kind of request", kind, CHANCE_KINDS) for kind in kinds)
        self.players: Sequence[str] = game.seats
        """A name for whoever holds each seat, which saves and replays record."""
        self._recorder: Recorder | None = None
        self._waiting: Rehearsal | None = None
        self._supply: Supply | None = None

    # Where the game stands

    @property
    def request(self) -> Request | None:
        """The die or the draw that the game is waiting for, if it is waiting for one."""
        question = self._waiting and self._waiting.question
        return question.request if question else None

    @property
    def seat(self) -> int | None:
        """The seat that decides next. None while a request waits, and once the game is over."""
        return None if self._waiting else self.state.seat

    @property
    def over(self) -> bool:
        return not self._waiting and self.state.over

    @property
    def state(self) -> State:
        """The referee's state, for reading only. A move that waits for a request is not in it."""
        return self._checked_recorder().state

    def view(self, seat: int | str | None = None) -> View:
        """What a seat knows of `state`, which is safe to hand to a bot. By default, `seat`'s."""
        chosen = self._deciding_seat() if seat is None else self.game.seat_index(seat)
        return self.state.view(chosen)

    def events(self, seat: int | str) -> list[str]:
        """A seat's log, with all that has happened in a move that waits for a request."""
        number = self.game.seat_index(seat)
        state = self._waiting.state if self._waiting else self.state
        return [] if state is None else state.events(number)

    def _checked_recorder(self) -> Recorder:
        if self._recorder is None:
            raise RuntimeError("the game is not set up until its first requests are answered")
        try:
            self._watch.over  # noqa: B018 (a view goes stale when its state moves)
        except StaleView:
            raise RuntimeError("host.state was changed directly; use host.apply") from None
        return self._recorder

    def _deciding_seat(self) -> int:
        if self.request:
            raise IllegalAction(f"no seat decides until this is answered: {self.request.question}")
        if self.seat is None:
            raise IllegalAction("no seat decides, since the game is over")
        return self.seat

    # Playing

    def apply(self, action: Any) -> None:
        """Play a legal action of `seat`'s, up to the next request or decision.

        Raises:
            IllegalAction: If it is not legal or a request waits. Nothing has then changed.
        """
        seat = self._deciding_seat()
        name = self.state.describe(action)
        self._advance(Unfinished(move=Move(seat=seat, action=int(action), name=name)))
        self._call_supply()

    def let_time_pass(self, seconds: float) -> None:
        """Run the clock of a timed decision. Without a running clock, it does nothing."""
        if not isinstance(seconds, numbers.Real) or not 0 <= float(seconds) < math.inf:
            raise InputError(f"the seconds that pass are a number from 0 up, not {quoted(seconds)}")
        if self.seat is not None and self.state.seconds_left() is not None:
            self._advance(Unfinished(move=Move(seat=self.seat, seconds=float(seconds))))
            self._call_supply()

    def answer(self, answer: str | int | None) -> None:
        """Answer `request`, and play on to the next request or decision.

        Args:
            answer: One of `request.answers`, in any letter case, or a number that is printed on a
                die. None leaves this request to the seed.

        Raises:
            InputError: If it is not possible or no request waits. Nothing has then changed.
        """
        self._answer(answer)
        self._call_supply()

    def _answer(self, answer: object) -> None:
        if self._waiting is None or (question := self._waiting.question) is None:
            raise InputError("no request is waiting for an answer")
        move, chance = self._waiting.unfinished.move, list(self._waiting.unfinished.chance)
        if answer is not None:
            moves = len(self._recorder.moves) + 1 if self._recorder else 0
            rng = Rng(derive_seed(derive_seed(self.seed, moves), question.at))
            option, name = question.read(answer, rng)
            chance.append(Supplied(at=question.at, option=option, name=name))
        self._advance(Unfinished(move=move, chance=chance, settled=question.at + 1))

    def _use(self, supply: Supply | None) -> None:
        self._supply = supply
        self._call_supply()

    def _call_supply(self) -> None:
        """If the function fails or answers wrongly, its request goes on waiting."""
        while self._supply and self.request:
            self._answer(self._supply(self.request))

    def _advance(self, unfinished: Unfinished) -> None:
        """Make the move if it has all its answers, or else wait for the next."""
        state = self.state if self._recorder else None
        rehearsal = Rehearsal(self.game, self.seed, state, unfinished, self.ask)
        if rehearsal.question:
            self._waiting = rehearsal
            return
        if self._recorder and unfinished.move:
            self._recorder.repeat(unfinished.move.model_copy(update={"chance": unfinished.chance}))
        self._adopt(self._recorder or Recorder(self.game, self.seed, chance=unfinished.chance))

    def _adopt(self, recorder: Recorder) -> None:
        self._recorder, self._waiting, self._watch = recorder, None, recorder.state.view(0)

    # Saving and loading

    def replay(self) -> Replay:
        """The moves that have been made, with all that was supplied for them."""
        return self._checked_recorder().replay(self.players)

    def to_dict(self) -> dict[str, Any]:
        """The JSON document that `save` writes, for a program that stores games itself."""
        return self._saved().to_dict()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game as JSON, even while a request waits. The file holds every secret.

        Raises:
            InputError: If it cannot be written, or `path` holds something other than a game.
        """
        require_new_or_replay(locate(path))
        self._saved().save(locate(path))

    def _saved(self) -> Replay:
        replay = self.replay() if self._recorder else unplayed(self.game, self.seed, self.players)
        unfinished = self._waiting.unfinished if self._waiting else None
        hosting = Hosting(ask=list(self.ask), unfinished=unfinished)
        return replay.model_copy(update={"version": 2, "hosting": hosting})

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], *, supply: Supply | None = None, strict: bool = True
    ) -> Self:
        """Carry on a game from `save`, or from any replay.

        Args:
            path: The file.
            supply: As for a new `Host`. It is called at once if a request was waiting.
            strict: Whether to refuse a file whose moves, answers or logs now read differently.

        Returns:
            The `Host`, waiting for the same request or decision.

        Raises:
            InputError: If the file is damaged, or its game cannot be played again.

        Example:
            host = xenogym.hosting.Host.load("game.json")
        """
        return cls._resume(read_replay(locate(path)), str(locate(path)), supply, strict)

    @classmethod
    def from_dict(
        cls, document: Mapping[str, Any], *, supply: Supply | None = None, strict: bool = True
    ) -> Self:
        """Like `load`, for a document from `to_dict`."""
        source = "the saved game"
        return cls._resume(replay_from(document, source), source, supply, strict)

    @classmethod
    def _resume(cls, replay: Replay, source: str, supply: Supply | None, strict: bool) -> Self:
        host: Self = cls.__new__(cls)
        hosting = replay.hosting or Hosting()
        try:
            game, recorder = resume(replay, strict)
            host._prepare(game, replay.seed, hosting.ask)
            host.players = tuple(replay.players[seat] for seat in game.seats)
            if recorder:
                host._adopt(recorder)
            if hosting.unfinished:
                host._advance(hosting.unfinished)
        except InputError as error:
            raise InputError(f"{source}: {error}") from None
        host._use(supply)
        return host
