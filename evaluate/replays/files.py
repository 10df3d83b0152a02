"""The replay file, which holds all that is needed to play a game again, or just to read it."""

import json
import re
import secrets
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from xenogym.envs.build import VERSION
from xenogym.envs.core import DataFile, Game, InputError
from xenogym.envs.core.chance import CHANCE_KINDS
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.errors import pick_name, plain_keys, without_repeats
from xenogym.envs.files.reference import file_kind
from xenogym.envs.files.settings import SettingError, Settings, at_key, validate, validation_error
from xenogym.envs.files.text import locate, read_text
from xenogym.envs.registry import game_type
from xenogym.evaluate.out_folder import write_file
from xenogym.evaluate.replays.supplies import Supplied

FORMAT = "xenogym-replay"
FORMAT_VERSION = 2  # It adds what a host supplied. A replay with none of that keeps version 1.
MAX_REPLAY_BYTES = 50_000_000
UNREADABLE = "it holds a number, a character or nesting that we cannot read"
PERSON = "person"  # in place of an agent's name


class _Hostable(Settings):
    """Leaves out the keys of version 2 where they are empty, since version 1 has none of them."""

    @model_serializer(mode="wrap")
    def _dump(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields = dump(self).items()
        return {key: value for key, value in fields if value or key not in ("chance", "hosting")}


class Move(_Hostable):
    """A seat's action, or the real time that it let pass."""

    seat: int = Field(ge=0)
    action: int | None = None
    name: str = ""
    seconds: float | None = Field(None, ge=0)
    chance: list[Supplied] = []  # noqa: RUF012
    """The dice and draws that a host supplied for it."""

    @model_validator(mode="after")
    def _check_kind(self) -> Self:
        if (self.action is None) == (self.seconds is None):
            raise validation_error("a move has either an action or seconds")
        return self


class OwnFile(Settings):
    name: str
    text: str


class Ending(Settings):
    cause: str
    outcomes: list[Literal["win", "draw", "loss"]]


class Unfinished(Settings):
    """A move, or with no move the set-up, that waits for a host's answer."""

    move: Move | None = None
    chance: list[Supplied] = []  # noqa: RUF012
    settled: int = Field(0, ge=0)
    """How many of its random events have been answered or left to the seed."""


class Hosting(Settings):
    """What a saved game holds beyond its replay."""

    ask: list[str] = list(CHANCE_KINDS)  # noqa: RUF012
    unfinished: Unfinished | None = None


class Replay(_Hostable):
    """A recorded game. Its fields are the keys of a replay file.

    `Recorder.replay` and `read_replay` make one, and `Playback` plays it again.

    Example:
        replay = xenogym.evaluate.read_replay("game.json")
        for move in replay.moves:
            print(replay.name(move))
    """

    format: str = FORMAT
    version: Literal[1, 2] = 1
    xenogym: str = VERSION
    game: str
    rules_version: int
    scenario: str
    options: dict[str, Any]
    files: dict[str, OwnFile] = {}  # noqa: RUF012
    """Users' own data files, by option."""
    seed: int = Field(ge=0, le=MAX_SEED)
    players: dict[str, str] = Field(min_length=1)
    """Who played each seat."""
    ending: Ending | None = None
    """Unset if the game was left unfinished."""
    chance: list[Supplied] = []  # noqa: RUF012
    """The dice and draws that a host supplied for the set-up."""
    moves: list[Move]
    events: dict[str, list[str]] = {}  # noqa: RUF012
    """The log of each seat."""
    hosting: Hosting | None = None
    """Set only in a game that `xenogym.hosting` saved."""

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        for number, move in enumerate(self.moves):
            if move.seat >= len(self.players):
                raise validation_error(f"there is no seat {move.seat}", at=("moves", number))
        return self

    @model_validator(mode="after")
    def _check_hosting(self) -> Self:
        if self.version == 1 and (self.hosting or is_supplied(self.chance, self.moves)):
            raise validation_error("what a host supplied or saved needs version 2", at=("version",))
        unfinished = self.hosting and self.hosting.unfinished
        if unfinished and unfinished.move is None and (self.moves or self.chance):
            raise validation_error(
                "it has no move, yet the set-up is over", at=("hosting", "unfinished")
            )
        return self

    def load_game(self) -> Game:
        """Load the game that was played, with its rules, its options and the user's own files.

        A replay may come from anyone, so this never reads a file that the replay only names.
        """
        kind, options = game_type(self.game), plain_keys(self.options)
        with tempfile.TemporaryDirectory() as folder:
            for option, field in kind.options_type.model_fields.items():
                files = file_kind(field)
                if files and option in self.files:
                    options[option] = _unpack(self.files[option], Path(folder, option))
                elif files and options.get(option) is not None:
                    with at_key("options", option):
                        options[option] = pick_name("shipped file", options[option], files.shipped)
            if self.rules_version in kind.old_rules_versions:
                return kind.load(self.scenario, options, rules_version=self.rules_version)
            return kind.load(self.scenario, options)

    def in_seat_order(self, game: Game) -> Self:
        """This replay, with `players` in the game's order even if a tool has sorted its keys."""
        if set(self.players) != set(game.seats):
            return self
        players = {seat: self.players[seat] for seat in game.seats}
        return self.model_copy(update={"players": players})

    def name(self, move: Move) -> str:
        """One of the moves in words, after the name of its seat."""
        what = move.name if move.seconds is None else f"takes {move.seconds:.1f} seconds"
        return f"{list(self.players)[move.seat]}: {what}"

    def lines(self) -> Iterator[str]:
        """Each move in words, with all that a host supplied, secrets included."""
        yield from (f"set-up: supplied {answer.name}" for answer in self.chance)
        for move in self.moves:
            yield self.name(move)
            yield from (f"    supplied {answer.name}" for answer in move.chance)

    def to_dict(self) -> dict[str, Any]:
        """The document that `save` writes."""
        moves = [move.model_dump(exclude_defaults=True) for move in self.moves]
        return self.model_dump(mode="json", exclude={"moves"}) | {"moves": moves}

    def save(self, path: Path | str) -> None:
        """Write the replay as JSON, replacing any file at `path`."""
        write_file(locate(path), json.dumps(self.to_dict(), indent=1) + "\n")


def is_supplied(setup: Sequence[Supplied], moves: Sequence[Move]) -> bool:
    return bool(setup) or any(move.chance for move in moves)


def unplayed(game: Game, seed: int, players: Sequence[str] | None) -> Replay:
    """The replay of a game before anything has happened in it."""
    options, files = pack(game)
    return Replay(
        game=game.name,
        rules_version=game.rules_version,
        scenario=game.scenario,
        options=options,
        files=files,
        seed=seed,
        players=dict(zip(game.seats, players or game.seats, strict=True)),
        moves=[],
    )


def pack(game: Game) -> tuple[dict[str, Any], dict[str, OwnFile]]:
    """A game's options without any path, and the files that they named."""
    files = {
        option: OwnFile(name=Path(value.source).name, text=value.text)
        for option, value in game.options
        if isinstance(value, DataFile) and value.text is not None
    }
    return game.option_values() | {option: file.name for option, file in files.items()}, files


def _unpack(file: OwnFile, folder: Path) -> Path:
    name = re.sub(r"[^\w .-]", "_", file.name, flags=re.ASCII)[-100:].lstrip(". ") or "file"
    write_file(folder / name, file.text.encode(errors="replace"))
    return folder / name


def read_replay(path: Path | str) -> Replay:
    """Read a replay file. This needs no rules, so it works even if the game has changed.

    Args:
        path: A file from `Replay.save`, `xenogym play` or `match(record=...)`.

    Returns:
        The `Replay`.

    Raises:
        InputError: If the file cannot be read, is no replay, or needs a newer xenogym.

    Example:
        replay = xenogym.evaluate.read_replay("game.json")
    """
    path = locate(path)
    text = read_text(path, MAX_REPLAY_BYTES)
    try:
        document = json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: this is no replay: {error.msg}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: {UNREADABLE}") from None
    return replay_from(document, path)


def replay_from(document: object, path: Path | str) -> Replay:
    """Check a replay that has been read as JSON. Errors begin with `path`."""
    try:
        json.dumps(document, ensure_ascii=False).encode()  # refuses half of a character
    except (ValueError, TypeError, RecursionError):
        raise InputError(f"{path}: {UNREADABLE}") from None
    if not isinstance(document, Mapping) or document.get("format") != FORMAT:
        raise InputError(f'{path}: this is no replay, since it lacks "format": "{FORMAT}"')
    if isinstance(version := document.get("version"), int) and version > FORMAT_VERSION:
        raise InputError(f"{path}: this replay has format {version}, so it needs a newer xenogym")
    try:
        return validate(Replay, document)
    except SettingError as error:
        raise InputError(f"{path}: {error}") from None


def new_name(game: Game) -> str:
    """For the file of a game that starts now."""
    name = re.sub(r"[^a-z0-9_]", "_", game.name)[:60]
    return f"{time.strftime('%Y-%m-%d_%H%M')}_{name}_{secrets.token_hex(3)}"
