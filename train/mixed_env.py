"""The games that a learner trains on, each with a variant and an opponent of its own."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from xenogym.envs.adapters.gymnasium_env import Info
from xenogym.envs.adapters.sb3_env import SB3Env
from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import WIN, Rng
from xenogym.train.config import Stage
from xenogym.train.lineups import Lineups


class MixedEnv(SB3Env):
    """Every seat that the learner holds is on one side, so a rollout never mixes the two."""

    def __init__(self, lineups: Lineups, stage: Stage, seed: int) -> None:
        self._lineups = lineups
        self._rng = Rng(seed)
        self._shaping, self._gamma = stage.shaping, stage.ppo.gamma
        first, count = lineups.draw(self._rng), stage.ppo.n_envs
        newest = first.game.observation_version
        super().__init__(first.game, first.seating, count, "actions", "raise", version=newest)
        self._games.observe_as(lineups.variants.widest(), "actions")
        self.observation_space = self._games.observer.space
        self.action_space = gymnasium.spaces.Discrete(lineups.variants.num_actions())
        self._opponents = [first.opponent] * count
        self._potentials = np.zeros(count, np.float32)
        self._games.reset([self._rng.below(2**31) << 31 | index for index in range(count)])

    def reset(self) -> Any:
        for index in range(self.num_envs):
            self._reseat(index)
        self._games.reset([None] * self.num_envs)
        self._potentials = self._measure_potentials()
        return self._games.observe()

    def step_wait(self) -> tuple[Any, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        batch = self._games.batch
        batch.step(self._actions)
        rewards, dones = np.array(batch.rewards(), np.float32), np.array(batch.finished)
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        for index in np.flatnonzero(dones).tolist():
            infos[index]["episode"] = {"r": float(rewards[index]), "l": batch.steps[index]}
            self._lineups.opponents.record(self._opponents[index], _win_share(batch.runners[index]))
            self._reseat(index)
        batch.restart_finished()
        return self._games.observe(), self._shaped(rewards, dones), dones, infos

    def _reseat(self, index: int) -> None:
        game, seating, self._opponents[index] = self._lineups.draw(self._rng)
        self._games.batch.runners[index].reseat(game, seating)

    def _shaped(
        self, rewards: NDArray[np.float32], dones: NDArray[np.bool_]
    ) -> NDArray[np.float32]:
        """The additions cancel out over a game, so the best policy stays (Ng et al., 1999)."""
        if not self._shaping:
            return rewards
        before, self._potentials = self._potentials, self._measure_potentials()
        change = self._gamma * np.where(dones, 0, self._potentials) - before
        return (rewards + self._shaping * change).astype(np.float32)

    def _measure_potentials(self) -> NDArray[np.float32]:
        runners = self._games.batch.runners
        return np.array(
            [runner.state.potential(runner.learner_seat) for runner in runners], np.float32
        )


def _win_share(runner: GameRunner) -> float:
    outcomes = runner.state.outcomes()
    return sum(outcomes[seat] == WIN for seat in runner.learners) / len(runner.learners)
