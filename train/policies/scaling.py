"""Standardised inputs. A tenth of a life matters as much as a flag, but is learnt far slower."""

from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

MEMORY = 50  # rollouts


class Scale(nn.Module):
    """Turns a game's bytes into values with mean 0 and a spread near 1."""

    highs: Tensor
    mean: Tensor
    square: Tensor
    spread: Tensor
    samples: Tensor

    def __init__(self, highs: NDArray[Any], least_spread: float) -> None:
        """`least_spread` keeps a piece that is nearly always zero from being blown up."""
        super().__init__()
        self._least_spread = least_spread
        self.register_buffer("highs", torch.tensor(highs).float(), persistent=False)
        self.register_buffer("mean", torch.zeros(len(highs)))
        self.register_buffer("square", torch.zeros(len(highs)))
        self.register_buffer("spread", torch.ones(len(highs)))
        self.register_buffer("samples", torch.zeros(1))

    def forward(self, values: Tensor) -> Tensor:
        return torch.addcmul(-self.mean / self.spread, values, 1 / (self.highs * self.spread))

    @torch.no_grad()
    def adapt(self, sample: Tensor, readers: list[nn.Linear]) -> None:
        """Move towards the sample's statistics, and correct the layers that read the result."""
        plain = [self.folded_into(layer) for layer in readers]
        values = sample / self.highs
        self.samples += 1
        share = 1 / min(self.samples.item(), MEMORY)
        self.mean.lerp_(values.mean(0), share)
        self.square.lerp_(values.square().mean(0), share)
        spread = (self.square - self.mean.square()).clamp(min=0).sqrt()
        self.spread.copy_(spread.maximum(0.3 / self.highs).clamp(min=self._least_spread))
        for layer, (weight, bias) in zip(readers, plain):
            layer.weight.copy_(weight * self.spread)
            layer.bias.copy_(bias + weight @ self.mean)

    @torch.no_grad()
    def folded_into(self, layer: nn.Linear) -> tuple[Tensor, Tensor]:
        """The weight and bias that do the work of this scale and then the layer."""
        weight = layer.weight / self.spread
        return weight, layer.bias - weight @ self.mean
