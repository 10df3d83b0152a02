"""The games that a learner trains on, each with a variant and an opponent of its own."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from xenogym.envs.adapters import common
from xenogym.envs.adapters.gymnasium_env import Info
from xenogym.envs.adapters.observations import ACTIONS, Form
from xenogym.envs.adapters.sb3_env import BaseVecEnv
from xenogym.envs.adapters.stepping.batch import Batch
from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import WIN, IllegalAction, Rng, View
from xenogym.train.config import Stage
from xenogym.train.lineups import Lineups


class MixedEnv(BaseVecEnv):
    """Every seat that the learner holds is on one side, so a rollout never mixes the two."""

    render_mode = None

    def __init__(self, lineups: Lineups, stage: Stage, seed: int) -> None:
        self._lineups = lineups
        self._rng = Rng(seed)
        self._shaping, self._gamma = stage.shaping, stage.ppo.gamma
        first, count = lineups.draw(self._rng), stage.ppo.n_envs
        self._form = Form(lineups.variants.widest(), ACTIONS, first.game.observation_version)
        actions: gymnasium.Space[Any] = gymnasium.spaces.Discrete(lineups.variants.num_actions())
        super().__init__(count, self._form.space(), actions)
        self._opponents = [first.opponent] * count
        self._potentials = np.zeros(count, np.float32)
        seeds = [self._rng.below(2**31) << 31 | index for index in range(count)]
        self._batch = Batch(first.game, first.seating, seeds)

    def reset(self) -> Any:
        for index in range(self.num_envs):
            self._reseat(index)
        packer = self._form.packer(self.num_envs)
        self._batch.reset([None] * self.num_envs, packer)
        self._potentials = self._measure_potentials()
        return self._form.unpack(packer.packed())

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = common.whole_numbers(actions, self.num_envs)

    def step_wait(self) -> tuple[Any, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        batch, packer = self._batch, self._form.packer(self.num_envs)
        if replaced := batch.step(self._actions, packer):
            raise IllegalAction(
                f"the policy chose action {self._actions[replaced[0]]}, which is not legal"
            )
        rewards, dones = np.zeros(self.num_envs, np.float32), np.array(batch.finished)
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        for index in batch.ended:
            rewards[index] = batch.runners[index].reward()
            infos[index]["episode"] = {"r": float(rewards[index]), "l": batch.steps[index]}
            self._lineups.opponents.record(self._opponents[index], _win_share(batch.runners[index]))
            self._reseat(index)
        batch.restart_finished(packer)
        return self._form.unpack(packer.packed()), self._shaped(rewards, dones), dones, infos

    def views(self) -> list[View]:
        return [runner.state.view(runner.learner_seat) for runner in self._batch.runners]

    def _reseat(self, index: int) -> None:
        game, seating, self._opponents[index] = self._lineups.draw(self._rng)
        self._batch.runners[index].reseat(game, seating)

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
        runners = self._batch.runners
        return np.array(
            [runner.state.potential(runner.learner_seat) for runner in runners], np.float32
        )


def _win_share(runner: GameRunner) -> float:
    outcomes = runner.state.outcomes()
    return sum(outcomes[seat] == WIN for seat in runner.learners) / len(runner.learners)
