"""Timing moves, and pinning a crash, a hang or an illegal move on the agent at fault."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from xenogym.envs.core import Agent, View
from xenogym.evaluate.matches import MatchSetup, is_built_in, study_games
from xenogym.evaluate.move_limit import LimitedAgent, MoveLimit, TooSlow
from xenogym.evaluate.statistics import Mean
from xenogym.evaluate.tally import Tally

LONGEST_MESSAGE = 500
MOVE_SECONDS = 60

Returned = TypeVar("Returned")


@dataclass
class Failure(Exception):
    agent: str | None
    """None if the process died, so that nobody can say whose fault it was."""
    side: str | None
    error: str

    def __reduce__(self) -> tuple[Any, ...]:
        return Failure, (self.agent, self.side, self.error)


class TimedAgent(Agent):
    def __init__(self, agent: Agent, side: str, clock: Mean) -> None:
        super().__init__(agent.name, agent.seed)
        self._agent = agent
        self._side = side
        self._clock = clock

    def _call(self, method: Callable[..., Returned], *arguments: Any) -> Returned:
        try:
            return method(*arguments)
        except (Exception, SystemExit) as error:
            kind = "" if isinstance(error, TooSlow) else f"{type(error).__name__}: "
            cause = f"{kind}{error}"[:LONGEST_MESSAGE]
            printable = "".join(letter if letter.isprintable() else " " for letter in cause)
            raise Failure(self.name, self._side, printable) from None

    def for_seat(self) -> Agent:
        return TimedAgent(self._call(self._agent.for_seat), self._side, self._clock)

    def reset(self, seat: int, seed: int) -> None:
        self._call(self._agent.reset, seat, seed)

    def _choose(self, view: View) -> int:
        start = time.perf_counter()
        action = self._call(self._agent.act, view)
        self._clock.add(time.perf_counter() - start)
        return self._call(_checked, view, action)


def _checked(view: View, action: Any) -> int:
    if not isinstance(action, int) or action not in view.legal_actions():
        view.describe(action)  # which raises IllegalAction, with the cause, unless it is legal
    return int(action)


class Share(NamedTuple):
    """Some of a cell's games."""

    numbers: range
    counted: bool
    timed: bool
    move_seconds: float | None = None


def play_guarded(setup: MatchSetup, share: Share) -> tuple[Tally, dict[str, Mean]] | Failure:
    """The games, and the seconds that each side took for a move, if it was timed."""
    if not share.timed and is_built_in(setup):
        with suppress(Exception):  # Playing one by one will show whose fault it was.
            return study_games(setup, share.numbers, share.counted), {}
    clocks = {side: Mean() for side in setup.agents}
    limit = MoveLimit(MOVE_SECONDS if share.move_seconds is None else share.move_seconds)
    agents: dict[str, Agent] = {}
    for side, agent in setup.agents.items():
        has_own_limit = share.move_seconds is None and "guide" in agent.details()  # It searches.
        limited = agent if has_own_limit else LimitedAgent(agent, limit)
        agents[side] = TimedAgent(limited, side, clocks[side])
    try:
        with limit.enforced():
            return study_games(setup._replace(agents=agents), share.numbers, share.counted), clocks
    except Failure as failure:
        return failure
