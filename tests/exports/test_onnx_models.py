"""Exporting the other models of stable-baselines3."""

import numpy as np
import pytest
from sb3_contrib import QRDQN, TRPO, MaskablePPO, RecurrentPPO
from stable_baselines3 import A2C, DQN, PPO
from stable_baselines3.common.vec_env import VecNormalize

import xenogym
from xenogym.exports import OnnxAgent, export_onnx

SMALL = {"scenario": "beginner", "zone": "hooke", "players": 2}


def env_with(observation="flat"):
    return xenogym.env("escape", side="aliens", observation=observation, **SMALL)


@pytest.mark.parametrize("algorithm", [PPO, A2C, TRPO, DQN])
def test_a_saved_model_is_exported(algorithm, tmp_path):
    settings = {"buffer_size": 1} if algorithm is DQN else {}
    algorithm("MlpPolicy", env_with(), seed=0, **settings).save(saved := tmp_path / "model.zip")
    written = export_onnx(
        "escape", "aliens", f"{saved}(greedy=true)", tmp_path / "a", games=1, **SMALL
    )
    assert written.moves > 5 and OnnxAgent(written.path).header.agent["name"].startswith(
        "model.zip"
    )


def test_the_statistics_of_vec_normalize_go_into_the_file(tmp_path):
    venv = VecNormalize(xenogym.vec_env("escape", 4, seed=0, side="aliens", **SMALL))
    model = MaskablePPO("MlpPolicy", venv, n_steps=16, n_epochs=1, seed=0).learn(64)
    model.policy.action_net.weight.data *= 300  # A new model finds every move as good.
    written = export_onnx("escape", "aliens", model, tmp_path / "m.onnx", games=1, **SMALL)
    env = env_with()
    seen, mask = venv.normalize_obs(env.reset(seed=0)[0]), env.action_masks()
    spread = model.policy.get_distribution(model.policy.obs_to_tensor(seen)[0], mask)
    found = OnnxAgent(written.path).run(env.view())["probabilities"]
    assert np.allclose(found, spread.distribution.probs[0, mask].tolist(), atol=1e-4)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: RecurrentPPO("MlpLstmPolicy", env_with(), n_steps=2), "cannot be exported"),
        (lambda: QRDQN("MlpPolicy", env_with(), buffer_size=1), "cannot be exported"),
        (lambda: PPO("MultiInputPolicy", env_with("actions")), "reads flat, raw or dict"),
    ],
)
def test_other_models_are_refused(make, message, tmp_path):
    with pytest.raises(xenogym.InputError, match=message):
        export_onnx("escape", "aliens", make(), tmp_path / "m.onnx", **SMALL)
