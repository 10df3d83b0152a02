"""Playing a game and writing it down."""

from collections.abc import Sequence
from typing import Any

from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import Game, State
from xenogym.envs.core.game import checked_seed
from xenogym.evaluate.replays.files import PERSON, Ending, Move, Replay, pack


class Recorder:
    """Deals a game, and writes down the moves that are made through it.

    Args:
        game: A loaded game.
        seed: Fixes the deal and the dice. None draws a new one.

    Attributes:
        state: The game being played. A move that is applied to it directly is not recorded.

    Example:
        recorder = xenogym.evaluate.Recorder(xenogym.load("escape"), seed=1)
        recorder.apply(recorder.state.legal_actions()[0])
        recorder.replay().save("game.json")
    """

    def __init__(self, game: Game, seed: int | None = None) -> None:
        self.game = game
        self.seed = checked_seed(seed)
        self.state = game.new_state(self.seed)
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
        options, files = pack(game)
        ending = (
            Ending(cause=state.result().cause, outcomes=state.outcomes()) if state.over else None
        )
        return Replay(
            game=game.name,
            rules_version=game.rules_version,
            scenario=game.scenario,
            options=options,
            files=files,
            seed=self.seed,
            players=dict(zip(game.seats, players or game.seats, strict=True)),
            ending=ending,
            moves=self.moves,
            events={name: state.events(seat) for seat, name in enumerate(game.seats) if logs},
        )


def make(state: State, move: Move) -> None:
    if move.seconds is None:
        state.apply(move.action)
    else:
        state.let_time_pass(move.seconds)


def can_make(state: State, move: Move) -> bool:
    if move.seat != state.seat:
        return False
    return move.seconds is not None or move.action in state.legal_actions()


def replay_of(runner: GameRunner) -> Replay:
    """For a runner that has kept a journal since the deal."""
    recorder = Recorder(runner.game, runner.seed)
    for action in runner.journal or []:
        recorder.apply(action)
    return recorder.replay([PERSON if agent is None else agent.name for agent in runner.agents])
