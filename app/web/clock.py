"""The real time that a person takes over a timed decision."""

from time import monotonic

from xenogym.envs.core import State


class Clock:
    """It runs from when the question is first sent, and never while the server is down."""

    def __init__(self) -> None:
        self._asked_at: float | None = None

    def start(self) -> None:
        if self._asked_at is None:
            self._asked_at = monotonic()

    def reset(self) -> None:
        self._asked_at = None

    def seconds_left(self, state: State) -> float | None:
        allowed = state.seconds_left()
        if allowed is None or self._asked_at is None:
            return None
        return max(0.0, allowed - (monotonic() - self._asked_at))

    def seconds_spent(self, state: State) -> float:
        """Never quite all: the move came in time, or the match would have moved on."""
        allowed, left = state.seconds_left(), self.seconds_left(state)
        if allowed is None or left is None:
            return 0.0
        return max(0.0, round(allowed - left - 0.01, 2))
