"""Configs that are put together for the user, from what a game ships."""

from typing import Any

from xenogym.agents.catalogue import TRAINED, named_agents
from xenogym.agents.pretrained import shipped_bots
from xenogym.envs.core import Game
from xenogym.envs.core.yaml_files import read_yaml
from xenogym.train.config_files import shipped_configs

CLONE_SHARE = 0.2
KEPT = ("ppo", "shaping")


def best_response(game: Game, side: str, opponent: str, steps: int) -> dict[str, Any]:
    """Train `side` against one opponent, from the strongest start that the game has."""
    config: dict[str, Any] = {"game": game.name, "scenario": game.scenario, "side": side}
    config |= {"options": game.option_values(), "evaluation": {"every": max(steps // 4, 1)}}
    stage: dict[str, Any] = {"steps": steps, "opponents": opponent}
    if not game.free_for_all:
        config["seats"] = "all"
    if side in shipped_bots(game.name):
        shipped, _ = read_yaml(shipped_configs()[f"{game.name}_{side}"])
        stage |= {key: value for key, value in shipped["stages"][-1].items() if key in KEPT}
        return config | {"start_from": TRAINED, "stages": [stage]}
    config["policy"] = {"temperature": 0.25}
    if "scripted" not in named_agents(game.name):
        return config | {"stages": [stage]}
    cloning = max(int(steps * CLONE_SHARE), 1)
    stages = [
        stage | {"kind": "clone", "steps": cloning},
        stage | {"steps": max(steps - cloning, 1)},
    ]
    return config | {"stages": stages}
