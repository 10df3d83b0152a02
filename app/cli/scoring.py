"""`xenogym score`."""

from typing import Annotated

import typer

from xenogym.cli import flags, output
from xenogym.evaluate import Score, ScoreResult, score
from xenogym.evaluate.reports.page import percent
from xenogym.evaluate.scoring.results import RowScore, SideScore
from xenogym.evaluate.scoring.scoring import ALL, sides_asked
from xenogym.evaluate.scoring.standard_set import FLOOR, PAR, StandardSet

HEADINGS = ["Row", "Unseen", "Opponent", "Games", "Wins", FLOOR, PAR, "Score (95% interval)"]


def score_command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="One of the five games, or `all`.")],
    agent: Annotated[str, typer.Option("--agent", metavar="AGENT", help=flags.AGENT_HELP)],
    side: Annotated[str, typer.Option(help="marines, aliens or all.")] = ALL,
    set_version: Annotated[int, flags.whole_number("The version of the standard set.")] = 1,
    workers: flags.Workers = 1,
    as_json: flags.Json = False,
) -> None:
    standard = StandardSet(set_version)
    games = sum(
        row.games for one in sides_asked(standard, game, side) for row in standard.rows(*one)
    )
    with output.progress_bar("Playing", games) as bar:
        result = score(
            game, side, agent, set_version=set_version, workers=workers, progress=bar.advance
        )
    output.note_if_interpreted()
    if as_json:
        output.print_json(result.to_dict())
    else:
        _print_scores(result)


def _print_scores(result: ScoreResult) -> None:
    for one in result.sides:
        output.print_table(_title(one), HEADINGS, map(_cells, one.rows))
    parts = {"Home": result.home, "Seen": result.seen, "Unseen": result.unseen}
    print(" ".join(f"{name}: {_written(part)}." for name, part in parts.items()))
    print(
        f"Score: {_written(result)} on version {result.versions['set']} of the standard set, "
        f"where {FLOOR} is 0 and {PAR} is 100."
    )


def _title(one: SideScore) -> str:
    return f"{one.agent['name']} as the {one.side} of {one.game}: {_written(one)}"


def _cells(row: RowScore) -> list[str]:
    wins = "does not fit" if row.not_played else percent(row.win_rate)
    played = [row.name, "yes" if row.unseen else "", row.opponent, f"{row.games:,}"]
    return [*played, wins, *map(percent, row.anchors.values()), _written(row)]


def _written(found: Score) -> str:
    return f"{found.score:.1f} ({found.interval[0]:.1f} to {found.interval[1]:.1f})"
