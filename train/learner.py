"""One side's network while it learns."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import torch
from numpy.typing import NDArray

from xenogym.agents.bot_file import Bot, Weights, header_for
from xenogym.agents.catalogue import find_bot
from xenogym.envs.core import Game, InputError
from xenogym.train.config import Config, Stage
from xenogym.train.optimizers import optimizers_for
from xenogym.train.policies.base import Policy
from xenogym.train.policies.built_in import BuiltInPolicy, module_name
from xenogym.train.policies.own import OwnPolicy

Arrays = dict[str, NDArray[Any]]
Moments = dict[int, dict[str, torch.Tensor]]
Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
FORMAT_1_LAYERS = {"critic.value.1": "critic.hidden", "critic.value.3": "critic.value"}


def pick_device(wanted: str) -> torch.device:
    if wanted == "cuda" and not torch.cuda.is_available():
        raise InputError("device: cuda was asked for, but torch finds no GPU")
    return torch.device("cuda" if wanted != "cpu" and torch.cuda.is_available() else "cpu")


def _starting_bot(config: Config, game: Game, side: str) -> Bot | None:
    """`trained` and a self-play run have a bot for the other side too."""
    if config.start_from is not None:
        with suppress(InputError):  # the config's own side has been checked
            bot = find_bot(config.start_from, game, side)
            return None if config.policy.why_not_from(bot.header.architecture) else bot
    return None


class Learner:
    def __init__(self, config: Config, game: Game, side: str) -> None:
        self.config = config
        self.game = game
        self.side = side
        self.shaping = 0.0  # the multiple of the game's potential that the critic leaves out
        kind = OwnPolicy if config.policy.is_own else BuiltInPolicy
        policy: Policy = kind(config.policy, game)
        if start := _starting_bot(config, game, side):
            policy.load_bot(start)
            self.shaping = start.header.shaping
        self.policy = policy.to(pick_device(config.device))
        self.optimizers = optimizers_for(policy, config.optimizer)

    def descend(
        self, losses: list[torch.Tensor], learning_rate: float, stage: Stage, each: Map = map
    ) -> None:
        """Step down the sum of the losses. `each` may share the work among threads."""
        parameters = [one for kind in self.optimizers.values() for one in _parameters(kind)]
        for parameter in parameters:
            parameter.grad = None
        list(each(torch.autograd.backward, losses))
        torch.nn.utils.clip_grad_norm_(parameters, stage.ppo.max_grad_norm)
        for optimizer in self.optimizers.values():
            for group in optimizer.param_groups:
                group["lr"] = learning_rate * (1.0 if stage.kind == "clone" else group["pace"])
        list(each(lambda optimizer: optimizer.step(), self.optimizers.values()))

    def bot(self, steps: int) -> Bot:
        details = {"steps": steps, "config": self.config.model_dump(mode="json")}
        details |= {"architecture": self.config.policy, "shaping": self.shaping}
        header = header_for(self.game, self.side, self.policy.inputs, **details)
        return Bot(header, self.policy.bot_weights())

    def earlier_bot(self, steps: int, weights: Weights) -> Bot:
        """A snapshot from a checkpoint. It gives no weight to inputs that are newer than it."""
        header = self.bot(steps).header
        if not header.architecture.is_own and "critic.value.bias" not in weights:
            header = header.model_copy(update={"format": 1})
        widened = {
            name: _widened(torch.tensor(weights[name]), torch.zeros(shape)).numpy()
            for name, shape in header.shapes().items()
        }
        return Bot(header, weights | widened)

    def weights(self) -> Arrays:
        return {name: tensor.cpu().numpy() for name, tensor in self.policy.state_dict().items()}

    def arrays(self) -> Arrays:
        """The weights and the optimisers' memories, each under a name."""
        tensors = dict(self.policy.state_dict())
        for kind, optimizer in self.optimizers.items():
            for index, moments in optimizer.state_dict()["state"].items():
                tensors |= {f"{kind}/{index}/{name}": value for name, value in moments.items()}
        return {f"{self.side}/{name}": one.cpu().numpy().copy() for name, one in tensors.items()}

    def restore(self, arrays: Arrays) -> None:
        weights: dict[str, torch.Tensor] = {}
        memories: dict[str, Moments] = {kind: {} for kind in self.optimizers}
        for key, array in arrays.items():
            match key.split("/"):
                case [self.side, kind, index, name]:
                    memories[kind].setdefault(int(index), {})[name] = torch.tensor(array)
                case [self.side, name]:
                    weights[_name_today(name)] = torch.tensor(array)
        fresh = self.policy.state_dict()
        for name, weight in weights.items():
            # A new input has no weight yet, and the scale that it would have in a new run.
            is_scale = name.startswith("scales.")
            weights[name] = _widened(weight, fresh[name] if is_scale else 0 * fresh[name])
        self.policy.load_state_dict(weights)
        for kind, optimizer in self.optimizers.items():
            _restore_moments(optimizer, memories[kind])


def _parameters(optimizer: torch.optim.Optimizer) -> list[torch.Tensor]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]


def _restore_moments(optimizer: torch.optim.Optimizer, moments: Moments) -> None:
    parameters = _parameters(optimizer)
    for number, memory in moments.items():
        blank = torch.zeros_like(parameters[number])
        memory |= {name: _widened(memory[name], blank) for name in memory if name != "step"}
    optimizer.load_state_dict(optimizer.state_dict() | {"state": moments})


def _name_today(name: str) -> str:
    """A checkpoint of format 1 has the same weights in the same order, under other names."""
    if not name.startswith(("scorer.", "critic.")):
        return name
    layer, _, part = name.removeprefix("scorer.").rpartition(".")
    return f"layers.{module_name(FORMAT_1_LAYERS.get(layer, layer))}.{part}"


def _widened(saved: torch.Tensor, filler: torch.Tensor) -> torch.Tensor:
    """A run that began on an older observation lacks the newer inputs, which all come last."""
    if saved.shape[:-1] != filler.shape[:-1] or saved.shape >= filler.shape:
        return saved
    return torch.cat([saved, filler.cpu()[..., saved.shape[-1] :]], -1)
