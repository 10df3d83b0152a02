"""The opponents of one side in self-play."""

from contextlib import suppress

from xenogym.agents.bot_file import Bot
from xenogym.agents.catalogue import agent
from xenogym.agents.control import against
from xenogym.agents.seating import seat_learner
from xenogym.envs.core import Agent, Game, InputError
from xenogym.train.config import Pool, Stage
from xenogym.train.lineups import Opponents

LATEST = "(latest)"  # no agent can have a name like these
SNAPSHOT = "(step {})"
MEMORY = 100  # games
LEAST_PRIORITY = 0.05  # so that an opponent that is always beaten is not forgotten


class OpponentPool(Opponents):
    """The latest rival, older snapshots of it and fixed agents. Those that win are met more."""

    def __init__(self, game: Game, side: str, stage: Stage, win_rates: dict[str, float]) -> None:
        """`win_rates` are the learner's against each member, and are kept up to date in place."""
        super().__init__(side, _able_to_face(game, side, stage.weighted_opponents))
        self._game = game
        self._settings = stage.pool or Pool()
        self._win_rates = win_rates
        self.snapshots: dict[int, Bot] = {}
        self.bots: dict[str | None, Agent] = {}

    def agent(self, name: str | None, game: Game) -> Agent | None:
        return self.bots.get(name) or super().agent(name, game)

    def meet(self, latest: Bot) -> None:
        self.bots[LATEST] = agent(latest, self._game)

    def add_snapshot(self, bot: Bot) -> None:
        steps = bot.header.steps
        self.snapshots[steps] = bot
        self.bots[SNAPSHOT.format(steps)] = agent(bot, self._game)
        self._win_rates.setdefault(SNAPSHOT.format(steps), self._win_rate(LATEST))
        if len(self.snapshots) > self._settings.size:
            weakest = max(self.snapshots, key=lambda taken: self._win_rate(SNAPSHOT.format(taken)))
            name = SNAPSHOT.format(weakest)
            del self.snapshots[weakest], self.bots[name], self._win_rates[name]

    def weights(self) -> dict[str | None, float]:
        others = self._weights | {SNAPSHOT.format(steps): 1.0 for steps in self.snapshots}
        priorities = {name: weight * self._priority(name) for name, weight in others.items()}
        if not priorities:
            return {LATEST: 1.0}
        latest, total = self._settings.latest, sum(priorities.values())
        return {LATEST: latest} | {
            name: (1 - latest) * priority / total for name, priority in priorities.items()
        }

    def record(self, name: str | None, win_share: float) -> None:
        if name in self.bots or name in self._weights:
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
