"""Playing a game and writing it down."""

from collections.abc import Sequence
from typing import Any

from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import Game, InputError, State
from xenogym.envs.core.game import checked_seed
from xenogym.evaluate.replays.files import PERSON, Ending, Move, Replay, is_supplied, unplayed
from xenogym.evaluate.replays.supplies import Supplied, Supplier


class Recorder:
    """Deals a game, and writes down the moves that are made through it.

    Args:
        game: A loaded game.
        seed: Fixes the deal and the dice. None draws a new one.
        chance: To repeat a replay that holds a host's dice or draws, that replay's `chance`.

    Attributes:
        state: The game being played. A move that is applied to it directly is not recorded.

    Example:
        recorder = xenogym.evaluate.Recorder(xenogym.load("escape"), seed=1)
        recorder.apply(recorder.state.legal_actions()[0])
        recorder.replay().save("game.json")
    """

    def __init__(
        self, game: Game, seed: int | None = None, *, chance: Sequence[Supplied] | None = None
    ) -> None:
        self.game = game
        self.seed = checked_seed(seed)
        self.chance = list(chance or [])
        if chance is None:
            self.state = game.new_state(self.seed)
        else:
            self.state = Supplier(chance).during(lambda: game.new_hosted_state(self.seed))
        self.moves: list[Move] = []

    def apply(self, action: Any) -> None:
        """Play a legal action, and record it with its name."""
        name = self.state.describe(action)
        self.repeat(Move(seat=self.state.to_move, action=int(action), name=name))

    def let_time_pass(self, seconds: float) -> None:
        """Run the clock and record that. Without a running clock, it does nothing."""
        if self.state.seconds_left() is not None:
            self.repeat(Move(seat=self.state.to_move, seconds=seconds))

    def repeat(self, move: Move) -> None:
        """Make a move from another replay of this same game, and record it."""
        make(self.state, move)
        self.moves.append(move)

    def replay(self, players: Sequence[str] | None = None, *, logs: bool = True) -> Replay:
        """The game so far.

        Args:
            players: A name for whoever holds each seat. By default, the seats' own names.
            logs: Whether to include each seat's log.

        Returns:
            A `Replay`, which has no `ending` unless the game is over.
        """
        game, state = self.game, self.state
        ending = (
            Ending(cause=state.result().cause, outcomes=state.outcomes()) if state.over else None
        )
        played = {
            "version": 2 if is_supplied(self.chance, self.moves) else 1,
            "ending": ending,
            "chance": self.chance.copy(),
            "moves": self.moves.copy(),
            "events": {name: state.events(seat) for seat, name in enumerate(game.seats) if logs},
        }
        return unplayed(game, self.seed, players).model_copy(update=played)


def act(state: State, move: Move) -> None:
    """Make a move with the luck of whoever is dealing."""
    if move.seconds is None:
        state.apply(move.action)
    else:
        state.let_time_pass(move.seconds)


def make(state: State, move: Move) -> None:
    """Make a move with any dice and draws that were supplied for it."""
    if move.chance:
        Supplier(move.chance).during(lambda: act(state, move))
    else:
        act(state, move)


def can_make(state: State, move: Move) -> bool:
    if move.seat != state.seat:
        return False
    if move.seconds is None and move.action not in state.legal_actions():
        return False
    if move.chance:
        try:
            make(state.clone(), move)
        except InputError:
            return False
    return True


def replay_of(runner: GameRunner) -> Replay:
    """For a runner that has kept a journal since the deal."""
    recorder = Recorder(runner.game, runner.seed)
    for action in runner.journal or []:
        recorder.apply(action)
    return recorder.replay([PERSON if agent is None else agent.name for agent in runner.agents])
