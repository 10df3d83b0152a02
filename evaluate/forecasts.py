"""What a bot's critic expected in the course of many games, beside how they ended."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xenogym.agents.neural import NeuralAgent
from xenogym.envs.adapters.stepping.game_runner import GameRunner, Waiting
from xenogym.envs.core import WIN
from xenogym.evaluate.matches import MatchSetup, chunks, game_seed

STRIDE = 7  # Neighbouring decisions say much the same, so only one in this many is asked about.


class Forecasts(NamedTuple):
    """Each has an entry for each decision that was asked about."""

    values: NDArray[np.float64]
    won: NDArray[np.bool_]
    """Whether the seat that was deciding went on to win."""
    games: NDArray[np.intp]

    @property
    def weights(self) -> NDArray[np.float64]:
        """These add up to the number of games. A long game counts for more, as it does in play."""
        return np.full(len(self.games), len(np.unique(self.games)) / max(len(self.games), 1))


def forecasts(setup: MatchSetup, side: str, games: int) -> Forecasts:
    """The agent of `side` must be a bot with a critic."""
    rows = [row for numbers in chunks(games) for row in _forecasts_in(setup, side, numbers)]
    values, won, numbers = np.array(rows).reshape(-1, 3).T
    return Forecasts(values, won.astype(np.bool_), numbers.astype(np.intp))


def _forecasts_in(setup: MatchSetup, side: str, numbers: range) -> list[tuple[float, bool, int]]:
    bot, waiting, told = setup.agents[side], Waiting(), list[tuple[float, int, int]]()
    assert isinstance(bot, NeuralAgent)
    runners = {
        n: GameRunner(setup.game, setup.seating(), game_seed(setup.seed, n)) for n in numbers
    }
    playing, step = list(numbers), 0
    while playing := [number for number in playing if runners[number].play_on(waiting)]:
        due = [n for n in playing if (n + step) % STRIDE == 0 and _decides(runners[n], bot)]
        views = [runners[n].state.view(runners[n].state.to_move) for n in due]
        told += zip(bot.values(views), [view.seat for view in views], due)
        waiting.play()
        step += 1
    return [(value, runners[n].state.outcomes()[seat] == WIN, n) for value, seat, n in told]


def _decides(runner: GameRunner, bot: NeuralAgent) -> bool:
    player = runner.agents[runner.state.to_move]
    return player is not None and player.batch_group() is bot.batch_group()
