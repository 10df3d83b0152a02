"""A bot's network, wired to the pieces that a game offers today. The built-in kinds use NumPy."""

import warnings
from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xenogym.agents.architecture import RECURRENT, input_read_by
from xenogym.agents.bot_file import INPUTS, Bot, Weights
from xenogym.agents.libraries import TORCH, require
from xenogym.agents.pretrained import is_shipped
from xenogym.envs.adapters.stepping.decisions import DecisionPacker, Inputs, PackedDecisions
from xenogym.envs.adapters.stepping.packing import decisions
from xenogym.envs.core import Game, InputError, View
from xenogym.envs.core.engine import internals

Array = NDArray[np.float32]
NOTHING: Array = np.zeros((0, 0), np.float32)


class Reading(NamedTuple):
    """`PackedDecisions`, as values from 0 to 1."""

    counts: list[int]
    context: Array
    features: Array
    board: Array = NOTHING
    patch: Array = NOTHING


class Thought(NamedTuple):
    scores: Array
    trunk: Array | None = None
    state: Array = NOTHING
    """The GRU's, after this decision."""


def version_read_by(bot: Bot, game: Game) -> int:
    """The oldest version of the observation that has all the bot's inputs, which costs least."""
    newest = game.observation_version
    if bot.header.board:
        return newest
    versions = [
        piece.version
        for name in ("context", "features")
        for piece in getattr(game, name).at_version(newest).pieces
        if piece.name in dict(getattr(bot.header, name))
    ]
    return max(versions, default=0)


def columns_read_by(bot: Bot, inputs: Inputs, name: str) -> list[int]:
    """Where each value of one of the bot's inputs now lies. Pieces are matched by name."""
    offered = {piece.name: piece for piece in getattr(inputs, name).pieces}
    columns: list[int] = []
    for wanted, size in getattr(bot.header, name):
        piece = offered.get(wanted)
        if piece is None:
            raise InputError(f"{bot.source}: the bot reads {wanted!r}, which this game lacks")
        if piece.size != size:
            sizes = f"{size} values of {wanted!r}, and this game has {piece.size}"
            raise InputError(f"{bot.source}: the bot reads {sizes}")
        columns += range(piece.offset, piece.offset + size)
    return columns


def rewired(bot: Bot, inputs: Inputs) -> Weights:
    """The weights of a built-in kind for these inputs. Pieces newer than the bot get no weight."""
    weights = dict(bot.weights)
    for layer in bot.header.layers():
        if (name := input_read_by(layer)) in INPUTS:
            old = weights[f"{layer}.weight"]
            new = np.zeros((len(old), getattr(inputs, name).size), np.float32)
            new[:, columns_read_by(bot, inputs, name)] = old
            weights[f"{layer}.weight"] = new
    return weights


class Network(ABC):
    def __init__(self, bot: Bot, game: Game, inputs: Inputs) -> None:
        header = bot.header
        # The shipped bots are measured under today's rules, so their strength is known.
        if header.rules_version != game.rules_version and not is_shipped(bot.source):
            warnings.warn(
                f"{bot.source} was trained on version {header.rules_version} of the {game.name} "
                f"rules, and these are version {game.rules_version}; it may play worse",
                stacklevel=2,
            )
        self.identity = {"bot": bot.digest(), "game": header.game, "side": header.side}
        self.inputs = inputs
        self.rules_version = header.rules_version
        self.has_critic = header.has_critic
        self.shaping = header.shaping
        self.calibration = header.calibration

    def shortlist(self, view: View) -> list[int]:
        return internals.shortlist_for_bot(view, self.rules_version)

    def pack(self, views: list[View], shortlists: list[list[int]]) -> PackedDecisions:
        packer = DecisionPacker(self.inputs)
        for view, shortlist in zip(views, shortlists):
            packer.add_view(view, shortlist)
        return packer.packed()

    def score(self, views: list[View]) -> tuple[list[list[int]], list[float]]:
        """Each view's shortlist, and the scores of those that offer a choice, end to end."""
        shortlists = [self.shortlist(view) for view in views]
        asked = [pair for pair in zip(views, shortlists) if len(pair[1]) > 1]
        if not asked:
            return shortlists, []
        return shortlists, self._scores(self.pack(*map(list, zip(*asked)))).tolist()

    @abstractmethod
    def _scores(self, packed: PackedDecisions) -> Array: ...

    @abstractmethod
    def values(self, views: list[View]) -> Array:
        """What the critic says, before the potential is added."""


class BuiltInNetwork(Network):
    """It works out what `train.policies.built_in` does, with the scaling of inputs folded in."""

    def __init__(self, bot: Bot, game: Game) -> None:
        architecture = bot.header.architecture
        super().__init__(bot, game, Inputs(game, architecture.reads, version_read_by(bot, game)))
        weights, names = rewired(bot, self.inputs), list(bot.header.layers())
        self._biases = {name: weights[f"{name}.bias"] for name in names}
        self._matrices = {name: weights[f"{name}.weight"].T.copy() for name in names}
        self._hidden = [name for name in names if name.startswith("hidden")]
        self.state_size = architecture.trunk if architecture.kind == RECURRENT else 0

    def layers(self) -> dict[str, tuple[Array, Array]]:
        """Each layer's matrix, of inputs by outputs, and its bias."""
        return {name: (matrix, self._biases[name]) for name, matrix in self._matrices.items()}

    def score(self, views: list[View]) -> tuple[list[list[int]], list[float]]:
        """An action scorer has a shorter way to its inputs."""
        if self.inputs.reads is not None:
            return super().score(views)
        versions = self.inputs.version, self.rules_version
        shortlists, contexts, rows = decisions(views[0].game, views, *versions)
        counts = [count for count in map(len, shortlists) if count > 1]
        if not counts:
            return shortlists, []
        return shortlists, self.think(Reading(counts, contexts, rows)).scores.tolist()

    def _scores(self, packed: PackedDecisions) -> Array:
        return self.think(self._scaled(packed)).scores

    def read(self, views: list[View]) -> Reading:
        return self._scaled(self.pack(views, list(map(self.shortlist, views))))

    def _scaled(self, packed: PackedDecisions) -> Reading:
        scaled = {name: getattr(packed, name) / getattr(self.inputs, name).highs for name in INPUTS}
        return Reading(packed.counts.tolist(), **scaled)

    def think(self, read: Reading, memory: Array = NOTHING) -> Thought:
        """A memory is the GRU's state, and then the features and the patch of the last move."""
        mixed = self._layer("mix", _relu(self._layer("context", read.context)))
        trunk, state = self._trunk(read, memory) if "steer" in self._biases else (None, NOTHING)
        if trunk is not None:
            mixed += self._layer("steer", trunk)
        hidden = self._layer("features", read.features)
        hidden += _for_each_row(mixed, read.counts)
        if "patch" in self._biases:
            hidden += self._layer("patch", read.patch)
        for name in self._hidden:
            hidden = self._layer(name, _relu(hidden))
        scores = self._layer("score", _relu(hidden))[:, 0]
        if trunk is not None:
            scores += (_for_each_row(self._layer("gate", trunk), read.counts) * hidden).sum(1)
        return Thought(scores, trunk, state)

    def _trunk(self, read: Reading, memory: Array) -> tuple[Array, Array]:
        counts = np.array(read.counts)
        means: Array = np.add.reduceat(read.features, counts.cumsum() - counts)
        means /= counts[:, None]
        first = self._layer("trunk.features", means)
        first += self._layer("trunk.context", read.context)
        if "trunk.board" in self._biases:
            first += self._layer("trunk.board", read.board)
        if not self.state_size:
            return _relu(self._layer("trunk.hidden", _relu(first))), NOTHING
        ends = [self.state_size, self.state_size + self.inputs.features.size]
        state, features, patch = np.split(memory, ends, axis=1)
        first += self._layer("last.features", features)
        if "last.patch" in self._biases:
            first += self._layer("last.patch", patch)
        first = _relu(first)
        state = self._gru(first, state)
        return _relu(self._layer("trunk.hidden", first) + self._layer("recall", state)), state

    def _gru(self, inputs: Array, state: Array) -> Array:
        new, old = self._layer("memory.input", inputs), self._layer("memory.state", state)
        size = self.state_size
        gates = 0.5 + 0.5 * np.tanh(0.5 * (new + old)[:, : 2 * size])  # a sigmoid
        reset, update = gates[:, :size], gates[:, size:]
        candidate = np.tanh(new[:, 2 * size :] + reset * old[:, 2 * size :])
        return (candidate + update * (state - candidate)).astype(np.float32, copy=False)

    def values(self, views: list[View], memory: Array = NOTHING) -> Array:
        read = self.read(views)
        scores, trunk, _ = self.think(read, memory)
        starts = np.cumsum(read.counts) - read.counts
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), read.counts))[:, None]
        expected: Array = np.add.reduceat(odds * read.features, starts)
        expected /= np.add.reduceat(odds, starts)
        hidden = self._layer("critic.features", expected)
        hidden += self._layer("critic.context", read.context)
        if trunk is not None:
            hidden += self._layer("critic.trunk", trunk)
        hidden = _relu(self._layer("critic.hidden", _relu(hidden)))
        return self._layer("critic.value", hidden)[:, 0]

    def _layer(self, name: str, inputs: Array) -> Array:
        outputs = inputs @ self._matrices[name]
        outputs += self._biases[name]
        return outputs


def _relu(values: Array) -> Array:
    """It works in place."""
    return np.maximum(values, 0, out=values)


def _for_each_row(values: Array, counts: list[int]) -> Array:
    return values if len(counts) == 1 else np.repeat(values, counts, axis=0)


def network_of(bot: Bot, game: Game) -> Network:
    if bot.header.architecture.is_own:
        require("a torch module of your own", TORCH)
        from xenogym.agents.own_network import OwnNetwork  # torch takes seconds to import

        return OwnNetwork(bot, game)
    return BuiltInNetwork(bot, game)
