"""Giving a model its observations as stable-baselines3's `VecNormalize` gave them."""

import os
import pickle
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from xenogym.agents.user_objects import blaming, read_pickle_bytes
from xenogym.envs.adapters.observations import Form
from xenogym.envs.errors import InputError, quoted
from xenogym.envs.files.text import locate

WHOLE = ""  # stands for the key of an observation that is not a dict


class Normaliser(NamedTuple):
    """It shares the running statistics, so it keeps up with a model that is still learning.

    The `VecNormalize` itself is not kept, since one that was loaded cannot be pickled again.
    """

    statistics: dict[str, Any]
    clip: float
    epsilon: float

    def apply(self, observation: Any) -> Any:
        parts = _by_key(observation)
        for key, running in self.statistics.items():
            scaled = (parts[key] - running.mean) / np.sqrt(running.var + self.epsilon)
            parts[key] = np.clip(scaled, -self.clip, self.clip).astype(np.float32)
        return parts.get(WHOLE, parts)

    def to_bytes(self) -> bytes:
        arrays = [array for one in self.statistics.values() for array in (one.mean, one.var)]
        return b"".join(np.asarray(one).tobytes() for one in [*arrays, self.clip, self.epsilon])


def _by_key(parts: Any) -> dict[str, Any]:
    return dict(parts.items()) if isinstance(parts, dict | spaces.Dict) else {WHOLE: parts}


def read_normaliser(name: str, given: Any, form: Form) -> Normaliser | None:
    """`given` is a `VecNormalize` or its file. One that scales only rewards gives None."""
    from stable_baselines3.common.vec_env import VecNormalize

    source = given
    if isinstance(given, str | os.PathLike):
        data = read_pickle_bytes(locate(given))
        with blaming("vec_normalize", str(given)):
            source = pickle.loads(data)
    if not isinstance(source, VecNormalize):
        raise InputError(
            f"agent {name}: vec_normalize should be a VecNormalize, the file that it saved, or "
            f"false, and not {quoted(given)}"
        )
    if not source.norm_obs:
        return None
    statistics = _by_key(source.obs_rms)
    shapes = {key: box.shape for key, box in _by_key(form.space()).items()}
    if any(running.mean.shape != shapes.get(key) for key, running in statistics.items()):
        raise InputError(
            f"agent {name}: these statistics are for {source.observation_space}, but the model "
            f"reads {form.space()}"
        )
    return Normaliser(statistics, source.clip_obs, source.epsilon)


def looks_plain(observations: Any, form: Form) -> bool:
    """Whether a model's last batch is as the game gave it: whole steps, within their bounds."""
    if observations is None:
        return False
    boxes = _by_key(form.space())
    for key, values in _by_key(observations).items():
        steps = values * form.kind.layout.highs if form.kind and key != "action_mask" else values
        if (values < boxes[key].low).any() or not np.allclose(steps, steps.round(), 0, 1e-3):
            return False
    return True
