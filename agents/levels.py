"""A bot that makes a person's mistakes: it settles for the next best move, and misses threats."""

import math
from itertools import pairwise
from typing import Any

from xenogym.agents.bot_file import Bot
from xenogym.agents.networks import Network, network_of
from xenogym.agents.neural import NeuralAgent
from xenogym.envs.core import Agent, Game, Rng, View

HOTTEST = 100.0  # multiplies the bot's temperature, at a lapse of 1
MOST_HEEDLESS = 0.5  # the share of decisions in which it then misses threats
MOST_RELUCTANT = 3.0  # the log-odds of passing over a move, at a lapse of 2
CLOSE_CALL = 0.02  # far more than the rounding that a batch adds to a score


class FallibleAgent(NeuralAgent):
    """At a `lapse` of 0 it is nearly the bot itself, and at 1 it takes the best move half the time.

    Where the first few moves are all good, that is not weak enough. So from 1 to 2, it goes ever
    farther down its ranking.
    """

    def __init__(self, name: str, seed: int, bot: Bot, game: Game, lapse: float) -> None:
        temperature = bot.header.architecture.temperature * HOTTEST ** min(lapse, 1)
        super().__init__(name, seed, network_of(bot, game), temperature, greedy=False)
        self.lapse = lapse
        self._heedlessness = MOST_HEEDLESS * min(lapse, 1)
        self._reluctance = MOST_RELUCTANT * max(lapse - 1, 0)
        self._heedless = network_of(without_threats(bot, game), game)

    def probabilities(self, view: View) -> dict[int, float]:
        chances: dict[int, float] = {}
        share = self._heedlessness
        for network, weight in ((self.network, 1 - share), (self._heedless, share)):
            ranked = _rankings(network, [view])[0] if view.legal_actions() else []
            for (_, move), passing in zip(ranked, self._passing(ranked)):
                chances[move] = chances.get(move, 0.0) + weight * (1 - passing)
                weight *= passing
        return chances

    def act_together(self, agents: list[Agent], views: list[View]) -> list[int]:
        """All but plain choices of the best move are made again alone, as in `NeuralAgent`."""
        dice = [agent.move_rng(view) for agent, view in zip(agents, views)]
        networks = [self._pick_network(rng) for rng in dice]
        moves = [0] * len(views)
        for network in (self.network, self._heedless):
            places = [place for place, used in enumerate(networks) if used is network]
            for place, ranked in zip(places, _rankings(network, [views[at] for at in places])):
                if len(views) == 1:
                    moves[place] = self._go_down(ranked, dice[place])
                elif self._surely_keeps_the_best(ranked, dice[place]):
                    moves[place] = ranked[0][1]
                else:
                    moves[place] = agents[place].act(views[place])
        return moves

    def _pick_network(self, rng: Rng) -> Network:
        return self._heedless if rng.random() < self._heedlessness else self.network

    def _passing(self, ranked: list[tuple[float, int]]) -> list[float]:
        """The chance of passing over each move. The nearer the next is, the likelier that is."""
        gaps = [better - worse for (better, _), (worse, _) in pairwise(ranked)]
        log_odds = [self._reluctance - gap / self.temperature for gap in gaps]
        return [0.5 + 0.5 * math.tanh(0.5 * one) for one in log_odds] + [0.0]

    def _go_down(self, ranked: list[tuple[float, int]], rng: Rng) -> int:
        chances = zip(ranked, self._passing(ranked))
        return next(move for (_, move), passing in chances if rng.random() >= passing)

    def _surely_keeps_the_best(self, ranked: list[tuple[float, int]], rng: Rng) -> bool:
        if len(ranked) == 1:
            return True
        nearer = [(ranked[0][0] - CLOSE_CALL, 0), ranked[1]]
        return nearer[0][0] > ranked[1][0] and rng.random() >= self._passing(nearer)[0]

    def details(self) -> dict[str, Any]:
        return {"name": self.name, **self.network.identity, "lapse": self.lapse}


def _rankings(network: Network, views: list[View]) -> list[list[tuple[float, int]]]:
    """Each view's moves with their scores, best first."""
    shortlists, scores = network.score(views) if views else ([], [])
    unread = iter(scores)
    return [
        sorted(((next(unread) if len(moves) > 1 else 0.0, move) for move in moves), reverse=True)
        for moves in shortlists
    ]


def without_threats(bot: Bot, game: Game) -> Bot:
    """The bot as if the game's `threat_features` always read zero. A user's module is unchanged."""
    if bot.header.architecture.is_own:
        return bot
    heeded = [
        name not in game.threat_features for name, size in bot.header.features for _ in range(size)
    ]
    readers = [f"{layer}.weight" for layer in bot.header.layers() if layer.endswith("features")]
    changed = {name: bot.weights[name] * heeded for name in readers}
    return Bot(bot.header, bot.weights | changed, bot.source)
