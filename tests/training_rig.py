"""Small training set-ups that several tests share."""

from escape_rig import LAB

from xenogym.train import load_config
from xenogym.train.lineups import Lineups, Opponents, Variants, load_game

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
    opponents = Opponents(config.side, stage.weighted_opponents)
    return Lineups(config, config.side, Variants(game, stage), opponents), stage
