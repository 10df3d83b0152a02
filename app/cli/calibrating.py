"""`xenogym calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from xenogym.cli import flags, output
from xenogym.evaluate.reports.page import percent


def calibrate_command(
    bot: Annotated[Path, typer.Argument(metavar="BOT", help="A .bot file or a run folder.")],
    side: Annotated[str | None, typer.Option(help="Which bot, in a folder that has two.")] = None,
    opponent: Annotated[str | None, typer.Option(metavar="AGENT", help=flags.AGENT_HELP)] = None,
    games: Annotated[int, flags.whole_number("The games of each measurement.")] = 1000,
    seed: flags.Seed = 0,
    workers: flags.Workers = 1,
    as_json: flags.Json = False,
) -> None:
    from xenogym.train.calibrating import MEASUREMENTS, calibrate

    size = {"games": games, "seed": seed, "workers": workers}
    with output.progress_bar("Calibrating", MEASUREMENTS * games) as bar:
        found = calibrate(bot, side=side, opponent=opponent, **size, progress=bar.advance)
    if as_json:
        output.print_json(found.model_dump(mode="json"))
        return
    rows = [[str(level), percent(rate)] for level, rate in enumerate(found.win_rates, 1)]
    output.print_table(f"Against {found.opponent or 'the default agent'}", ["Level", "Wins"], rows)
    output.note(f"The bot now has levels. Name one as '{bot}(level=3)'.")
