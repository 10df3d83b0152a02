"""All of a server's matches, kept on disk so that they outlast it."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xenogym.envs.core import InputError
from xenogym.evaluate.replays import Recorder
from xenogym.evaluate.replays.files import new_name
from xenogym.web.allowlist import Allowlist
from xenogym.web.errors import ApiError
from xenogym.web.match import Match
from xenogym.web.requests import NewMatch
from xenogym.web.saved_matches import SavedMatch, SavedMatches, SavedSession, play_again
from xenogym.web.seating import load_game, make_agents, seat_people
from xenogym.web.session import Session

MOST_OPEN = 64
IDLE_SECONDS = 24 * 3600  # after which a game may be closed to make room


class MatchStore:
    def __init__(self, folder: Path, allowlist: Allowlist, seed: int | None = None) -> None:
        self.files = SavedMatches(folder)
        self.allowlist = allowlist
        self._seed = seed
        self._matches: dict[str, Match] = {}
        self._saved: dict[str, tuple[int, bool]] = {}
        self._lock = threading.RLock()

    def create(self, request: NewMatch) -> tuple[Match, list[str]]:
        """Returns the match, and a token for each of its people."""
        game = load_game(request, self.allowlist)
        agents = make_agents(game, request.agents, self.allowlist)
        recorder = Recorder(game, self._seed if request.seed is None else request.seed)
        seats = seat_people(recorder.state, request.people, recorder.seed)
        sessions = [Session([], held) for held in seats]
        tokens = [session.new_token() for session in sessions]
        match = Match(new_name(game), recorder, sessions, agents)
        with self._lock:
            self._make_room()
            self._save(match)
            self._cache(match)
        return match, tokens

    @contextmanager
    def hold(self, name: str, token: str, play: bool = True) -> Iterator[tuple[Match, Session]]:
        """Hold a match for one request, and save whatever happens in it."""
        match = self._find(name, token)
        if (session := match.session(token)) is None:
            raise _no_seat()
        with match.lock:
            try:
                if play:
                    match.catch_up()
                yield match, session
            finally:
                self._save(match)

    def new_token(self, name: str) -> str:
        """For carrying on in another browser. With several people, it could be a rival who asks."""
        match = self._find(name, None)
        if len(match.sessions) > 1:
            raise ApiError(
                403, "no_seat", "Several people play this game, so each needs their key."
            )
        with match.lock:
            token = match.sessions[0].new_token()
            self._saved.pop(name, None)
            self._save(match)
        return token

    def remove(self, name: str) -> None:
        """End an open match, even if it is damaged or has lost an agent."""
        with self._lock:
            path, match = self.files.find(name, or_closed=False), self._matches.get(name)
            if match is None:
                self.files.give_up(path)
                return
        with match.lock:
            match.abandon()
            self._save(match)

    def _find(self, name: str, token: str | None) -> Match:
        with self._lock:
            match = self._matches.get(name) or self._restore(name, token)
            self._cache(match)
        return match

    def _cache(self, match: Match) -> None:
        """Open matches stay in memory, with the last few that were closed."""
        self._matches.pop(match.name, None)
        self._matches[match.name] = match
        closed = [name for name, (_, is_closed) in list(self._saved.items()) if is_closed]
        for name in [cached for cached in self._matches if cached in closed][:-8]:
            del self._matches[name], self._saved[name]

    def _make_room(self) -> None:
        files = self.files.open_files()
        if len(files) < MOST_OPEN:
            return
        if time.time() - files[0].stat().st_mtime < IDLE_SECONDS:
            raise ApiError(429, "full", f"{MOST_OPEN} games are open. Finish or remove one first.")
        self._matches.pop(files[0].stem, None)
        self.files.give_up(files[0])

    def _save(self, match: Match) -> None:
        progress = len(match.recorder.moves), match.is_closed
        if self._saved.get(match.name) == progress:
            return
        saved = SavedMatch(
            people=[_as_saved(session) for session in match.sessions],
            agents={side: agent.name for side, agent in match.agents.items()},
            abandoned=match.abandoned,
            replay=match.replay(logs=False),
        )
        try:
            if match.is_closed:
                self.files.close(match.name, saved, match.replay())
            else:
                self.files.keep_open(match.name, saved)
        except (InputError, OSError) as error:
            raise ApiError(507, "not_saved", f"The game cannot be saved: {error}") from None
        self._saved[match.name] = progress

    def _restore(self, name: str, token: str | None) -> Match:
        saved = self.files.read(self.files.find(name))
        # Each is shown the present again, under the number that it had.
        sessions = [
            Session([held.digest, *held.later_digests], held.seats, held.moments - 1)
            for held in saved.people
        ]
        if token is not None and not any(session.holds(token) for session in sessions):
            raise _no_seat()
        for recorder in play_again(saved.replay):
            _show_held_back(recorder, saved, sessions)
        agents = make_agents(recorder.game, saved.agents, self.allowlist)
        match = Match(name, recorder, sessions, agents)
        match.abandoned = saved.abandoned
        self._saved[name] = len(recorder.moves), match.is_closed
        return match


def _as_saved(session: Session) -> SavedSession:
    return SavedSession(
        digest=session.digests[0],
        later_digests=session.digests[1:],
        seats=session.seats,
        moments=session.count,
        moves_shown=session.moves_shown,
    )


def _show_held_back(recorder: Recorder, saved: SavedMatch, sessions: list[Session]) -> None:
    """Where roles are secret, someone who is waiting sees no more after a restart than before."""
    made = len(recorder.moves)
    if recorder.game.secret_roles and len(sessions) > 1 and made < len(saved.replay.moves):
        for session, held in zip(sessions, saved.people):
            if held.moves_shown == made:
                session.update(recorder, is_asked=False)


def _no_seat() -> ApiError:
    return ApiError(403, "no_seat", "That token is for no seat of this game.")
