"""One holder of a token, and the snapshots of the game that they have been shown."""

import hashlib
import hmac
from collections import deque
from typing import NamedTuple

from xenogym.envs.core import State
from xenogym.envs.core.parts.log import added

KEPT_SNAPSHOTS = 300


class Snapshot(NamedTuple):
    number: int
    """Clients know this as the `moment`."""
    state: State
    seat: int
    """Whose view it is, of the seats that the person holds."""
    fresh: int
    """How many lines of that seat's log are new."""


class Session:
    """A snapshot is taken only when this person learns something, so its number tells no secret."""

    def __init__(self, digest: str, seats: list[int], snapshots_so_far: int = 0) -> None:
        self.digest = digest
        self.seats = seats
        self.snapshots: deque[Snapshot] = deque(maxlen=KEPT_SNAPSHOTS)
        self.count = snapshots_so_far
        self.is_asked = False
        self._seat = seats[0]
        self._log: list[str] = []

    def holds(self, token: str) -> bool:
        return hmac.compare_digest(self.digest, digest_of(token))

    def update(self, state: State, is_asked: bool) -> None:
        """Keep this position if it is news, or is to be answered, or follows an answer."""
        log = state.events(self._seat)
        if self.snapshots and not (is_asked or self.is_asked or state.over or log != self._log):
            return
        fresh = len(added(self._log, log)) if self.snapshots else 0
        if is_asked and state.to_move != self._seat:
            self._seat = state.to_move
            log = state.events(self._seat)
        self._log, self.is_asked = log, is_asked
        self.count += 1
        self.snapshots.append(Snapshot(self.count, state.clone(), self._seat, min(fresh, len(log))))

    def after(self, number: int | None) -> Snapshot | None:
        """The next snapshot that is still kept. With no number, the latest."""
        if number is None or number > self.count:
            return self.snapshots[-1]
        return next((snapshot for snapshot in self.snapshots if snapshot.number > number), None)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
