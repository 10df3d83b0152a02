"""Small training set-ups that several tests share."""

import torch
from escape_rig import LAB

from xenogym.train import load_config
from xenogym.train.learner import Learner
from xenogym.train.lineups import Lineups, Variants, fixed_opponents, load_game
from xenogym.train.rollouts.games import Order, Plan, TrainingGames

SMALL = ["ppo.n_envs=32", "ppo.n_steps=16", "ppo.batch_size=128", "evaluation.games=50"]
PPO = {"n_envs": 16, "n_steps": 16, "batch_size": 128}
LAB_RACE = {
    "game": "escape",
    "scenario": "beginner",
    "options": {"zone": str(LAB), "players": 2, "rounds": 10},
    "side": "marines",
    "evaluation": {"games": 10},
}


def lineups_of(values):
    config = load_config(values)
    game, (stage,) = load_game(config), config.stages
    variants = Variants(game, stage)
    opponents = fixed_opponents(variants, config.side, stage.weighted_opponents)
    return Lineups(config, stage, variants, {config.side: opponents}), stage


def noisy_learner(config):
    """Every weight matters to it, even those that begin at zero."""
    torch.manual_seed(0)
    learner = Learner(config, load_game(config), config.side)
    for parameter in learner.policy.parameters():
        parameter.data += 0.1 * torch.randn_like(parameter)
    return learner


def games_of(config, learner, bonus=None):
    lineups, stage = lineups_of(config)
    plan = Plan(stage, lineups, {learner.side: learner.policy}, bonus=bonus)
    return TrainingGames(plan, stage.ppo.n_envs, seed=0)


def play_rollout(games, learner):
    return games.play(Order({learner.side: learner.weights()}, 0.0)).rollouts[learner.side]
