"""The ecosystem's own checkers."""

import contextlib
import io
import os
import warnings
from collections.abc import Iterator
from functools import partial
from unittest import mock

import gymnasium
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

from xenogym import environments
from xenogym.agents.libraries import SB3, require
from xenogym.envs.adapters import common
from xenogym.envs.adapters.observations import FORMS
from xenogym.envs.core import Game


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    """The checkers step without masks, open windows and print advice."""
    with (
        warnings.catch_warnings(action="ignore"),
        contextlib.redirect_stdout(io.StringIO()),
        mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"),
        mock.patch.object(common, "RENDER_FPS", 0),
    ):
        yield


def gymnasium_accepts_it(game: Game, seed: int) -> None:
    for side in game.sides:
        for form in FORMS:
            keywords = {"game": game, "side": side, "observation": form}
            with _quietly():
                env = gymnasium.make(
                    EnvSpec("xenogym/Checked-v0", "xenogym.environments:env", kwargs=keywords)
                )
                env.action_space.seed(seed)
                check_env(env.unwrapped, skip_render_check=form != "flat")


def sb3_accepts_it(game: Game, seed: int) -> None:
    require("this check", SB3)
    from stable_baselines3.common.env_checker import check_env as check_for_sb3

    for side in game.sides:
        for form in FORMS:
            env = environments.env(game, side=side, observation=form)
            env.reset(seed=seed)
            env.action_space.seed(seed)
            with _quietly():
                check_for_sb3(env)


def pettingzoo_accepts_it(game: Game, seed: int) -> None:
    from pettingzoo.test import (
        api_test,
        parallel_api_test,
        parallel_seed_test,
        render_test,
        seed_test,
    )

    make = partial(environments.aec, game)
    with _quietly():
        api_test(make(), num_cycles=100)
        seed_test(make, num_cycles=50)
        render_test(make)
        parallel_api_test(environments.parallel(game), num_cycles=20)
        parallel_seed_test(partial(environments.parallel, game), num_cycles=5)
