"""One learner against fixed agents, as a Gymnasium environment, single or batched."""

from collections import OrderedDict
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from xenogym.envs.adapters import common
from xenogym.envs.adapters.action_spaces import Actions, BatchedActions
from xenogym.envs.adapters.learner_games import LearnerGames
from xenogym.envs.adapters.observations import DICT, Form, one_of
from xenogym.envs.adapters.stepping.batch import Batch, seeds_from
from xenogym.envs.adapters.stepping.game_runner import GameRunner, Seating
from xenogym.envs.adapters.stepping.packing import ONLY_ACTION
from xenogym.envs.core import Game, InputError, Observer, View

Info = dict[str, Any]
METADATA: Info = {"render_modes": common.RENDER_MODES, "render_fps": common.RENDER_FPS}
# Recorders such as Minari's need the same keys in every info, so these stand in until they apply.
BLANK_INFO: Info = {"illegal_action": False, "cause": "", "is_success": False}


class SparseInfo(OrderedDict[str, Any]):
    """The info of version 0, whose programs may ask whether a key such as `cause` is there.

    Minari refuses plain dicts whose keys differ. It takes a subclass of `OrderedDict` whole, and
    then records the keys of the first.
    """

    __repr__ = dict.__repr__


def _first_seed(env: gymnasium.Env[Any, Any] | VectorEnv[Any, Any, Any]) -> int:
    """An unseeded first game comes from `np_random_seed`, so that this seed deals it again."""
    seed = env.np_random_seed
    is_known = seed is not None and seed >= 0  # It is -1 once a user has set `np_random`.
    return common.game_seed(seed if is_known else env.np_random.integers(2**63))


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
        version: int = 0,
    ) -> None:
        self.game = game
        self._seating = seating
        self._form = Form(game, observation, version)
        self._observer = self._form.kind and Observer(game, self._form.kind)
        self._illegal = common.IllegalActions(on_illegal)
        self._batch: Batch | None = None  # It is dealt at the first reset, when the seed is known.
        self._renderer = common.Renderer(render_mode)
        self.render_mode = self._renderer.mode
        self.observation_space = self._form.space()
        self.action_space = Actions(game.num_actions)

    @property
    def runner(self) -> GameRunner:
        """The referee's side of the game, for analysis: it holds every secret."""
        return self._dealt().runners[0]

    table = runner  # Programs may use either name.

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        common.check_reset_options(self.game, options)
        given = None if seed is None else common.game_seed(seed)
        if self._batch is None:
            first = _first_seed(self) if given is None else given
            self._batch = Batch(self.game, self._seating, [first])
            self._batch.start(None)
        else:
            self._batch.reset([given], None)
        super().reset(seed=None if seed is None else int(seed))
        return self._report()

    def _dealt(self) -> Batch:
        if self._batch is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._batch

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        batch = self._dealt()
        if batch.finished[0]:
            raise gymnasium.error.ResetNeeded("the game is over; call reset()")
        runner, number = batch.runners[0], common.whole_number(action)
        if self._illegal.strict:
            common.require_legal(runner.state, number)
        replaced = batch.step([number], None)
        observation, info = self._report()
        if replaced:
            self._illegal.warn(number)
            info["illegal_action"] = True
        if batch.finished[0]:
            info.update(common.final_info(runner))
            return observation, runner.reward(), True, False, info
        return observation, 0.0, False, False, info

    def _report(self) -> tuple[Any, Info]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self._mask(), "seat": self.runner.learner_seat}
        return self._observe(), info | BLANK_INFO if self._form.version else SparseInfo(info)

    def _observe(self) -> Any:
        runner = self.runner
        if self._observer is None:
            return one_of(self._form.unpack(self._form.pack([runner])), 0)
        flat = self._observer.write(runner.state, runner.learner_seat).copy()
        return (
            {"action_mask": self._mask(), "observation": flat} if self._form.name == DICT else flat
        )

    def _mask(self) -> NDArray[np.int8]:
        state = self.runner.state
        mask = state.action_mask()
        if state.over:
            mask[ONLY_ACTION] = 1
        return mask

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that MaskablePPO looks for."""
        return self._mask().view(np.bool_)

    def view(self) -> View:
        """The learner's view, with named actions and the log in words."""
        return self.runner.state.view(self.runner.learner_seat)

    def render(self) -> Any:
        return self._renderer.render(self.view())

    def close(self) -> None:
        self._renderer.close()


class BatchedEnv(VectorEnv[Any, Any, Any]):
    """Many games at once. The step after a game's end ignores its action and deals anew."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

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
        self.num_envs = self._games.count
        self.single_observation_space = form.space()
        self.single_action_space = Actions(game.num_actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = BatchedActions(np.full(self.num_envs, game.num_actions))

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: Info | None = None
    ) -> tuple[Any, Info]:
        if options and "reset_mask" in options:
            raise InputError("reset_mask is not supported: finished games are dealt anew anyway")
        common.check_reset_options(self.game, options)
        if seed is None and self._games.is_dealt:
            observations = self._games.reset([None] * self.num_envs)
        elif seed is None:
            observations = self._games.reset([*seeds_from(_first_seed(self), self.num_envs)])
        elif isinstance(seed, list | tuple):
            observations = self._games.reset(list(seed))
        else:
            observations = self._games.reset([*seeds_from(common.game_seed(seed), self.num_envs)])
            super().reset(seed=int(seed))
        return observations, self._report()

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        self._games.start_step(actions, restart=False)
        observations, replaced, endings, _ = self._games.finish_step()
        infos = self._report()
        for game in replaced:
            self._add_info(infos, {"illegal_action": True}, game)
        rewards = np.zeros(self.num_envs)
        terminated, truncated = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        for ending in endings:
            game = ending.game
            rewards[game] = ending.reward
            terminated[game], truncated[game] = ending.terminated, ending.truncated
            self._add_info(infos, ending.info, game)
        return observations, rewards, terminated, truncated, infos

    def _report(self) -> Info:
        if self.render_mode == "human":
            self.render()
        infos: Info = {
            "action_mask": self._games.masks(),
            "seat": self._games.seats(),
        }
        return infos | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}

    def action_masks(self) -> NDArray[np.bool_]:
        return self._games.masks().view(np.bool_)

    def render(self) -> Any:
        """A frame for each game. A window shows only the first."""
        if self.render_mode in (None, "human"):
            return self._renderer.render(self._games.view(0))
        return tuple(self._renderer.render(self._games.view(i)) for i in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._games.close()
        self._renderer.close()
