"""`xenogym copy` and `generate`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from xenogym import evaluate
from xenogym.cli import flags, output, studies
from xenogym.evaluate.studies.generating import picture_of


def copy_command(
    game: flags.GameName,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the files.")],
    scenario: flags.Scenario = None,
    as_json: flags.Json = False,
) -> None:
    *files, study = evaluate.copy_files(game, folder, scenario)
    if as_json:
        output.print_json({"files": list(map(str, files)), "study": str(study)})
        return
    print("Wrote these, and a study that compares them with the originals:")
    print("".join(f"  {path}\n" for path in files))
    command = ["xenogym", "difficulty", str(study), "--out", str(study.with_name("results"))]
    print(f"Edit any that {study.name} names, and then run:\n  {shlex.join(command)}")


def generate_command(
    game: studies.GameOrFile,
    target: Annotated[float | None, typer.Option(help="The win rate to aim for.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The new map. Its picture goes beside it.")
    ] = None,
    start: Annotated[
        str | None, typer.Option(metavar="MAP", help="Make small changes to this map.")
    ] = None,
    tolerance: Annotated[float | None, typer.Option(help="How near is near enough.")] = None,
    trials: Annotated[int | None, flags.whole_number("The most maps to play.")] = None,
    side: studies.Side = None,
    marines: studies.Agent = None,
    aliens: studies.Agent = None,
    rivals: studies.Rivals = None,
    games: studies.Games = None,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    seed: studies.Seed = None,
    move_seconds: studies.MoveSeconds = None,
    workers: studies.Workers = None,
    ray: flags.Ray = None,
    as_json: flags.Json = False,
) -> None:
    keys = studies.job_keys(locals())
    with output.progress_bar("Starting", 1) as bar:
        result = evaluate.generate(game, progress=bar.show, **keys)
    output.note_if_interpreted()
    if as_json:
        output.print_json(result.to_dict())
    else:
        print(f"{result.text}\n{result.summary}")
    if result.out is not None:
        drawn = f", and its picture is {picture_of(result.out)}" if result.picture else ""
        output.note(f"The map is {result.out}{drawn}")
