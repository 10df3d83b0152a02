"""The network while it learns, and the bot that it becomes."""

import numpy as np
import pytest
import torch
from escape_rig import PLAIN

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.train import load_config
from xenogym.train.learner import Learner
from xenogym.train.lineups import load_game

AS_TRAINED = {"observation": "actions", "version": 1}


def test_a_bot_gives_the_odds_that_training_did():
    import torch

    from xenogym.train.learner import Learner

    env = xenogym.env("escape", side="aliens", **AS_TRAINED)
    learner = Learner(load_config(PLAIN, ["policy.net_arch=[16, 8, 8]"]), env.game, "aliens")
    torch.nn.init.normal_(learner.policy.scorer.score.weight, std=10)
    learner.policy.adapt_scales(xenogym.vec_env("escape", 32, 0, **AS_TRAINED).reset())
    bot = xenogym.agent(learner.bot(0), env.game)
    observation, _ = env.reset(seed=0)
    for _ in range(12):
        odds = bot.probabilities(env.view())
        batch, _ = learner.policy.obs_to_tensor(observation)
        trained = learner.policy.get_distribution(batch).distribution.probs[0].detach()
        assert trained[list(odds)].tolist() == pytest.approx(list(odds.values()), abs=1e-5)
        observation, _, over, _, _ = env.step(max(odds, key=odds.get))
        observation = env.reset()[0] if over else observation


def test_adapting_the_scales_changes_no_output():
    config = load_config(PLAIN)
    policy = Learner(config, load_game(config), "aliens").policy
    torch.nn.init.normal_(policy.scorer.score.weight)
    batch = xenogym.vec_env("escape", 32, 0, side="aliens", **AS_TRAINED).reset()
    before = policy.score(policy.obs_to_tensor(batch)[0])
    policy.adapt_scales(batch)
    after = policy.score(policy.obs_to_tensor(batch)[0])
    assert policy.scales["features"].spread.min() < 0.1
    assert torch.allclose(before.log_probs.exp(), after.log_probs.exp(), atol=1e-4)
    assert torch.allclose(before.values, after.values, atol=1e-4)


def test_a_run_can_start_from_a_bot_and_takes_its_layers(tmp_path):
    config = {"game": "escape", "side": "aliens", "start_from": "trained"}
    loaded = load_config(config | {"policy": {"temperature": 0.9}})
    start = Learner(loaded, load_game(loaded), "aliens").bot(0)
    shipped = read_bot(xenogym.agents.pretrained.shipped_bots("escape")["aliens"])
    for name, array in shipped.weights.items():
        known, newer = np.split(start.weights[name], [array.shape[-1]], axis=-1)
        assert np.allclose(known, array) and not newer.any(), name
    assert loaded.policy.temperature == 0.9
