"""The entry point, which turns bad input into one message and exit status 2."""

import sys
import warnings
from typing import Annotated

import typer

import xenogym
from xenogym.cli import (
    checking,
    evaluating,
    exploiting,
    listing,
    playing,
    replaying,
    studies,
    training,
)
from xenogym.cli.output import note
from xenogym.evaluate.executors import WorkerDied

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("list")(listing.list_command)
app.command("check")(checking.check_command)
app.command("train")(training.train_command)
app.command("evaluate")(evaluating.evaluate_command)
app.command("benchmark")(studies.benchmark_command)
app.command("difficulty")(studies.difficulty_command)
app.command("balance")(studies.balance_command)
app.command("exploit")(exploiting.exploit_command)
app.command("play")(playing.play_command)
app.command("replay")(replaying.replay_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(
            f"xenogym {xenogym.__version__} ({'compiled' if xenogym.COMPILED else 'interpreted'})"
        )
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    """Train, evaluate and play agents in board games of people against aliens."""


def main(arguments: list[str] | None = None) -> None:
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: note(f"Warning: {message}")
        try:
            app(arguments, prog_name="xenogym")
        except (xenogym.InputError, xenogym.IllegalAction) as error:
            note(f"Error: {error}")
            sys.exit(2)
        except WorkerDied as error:
            note(f"Error: {error}")
            sys.exit(1)
