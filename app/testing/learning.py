"""Checks that a game can be trained on, and that what training writes can play it."""

import dataclasses
import tempfile
import warnings
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from xenogym import environments, train
from xenogym.agents.bot_file import Bot, read_bot
from xenogym.agents.catalogue import agent
from xenogym.agents.libraries import SB3, TRAINER, require
from xenogym.envs.core import Game, InputError
from xenogym.envs.core.engine.sides import other_side
from xenogym.evaluate import match
from xenogym.testing.engine import require_error
from xenogym.testing.play import positions

if TYPE_CHECKING:
    from xenogym.train.learner import Learner

TINY_PPO = ["ppo.n_envs=4", "ppo.n_steps=8", "ppo.batch_size=16", "ppo.learning_rate=1e-4"]


def _config(game: Game, side: str, seed: int, kind: str = "action_scorer") -> train.Config:
    values = {"game": game.name, "scenario": game.scenario, "options": game.option_values()}
    changes = ["steps=1e2", "evaluation.games=2", "device=cpu", f"policy.kind={kind}", *TINY_PPO]
    return train.load_config(values | {"side": side, "seed": seed}, changes)


def _learner(game: Game, side: str, seed: int, kind: str = "action_scorer") -> "Learner":
    from xenogym.train.learner import Learner

    return Learner(_config(game, side, seed, kind), game, side)


def extreme_scores_stay_legal(game: Game, seed: int) -> None:
    """Huge logits still give legal samples and finite weights, in the network with every part."""
    require("this check", TRAINER)
    import torch

    from xenogym.train.rollouts.crew import Crew
    from xenogym.train.run_folder import Progress
    from xenogym.train.stages import FixedStage

    for side in game.sides:
        learner = _learner(game, side, seed, "recurrent")
        torch.nn.init.normal_(learner.policy.get_parameter("layers.score.weight"), std=1e5)
        stage = FixedStage(learner.config.stages[0], learner, Crew(1), Progress(), seed)
        for _ in range(3):
            assert np.isfinite(list(stage.update().values())).all()
        assert all(weight.isfinite().all() for weight in learner.policy.parameters())


def trained_bots_play_anywhere(game: Game, seed: int) -> None:
    for side in game.sides:
        with tempfile.TemporaryDirectory() as folder:
            run = train.run(_config(game, side, seed), Path(folder, "run"))
            assert run.steps == 128 and np.isfinite(list(run.metrics[-1].values())).all()
            for spec in (str(run.folder), run.best_bot, f"{run.folder / 'last.bot'}(greedy=true)"):
                players: dict[str, Any] = {side: spec}
                played = match(game, games=2, seed=seed, **players).side(side).agent
                assert played["greedy"] == ("greedy" in str(spec)), "the result hides how it played"
            _check_sampling(game, side, run.best_bot, seed)
            _check_refusals(game, side, read_bot(run.best_bot))
            env = environments.env(game, **_facing(game, side, run.best_bot))
            assert env.reset(seed=seed)[1]["action_mask"].any()


def _facing(game: Game, side: str, bot: Path) -> dict[str, Any]:
    """Keywords that put the bot in an env: as the opponent, or else as a teammate."""
    if other_side(side) in game.sides:
        return {"side": other_side(side), "opponent": str(bot)}
    if game.free_for_all:
        return {"side": side, "opponent": str(bot)}
    return {"side": side, "teammate": str(bot), "seats": "one"}


def _check_sampling(game: Game, side: str, path: Path, seed: int) -> None:
    for state in positions(game, seed):
        if not state.over and len(state.shortlist()) > 1:
            view = state.view(state.to_move)
            for greedy in (False, True):
                bots = [agent(read_bot(path), game, side, n, greedy=greedy) for n in range(24)]
                moves = {bot.act(view) for bot in bots}
                assert (len(moves) == 1) == greedy, "a bot samples unless it is greedy"
            return


def _check_refusals(game: Game, side: str, bot: Bot) -> None:
    def altered(**changes: Any) -> Bot:
        return dataclasses.replace(bot, header=bot.header.model_copy(update=changes))

    message = require_error(InputError, agent, altered(game="another"), game, side)
    assert "another" in message and game.name in message
    message = require_error(InputError, agent, altered(side=other_side(side)), game, side)
    assert side in message and other_side(side) in message
    with warnings.catch_warnings(record=True, action="always") as caught:
        agent(altered(rules_version=0), game, side)
    assert caught, "a bot made for other rules did not warn"


def subprocess_workers_train(game: Game, seed: int) -> None:
    """Stock MaskablePPO finds the masks in worker processes, with a saved bot in another seat."""
    require("this check", SB3)
    import multiprocessing

    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.vec_env import SubprocVecEnv

    side = game.sides[-1]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "untrained.bot")
        _learner(game, side, seed).bot(0).save(path)
        make = partial(environments.env, game, on_illegal="raise", **_facing(game, side, path))
        for method in {"spawn", "forkserver"} & set(multiprocessing.get_all_start_methods()):
            env = SubprocVecEnv([make], start_method=method)
            try:
                model = MaskablePPO(
                    "MlpPolicy", env, n_steps=32, batch_size=16, n_epochs=1, seed=seed
                )
                assert model.learn(32).num_timesteps == 32
            finally:
                env.close()
