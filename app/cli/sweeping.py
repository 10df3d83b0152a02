"""`xenogym sweep`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from xenogym.cli import flags, output, studies, training
from xenogym.evaluate.out_folder import REPORT

Grid = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=V1,V2,...", help="Train with each value of a config's key."),
]
Search = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=LOW:HIGH", help="Let Optuna search this range, or V1,V2,..."),
]


def sweep_command(
    config: Annotated[str, typer.Argument(metavar="CONFIG", help="A YAML file or a shipped name.")],
    overrides: Annotated[
        list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="Changes for every run.")
    ] = None,
    seeds: Annotated[int, flags.whole_number("The runs of each setting.")] = 3,
    grid: Grid = None,
    search: Search = None,
    trials: Annotated[int, flags.whole_number("The settings that a search tries.")] = 20,
    games: Annotated[int, flags.whole_number("Fresh games to judge each run on.")] = 1000,
    workers: Annotated[int, flags.whole_number("Runs to train at once.")] = 1,
    ray: flags.Ray = None,
    out: Annotated[Path | None, typer.Option(help="The folder. A stopped sweep goes on.")] = None,
    as_json: flags.Json = False,
) -> None:
    from xenogym.train import sweep

    folder = out or training.free_folder(f"sweep_{Path(config).stem}")
    try:
        with output.progress_bar("Starting", 1) as bar:
            result = sweep(
                config,
                folder,
                overrides or (),
                seeds=seeds,
                grid=studies.by_option("--grid", grid),
                search=studies.by_option("--search", search),
                trials=trials,
                games=games,
                workers=workers,
                ray=ray,
                progress=bar.show,
            )
    except KeyboardInterrupt as stop:
        output.note(f"Stopped. To carry on, run this again with --out {shlex.quote(str(folder))}")
        raise typer.Exit(training.exit_status(stop)) from None
    for failure in result.failures:
        output.note(f"Warning: a run failed: {failure['error']}")
    if as_json:
        output.print_json(result.to_dict())
    else:
        studies.print_page(result.page())
    output.note(f"The report is {folder / REPORT}")
