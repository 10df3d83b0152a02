"""Configs that are put together for the user, from what a game ships."""

from contextlib import suppress
from typing import Any

from xenogym.agents.catalogue import named_agents
from xenogym.agents.pretrained import TRAINED, shipped_bots
from xenogym.envs.core import Game, InputError
from xenogym.envs.errors import plain_keys, plain_name, quoted
from xenogym.train.resolving import generation_that_fits

CLONE_SHARE = 0.2
NO_REHEARSAL = {"rehearsal": None, "teacher": None}
# A bot that already plays well loses more from large steps than it has time to win back.
FINE_TUNING = {"learning_rate": 1e-3, "ent_coef": 0.002, "critic_warm_up": 2}
# In a short run, the usual number of games at once would hardly get to their ends.
SHORT, FEW_GAMES = 500_000, {"n_envs": 64, "n_steps": 64}


def best_response(game: Game, side: str, opponent: Any, steps: int) -> dict[str, Any]:
    """Train `side` against one opponent, from the strongest start that the game has."""
    config: dict[str, Any] = {"game": game.name, "scenario": game.scenario, "side": side}
    config |= {"options": game.option_values(), "evaluation": {"every": max(steps // 4, 1)}}
    stage: dict[str, Any] = {"steps": steps, "opponents": opponent}
    if not game.free_for_all:
        config["seats"] = "all"
    if side in shipped_bots(game.name):
        stages = [stage | {"ppo": FINE_TUNING | (FEW_GAMES if steps < SHORT else {})}]
        return config | {"version": 2, "workers": 1, "start_from": TRAINED, "stages": stages}
    config["policy"] = {"temperature": 0.25}
    if "scripted" not in named_agents(game.name):
        return config | {"stages": [stage]}
    cloning = max(int(steps * CLONE_SHARE), 1)
    stages = [
        stage | {"kind": "clone", "steps": cloning},
        stage | {"steps": max(steps - cloning, 1)},
    ]
    return config | {"stages": stages}


def adapted(config: dict[str, Any], game: Game, side: str, opponent: Any) -> dict[str, Any]:
    """A user's config, turned to this one variant and opponent.

    It starts from `trained` unless it names another start or other layers. With a start, it has
    no need to clone.
    """
    values = plain_keys(config)
    for key, own in (("game", game.name), ("side", side)):
        given = values.get(key, own)
        if (game.side_named(given) if key == "side" else plain_name(str(given))) != own:
            raise InputError(f"its {key} is {quoted(given)}, but the study's is {own}")
    values |= {"game": game.name, "scenario": game.scenario, "side": side}
    values["options"] = game.option_values()
    if not values.get("start_from"):
        with suppress(InputError, AttributeError):  # Checking the whole config will name the cause.
            policy = plain_keys(values.get("policy") or {})
            values["start_from"] = generation_that_fits(game, side, policy)
    if isinstance(evaluation := values.get("evaluation") or {}, dict):
        values["evaluation"] = plain_keys(evaluation) | {"opponent": opponent}
    stages = values.get("stages") or [{}]
    if isinstance(stages, list) and all(isinstance(stage, dict) for stage in stages):
        stages = [plain_keys(stage) | {"mix": None, "opponents": opponent} for stage in stages]
        stages = [stage | NO_REHEARSAL if stage.get("rehearsal") else stage for stage in stages]
        learning = [stage for stage in stages if plain_name(str(stage.get("kind"))) != "clone"]
        values["stages"] = learning if values.get("start_from") and learning else stages
    return values
