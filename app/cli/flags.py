"""The flags that several commands share."""

from typing import Annotated, Any

import typer

from xenogym.agents.control import wants_alien_seat, with_alien_seat
from xenogym.envs.core import Game, InputError
from xenogym.envs.errors import plain_name, quoted
from xenogym.envs.files.counts import check_count
from xenogym.envs.files.settings import SettingError
from xenogym.envs.files.yaml_files import parse_assignment, parse_value
from xenogym.envs.registry import game_type

AGENT_HELP = (
    "random, novice, scripted, trained, trained(level=N), adaptive, search, expert, a .bot file, a "
    "run folder or module:Class."
)


def whole_number(help: str) -> Any:
    """Use this for every flag that takes an int, since typer would read `1.000` as 1."""
    return typer.Option(help=help, parser=_read_whole_number, metavar="N")


def _read_whole_number(given: str | int) -> int:
    try:
        check_count(given)
        number = parse_value(str(given))
    except InputError as error:
        raise typer.BadParameter(str(error)) from None
    if type(number) is int or (isinstance(number, float) and number.is_integer()):
        return int(number)
    raise typer.BadParameter(f"{quoted(given)} is not a whole number")


GameName = Annotated[str, typer.Argument(metavar="GAME", help="See `xenogym list`.")]
Scenario = Annotated[str | None, typer.Option(help="See `xenogym list GAME`.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "-o", "--option", metavar="OPTION=VALUE", help="Set an option, or a path in a data file."
    ),
]
Seed = Annotated[int, whole_number("Fixes the games that are played.")]
Workers = Annotated[int, whole_number("Processes to play in. The results are the same.")]
Ray = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Ray cluster instead.")
]
Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="On 127.0.0.1. Unset, 8765 or any free one.")
]
Browser = Annotated[bool, typer.Option(help="Open the page in a browser.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]


def read_options(assignments: list[str] | None) -> dict[str, Any]:
    return {plain_name(key): value for key, value in map(parse_assignment, assignments or [])}


def load_game(
    name: str,
    scenario: str | None,
    assignments: list[str] | None,
    aliens: str | None = None,
    side: str | None = None,
) -> Game:
    kind = game_type(name)
    options = read_options(assignments)
    try:
        return kind.load(
            scenario, with_alien_seat(kind, options, wants_alien_seat(kind, aliens, side))
        )
    except SettingError as error:
        raise InputError(f"option {error}") from None
