"""The optimisers of one network, which step together."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from xenogym.train.policies.base import Policy

MOMENTUM = 0.95
ADAM_SIZE = 0.2  # the usual root mean square of Adam's steps, so that one learning rate suits both
# Five steps of this polynomial bring every singular value near to 1 (Jordan et al., 2024).
LINEAR, CUBIC, QUINTIC = 3.4445, -4.775, 2.0315


class Muon(torch.optim.Optimizer):
    """Steps equally far in every direction of a matrix, so that rare inputs are learnt as well.

    torch has its own, which works in bfloat16, and that is many times slower on most CPUs.
    """

    def __init__(self, groups: Iterable[dict[str, Any]]) -> None:
        super().__init__(groups, {"lr": 0.0})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                if matrix.grad is not None:
                    momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                    ahead = matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
                    size = group["lr"] * ADAM_SIZE * max(matrix.shape) ** 0.5
                    matrix.sub_(_orthogonalised(ahead), alpha=size)


def _orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        higher = torch.addmm(square, square, square, beta=CUBIC, alpha=QUINTIC)
        matrix = torch.addmm(matrix, higher, matrix, beta=LINEAR)
    return matrix


def optimizers_for(policy: Policy, kind: str) -> dict[str, torch.optim.Optimizer]:
    """By their names in a checkpoint. A group's `pace` is its share of the learning rate."""
    groups: dict[bool, dict[float, list[Tensor]]] = {False: {}, True: {}}
    for parameter, pace in policy.paces():
        is_matrix = parameter.ndim == 2 and min(parameter.shape) > 1
        groups[kind == "muon" and is_matrix].setdefault(pace, []).append(parameter)
    rest, matrices = (
        [{"params": members, "pace": pace} for pace, members in by_pace.items()]
        for by_pace in groups.values()
    )
    found: dict[str, torch.optim.Optimizer] = {"muon": Muon(matrices)} if matrices else {}
    return found | ({"optimizer": torch.optim.Adam(rest, eps=1e-5, fused=True)} if rest else {})
