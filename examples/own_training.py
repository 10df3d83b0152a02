"""Your own network, rewards and callback inside xenogym's trainer. From this folder:

xenogym train quickstart policy.kind=own_training:Rivals bonus=own_training:boldness \
    callbacks=own_training:show
"""

import torch
from torch import nn

import xenogym


class Rivals(nn.Module):
    """Scores each action by how it differs from the mean of those that it competes with."""

    reads = "board"  # or None for no board, or the whole "flat" or "raw" observation

    def __init__(self, layouts, width: int = 64) -> None:
        super().__init__()
        self.rows = nn.Linear(layouts.features.size + layouts.patch.size, width)
        self.state = nn.Linear(layouts.context.size + layouts.board.size, width)
        self.actor = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))
        self.critic = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))

    def forward(self, decisions) -> tuple[torch.Tensor, torch.Tensor]:
        owners = decisions.owners
        rows = self.rows(torch.cat([decisions.features, decisions.patch], 1)).relu()
        state = self.state(torch.cat([decisions.context, decisions.board], 1)).relu()
        # `xenogym export` can trace scatter_add, but not index_add or bincount.
        blank, places = torch.zeros_like(state), owners[:, None].expand_as(rows)
        counts = blank.scatter_add(0, places, torch.ones_like(rows))
        means = blank.scatter_add(0, places, rows) / counts
        scores = self.actor(torch.cat([rows - means[owners], state[owners]], 1))
        return scores[:, 0], self.critic(torch.cat([means, state], 1))[:, 0]


def boldness(view: xenogym.View, action: int) -> float:
    """A little reward for each attack in Escape."""
    return 0.01 if action == 1 else 0.0


def show(progress: xenogym.train.Progress) -> None:
    """For W&B or MLflow, call `wandb.log` or `mlflow.log_metrics` with the same two things."""
    print(progress.steps, progress.latest)
