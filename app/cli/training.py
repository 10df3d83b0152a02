"""`xenogym train`."""

import itertools
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xenogym.agents.control import against
from xenogym.cli import evaluating, flags, output
from xenogym.envs.core import InputError
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.files.text import exists
from xenogym.evaluate.participants import facing
from xenogym.evaluate.reports.page import percent

if TYPE_CHECKING:
    from xenogym.train import Config, RunResult
    from xenogym.train.run_folder import Progress, ProgressCallback

FINAL_GAMES = 1000


def train_command(
    config: Annotated[
        str | None, typer.Argument(metavar="CONFIG", help="A YAML file or a shipped name.")
    ] = None,
    overrides: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KEY=VALUE]...", help="Such as steps=1e6 or options.players=6."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The new run folder.")] = None,
    resume: Annotated[Path | None, typer.Option(help="A stopped run to carry on.")] = None,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    seed: Annotated[int | None, flags.whole_number("Overrides the config's seed.")] = None,
    as_json: flags.Json = False,
) -> None:
    from xenogym.train import load_config, runs

    changes = [*(overrides or []), *(f"options.{text}" for text in option or [])]
    given = {"scenario": scenario, "seed": seed}
    changes += [f"{key}={value}" for key, value in given.items() if value is not None]
    if resume is not None and (config or changes or out):
        raise InputError("--resume takes everything from the run folder, so give nothing else")
    if resume is None and config is None:
        raise InputError("name a config, such as `xenogym train quickstart`, or use --resume")
    with output.results_only():
        checked = runs.config_of_run(resume) if resume else load_config(str(config), changes)
    folder = resume or out or free_folder(Path(str(config)).stem)
    with showing_progress(checked, folder, "xenogym train --resume") as on_progress:
        result = (
            runs.resume(folder, on_progress)
            if resume
            else runs.run(checked, folder, (), on_progress)
        )
    _report(result, as_json)


def free_folder(name: str) -> Path:
    numbered = (Path("runs", f"{name}-{number}") for number in itertools.count(2))
    return next(
        path for path in itertools.chain([Path("runs", name)], numbered) if not exists(path)
    )


@contextmanager
def showing_progress(config: "Config", folder: Path, going_on: str) -> Iterator["ProgressCallback"]:
    """Show a run's progress, and after Ctrl-C or SIGTERM say how to carry on."""
    told = -1

    def on_progress(progress: "Progress") -> None:
        nonlocal told
        if told < 0:
            output.note_if_interpreted()
        bar.move_to(min(progress.steps, config.steps))
        row = progress.metrics[-1]
        if row["steps"] > told:
            told = int(row["steps"])
            wins = percent(row["win_rate"], (row["win_rate_low"], row["win_rate_high"]))
            output.note(f"{told:>11,} steps {row['seconds']:6.0f} s   wins {wins}")

    try:
        with output.progress_bar(f"Training the {config.side}", config.steps) as bar:
            yield on_progress
    except KeyboardInterrupt as stop:
        if exists(folder / "last.bot"):
            output.note(f"Stopped. {folder / 'last.bot'} is ready to play. To carry on:")
            output.note(f"  {going_on} {shlex.quote(str(folder))}")
        raise typer.Exit(exit_status(stop)) from None


def exit_status(stop: KeyboardInterrupt) -> int:
    from xenogym.train.interrupts import Terminated

    return output.TERMINATED if isinstance(stop, Terminated) else output.INTERRUPTED


def _report(result: "RunResult", as_json: bool) -> None:
    """Evaluate the best bot on games that neither trained it nor chose it."""
    from xenogym.train.lineups import load_game

    config = result.config
    game, side = against(load_game(config), config.evaluation.opponent), config.side
    players = facing(game, side, str(result.best_bot), config.evaluation.opponent)
    size = {"games": min(4 * config.evaluation.games, FINAL_GAMES), "seed": config.seed}
    final = evaluating.play_match(game, players, size)
    others = {side: evaluating.play_baselines(game, players, side, final, size)}
    if as_json:
        evaluation = final.to_dict() | {"baselines": evaluating.baselines_to_dict(others)}
        output.print_json(result.to_dict() | {"evaluation": evaluation})
        return
    print(f"\nTrained for {result.steps:,} steps in {result.seconds:.0f} s: {result.folder}\n")
    evaluating.print_match(final, others)
    bot, rival = shlex.quote(str(result.best_bot)), other_side(side)
    defaults = type(game).load(game.scenario).option_values()
    changed = {
        key: value for key, value in game.option_values().items() if value != defaults.get(key)
    }
    options = [word for key, value in changed.items() for word in ("-o", f"{key}={value}")]
    variant = shlex.join([game.name, "--scenario", game.scenario, *options])
    seat = f"--side {rival} --opponent" if rival in game.sides else "--opponent"
    print("\nTry next:")
    if rival in game.sides or game.free_for_all:
        print(f"  xenogym play {variant} {seat} {bot}")
    print(f"  xenogym evaluate {variant} --{side} {bot} --games 5000")
    print(f"  xenogym list {game.name}")
