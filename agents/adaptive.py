"""An opponent that changes its level from game to game, to hold a player near a win rate."""

import threading
from typing import Any, NamedTuple

from xenogym.envs.core import WIN, Agent, State, View
from xenogym.envs.core.engine import internals

STEP = 1.0  # the levels between a win and a loss
MOST_OPEN = 4096  # The games beyond this many are taken to have been abandoned.

_lock = threading.Lock()  # A server plays each game in a thread of its own.


class OpenGame(NamedTuple):
    state: State
    level: int
    seats: set[int]


class Standing:
    """The level that all the copies of one adaptive agent share.

    Nothing tells an agent how a game ended, so this keeps each game, and reads nothing of it but
    the outcomes once it is over.
    """

    def __init__(self, level: float, levels: int, target: float) -> None:
        self.level = level
        self.target = target
        self._levels = levels
        self._open: dict[int, OpenGame] = {}

    def level_in(self, view: View) -> int:
        """It holds for the whole of a game, in every seat."""
        state = internals.state_of(view)
        with _lock:
            if id(state) not in self._open:
                self.settle()
                self._open[id(state)] = OpenGame(state, round(self.level), set())
            game = self._open[id(state)]
            game.seats.add(view.seat)
            return game.level

    def settle(self) -> None:
        """Take in the games that have ended."""
        for game in [game for game in self._open.values() if game.state.over]:
            self.level = min(max(self.level + STEP * self._surprise(game), 1), self._levels)
        playing = [(key, game) for key, game in self._open.items() if not game.state.over]
        self._open = dict(playing[-MOST_OPEN:])

    def _surprise(self, game: OpenGame) -> float:
        """With no opponents it is the player's team-mate, and so eases off when they win."""
        state, seats = game.state, range(len(game.state.game.seats))
        sides = {state.starting_side(seat) for seat in game.seats}
        rivals = [
            seat
            for seat in seats
            if seat not in game.seats
            and (state.game.free_for_all or state.starting_side(seat) not in sides)
        ]
        outcomes = [state.outcomes()[seat] for seat in rivals or game.seats]
        excess = outcomes.count(WIN) / len(outcomes) - self.target
        return excess if rivals else -excess

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_open": {}}


class Adaptive(Agent):
    def __init__(self, name: str, seed: int, levels: list[Agent], standing: Standing) -> None:
        super().__init__(name, seed)
        self._levels = levels
        self._standing = standing

    @property
    def level(self) -> int:
        """The level at which it would begin a game now."""
        with _lock:
            self._standing.settle()
        return round(self._standing.level)

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        for agent in self._levels:
            agent.reset(seat, seed)

    def _choose(self, view: View) -> int:
        return self._levels[self._standing.level_in(view) - 1].act(view)

    def for_seat(self) -> Agent:
        levels = [agent.for_seat() for agent in self._levels]
        return Adaptive(self.name, self.seed, levels, self._standing)

    def details(self) -> dict[str, Any]:
        return self._levels[-1].details() | {"name": self.name, "target": self._standing.target}


def adapts(agent: Agent) -> bool:
    """Whether its play depends on the games before, so that they must be played in order."""
    details = agent.details()
    return any("target" in one for one in (details, *details.get("sides", {}).values()))
