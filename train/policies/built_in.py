"""The built-in policies. One small network scores every action's features beside the context.

`board` adds a trunk, which reads the whole decision once and steers the scoring. `recurrent` gives
the trunk a memory. Nothing depends on the map or the seats, so a bot carries over to other ones.
"""

import math

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_sequence

from xenogym.agents.architecture import RECURRENT, Architecture, input_read_by
from xenogym.agents.bot_file import INPUTS, Bot, Weights
from xenogym.agents.networks import rewired
from xenogym.envs.adapters.stepping.decisions import Inputs, PackedDecisions
from xenogym.envs.core import Game
from xenogym.train.policies.base import Array, Policy, Verdict, log_softmax
from xenogym.train.policies.scaling import Scale

# With these at zero, a network plays as the simpler kind that it grew from.
JOINTS = ("patch", "steer", "gate", "critic.trunk", "recall", "last.features", "last.patch")
GRU_LAYERS = {"memory.input": "ih_l0", "memory.state": "hh_l0"}
# A board has hundreds of rare flags. Standardised in full, they would drown the context.
LEAST_SPREADS = {"context": 0.07, "features": 0.07, "board": 0.3, "patch": 0.3}
# These sway a score through thousands of weights at once, and at full pace PPO's noise would win.
PACES = {"gate": 0.3, "patch": 0.2}
LONGEST_SPAN = 30  # decisions
SAMPLE = 4096  # the rows of a rollout that the scales are fitted to


class BuiltInPolicy(Policy):
    """The critic shares no layer with the scorer, which the noise of wins and losses would blur.

    It sees the rows as the policy chose among them. That is noted in play, as is the mean row that
    the trunk sees, so learning a value takes no work on rows.
    """

    needs_all_rows = False
    can_share_threads = True

    def __init__(self, architecture: Architecture, game: Game) -> None:
        super().__init__()
        self.inputs = inputs = Inputs(game, architecture.reads, game.observation_version)
        sizes = {name: getattr(inputs, name).size for name in INPUTS}
        shapes = architecture.layers(sizes, has_critic=True)
        linear = [name for name in shapes if name not in GRU_LAYERS]
        self._hidden = [name for name in shapes if name.startswith("hidden")]
        layouts = inputs.layouts().items()
        self.scales = nn.ModuleDict({n: Scale(one.highs, LEAST_SPREADS[n]) for n, one in layouts})
        self._linear = {name: nn.Linear(*shapes[name][::-1]) for name in linear}
        self.layers = nn.ModuleDict({module_name(name): self._linear[name] for name in linear})
        self._has_trunk = "steer" in shapes
        nn.init.normal_(self.parameters_by_name()["score.weight"], std=0.01)  # Play starts uniform.
        self._zero(["gate"])
        self._memory_parts: list[int] = []
        if architecture.kind == RECURRENT:
            self.gru = _patient_gru(architecture.trunk)
            self._memory_parts = [architecture.trunk, sizes["features"], sizes["patch"]]
            self.memory_size = sum(self._memory_parts)

    @torch.inference_mode()
    def decide(self, decisions: PackedDecisions, memories: Array) -> Verdict:
        counts = self.tensor(decisions.counts).long()
        context, rows = self._read(decisions, "context"), self.tensor(decisions.features).float()
        notes, trunk, states = [], None, context[:, :0]
        if self._has_trunk:
            notes = [_sums(rows, counts) / counts[:, None], self.tensor(memories)]
            trunk, states = self._trunk(decisions, context, *notes, lengths=None)
        log_probs = self._log_probs(decisions, context, rows, counts, trunk)
        expected_row = _sums(rows, counts, log_probs.exp())
        values = self._values(context, expected_row, trunk)
        noted = torch.cat([expected_row, *notes], 1)
        return Verdict(log_probs.numpy(), values.numpy(), noted.numpy(), states.numpy())

    def review(
        self, decisions: PackedDecisions, notes: Array, lengths: NDArray[np.intp]
    ) -> tuple[Tensor, Tensor]:
        noted, size = self.tensor(notes), self.inputs.features.size
        context, trunk = self._read(decisions, "context"), None
        if self._has_trunk:
            mean_row, memories = noted[:, size : 2 * size], noted[:, 2 * size :]
            trunk, _ = self._trunk(decisions, context, mean_row, memories, lengths=lengths)
        values = self._values(context, noted[:, :size], trunk)
        asked = self.tensor(np.flatnonzero(decisions.counts))
        counts = self.tensor(decisions.counts).long()[asked]
        rows = self.tensor(decisions.features).float()
        trunk = None if trunk is None else trunk.index_select(0, asked)
        context = context.index_select(0, asked)
        return self._log_probs(decisions, context, rows, counts, trunk), values

    def _read(self, decisions: PackedDecisions, name: str) -> Tensor:
        scaled: Tensor = self.scales[name](self.tensor(getattr(decisions, name)).float())
        return scaled

    def _layer(self, name: str, inputs: Tensor) -> Tensor:
        layer = self._linear[name]  # Calling the module would take as long as a small product.
        return nn.functional.linear(inputs, layer.weight, layer.bias)

    def _scaled_layer(self, name: str, unscaled: Tensor) -> Tensor:
        return self._layer(name, self.scales[input_read_by(name)](unscaled))

    def _log_probs(
        self,
        decisions: PackedDecisions,
        context: Tensor,
        rows: Tensor,
        counts: Tensor,
        trunk: Tensor | None,
    ) -> Tensor:
        owners = torch.repeat_interleave(counts)
        mixed = self._layer("mix", self._layer("context", context).relu_())
        if trunk is not None:
            mixed = mixed + self._layer("steer", trunk)
        hidden = self._scaled_layer("features", rows).add_(mixed.index_select(0, owners))
        if "patch" in self.scales:
            hidden = hidden.add_(self._layer("patch", self._read(decisions, "patch")))
        for name in self._hidden:
            hidden = self._layer(name, hidden.relu_())
        scores = self._layer("score", hidden.relu_())[:, 0]
        if trunk is not None:
            gates = self._layer("gate", trunk).index_select(0, owners)
            scores = scores + (gates * hidden).sum(1)
        return log_softmax(scores, owners, len(counts))

    def _values(self, context: Tensor, expected_row: Tensor, trunk: Tensor | None) -> Tensor:
        hidden = self._layer("critic.context", context)
        hidden = hidden + self._scaled_layer("critic.features", expected_row)
        if trunk is not None:
            hidden = hidden + self._layer("critic.trunk", trunk)
        hidden = self._layer("critic.hidden", hidden.relu_())
        return self._layer("critic.value", hidden.relu_())[:, 0]

    def _trunk(
        self,
        decisions: PackedDecisions,
        context: Tensor,
        mean_row: Tensor,
        memories: Tensor,
        *,
        lengths: NDArray[np.intp] | None,
    ) -> tuple[Tensor, Tensor]:
        """Its output and the GRU's states. With no `lengths`, each decision stands alone."""
        first = self._layer("trunk.context", context)
        first = first + self._scaled_layer("trunk.features", mean_row)
        if "board" in self.scales:
            first = first + self._layer("trunk.board", self._read(decisions, "board"))
        if not self.memory_size:
            return self._layer("trunk.hidden", first.relu_()).relu_(), memories
        states, features, patch = torch.split(memories, self._memory_parts, 1)
        first = first + self._scaled_layer("last.features", features)
        if "patch" in self.scales:
            first = first + self._scaled_layer("last.patch", patch)
        first = first.relu_()
        states = self._remember(first, states, lengths)
        return (self._layer("trunk.hidden", first) + self._layer("recall", states)).relu_(), states

    def _remember(self, inputs: Tensor, states: Tensor, lengths: NDArray[np.intp] | None) -> Tensor:
        """Each run of decisions begins from the state that its first one had in play."""
        if lengths is None:
            after: Tensor = self.gru(inputs[None], states[None].contiguous())[0][0]
            return after
        places = torch.split(torch.arange(len(inputs), device=inputs.device), lengths.tolist())
        runs = pack_sequence(list(places), enforce_sorted=False)
        starts = states.index_select(0, self.tensor(lengths.cumsum() - lengths))
        packed, _ = self.gru(runs._replace(data=inputs.index_select(0, runs.data)), starts[None])
        return torch.index_select(packed.data, 0, runs.data.argsort())

    def paces(self) -> list[tuple[Tensor, float]]:
        named = self.parameters_by_name().items()
        slowed = {parameter: PACES.get(name.rpartition(".")[0], 1.0) for name, parameter in named}
        return [(parameter, slowed[parameter]) for parameter in self.parameters()]

    def adapt(self, decisions: PackedDecisions) -> None:
        """Standardise the inputs to suit these decisions."""
        for name in self.scales:
            values = getattr(decisions, name)
            if len(values):
                sample = self.tensor(values[:: len(values) // SAMPLE + 1]).float()
                self._scale(name).adapt(sample, list(self._readers(name).values()))

    def _scale(self, name: str) -> Scale:
        scale = self.scales[name]
        assert isinstance(scale, Scale)
        return scale

    def _readers(self, name: str) -> dict[str, nn.Linear]:
        return {layer: one for layer, one in self._linear.items() if input_read_by(layer) == name}

    def parameters_by_name(self) -> dict[str, Tensor]:
        """Under the names that they have in a bot."""
        named: dict[str, Tensor] = {}
        for part in ("weight", "bias"):
            named |= {f"{name}.{part}": getattr(one, part) for name, one in self._linear.items()}
            for name, ending in GRU_LAYERS.items() if self.memory_size else ():
                named[f"{name}.{part}"] = getattr(self.gru, f"{part}_{ending}")
        return named

    def bot_weights(self) -> Weights:
        """The layers for inputs from 0 to 1."""
        tensors = self.parameters_by_name()
        for name in self.scales:
            for layer, module in self._readers(name).items():
                plain = self._scale(name).folded_into(module)
                tensors[f"{layer}.weight"], tensors[f"{layer}.bias"] = plain
        return {name: tensor.detach().cpu().numpy().copy() for name, tensor in tensors.items()}

    @torch.no_grad()
    def load_bot(self, bot: Bot) -> None:
        """The bot may be of a simpler kind, or have no critic. The scales must be as new."""
        self._zero(JOINTS)
        weights, own = rewired(bot, self.inputs), self.parameters_by_name()
        for name in bot.header.shapes():
            own[name].copy_(torch.tensor(weights[name]))

    def _zero(self, layers: tuple[str, ...] | list[str]) -> None:
        for name, parameter in self.parameters_by_name().items():
            if name.rpartition(".")[0] in layers:
                nn.init.zeros_(parameter)


def _patient_gru(width: int) -> nn.GRU:
    """As torch makes them, all units forget in a step or two. These begin with a range of spans."""
    gru = nn.GRU(width, width)
    update_gate = gru.get_parameter("bias_hh_l0").data[width : 2 * width]
    update_gate += torch.linspace(0, math.log(LONGEST_SPAN), width)
    return gru


def module_name(layer: str) -> str:
    """torch allows no dot in one."""
    return layer.replace(".", "_")


def _sums(rows: Tensor, counts: Tensor, weights: Tensor | None = None) -> Tensor:
    """The sum of each decision's rows. This is many times quicker than `index_add`."""
    if not rows.shape[1]:
        return rows.new_zeros(len(counts), 0)
    everyone, starts = torch.arange(len(rows)), counts.cumsum(0) - counts
    return nn.functional.embedding_bag(
        everyone, rows, starts, mode="sum", per_sample_weights=weights
    )
