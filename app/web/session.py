"""One holder of a token, and the snapshots of the game that they have been shown."""

import hashlib
import hmac
import secrets
from collections import deque
from typing import NamedTuple

from xenogym.envs.core import State
from xenogym.envs.core.parts.log import added
from xenogym.envs.drawing.table import Offer
from xenogym.evaluate.replays import Recorder

KEPT_SNAPSHOTS = 300
SPARE_TOKENS = 8


class Snapshot(NamedTuple):
    number: int
    """Clients know this as the `moment`."""
    state: State
    seat: int
    """Whose view it is, of the seats that the person holds."""
    fresh: int
    """How many lines of that seat's log are new."""
    since: State
    """The position in which the person last chose. All that came after it is news to them."""


class Session:
    """A snapshot is taken only when this person learns something, so its number tells no secret."""

    def __init__(self, digests: list[str], seats: list[int], snapshots_so_far: int = 0) -> None:
        self.digests = digests
        self.seats = seats
        self.snapshots: deque[Snapshot] = deque(maxlen=KEPT_SNAPSHOTS)
        self.count = snapshots_so_far
        self.is_asked = False
        self.run: Offer | None = None
        """The run of moves that is being played for them."""
        self.moves_shown = 0
        """How many moves had been made in the latest snapshot."""
        self._seat = seats[0]
        self._log: list[str] = []
        self._since: State | None = None

    def holds(self, token: str) -> bool:
        return any(hmac.compare_digest(digest, digest_of(token)) for digest in self.digests)

    def new_token(self) -> str:
        """The first token, and the last few that followed it, all stay good."""
        token = secrets.token_urlsafe(24)
        self.digests = [*self.digests[:1], *self.digests[1:][-SPARE_TOKENS:], digest_of(token)]
        return token

    def update(self, recorder: Recorder, is_asked: bool) -> None:
        """Keep this position if it is news, or is to be answered, or follows an answer."""
        state = recorder.state
        log = state.events(self._seat)
        if self.snapshots and not (is_asked or self.is_asked or state.over or log != self._log):
            return
        fresh = len(added(self._log, log)) if self.snapshots else 0
        if is_asked and state.to_move != self._seat:
            self._seat = state.to_move
            log = state.events(self._seat)
        self._log, self.is_asked, self.moves_shown = log, is_asked, len(recorder.moves)
        self.count += 1
        kept = state.clone()
        self._since = self._since or kept
        fresh = min(fresh, len(log))
        self.snapshots.append(Snapshot(self.count, kept, self._seat, fresh, self._since))

    def chose_in(self, state: State) -> None:
        """Count what is new from this position, which must not change."""
        self._since, self._log = state, state.events(self._seat)

    def after(self, number: int | None) -> Snapshot | None:
        """The next snapshot that is still kept. With no number, the latest."""
        if number is None or number > self.count:
            return self.snapshots[-1]
        return next((snapshot for snapshot in self.snapshots if snapshot.number > number), None)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
