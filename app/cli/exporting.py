"""`xenogym export` and `xenogym dataset`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from xenogym.cli import flags, output
from xenogym.envs.core import InputError
from xenogym.evaluate.reports.page import count
from xenogym.exports import dataset_from_agent, dataset_from_replays, export_onnx
from xenogym.exports.datasets import GAMES, replay_files
from xenogym.exports.onnx_export import CHECKED_GAMES

Side = Annotated[str, typer.Option(help="marines or aliens.")]
NETWORK_HELP = "trained, trained_v1, a .bot file, a run folder or a stable-baselines3 model."


def export_command(
    game: flags.GameName,
    side: Side,
    agent: Annotated[str, typer.Option("--agent", metavar="AGENT", help=NETWORK_HELP)],
    onnx: Annotated[Path, typer.Option(metavar="FILE", help="The new file to write.")],
    games: Annotated[int, flags.whole_number("How many games the check plays.")] = CHECKED_GAMES,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    as_json: flags.Json = False,
) -> None:
    loaded = flags.load_game(game, scenario, option, side=side)
    with output.results_only():
        written = export_onnx(loaded, side, agent, onnx, games=games)
    if as_json:
        output.print_json(asdict(written))
        return
    rows = [
        [role, name, f"({', '.join(map(str, shape))})"]
        for role, shapes in {"input": written.inputs, "output": written.outputs}.items()
        for name, shape in shapes.items()
    ]
    output.print_table(f"Wrote {written.path}", ["", "Name", "Shape"], rows)
    ties = f", but for {count(written.ties, 'tie')} that rounding broke" if written.ties else ""
    print(
        f"In {count(written.games, 'game')}, onnxruntime made the same "
        f"{count(written.moves, 'move')} as the agent{ties}."
    )


def dataset_command(
    game: flags.GameName,
    side: Side,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder of Minari datasets.")],
    agent: Annotated[
        str | None, typer.Option("--agent", metavar="AGENT", help=flags.AGENT_HELP)
    ] = None,
    replays: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Take these replays, and play no games.")
    ] = None,
    dataset_id: Annotated[
        str | None, typer.Option("--id", help="The dataset's id. Unset, GAME-SIDE-v0.")
    ] = None,
    observation: Annotated[str, typer.Option(help="flat, raw, dict or actions.")] = "flat",
    version: Annotated[
        int | None, flags.whole_number("The version of the observation. Unset, the newest.")
    ] = None,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    opponent: Annotated[str | None, typer.Option(metavar="AGENT", help="Who it plays.")] = None,
    games: Annotated[int | None, flags.whole_number(f"How many to play. Unset, {GAMES}.")] = None,
    seed: Annotated[int | None, flags.whole_number("Fixes the games. Unset, 0.")] = None,
    player: Annotated[
        str | None, typer.Option(help="Take only this player's seats from replays, as in person.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    if (agent is None) == (replays is None):
        raise InputError("give either --agent or --replays")
    shared: dict[str, Any] = {
        "dataset_id": dataset_id,
        "observation": observation,
        "version": version,
    }
    playing = _given(opponent=opponent, games=games, seed=seed)
    if replays is None:
        _refuse(_given(player=player), "--replays")
        loaded = flags.load_game(game, scenario, option, opponent, side)
        with output.progress_bar("Playing", playing.get("games", GAMES)) as bar:
            made = dataset_from_agent(
                loaded, side, agent, out, **shared, **playing, progress=bar.advance
            )
    else:
        _refuse(playing | _given(option=option or None), "--agent")
        shared |= {"scenario": scenario, "player": player}
        with output.progress_bar("Replaying", len(replay_files(replays))) as bar:
            made = dataset_from_replays(game, side, replays, out, **shared, progress=bar.advance)
    _print_dataset(made, out, as_json)


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _refuse(given: dict[str, Any], needed: str) -> None:
    if given:
        raise InputError(f"--{next(iter(given))} goes only with {needed}")


def _print_dataset(made: Any, out: Path, as_json: bool) -> None:
    games, path = made.storage.metadata["xenogym"]["games"], made.storage.data_path.parent
    sizes = {"games": games, "episodes": made.total_episodes, "steps": made.total_steps}
    if as_json:
        output.print_json({"id": made.id, "path": str(path), **sizes})
        return
    counts = ", ".join(count(number, name[:-1]) for name, number in sizes.items())
    print(f"Wrote {path}: {counts}.")
    print(f'With MINARI_DATASETS_PATH set to {out}, minari.load_dataset("{made.id}") opens it.')
