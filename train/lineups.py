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


class Lineup(NamedTuple):
    game: Game
    seating: Seating
    opponent: str | None


def load_game(config: Config) -> Game:
    return game_type(config.game).load(config.scenario, config.options)


def learning_sides(game: Game, kind: str, learner: str) -> list[str]:
    """The sides that a stage trains, in the order of their turns."""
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

    def draw(self, rng: Rng, opponent: str | None) -> Game:
        games = self._automated if opponent == AUTO else self.games
        return games[rng.weighted(self.weights)]

    def widest(self) -> Game:
        """The game whose action rows have room for those of all the others."""
        return max(self.games + self._automated, key=lambda game: game.max_choices)

    def num_actions(self) -> int:
        return max(game.num_actions for game in self.games + self._automated)


class Opponents:
    """Agents that never change, each drawn in proportion to its weight."""

    def __init__(self, side: str, weights: dict[str | None, float]) -> None:
        self._side = side
        self._weights = weights
        self._made: dict[tuple[str, str], Agent] = {}

    def agent(self, name: str | None, game: Game) -> Agent | None:
        """In a free-for-all it plays the learner's own side, so one name may need two agents."""
        if name is None or name == AUTO:
            return None
        key = name, rival_side(game, self._side)
        if key not in self._made:
            self._made[key] = agent(name, game, key[1])
        return self._made[key]

    def weights(self) -> dict[str | None, float]:
        return self._weights

    def record(self, name: str | None, win_share: float) -> None:
        """Hear what share of its seats the learner won in a game against `name`."""


class Lineups:
    def __init__(self, config: Config, side: str, variants: Variants, opponents: Opponents) -> None:
        self.variants = variants
        self.opponents = opponents
        self._side = side
        self._seats = config.seats
        self._teammate = agent(
            config.teammate if side == config.side else None, variants.games[0], side
        )

    def draw(self, rng: Rng) -> Lineup:
        weights = self.opponents.weights()
        name = list(weights)[rng.weighted(list(weights.values()))]
        game = self.variants.draw(rng, name)
        opponent = self.opponents.agent(name, game)
        if game.free_for_all:
            return Lineup(game, seat_learner(game, self._side, opponent), name)
        seating = seat_learner(game, self._side, opponent, self._teammate, self._seats)
        return Lineup(game, seating, name)
