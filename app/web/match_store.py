"""All of a server's matches, kept on disk so that they outlast it."""

import json
import re
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xenogym.envs.core import InputError
from xenogym.envs.files.settings import Settings, validate
from xenogym.envs.files.text import exists, read_text
from xenogym.evaluate.out_folder import write_file
from xenogym.evaluate.replays import Recorder, Replay
from xenogym.evaluate.replays.files import MAX_REPLAY_BYTES, new_name
from xenogym.evaluate.replays.recording import can_make
from xenogym.web.allowlist import Allowlist
from xenogym.web.errors import ApiError
from xenogym.web.match import Match
from xenogym.web.requests import NewMatch
from xenogym.web.seating import load_game, make_agents, seat_people
from xenogym.web.session import Session, digest_of

MOST_OPEN = 64
IDLE_SECONDS = 24 * 3600  # after which a game may be closed to make room
NAME = re.compile(r"[a-z0-9_-]{1,100}")


class SavedSession(Settings):
    digest: str
    seats: list[int]
    moments: int
    """How many snapshots it has been shown."""


class SavedMatch(Settings):
    version: int = 1
    people: list[SavedSession]
    agents: dict[str, str]
    abandoned: bool
    replay: Replay


class MatchStore:
    def __init__(self, folder: Path, allowlist: Allowlist, seed: int | None = None) -> None:
        self.folder = folder
        self.allowlist = allowlist
        self._seed = seed
        self._open, self._closed = folder / ".open", folder / ".closed"
        self._matches: dict[str, Match] = {}
        self._saved: dict[str, tuple[int, bool]] = {}
        self._lock = threading.RLock()

    def create(self, request: NewMatch) -> tuple[Match, list[str]]:
        """Returns the match, and a token for each of its people."""
        game = load_game(request, self.allowlist)
        agents = make_agents(game, request.agents, self.allowlist)
        recorder = Recorder(game, self._seed if request.seed is None else request.seed)
        seats = seat_people(recorder.state, request.people, recorder.seed)
        tokens = [secrets.token_urlsafe(24) for _ in seats]
        sessions = [Session(digest_of(token), held) for token, held in zip(tokens, seats)]
        match = Match(new_name(game), recorder, sessions, agents)
        with self._lock:
            self._make_room()
            self._save(match)
            self._cache(match)
        return match, tokens

    @contextmanager
    def hold(self, name: str, token: str, play: bool = True) -> Iterator[tuple[Match, Session]]:
        """Hold a match for one request, and save whatever happens in it."""
        with self._lock:
            match = self._matches.get(name) or self._restore(name, token)
            self._cache(match)
        if (session := match.session(token)) is None:
            raise _no_seat()
        with match.lock:
            try:
                if play:
                    match.catch_up()
                yield match, session
            finally:
                self._save(match)

    def _cache(self, match: Match) -> None:
        """Open matches stay in memory, with the last few that were closed."""
        self._matches.pop(match.name, None)
        self._matches[match.name] = match
        closed = [name for name, (_, is_closed) in list(self._saved.items()) if is_closed]
        for name in [cached for cached in self._matches if cached in closed][:-8]:
            del self._matches[name], self._saved[name]

    def _make_room(self) -> None:
        files = sorted(self._open.glob("*.json"), key=lambda file: file.stat().st_mtime)
        if len(files) < MOST_OPEN:
            return
        if time.time() - files[0].stat().st_mtime < IDLE_SECONDS:
            raise ApiError(429, "full", f"{MOST_OPEN} games are open. Finish or leave one first.")
        self._matches.pop(files[0].stem, None)
        try:
            saved = self._read(files[0])
            replay = _play_again(saved.replay).replay(list(saved.replay.players.values()))
        except (ApiError, InputError):
            files[0].rename(files[0].with_suffix(".damaged"))
        else:
            self._close(files[0].stem, saved.model_copy(update={"abandoned": True}), replay)

    def _save(self, match: Match) -> None:
        progress = len(match.recorder.moves), match.is_closed
        if self._saved.get(match.name) == progress:
            return
        saved = SavedMatch(
            people=[
                SavedSession(digest=session.digest, seats=session.seats, moments=session.count)
                for session in match.sessions
            ],
            agents={side: agent.name for side, agent in match.agents.items()},
            abandoned=match.abandoned,
            replay=match.replay(logs=False),
        )
        try:
            if match.is_closed:
                self._close(match.name, saved, match.replay())
            else:
                self._write(self._open / f"{match.name}.json", saved)
        except (InputError, OSError) as error:
            raise ApiError(507, "not_saved", f"The game cannot be saved: {error}") from None
        self._saved[match.name] = progress

    def _close(self, name: str, saved: SavedMatch, replay: Replay) -> None:
        replay.save(self.folder / f"{name}.json")
        self._write(self._closed / f"{name}.json", saved)
        (self._open / f"{name}.json").unlink(missing_ok=True)

    def _write(self, path: Path, saved: SavedMatch) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the seeds
        write_file(path, saved.model_dump_json())

    def _read(self, path: Path) -> SavedMatch:
        try:
            return validate(SavedMatch, json.loads(read_text(path, MAX_REPLAY_BYTES)))
        except ValueError:
            raise ApiError(409, "damaged", f"The saved game {path.name} is damaged.") from None

    def _restore(self, name: str, token: str) -> Match:
        paths = [folder / f"{name}.json" for folder in (self._closed, self._open)]
        path = next(filter(exists, paths), None) if NAME.fullmatch(name) else None
        if path is None:
            raise ApiError(404, "unknown", "There is no such game on this server.")
        saved = self._read(path)
        # Each is shown the present again, under the number that it had.
        sessions = [Session(held.digest, held.seats, held.moments - 1) for held in saved.people]
        if not any(session.holds(token) for session in sessions):
            raise _no_seat()
        recorder = _play_again(saved.replay)
        match = Match(
            name, recorder, sessions, make_agents(recorder.game, saved.agents, self.allowlist)
        )
        match.abandoned = saved.abandoned
        self._saved[name] = len(recorder.moves), match.is_closed
        return match


def _play_again(replay: Replay) -> Recorder:
    recorder = Recorder(replay.load_game(), replay.seed)
    for number, move in enumerate(replay.moves, 1):
        if not can_make(recorder.state, move):
            raise ApiError(409, "damaged", f"The rules no longer allow this game's move {number}.")
        recorder.repeat(move)
    return recorder


def _no_seat() -> ApiError:
    return ApiError(403, "no_seat", "That token is for no seat of this game.")
