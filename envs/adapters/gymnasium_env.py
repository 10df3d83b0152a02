"""One learner against fixed agents, as a Gymnasium environment, single or batched."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from xenogym.envs.adapters import common
from xenogym.envs.adapters.stepping import encoding
from xenogym.envs.adapters.stepping.batch import Batch, seeds_from
from xenogym.envs.adapters.stepping.game_runner import GameRunner, Seating
from xenogym.envs.core import Game, InputError, View
from xenogym.envs.core.game import checked_seed

Info = dict[str, Any]
METADATA: Info = {"render_modes": common.RENDER_MODES, "render_fps": common.RENDER_FPS}


class LearnerGames:
    """The games of one adapter. They are dealt at the first reset, when the seed is known."""

    def __init__(
        self, game: Game, seating: Seating, count: int, observation: str, on_illegal: str
    ) -> None:
        self.game = game
        self.count = common.checked_count(count)
        self.observer = common.Observer(game, observation)
        self._seating = seating
        self._illegal = common.IllegalActions(on_illegal)
        self._batch: Batch | None = None

    @property
    def batch(self) -> Batch:
        if self._batch is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._batch

    def observe_as(self, game: Game, observation: str) -> None:
        self.observer = common.Observer(game, observation)

    def reset(self, seeds: list[int | None]) -> None:
        if len(seeds) != self.count:
            raise InputError(f"expected {self.count} seeds, not {len(seeds)}")
        if self._batch is None:
            first = [checked_seed(seed) for seed in seeds]
            self._batch = Batch(self.game, self._seating, first, self._illegal.strict)
        else:
            self._batch.reset([None if seed is None else checked_seed(seed) for seed in seeds])

    def step(self, actions: list[int]) -> list[int]:
        """Play the actions, and return the games whose action had to be replaced."""
        replaced = self.batch.step(actions)
        if replaced:
            self._illegal.warn(actions[replaced[0]])
        return replaced

    def observe(self) -> Any:
        return self.observer.observe(self.batch.runners)

    def masks(self) -> NDArray[np.int8]:
        return encoding.masks(self.game, self.batch.runners)

    def view(self, index: int) -> View:
        runner = self.batch.runners[index]
        return runner.state.view(runner.learner_seat)


class Env(gymnasium.Env[Any, Any]):
    """Opponents' moves and forced moves happen inside `step`. The reward comes at the end."""

    metadata = METADATA

    def __init__(
        self,
        game: Game,
        seating: Seating,
        observation: str = "flat",
        on_illegal: str = "replace",
        render_mode: str | None = None,
    ) -> None:
        self.game = game
        self._games = LearnerGames(game, seating, 1, observation, on_illegal)
        self._renderer = common.Renderer(render_mode)
        self.render_mode = self._renderer.mode
        self.observation_space = self._games.observer.space
        self.action_space = gymnasium.spaces.Discrete(game.num_actions)

    @property
    def runner(self) -> GameRunner:
        """The referee's side of the game, for analysis: it holds every secret."""
        return self._games.batch.runners[0]

    table = runner  # Programs may use either name.

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        self._games.reset([seed])
        super().reset(seed=None if seed is None else int(seed))
        return self._report()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        batch = self._games.batch
        if batch.finished[0]:
            raise gymnasium.error.ResetNeeded("the game is over; call reset()")
        replaced = self._games.step([common.whole_number(action)])
        observation, info = self._report()
        if replaced:
            info["illegal_action"] = True
        if batch.finished[0]:
            info |= common.final_info(self.runner)
        return observation, batch.rewards()[0], batch.finished[0], False, info

    def _report(self) -> tuple[Any, Info]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self._games.masks()[0], "seat": self.runner.learner_seat}
        return self._games.observer.observe_one(self.runner), info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that MaskablePPO looks for."""
        mask: NDArray[np.bool_] = self._games.masks()[0].view(np.bool_)
        return mask

    def view(self) -> View:
        """The learner's view, with named actions and the log in words."""
        return self._games.view(0)

    def render(self) -> Any:
        return self._renderer.render(self.view())

    def close(self) -> None:
        self._renderer.close()


class BatchedEnv(VectorEnv[Any, Any, Any]):
    """Many games in one process. The step after a game's end ignores its action and deals anew."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: Game,
        seating: Seating,
        num_envs: int,
        observation: str = "flat",
        on_illegal: str = "replace",
        render_mode: str | None = None,
    ) -> None:
        self.game = game
        self._games = LearnerGames(game, seating, num_envs, observation, on_illegal)
        self._renderer = common.Renderer(render_mode)
        self.render_mode = self._renderer.mode
        self.num_envs = self._games.count
        self.single_observation_space = self._games.observer.space
        self.single_action_space = gymnasium.spaces.Discrete(game.num_actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: Info | None = None
    ) -> tuple[Any, Info]:
        if options and "reset_mask" in options:
            raise InputError("reset_mask is not supported: finished games are dealt anew anyway")
        if seed is None:
            self._games.reset([None] * self.num_envs)
        elif isinstance(seed, list | tuple):
            self._games.reset(list(seed))
        else:
            self._games.reset([*seeds_from(checked_seed(seed), self.num_envs)])
            super().reset(seed=int(seed))
        return self._report()

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        replaced = self._games.step(common.whole_numbers(actions, self.num_envs))
        batch = self._games.batch
        observations, infos = self._report()
        for index in replaced:
            self._add_info(infos, {"illegal_action": True}, index)
        finished = np.array(batch.finished)
        for index in np.flatnonzero(finished).tolist():
            self._add_info(infos, common.final_info(batch.runners[index]), index)
        return observations, np.array(batch.rewards()), finished, np.zeros_like(finished), infos

    def _report(self) -> tuple[Any, Info]:
        if self.render_mode == "human":
            self.render()
        infos: Info = {
            "action_mask": self._games.masks(),
            "seat": np.array([runner.learner_seat for runner in self._games.batch.runners]),
        }
        infos |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}
        return self._games.observe(), infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self._games.masks().view(np.bool_)

    def render(self) -> Any:
        """A frame for each game. A window shows only the first."""
        if self.render_mode in (None, "human"):
            return self._renderer.render(self._games.view(0))
        return tuple(self._renderer.render(self._games.view(i)) for i in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._renderer.close()
