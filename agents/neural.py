"""Playing a trained bot on NumPy."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from xenogym.agents.bot_file import Bot, Weights, input_layouts
from xenogym.agents.common.sampling import UNSURE, odds_of, pick_moves
from xenogym.agents.pretrained import is_shipped
from xenogym.envs.adapters.stepping.packing import decisions
from xenogym.envs.core import Agent, Game, InputError, View

Array = NDArray[np.float32]


def version_read_by(bot: Bot, game: Game) -> int:
    """The oldest version of the observation that has all the bot's inputs, which costs least."""
    versions = [
        piece.version
        for layer, layout in input_layouts(game, game.observation_version).items()
        for piece in layout.pieces
        if piece.name in dict(getattr(bot.header, layer))
    ]
    return max(versions, default=0)


def rewired(bot: Bot, game: Game, version: int) -> Weights:
    """The bot's weights with inputs matched by name. Pieces newer than the bot get no weight."""
    weights = dict(bot.weights)
    for layer, layout in input_layouts(game, version).items():
        old = weights[f"{layer}.weight"]
        new = weights[f"{layer}.weight"] = np.zeros((len(old), layout.size), np.float32)
        offered = {piece.name: piece for piece in layout.pieces}
        start = 0
        for name, size in getattr(bot.header, layer):
            piece = offered.get(name)
            if piece is None or piece.size != size:
                raise InputError(f"{bot.source}: the bot reads {name!r}, which this game lacks")
            new[:, piece.offset : piece.offset + size] = old[:, start : start + size]
            start += size
    return weights


class Network:
    """A bot's action scorer, wired to the pieces that a game offers today."""

    def __init__(self, bot: Bot, game: Game) -> None:
        header = bot.header
        # The shipped bots are measured under today's rules, so their strength is known.
        if header.rules_version != game.rules_version and not is_shipped(bot.source):
            warnings.warn(
                f"{bot.source} was trained on version {header.rules_version} of the {game.name} "
                f"rules, and these are version {game.rules_version}; it may play worse",
                stacklevel=2,
            )
        self.identity = {"bot": bot.digest(), "game": header.game, "side": header.side}
        names = [name.removesuffix(".bias") for name in header.shapes() if name.endswith(".bias")]
        self.version, self.rules_version = version_read_by(bot, game), header.rules_version
        weights = rewired(bot, game, self.version)
        self._biases = {name: weights[f"{name}.bias"] for name in names}
        self._matrices = {name: weights[f"{name}.weight"].T.copy() for name in names}
        self._hidden = [name for name in names if name.startswith("hidden")]

    def scores(self, contexts: Array, rows: Array, counts: list[int]) -> Array:
        """Score every row. Each context goes with the next `count` rows."""
        mixed = self._layer("mix", np.maximum(self._layer("context", contexts), 0))
        hidden = self._layer("features", rows)
        hidden += mixed if len(counts) == 1 else np.repeat(mixed, counts, axis=0)
        for name in self._hidden:
            hidden = self._layer(name, np.maximum(hidden, 0, out=hidden))
        return self._layer("score", np.maximum(hidden, 0, out=hidden))[:, 0]

    def _layer(self, name: str, inputs: Array) -> Array:
        outputs = inputs @ self._matrices[name]
        outputs += self._biases[name]
        return outputs


class NeuralAgent(Agent):
    """Samples its moves unless it is greedy, since a predictable bot is easy to exploit."""

    def __init__(
        self, name: str, seed: int, network: Network, temperature: float, greedy: bool
    ) -> None:
        super().__init__(name, seed)
        self.network = network
        self.temperature = temperature
        self.greedy = greedy

    def probabilities(self, view: View) -> dict[int, float]:
        """The chance of each action that the bot considers, were it to sample."""
        if not view.legal_actions():
            return {}
        (actions,), scores = self._score([view])
        odds = odds_of(scores, self.temperature) if scores else [1.0]
        return {action: weight / sum(odds) for action, weight in zip(actions, odds)}

    def _choose(self, view: View) -> int:
        return self.act_together([self], [view])[0]

    def batch_group(self) -> object:
        return self.network

    def act_together(self, agents: list[Agent], views: list[View]) -> list[int]:
        """A close call is scored again alone, so that no move depends on the rest of the batch."""
        moves = pick_moves(agents, views, *self._score(views), self.temperature, self.greedy)
        while UNSURE in moves:
            index = moves.index(UNSURE)
            moves[index] = agents[index].act(views[index])
        return moves

    def _score(self, views: list[View]) -> tuple[list[list[int]], list[float]]:
        """Each view's shortlist, and the scores of those that offer a choice, end to end."""
        versions = self.network.version, self.network.rules_version
        shortlists, contexts, rows = decisions(views[0].game, views, *versions)
        counts = [count for count in map(len, shortlists) if count > 1]
        return shortlists, self.network.scores(contexts, rows, counts).tolist() if counts else []

    def details(self) -> dict[str, Any]:
        play = {"greedy": self.greedy, "temperature": self.temperature}
        return {"name": self.name, **self.network.identity, **play}
