"""A time limit for each move, so that an agent that hangs is stopped and named."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from xenogym.envs.core import Agent, InputError, View

MAX_MOVE_SECONDS = 86_400
TICKS = 10  # in the time that one move may take
SHORTEST_TICK = 0.001

Returned = TypeVar("Returned")


class TooSlow(InputError):
    """An agent took longer over one move than the limit allows."""


class _Alarm(BaseException):
    """It passes through an agent's `except Exception`."""


class MoveLimit:
    """It counts a timer's ticks and not seconds, so a job that is suspended blames no agent."""

    def __init__(self, seconds: float) -> None:
        """0 is no limit."""
        self._seconds = seconds
        self._ticks: int | None = None  # since the move began, if one is being made

    @contextmanager
    def enforced(self) -> Iterator[None]:
        """Only a signal can wake a sleeping agent. A program's own use of it is left alone."""
        if (
            sys.platform == "win32"
            or not self._seconds
            or threading.current_thread() is not threading.main_thread()
            or signal.getsignal(signal.SIGALRM) != signal.SIG_DFL
        ):
            yield
            return
        tick = max(self._seconds / TICKS, SHORTEST_TICK)
        signal.signal(signal.SIGALRM, self._tick)
        try:
            signal.setitimer(signal.ITIMER_REAL, tick, tick)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, signal.SIG_DFL)

    def _tick(self, *_: object) -> None:
        if self._ticks is not None:
            self._ticks += 1
            if self._ticks > TICKS:
                raise _Alarm

    def call(self, name: str, method: Callable[..., Returned], *arguments: Any) -> Returned:
        try:
            self._ticks = 0
            try:
                return method(*arguments)
            finally:
                ticks, self._ticks = self._ticks, None
                if ticks > TICKS:  # The agent may have caught the alarm.
                    raise _Alarm
        except _Alarm:
            self._ticks = None
            cause = f"took over {self._seconds:g} s for one move, which is the limit (move_seconds)"
            raise TooSlow(f"agent {name} {cause}") from None


class LimitedAgent(Agent):
    """Another agent, which must also begin each game within the limit."""

    def __init__(self, agent: Agent, limit: MoveLimit) -> None:
        super().__init__(agent.name, agent.seed)
        self._agent = agent
        self._limit = limit

    def for_seat(self) -> Agent:
        return LimitedAgent(self._limit.call(self.name, self._agent.for_seat), self._limit)

    def reset(self, seat: int, seed: int) -> None:
        self._limit.call(self.name, self._agent.reset, seat, seed)

    def _choose(self, view: View) -> int:
        return self._limit.call(self.name, self._agent.act, view)

    def details(self) -> dict[str, Any]:
        return self._agent.details()
