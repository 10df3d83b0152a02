"""The files in which matches outlast the server."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from xenogym.envs.core import InputError
from xenogym.envs.errors import without_repeats
from xenogym.envs.files.settings import Settings, validate, validation_error
from xenogym.envs.files.text import exists, read_text
from xenogym.evaluate.out_folder import write_file
from xenogym.evaluate.replays import Recorder, Replay
from xenogym.evaluate.replays.files import MAX_REPLAY_BYTES
from xenogym.evaluate.replays.recording import can_make
from xenogym.web.errors import ApiError

NAME = re.compile(r"[a-z0-9_-]{1,100}")


class SavedSession(Settings):
    digest: str
    later_digests: list[str] = []  # noqa: RUF012
    """Of the tokens that were made for carrying on in another browser."""
    seats: list[int] = Field(min_length=1)
    moments: int
    """How many snapshots it has been shown."""
    moves_shown: int | None = None


class SavedMatch(Settings):
    version: int = 1
    people: list[SavedSession] = Field(min_length=1)
    agents: dict[str, str]
    abandoned: bool
    replay: Replay

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        seats = [seat for person in self.people for seat in person.seats]
        if len(set(seats) & set(range(len(self.replay.players)))) != len(seats):
            raise validation_error("its people hold seats that it does not have")
        return self


class SavedMatches:
    """Open matches lie in `.open`. Closed ones go to `.closed`, and leave a replay in sight."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open, self._closed = folder / ".open", folder / ".closed"

    def open_files(self) -> list[Path]:
        """The one that has been left alone for longest comes first."""
        return sorted(self._open.glob("*.json"), key=lambda file: file.stat().st_mtime)

    def find(self, name: str, or_closed: bool = True) -> Path:
        folders = [self._closed, self._open] if or_closed else [self._open]
        paths = [folder / f"{name}.json" for folder in folders if NAME.fullmatch(name)]
        if (path := next(filter(exists, paths), None)) is None:
            raise ApiError(404, "unknown", "There is no such game on this server.")
        return path

    def read(self, path: Path) -> SavedMatch:
        try:
            text = read_text(path, MAX_REPLAY_BYTES)
            return validate(SavedMatch, json.loads(text, object_pairs_hook=without_repeats))
        except (ValueError, RecursionError):
            raise ApiError(409, "damaged", f"The saved game {path.name} is damaged.") from None

    def keep_open(self, name: str, saved: SavedMatch) -> None:
        _write(self._open / f"{name}.json", saved)

    def close(self, name: str, saved: SavedMatch, replay: Replay) -> None:
        replay.save(self.folder / f"{name}.json")
        _write(self._closed / f"{name}.json", saved)
        (self._open / f"{name}.json").unlink(missing_ok=True)

    def give_up(self, path: Path) -> None:
        """Close a match without its agents. A file that cannot be played is only set aside."""
        try:
            saved = self.read(path)
            *_, recorder = play_again(saved.replay)
            replay = recorder.replay(list(saved.replay.players.values()))
        except (ApiError, InputError):
            path.rename(path.with_suffix(".damaged"))
        else:
            self.close(path.stem, saved.model_copy(update={"abandoned": True}), replay)


def _write(path: Path, saved: SavedMatch) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the seeds
    write_file(path, saved.model_dump_json())


def play_again(replay: Replay) -> Iterator[Recorder]:
    """Yield one recorder at the deal, and again after each move."""
    recorder = Recorder(replay.load_game(), replay.seed)
    if list(replay.players) != list(recorder.game.seats):
        raise ApiError(409, "damaged", "The saved game has other seats than its options give.")
    yield recorder
    for number, move in enumerate(replay.moves, 1):
        if not can_make(recorder.state, move):
            raise ApiError(409, "damaged", f"The rules no longer allow this game's move {number}.")
        recorder.repeat(move)
        yield recorder
