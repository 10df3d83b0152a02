"""A share of a vector environment's games, which one process plays."""

from typing import Any, NamedTuple

from xenogym.envs.adapters import common
from xenogym.envs.adapters.observations import Form
from xenogym.envs.adapters.stepping.batch import Batch
from xenogym.envs.adapters.stepping.game_runner import Seating
from xenogym.envs.adapters.stepping.packing import Packed, Packer
from xenogym.envs.core import State


class Ending(NamedTuple):
    game: int
    reward: float
    steps: int
    info: dict[str, Any]
    terminated: bool
    truncated: bool


class Report(NamedTuple):
    """What a step did. Its indices count from the first game of the whole environment."""

    packed: Packed
    replaced: list[int]
    endings: list[Ending]
    last_seen: Packed | None = None
    """The ends of the games that have already been dealt anew."""


class Shard:
    def __init__(self, form: Form, seating: Seating, games: range, max_steps: int | None) -> None:
        self.form = form
        self.games = games
        self._seating = seating
        self._max_steps = max_steps

    def deal(self, seeds: list[int]) -> Report:
        self.batch = Batch(self.form.game, self._seating, seeds)
        packer = self.form.packer(len(self.games))
        self.batch.start(packer)
        return Report(packer.packed(), [], [])

    def reset(self, seeds: list[int | None]) -> Report:
        packer = self.form.packer(len(self.games))
        self.batch.reset(seeds, packer)
        return Report(packer.packed(), [], [])

    def step(self, actions: list[int]) -> Report:
        """A game that ends shows its end, and is dealt anew at the next step."""
        batch, packer = self.batch, self.form.packer(len(self.games))
        replaced = self._play(actions, packer)
        for index in batch.ended:
            packer.add(index, batch.runners[index].state, batch.runners[index].learner_seat)
        return Report(packer.packed(), replaced, self._endings())

    def step_and_restart(self, actions: list[int]) -> Report:
        """A game that ends is dealt anew at once."""
        batch, packer = self.batch, self.form.packer(len(self.games))
        replaced = self._play(actions, packer)
        endings, ended = self._endings(), [batch.runners[index] for index in batch.ended]
        last_seen = self.form.pack(ended) if ended else None
        batch.restart_finished(packer)
        return Report(packer.packed(), replaced, endings, last_seen)

    def _play(self, actions: list[int], packer: Packer) -> list[int]:
        """Step the games and pack those that go on. Return those whose action was replaced."""
        if self._max_steps is None:
            replaced = self.batch.step(actions, packer)
        else:
            replaced = self.batch.step(actions, None)
            self._truncate_or_pack(packer, self._max_steps)
        return [self.games[index] for index in replaced]

    def _truncate_or_pack(self, packer: Packer, max_steps: int) -> None:
        batch = self.batch
        for index, runner in enumerate(batch.runners):
            batch.finished[index] |= batch.steps[index] >= max_steps
            if not batch.finished[index]:
                packer.add(index, runner.state, runner.learner_seat)
        batch.ended = [index for index, finished in enumerate(batch.finished) if finished]

    def _endings(self) -> list[Ending]:
        return list(map(self._ending, self.batch.ended))

    def _ending(self, index: int) -> Ending:
        """As with Gymnasium's TimeLimit, a game that ends on its last step is also truncated."""
        runner, steps = self.batch.runners[index], self.batch.steps[index]
        over = runner.state.over
        reward, info = (runner.reward(), common.final_info(runner)) if over else (0.0, {})
        return Ending(self.games[index], reward, steps, info, over, steps == self._max_steps)

    def learner(self, game: int) -> tuple[State, int]:
        """One game's state, and the seat in it that the learner is shown."""
        runner = self.batch.runners[game - self.games.start]
        return runner.state, runner.learner_seat


class Here:
    """Calls a shard in this process, as a `Worker` calls one in another."""

    def __init__(self, shard: Shard) -> None:
        self.shard = shard

    def send(self, method: str, argument: Any) -> None:
        self._call = method, argument

    def receive(self) -> Any:
        method, argument = self._call
        return getattr(self.shard, method)(argument)

    def close(self) -> None:
        pass
