"""What version 2 of the config format gives the keys that are left unset."""

import math
from typing import Any

from xenogym.envs.core import Game
from xenogym.envs.files.settings import validate
from xenogym.train.config import MAX_ROLLOUT, Config, Stage

EVALUATIONS = 5
POLICY = {"temperature": 0.25}
CLONE_STEPS = 60_000
STEPS = 3_000_000
PPO = {"n_envs": 256, "n_epochs": 1, "gamma": 1.0, "gae_lambda": 0.93, "focus": 0.5}
PPO |= {"learning_rate": 3e-3, "ent_coef": 0.005}
CLONING = {"n_envs": 64, "n_steps": 64, "batch_size": 512, "gamma": 1.0, "gae_lambda": 0.95}
LARGE_ROLLOUT = 32_768
WARM_UP = 3


def with_defaults(config: Config, game: Game) -> Config:
    if config.version == 1:
        return config
    values: dict[str, Any] = {"workers": "auto", "optimizer": "muon"} | config.model_dump(
        exclude_unset=True
    )
    if config.start_from is None:
        values["policy"] = POLICY | values.get("policy", {})
    stages = [_stage(stage, game) for stage in config.stages]
    if config.start_from is not None and config.stages[0].kind != "clone":
        stages[0]["ppo"].setdefault("critic_warm_up", WARM_UP)
    every = max(sum(stage["steps"] for stage in stages) // EVALUATIONS, 1)
    values["evaluation"] = {"every": every} | values.get("evaluation", {})
    return validate(Config, values | {"stages": stages})


def _stage(stage: Stage, game: Game) -> dict[str, Any]:
    is_clone = stage.kind == "clone"
    values = {"steps": CLONE_STEPS if is_clone else STEPS, "shaping": 0.0}
    if game.has_potential or stage.potential:
        values["shaping"] = 1.0
    given = stage.model_dump(exclude_unset=True)
    ppo = (CLONING if is_clone else PPO) | given.get("ppo", {})
    ppo.setdefault("n_steps", _steps_between_updates((values | given)["steps"], ppo["n_envs"]))
    ppo.setdefault("batch_size", _batch_size(ppo["n_envs"] * ppo["n_steps"]))
    return values | given | {"ppo": ppo}


def _steps_between_updates(steps: float, games: float) -> int:
    """A win is one bit for many decisions, so a longer stage gains from larger rollouts."""
    rollout = min(16 * math.sqrt(steps), steps / 32, MAX_ROLLOUT / 4)
    return int(max(2 ** round(math.log2(rollout / games)), 8))


def _batch_size(rollout: float) -> int:
    """A short stage is short of updates, and a long one of quiet gradients."""
    return int(max(rollout // (16 if rollout < LARGE_ROLLOUT else 8), 64))
