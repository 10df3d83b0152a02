"""Stepping many games, and their opponents, without leaving compiled code."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.adapters.stepping.game_runner import GameRunner, Seating, Waiting
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.core.game import Game
from xenogym.envs.errors import IllegalAction

# A game can end before the learner's first choice. It is then offered this one action, and
# the step that takes it pays the real reward: dealing again would bias win rates.
ONLY_ACTION: Final = 0


@final
@mypyc_attr(serializable=True)
class Batch:
    def __init__(self, game: Game, seating: Seating, seeds: list[int], strict: bool) -> None:
        self.runners = [GameRunner(game, seating, seed) for seed in seeds]
        self.finished = [False] * len(seeds)
        self.steps = [0] * len(seeds)
        self._strict = strict
        _play_on(self.runners)

    def reset(self, seeds: list[int | None]) -> None:
        """Deal every game anew. None follows on from that game's last seed."""
        for index, seed in enumerate(seeds):
            self._deal(index, seed)
        _play_on(self.runners)

    def restart_finished(self) -> None:
        restarted = [index for index, finished in enumerate(self.finished) if finished]
        for index in restarted:
            self._deal(index, None)
        _play_on([self.runners[index] for index in restarted])

    def _deal(self, index: int, seed: int | None) -> None:
        if seed is None:
            self.runners[index].deal_next()
        else:
            self.runners[index].deal(seed)
        self.finished[index] = False
        self.steps[index] = 0

    def step(self, actions: list[int]) -> list[int]:
        """Play one action in each game, and return the games whose action was not legal.

        A game that finished at the last step ignores its action and is dealt anew.
        """
        illegal = [index for index, action in enumerate(actions) if self._refuses(index, action)]
        for index, runner in enumerate(self.runners):
            if self.finished[index]:
                self._deal(index, None)
                continue
            self.steps[index] += 1
            if not runner.state.over:
                runner.state.apply(legal_stand_in(actions[index], internals.choices(runner.state)))
        _play_on(self.runners)
        for index, runner in enumerate(self.runners):
            self.finished[index] = runner.state.over and self.steps[index] > 0
        return illegal

    def _refuses(self, index: int, action: int) -> bool:
        state = self.runners[index].state
        if self.finished[index] or action in (internals.choices(state) or [ONLY_ACTION]):
            return False
        if self._strict and state.over:
            raise IllegalAction(f"action {action} is not legal: the only one is {ONLY_ACTION}")
        if self._strict:
            internals.require_legal(state, action)
        return True

    def rewards(self) -> list[float]:
        return [
            runner.reward() if self.finished[index] else 0.0
            for index, runner in enumerate(self.runners)
        ]


def legal_stand_in(action: int, legal: list[int]) -> int:
    """The action itself if it is legal, or else a legal one that depends only on it."""
    return action if action in legal else legal[action % len(legal)]


def seeds_from(first: int, count: int) -> list[int]:
    return [(first + offset) % (MAX_SEED + 1) for offset in range(count)]


def _play_on(runners: list[GameRunner]) -> None:
    while runners:
        waiting = Waiting()
        stopped = []
        for runner in runners:
            agent = runner.play_on(batching=True)
            if agent is not None:
                waiting.add(agent, runner.state)
                stopped.append(runner)
        waiting.play()
        runners = stopped
