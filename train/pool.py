"""The opponents of one side in self-play."""

from contextlib import suppress

from xenogym.agents.bot_file import Bot
from xenogym.agents.catalogue import agent
from xenogym.agents.control import against
from xenogym.agents.seating import seat_learner
from xenogym.envs.core import Game, InputError
from xenogym.train.config import Pool, Stage
from xenogym.train.lineups import LATEST, Opponents, Variants, fixed_opponents

SNAPSHOT = "(step {})"  # No agent can have a name like this.
MEMORY = 100  # games
LEAST_PRIORITY = 0.05  # so that an opponent that is always beaten is not forgotten


class OpponentPool:
    """The latest rival, older snapshots of it and fixed agents. Those that win are met more."""

    def __init__(
        self, variants: Variants, side: str, stage: Stage, win_rates: dict[str, float]
    ) -> None:
        """`win_rates` are the learner's against each member, and are kept up to date in place."""
        self._game = game = variants.games[0]
        self._fixed = _able_to_face(game, side, stage.weighted_opponents)
        self._newcomers = fixed_opponents(variants, side, self._fixed).agents
        self._settings = stage.pool or Pool()
        self._win_rates = win_rates
        self.snapshots: dict[int, Bot] = {}

    def news(self) -> Opponents:
        """The weight of every member, and the agents that have joined since the last call."""
        newcomers, self._newcomers = self._newcomers, {}
        return Opponents(self.weights(), newcomers)

    def add_snapshot(self, bot: Bot) -> None:
        name = SNAPSHOT.format(bot.header.steps)
        self.snapshots[bot.header.steps] = bot
        self._newcomers[name, bot.header.side] = agent(bot, self._game)
        self._win_rates.setdefault(name, self._win_rate(LATEST))
        if len(self.snapshots) > self._settings.size:
            weakest = max(self.snapshots, key=lambda taken: self._win_rate(SNAPSHOT.format(taken)))
            del self.snapshots[weakest], self._win_rates[SNAPSHOT.format(weakest)]

    def weights(self) -> dict[str | None, float]:
        others = self._others()
        priorities = {name: weight * self._priority(name) for name, weight in others.items()}
        if not priorities:
            return {LATEST: 1.0}
        latest, total = self._settings.latest, sum(priorities.values())
        return {LATEST: latest} | {
            name: (1 - latest) * priority / total for name, priority in priorities.items()
        }

    def _others(self) -> dict[str | None, float]:
        return self._fixed | {SNAPSHOT.format(steps): 1.0 for steps in self.snapshots}

    def record(self, name: str | None, win_share: float) -> None:
        """Hear what share of its seats the learner won in a game against `name`."""
        if name == LATEST or name in self._others():
            rate = self._win_rate(name)
            self._win_rates[str(name)] = rate + (win_share - rate) / MEMORY

    def _win_rate(self, name: str | None) -> float:
        return self._win_rates.get(str(name), 0.5)

    def _priority(self, name: str | None) -> float:
        return LEAST_PRIORITY + (1 - self._win_rate(name)) ** 2


def _able_to_face(
    game: Game, side: str, weights: dict[str | None, float]
) -> dict[str | None, float]:
    """A bot plays only the side that it was made for."""
    able = {}
    for name, weight in weights.items():
        with suppress(InputError):
            seat_learner(against(game, name), side, opponent=name)
            able[name] = weight
    return able
