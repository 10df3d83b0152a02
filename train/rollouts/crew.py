"""The processes that play a run's games. This one plays a share too, and then learns from all."""

import pickle
import random
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal

import loky
import numpy as np

from xenogym.envs.adapters.workers import Worker, pickled_for_worker
from xenogym.envs.core import InputError, derive_seed
from xenogym.envs.files.text import reason
from xenogym.evaluate import MatchResult
from xenogym.evaluate.matches import MatchSetup, chunks, play_games, summarise
from xenogym.evaluate.tally import Tally
from xenogym.train.config import Config

if TYPE_CHECKING:
    from xenogym.train.rollouts.games import Harvest, Order, Plan, TrainingGames

Purpose = Literal["stage", "rehearsal"]
# A container may have only 64 MB to share. What does not fit goes down a pipe, more slowly.
SHARED_BYTES = 56 << 20
FEWEST_GAMES = 32  # for each worker of `auto`, below which the network's overhead outweighs them


def count_workers(config: Config) -> int:
    games = max(stage.ppo.n_envs for stage in config.stages)
    if config.workers == "auto":
        return max(min(int(loky.cpu_count()), games // FEWEST_GAMES), 1)
    return min(config.workers, games)


def seed_libraries(seed: int) -> None:
    """Users' own modules, agents and functions may draw from any of them."""
    import torch

    random.seed(seed)
    np.random.seed(seed % 2**32)
    torch.manual_seed(seed)


class Hand:
    """What each process does for the run."""

    def __init__(self) -> None:
        self._games: dict[Purpose, TrainingGames] = {}

    def wake(self, _: None) -> None:
        import torch  # It takes seconds, which the workers spend while the run is being set up.

        torch.set_num_threads(1)

    def unpack(self, call: bytes) -> Any:
        method, arguments = pickle.loads(call)
        return getattr(self, method)(*arguments)

    def begin(self, purpose: Purpose, plan: "Plan", count: int, seed: int) -> None:
        from xenogym.train.rollouts.games import TrainingGames

        seed_libraries(seed)
        if purpose == "stage":
            self._games.clear()
        if count:
            self._games[purpose] = TrainingGames(plan, count, seed)

    def collect(self, purpose: Purpose, order: "Order") -> "Harvest | None":
        return self._games[purpose].play(order) if purpose in self._games else None

    def judge(self, setup: MatchSetup, shares: list[range]) -> list[Tally]:
        return [play_games(setup, numbers) for numbers in shares]


class Crew:
    def __init__(self, size: int) -> None:
        self.size = size
        self._own = Hand()
        job = "played training games"
        try:
            self._workers = [
                Worker(Hand(), job, SHARED_BYTES // (size - 1)) for _ in range(size - 1)
            ]
        except OSError as error:
            raise InputError(f"workers: they cannot start: {reason(error)}") from None
        for worker in self._workers:
            worker.send("wake", None)

    def _call(self, method: str, arguments: list[tuple[Any, ...]]) -> list[Any]:
        """Each process gets its own arguments, and this one the first."""
        for worker, own in zip(self._workers, arguments[1:]):
            worker.send("unpack", pickled_for_worker((method, own)))
        first = getattr(self._own, method)(*arguments[0])
        return [first, *(worker.receive() for worker in self._workers)]

    def begin(self, purpose: Purpose, plan: "Plan", seed: int) -> None:
        bounds = [plan.stage.ppo.n_envs * number // self.size for number in range(self.size + 1)]
        counts = [stop - start for start, stop in pairwise(bounds)]
        self._call(
            "begin", [(purpose, plan, n, derive_seed(seed, i)) for i, n in enumerate(counts)]
        )

    def collect(self, purpose: Purpose, order: "Order") -> list["Harvest"]:
        harvests = self._call("collect", [(purpose, order)] * self.size)
        return [harvest for harvest in harvests if harvest is not None]

    def match(self, setup: MatchSetup, games: int) -> MatchResult:
        """It comes out as `evaluate.match` would."""
        shares, size, total = list(chunks(games)), self.size, Tally()
        tallies = self._call("judge", [(setup, shares[first::size]) for first in range(size)])
        for number in range(len(shares)):
            total.merge(tallies[number % size][number // size])
        return summarise(setup, total)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
