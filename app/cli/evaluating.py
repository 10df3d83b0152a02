"""`xenogym evaluate`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from xenogym.agents.catalogue import named_agents
from xenogym.cli import flags, output
from xenogym.envs.core import ALIENS, MARINES, Game, InputError
from xenogym.envs.files.text import exists
from xenogym.evaluate import MatchResult, SideResult, match
from xenogym.evaluate.out_folder import check_writable, claimed, write_file
from xenogym.evaluate.reports.page import percent

HEADINGS = ["Side", "Agent", "Wins (95% interval)", "Draws", "Losses", "Mean return"]
BASELINES = ("random", "novice", "scripted")

Agent = Annotated[str | None, typer.Option(metavar="AGENT", help=flags.AGENT_HELP)]


def evaluate_command(
    game: flags.GameName,
    marines: Agent = None,
    aliens: Agent = None,
    rivals: Annotated[
        str | None,
        typer.Option(
            metavar="AGENT", help="In a free-for-all, plays all seats but the one scored."
        ),
    ] = None,
    games: Annotated[int, flags.whole_number("How many to play.")] = 1000,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    seed: flags.Seed = 0,
    move_seconds: Annotated[
        float, typer.Option(help="The time limit for one move, or 0 for none.")
    ] = 0,
    workers: flags.Workers = 1,
    ray: flags.Ray = None,
    baselines: Annotated[
        bool, typer.Option(help="Also seat the built-in agents in place of each named agent.")
    ] = True,
    out: Annotated[Path | None, typer.Option(help="A folder to write match.json in.")] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder for a replay of each game.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    loaded = flags.load_game(game, scenario, option, aliens)
    players = {MARINES: marines, ALIENS: aliens, "rivals": rivals}
    named = [side for side, spec in players.items() if spec and baselines and side in loaded.sides]
    size: dict[str, Any] = {"games": games, "seed": seed, "move_seconds": move_seconds}
    size |= {"workers": workers, "ray": ray}
    if out is not None:
        _check_out(out)
    result = play_match(loaded, players, size | {"record": record})
    others = {side: play_baselines(loaded, players, side, result, size) for side in named}
    output.note_if_interpreted()
    document = result.to_dict() | {"baselines": baselines_to_dict(others)}
    if out is not None:
        _write(out, document)
    if as_json:
        output.print_json(document)
    else:
        print_match(result, others)


def play_match(game: Game, players: dict[str, Any], size: dict[str, Any]) -> MatchResult:
    with output.progress_bar("Playing", size["games"]) as bar:
        return match(game, **players, **size, progress=bar.advance)


def play_baselines(
    game: Game, players: dict[str, Any], side: str, result: MatchResult, size: dict[str, Any]
) -> list[SideResult]:
    """The same games with each built-in agent on `side`, unless a built-in one was named."""
    names = [name for name in BASELINES if name in named_agents(game.name)]
    if result.side(side).agent["name"].partition("(")[0] in names:
        return []
    return [play_match(game, players | {side: name}, size).side(side) for name in names]


def baselines_to_dict(others: dict[str, list[SideResult]]) -> dict[str, Any]:
    return {side: [result.to_dict() for result in found] for side, found in others.items() if found}


def print_match(result: MatchResult, others: dict[str, list[SideResult]]) -> None:
    sides = {MARINES: result.marines, ALIENS: result.aliens}
    title = f"{result.game}, {result.scenario}: {result.games:,} games, seed {result.seed}"
    output.print_table(title, HEADINGS, [side_row(side, own) for side, own in sides.items() if own])
    for side, found in others.items():
        if found:
            title = f"The same games with other agents as the {side}"
            output.print_table(title, HEADINGS, [side_row(side, own) for own in found])
    causes = (f"{cause} {count / result.games:.1%}" for cause, count in result.causes.items())
    means = {"rounds": result.mean_rounds, **result.figures}
    print(f"Endings: {', '.join(causes)}".replace("_", " "))
    print(
        f"Means: {', '.join(f'{key} {mean:.2f}' for key, mean in means.items())}".replace("_", " ")
    )


def side_row(side: str, result: SideResult) -> list[str]:
    wins = percent(result.win_rate, result.interval)
    rest = map(percent, (result.draw_rate, result.loss_rate))
    return [side, result.agent["name"], wins, *rest, f"{result.mean_return:+.3f}"]


def _check_out(out: Path) -> None:
    check_writable(out)
    if exists(out / "match.json"):
        raise InputError(f"{out / 'match.json'}: results are never overwritten")


def _write(out: Path, document: dict[str, Any]) -> None:
    """Another command may have taken the folder while this one played."""
    try:
        with claimed(out):
            _check_out(out)
            write_file(out / "match.json", json.dumps(document, indent=2) + "\n")
    except InputError as error:
        output.note(json.dumps(document))
        raise InputError(f"the results above are not saved. {error}") from None
