"""Playing a game and writing it down."""

from collections.abc import Sequence
from typing import Any

from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import Game, State
from xenogym.envs.core.game import checked_seed
from xenogym.evaluate.replays.files import PERSON, Ending, Move, Replay, pack


class Recorder:
    """Holds a new game as `state`. Moves made through the recorder go into its replay."""

    def __init__(self, game: Game, seed: int | None = None) -> None:
        self.game = game
        self.seed = checked_seed(seed)
        self.state = game.new_state(self.seed)
        self.moves: list[Move] = []

    def apply(self, action: Any) -> None:
        name = self.state.describe(action)
        self.repeat(Move(seat=self.state.to_move, action=int(action), name=name))

    def let_time_pass(self, seconds: float) -> None:
        if self.state.seconds_left() is not None:
            self.repeat(Move(seat=self.state.to_move, seconds=seconds))

    def repeat(self, move: Move) -> None:
        make(self.state, move)
        self.moves.append(move)

    def replay(self, players: Sequence[str] | None = None, *, logs: bool = True) -> Replay:
        """The game so far. `players` names who holds each seat."""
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
