"""Choosing the variant and the opponent of each game that a learner plays."""

from typing import NamedTuple

from xenogym.agents.catalogue import agent
from xenogym.agents.control import against
from xenogym.agents.seating import seat_learner
from xenogym.envs.adapters.stepping.game_runner import Seating
from xenogym.envs.core import Agent, Game, Rng
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.core.game import AUTO
from xenogym.envs.registry import game_type
from xenogym.train.config import Config, Stage

LATEST = "(latest)"  # The learners hold every seat. No agent can have a name like this.


class Lineup(NamedTuple):
    game: Game
    seating: Seating
    opponent: str | None
    each_seat_alone: bool
    """Whether each of a learner's seats is paid its own return, and not their mean."""


def load_game(config: Config) -> Game:
    return game_type(config.game).load(config.scenario, config.options)


def learning_sides(game: Game, kind: str, learner: str) -> list[str]:
    """The sides that a stage trains, in the order of their snapshots."""
    both = kind == "self_play" and not game.free_for_all
    return [learner, other_side(learner)] if both else [learner]


def rival_side(game: Game, side: str) -> str:
    return side if game.free_for_all else other_side(side)


class Variants:
    """The games of a stage's mix, each loaded once."""

    def __init__(self, game: Game, stage: Stage) -> None:
        self.games, self.weights = ([], []) if stage.mix else ([game], [1.0])
        for variant in stage.mix or []:
            for options in variant.combinations():
                self.games.append(game.load(variant.scenario, game.option_values() | options))
                self.weights.append(variant.weight / variant.count)
        automated = AUTO in stage.weighted_opponents
        self._automated = [against(loaded, AUTO) for loaded in self.games] if automated else []

    def against(self, opponent: str | None) -> list[Game]:
        return self._automated if opponent == AUTO else self.games

    def all_games(self) -> list[Game]:
        return self.games + self._automated


class Opponents(NamedTuple):
    """Whom one side's learner meets."""

    weights: dict[str | None, float]
    agents: dict[tuple[str | None, str], Agent]
    """By name and by side, since in a free-for-all an opponent plays the learner's own side."""


def fixed_opponents(variants: Variants, side: str, weights: dict[str | None, float]) -> Opponents:
    """They are made here, since a worker may not know a user's own game by its name."""
    seated = [game for game in reversed(variants.games) if side in game.sides]
    games = {rival_side(game, side): game for game in seated}
    names: list[str | None] = [name for name in weights if name not in (None, AUTO)]
    agents = {(name, rival): agent(name, games[rival], rival) for name in names for rival in games}
    return Opponents(weights, agents)


class Lineups:
    def __init__(
        self, config: Config, stage: Stage, variants: Variants, opponents: dict[str, Opponents]
    ) -> None:
        """`opponents` are by each side that learns."""
        self.variants = variants
        self._seats = stage.seats or config.seats
        self._opponents = opponents
        self._teammates = {
            side: agent(config.teammate if side == config.side else None, variants.games[0], side)
            for side in opponents
        }
        self._made: dict[tuple[str, str | None, int], Lineup] = {}

    def hear(self, news: dict[str, Opponents]) -> None:
        """Take new weights and newcomers, and let go of the opponents that have left."""
        for side, (weights, newcomers) in news.items():
            known = self._opponents[side].agents | newcomers
            staying = {key: one for key, one in known.items() if key[0] in weights}
            self._opponents[side] = Opponents(weights, staying)
        self._made = {
            key: one for key, one in self._made.items() if key[1] in self._opponents[key[0]].weights
        }

    def draw(self, rng: Rng) -> Lineup:
        side = rng.choice(list(self._opponents))
        weights = self._opponents[side].weights
        name = list(weights)[rng.weighted(list(weights.values()))]
        key = side, name, rng.weighted(self.variants.weights)
        if key not in self._made:
            game = self.variants.against(name)[key[2]]
            self._made[key] = self._lineup(game, side, name)
        return self._made[key]

    def _lineup(self, game: Game, side: str, name: str | None) -> Lineup:
        """Where two sides learn, the one that has seats in a free-for-all plays itself there."""
        if game.free_for_all and len(self._opponents) > 1:
            name = LATEST
        is_alone = game.free_for_all or self._seats != "all"
        return Lineup(game, self._seating(game, side, name), name, is_alone)

    def _seating(self, game: Game, side: str, name: str | None) -> Seating:
        if name == LATEST:
            return Seating({}, learner_seats=list(range(len(game.seats))))
        opponent = self._opponents[side].agents.get((name, rival_side(game, side)))
        if game.free_for_all:
            return seat_learner(game, side, opponent)
        seats = "all" if self._seats == "each" else self._seats
        return seat_learner(game, side, opponent, self._teammates[side], seats)
