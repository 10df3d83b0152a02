"""Many games as a stable-baselines3 VecEnv. Importing this module imports torch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices

from xenogym.envs.adapters import common
from xenogym.envs.adapters.action_spaces import Actions
from xenogym.envs.adapters.gymnasium_env import METADATA, Info
from xenogym.envs.adapters.learner_games import LearnerGames
from xenogym.envs.adapters.observations import Form
from xenogym.envs.adapters.stepping.game_runner import Seating
from xenogym.envs.core import Game


class SB3Env(VecEnv):
    """A finished game is dealt anew in the same step. Every array returned is fresh."""

    def __init__(
        self,
        game: Game,
        seating: Seating,
        num_envs: int,
        observation: str = "flat",
        on_illegal: str = "replace",
        render_mode: str | None = None,
        version: int = 0,
        workers: int = 1,
        max_episode_steps: int | None = None,
    ) -> None:
        self.game = game
        self._renderer = common.Renderer(render_mode)
        form = Form(game, observation, version)
        self._games = LearnerGames(form, seating, num_envs, on_illegal, workers, max_episode_steps)
        self.render_mode = self._renderer.mode
        super().__init__(self._games.count, form.space(), Actions(game.num_actions))
        self.metadata = dict(METADATA)
        self._next_seeds: list[int | None] = [None] * self.num_envs

    def seed(self, seed: int | None = None) -> Sequence[int | None]:
        self._next_seeds = list(super().seed(seed))
        return self._next_seeds

    def set_options(self, options: list[Info] | Info | None = None) -> None:
        for one in options if isinstance(options, list) else [options]:
            common.check_reset_options(self.game, one)

    def reset(self) -> Any:
        observations = self._games.reset(self._next_seeds)
        self._next_seeds = [None] * self.num_envs
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._games.start_step(actions, restart=True)

    def step_wait(self) -> tuple[Any, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        rewards, dones = np.zeros(self.num_envs, np.float32), np.zeros(self.num_envs, np.bool_)
        observations, replaced, endings, last_seen = self._games.finish_step()
        for game in replaced:
            infos[game]["illegal_action"] = True
        for ending, observation in zip(endings, last_seen):
            game = ending.game
            rewards[game], dones[game] = ending.reward, True
            infos[game] |= ending.info | {
                "terminal_observation": observation,
                "TimeLimit.truncated": not ending.terminated,
                "episode": {"r": float(rewards[game]), "l": ending.steps},
            }
        if self.render_mode == "human":
            self.render()
        return observations, rewards, dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self._games.masks().view(np.bool_)

    def env_method(
        self, method_name: str, *method_args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> Any:
        chosen = self._chosen(indices)
        if method_name == "action_masks":
            return self.action_masks()[chosen]
        if method_name == "view":
            return [self._games.view(index) for index in chosen]
        if method_name == "render":
            return [self._renderer.render(self._games.view(index)) for index in chosen]
        raise AttributeError(f"the games have no method {method_name!r}")

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._chosen(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError("the games share one set of rules; load another game to change it")

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        # Infos carry what a Monitor would add, which is all that SB3 asks this for.
        return [wrapper_class.__name__ == "Monitor" for _ in self._chosen(indices)]

    def _chosen(self, indices: VecEnvIndices) -> list[int]:
        if indices is None:
            return list(range(self.num_envs))
        return [indices] if isinstance(indices, int) else list(indices)

    def get_images(self) -> Sequence[Any]:
        images: Sequence[Any] = self.env_method("render")
        return images

    def render(self, mode: str | None = None) -> Any:
        """Tile the games' pictures, or show the first game's text or window."""
        if self.render_mode == "rgb_array":
            return super().render(mode)
        return self._renderer.render(self._games.view(0))

    def close(self) -> None:
        self._games.close()
        self._renderer.close()
