"""The commands that run a study. A flag that is left out yields to the job's file."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from xenogym import evaluate
from xenogym.cli import flags, output
from xenogym.envs.core import InputError
from xenogym.envs.errors import plain_name, quoted
from xenogym.evaluate.out_folder import REPORT
from xenogym.evaluate.reports.page import Page, Table
from xenogym.evaluate.studies.study import Study

NOT_IN_A_JOB = ("game", "option", "as_json")

GameOrFile = Annotated[
    str, typer.Argument(metavar="GAME", help="See `xenogym list`. Or a YAML file of these flags.")
]
Agents = Annotated[str | None, typer.Option(metavar="A,B,...", help=flags.AGENT_HELP)]
Agent = Annotated[str | None, typer.Option(metavar="AGENT", help=flags.AGENT_HELP)]
Rivals = Annotated[
    str | None, typer.Option(metavar="AGENT", help="In a free-for-all, fills the other seats.")
]
Side = Annotated[str | None, typer.Option(help="The side to measure. By default, the marines.")]
Games = Annotated[int | None, flags.whole_number("How many to play in each match.")]
Seed = Annotated[int | None, flags.whole_number("Fixes the games that are played.")]
Workers = Annotated[
    int | None, flags.whole_number("Processes to play in. The results are the same.")
]
MoveSeconds = Annotated[
    float | None, typer.Option(help="The time limit for one move, or 0 for none. By default, 60.")
]
Worth = Annotated[
    bool | None,
    typer.Option(help="Also play without each kind of action, card and item, to find its worth."),
]
Out = Annotated[
    Path | None,
    typer.Option(help="A folder for JSON, CSV and an HTML report. A stopped job goes on from it."),
]


def benchmark_command(
    game: GameOrFile,
    marines: Agents = None,
    aliens: Agents = None,
    rivals: Rivals = None,
    games: Games = None,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    seed: Seed = None,
    move_seconds: MoveSeconds = None,
    workers: Workers = None,
    ray: flags.Ray = None,
    out: Out = None,
    as_json: flags.Json = False,
) -> None:
    _run(evaluate.benchmark, locals())


def difficulty_command(
    game: GameOrFile,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OPTION=V1,V2,...",
            help="Play each value of an option, a path in a data file, or `scenario`.",
        ),
    ] = None,
    marines: Agents = None,
    aliens: Agents = None,
    rivals: Rivals = None,
    side: Side = None,
    search: Annotated[bool | None, typer.Option(help="Add `search` to the ladder.")] = None,
    worth: Worth = None,
    train: Annotated[
        str | None,
        typer.Option(metavar="CONFIG", help="Fine-tune a bot per variant. Or a number of steps."),
    ] = None,
    games: Games = None,
    precision: Annotated[
        float | None, typer.Option(help="Play enough games for intervals of this much either way.")
    ] = None,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    seed: Seed = None,
    move_seconds: MoveSeconds = None,
    workers: Workers = None,
    ray: flags.Ray = None,
    out: Out = None,
    as_json: flags.Json = False,
) -> None:
    _run(evaluate.difficulty, locals())


def balance_command(
    game: GameOrFile,
    tune: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OPTION=LOW:HIGH",
            help="An option, a path, `opponent_level` or `blunder`, with a range or V1,V2,...",
        ),
    ] = None,
    target: Annotated[float | None, typer.Option(help="The win rate to aim for.")] = None,
    tolerance: Annotated[float | None, typer.Option(help="How near is near enough.")] = None,
    trials: Annotated[
        int | None, flags.whole_number("Optuna's tries, for several options.")
    ] = None,
    side: Side = None,
    marines: Agent = None,
    aliens: Agent = None,
    rivals: Rivals = None,
    games: Games = None,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    seed: Seed = None,
    move_seconds: MoveSeconds = None,
    workers: Workers = None,
    ray: flags.Ray = None,
    out: Out = None,
    as_json: flags.Json = False,
) -> None:
    _run(evaluate.balance, locals())


def sensitivity_command(
    game: GameOrFile,
    file: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION", help="A data file's option, or a path inside that file."),
    ] = None,
    worth: Worth = None,
    side: Side = None,
    marines: Agent = None,
    aliens: Agent = None,
    rivals: Rivals = None,
    games: Games = None,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    seed: Seed = None,
    move_seconds: MoveSeconds = None,
    workers: Workers = None,
    ray: flags.Ray = None,
    out: Out = None,
    as_json: flags.Json = False,
) -> None:
    _run(evaluate.sensitivity, locals())


def job_keys(given: dict[str, Any]) -> dict[str, Any]:
    """A command's arguments as the keys of its job, with None for each flag that was left out."""
    keys = {name: value for name, value in given.items() if name not in NOT_IN_A_JOB}
    lists = {name: by_option(f"--{name}", keys[name]) for name in ("sweep", "tune") if name in keys}
    return keys | lists | {"options": flags.read_options(given["option"])}


def by_option(flag: str, assignments: list[str] | None) -> dict[str, str] | None:
    """The values stay text, since only the job knows how to split them."""
    found: dict[str, str] = {}
    for text in assignments or []:
        key, equals, values = text.partition("=")
        if not equals or not key.strip():
            raise InputError(f"{flag}: expected OPTION=VALUES, not {quoted(text)}")
        if plain_name(key) in found:
            raise InputError(f"{flag}: {plain_name(key)} is given twice")
        found[plain_name(key)] = values.strip()
    return found or None


def _run(study: Callable[..., Study], given: dict[str, Any]) -> None:
    try:
        with output.progress_bar("Starting", 1) as bar:
            result = study(given["game"], progress=bar.show, **job_keys(given))
    except KeyboardInterrupt:
        output.note("Stopped. With --out, the same command goes on from the finished matches.")
        raise typer.Exit(output.INTERRUPTED) from None
    output.note_if_interpreted()
    for failure in result.failures:
        output.note(f"Warning: agent {failure['agent'] or 'unknown'} failed: {failure['error']}")
    if given["as_json"]:
        output.print_json(result.to_dict())
    else:
        print_page(result.page())
    if result.out is not None:
        output.note(f"The report is {result.out / REPORT}")


def print_page(page: Page) -> None:
    print(f"{page.headline}\n\n{page.title}")
    for label, text in page.record.items():
        print(f"{label}: {text}")
    for section in page.sections:
        print(f"\n== {section.title} ==\n")
        for part in section.parts:
            if isinstance(part, Table) and not part.is_folded:
                rows = [[entry.text for entry in row] for row in part.entries]
                output.print_table(part.title, part.headings, rows)
            elif isinstance(part, str):
                print(f"{part}\n")
