"""`xenogym list`."""

from typing import Annotated, Any

import typer

from xenogym.agents.catalogue import named_agents
from xenogym.agents.control import can_automate
from xenogym.cli import flags, output
from xenogym.envs import registry
from xenogym.envs.core.game import AUTO
from xenogym.envs.entries import ENTRIES
from xenogym.envs.files.reference import describe_fields


def list_command(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]")] = None,
    as_json: flags.Json = False,
) -> None:
    document = _everything() if game is None else _about(game)
    if as_json:
        output.print_json(document)
    elif game is None:
        _print_everything(document)
    else:
        _print_game(document)


def _everything() -> dict[str, Any]:
    return {"games": [_about(name) for name in registry.games()], "configs": _configs()}


def _about(name: str) -> dict[str, Any]:
    game = registry.game_type(name)
    automation = [AUTO] if can_automate(game) else []
    return {
        "name": game.name,
        "title": game.title,
        "env_id": ENTRIES[game.name].env_id,
        "env_ids": ENTRIES[game.name].env_ids(),
        "scenarios": dict(game.scenarios),
        "options": [field._asdict() for field in describe_fields(game.options_type)],
        "agents": [*named_agents(game.name), *automation],
        "configs": [config for config in _configs() if config["game"] == game.name],
    }


def _configs() -> list[dict[str, str]]:
    from xenogym.envs.files.yaml_files import read_yaml
    from xenogym.train import shipped_configs

    return [
        {
            "name": name,
            "game": read_yaml(path)[0]["game"],
            "about": path.read_text("utf-8").splitlines()[0].lstrip("# "),
        }
        for name, path in shipped_configs().items()
    ]


def _print_everything(document: dict[str, Any]) -> None:
    rows = [
        [game["name"], game["title"], ", ".join(game["scenarios"])] for game in document["games"]
    ]
    output.print_table("Games", ["Name", "Title", "Scenarios"], rows)
    _print_configs(document["configs"])
    print("`xenogym list GAME` shows a game's options and agents.")


def _print_game(game: dict[str, Any]) -> None:
    print(f"{game['title']} ({', '.join(game['env_ids'])})\n")
    output.print_table("Scenarios", ["Name", "About"], game["scenarios"].items())
    options = [list(option.values()) for option in game["options"]]
    output.print_table("Options (-o NAME=VALUE)", ["Name", "Default", "Values", "About"], options)
    _print_configs(game["configs"])
    print(f"Agents: {', '.join(game['agents'])}, a .bot file, a run folder or module:Class")


def _print_configs(configs: list[dict[str, str]]) -> None:
    rows = [list(config.values()) for config in configs]
    output.print_table("Training configs", ["Name", "Game", "About"], rows)
