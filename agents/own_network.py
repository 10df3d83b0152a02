"""A user's own torch module as a policy: building it, calling it, and playing with it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from xenogym.agents.architecture import Architecture
from xenogym.agents.bot_file import INPUTS, Bot, describe_pieces
from xenogym.agents.networks import Array, Network
from xenogym.agents.user_objects import blaming, import_object
from xenogym.envs.adapters.stepping.decisions import Inputs, PackedDecisions
from xenogym.envs.core import Game, InputError, Layout, View
from xenogym.envs.errors import quoted

READS = (None, "board", "flat", "raw")


class Layouts(NamedTuple):
    """The pieces of each input, which a module is made for."""

    context: Layout
    board: Layout
    features: Layout
    patch: Layout


class Decisions(NamedTuple):
    """What a module is called with. The floats are from 0 to 1."""

    context: Tensor
    board: Tensor
    features: Tensor
    patch: Tensor
    actions: Tensor
    owners: Tensor
    """For each row of `features`, the row of `context` that it belongs to."""


def build_module(architecture: Architecture, game: Game) -> tuple[nn.Module, Inputs]:
    """Only a torch module is ever called, since the name may come from a stranger's bot."""
    with blaming("policy", architecture.kind):
        kind = import_object(architecture.kind)
        if not isinstance(kind, type) or not issubclass(kind, nn.Module):
            raise TypeError("it is not a subclass of torch.nn.Module")
        if (reads := getattr(kind, "reads", None)) not in READS:
            raise ValueError(f"`reads` is one of {READS}, and not {quoted(reads)}")
        inputs = Inputs(game, reads, game.observation_version)
        layouts = Layouts(**{name: getattr(inputs, name) for name in INPUTS})
        return kind(layouts, **architecture.options or {}), inputs


def load_weights(module: nn.Module, bot: Bot, inputs: Inputs) -> None:
    for name in INPUTS:
        if getattr(bot.header, name) != describe_pieces(getattr(inputs, name)):
            raise InputError(f"{bot.source}: its module was trained on another {name} than this")
    with blaming("policy", bot.header.architecture.kind):
        module.load_state_dict({name: torch.tensor(array) for name, array in bot.weights.items()})


def as_decisions(packed: PackedDecisions, inputs: Inputs, device: torch.device) -> Decisions:
    scaled = {name: getattr(packed, name) / getattr(inputs, name).highs for name in INPUTS}
    return Decisions(
        **{name: torch.from_numpy(values).to(device) for name, values in scaled.items()},
        actions=torch.tensor(packed.actions, dtype=torch.long, device=device),
        owners=torch.repeat_interleave(
            torch.tensor(packed.counts, dtype=torch.long, device=device)
        ),
    )


def call_module(module: nn.Module, decisions: Decisions) -> tuple[Tensor, Tensor]:
    """A score for each row, and a value for each decision."""
    name, answer = type(module).__name__, module(decisions)
    rows, count = len(decisions.actions), len(decisions.context)
    parts = answer if isinstance(answer, tuple | list) else [answer]
    shapes = [tuple(getattr(part, "shape", ())) for part in parts]
    if shapes != [(rows,), (count,)]:
        wanted = f"scores of shape ({rows},) and values of shape ({count},)"
        raise InputError(f"policy {name}: forward should return {wanted}, not {shapes}")
    if not all(part.isfinite().all() for part in parts):
        raise InputError(f"policy {name}: forward returned numbers that are not finite")
    return parts[0], parts[1]


class OwnNetwork(Network):
    def __init__(self, bot: Bot, game: Game) -> None:
        with torch.random.fork_rng([]):  # Building it must not use up the caller's random numbers.
            module, inputs = build_module(bot.header.architecture, game)
        super().__init__(bot, game, inputs)
        load_weights(module, bot, inputs)
        self._module = module.eval()

    @property
    def module(self) -> nn.Module:
        return self._module

    @torch.no_grad()
    def _call(self, packed: PackedDecisions) -> tuple[Tensor, Tensor]:
        return call_module(self._module, as_decisions(packed, self.inputs, torch.device("cpu")))

    def _scores(self, packed: PackedDecisions) -> Array:
        return self._call(packed)[0].numpy()

    def values(self, views: list[View]) -> Array:
        return self._call(self.pack(views, list(map(self.shortlist, views))))[1].numpy()
