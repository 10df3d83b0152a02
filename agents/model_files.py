"""The `model.zip` that stable-baselines3 saves. Loading one can run any code."""

import io
import zipfile
from pathlib import Path
from typing import Any

from xenogym.agents.libraries import SB3, require
from xenogym.agents.models import Model, model_of
from xenogym.agents.user_objects import blaming, read_pickle_bytes
from xenogym.envs.errors import InputError

MEMBERS = {"data", "policy.pth"}
# These are pickled functions, which play does not need and another Python may fail to load.
SCHEDULES = ("learning_rate", "lr_schedule", "clip_range", "clip_range_vf", "exploration_schedule")


def is_model_file(path: Path) -> bool:
    """The name alone decides, so that a pickle cannot pass itself off as a bot."""
    return path.suffix.lower() == ".zip" and not path.is_dir()


def read_model(path: Path) -> Model:
    """Only the policy is built, so the algorithm need not be known, nor its buffers made."""
    archive = io.BytesIO(read_pickle_bytes(path))
    try:
        members = set(zipfile.ZipFile(archive).namelist())
    except zipfile.BadZipFile:
        raise InputError(f"{path}: not a zip archive, or one that is cut short") from None
    if not members >= MEMBERS:
        raise InputError(f"{path}: this archive is not a model that stable-baselines3 saved")
    require("a saved model", SB3)
    with blaming("model", str(path)):
        from stable_baselines3.common.save_util import load_from_zip_file

        skipped = dict.fromkeys(SCHEDULES)
        fields, weights, _ = load_from_zip_file(archive, custom_objects=skipped, device="cpu")
        assert fields is not None
        return model_of(_build_policy(fields, weights["policy"]), fields)


def _build_policy(fields: dict[str, Any], weights: Any) -> Any:
    import torch
    from sb3_contrib.ars.policies import ARSPolicy

    kind = fields["policy_class"]
    schedule = [] if issubclass(kind, ARSPolicy) else [lambda _: 0.0]
    spaces = fields["observation_space"], fields["action_space"]
    with torch.random.fork_rng([]):  # Building it must not use up the caller's random numbers.
        policy = kind(*spaces, *schedule, **fields["policy_kwargs"])
    policy.load_state_dict(weights)
    return policy
