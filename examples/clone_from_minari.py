"""Record the scripted humans of Escape as a Minari dataset, and teach a network to copy them.

python examples/clone_from_minari.py [GAMES] [FOLDER]
"""

import sys

import minari
import numpy as np
import torch
from gymnasium import spaces
from torch import Tensor, nn

from xenogym.exports import dataset_from_agent

EPOCHS = 20
BATCH = 128
FIRST_TRIAL = 1_000  # the seed of the first game in which a network is tried


class Scorer(nn.Module):
    """Scores each row of the `actions` observation from its features and the context."""

    def __init__(self, space: spaces.Dict, width: int = 32) -> None:
        super().__init__()
        self.highs = {key: torch.tensor(space[key].high) for key in ("context", "features")}
        self.context = nn.Linear(space["context"].shape[-1], width)
        self.features = nn.Linear(space["features"].shape[-1], width)
        self.score = nn.Sequential(nn.ReLU(), nn.Linear(width, 1))

    def forward(self, seen: dict[str, Tensor]) -> Tensor:
        context, rows = (seen[key] / self.highs[key] for key in ("context", "features"))
        scores = self.score(self.features(rows) + self.context(context)[..., None, :])[..., 0]
        return scores.masked_fill(seen["actions"] < 0, -torch.inf)  # These rows are padding.


def steps_of(dataset: minari.MinariDataset) -> tuple[dict[str, Tensor], Tensor]:
    """Each observation, and the row of the action that was played in it."""
    episodes = list(dataset)
    seen = {  # An episode's last observation has no action.
        key: torch.tensor(np.concatenate([one.observations[key][:-1] for one in episodes]))
        for key in dataset.observation_space
    }
    played = torch.tensor(np.concatenate([one.actions for one in episodes]))
    # The rows hold only the shortlist, so a step whose action is not on it is left out.
    steps, rows = (seen["actions"] == played[:, None]).nonzero(as_tuple=True)
    return {key: values[steps] for key, values in seen.items()}, rows


def learn(network: Scorer, dataset: minari.MinariDataset) -> None:
    seen, rows = steps_of(dataset)
    optimizer = torch.optim.Adam(network.parameters(), 1e-2)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(rows)).split(BATCH):
            scores = network({key: values[batch] for key, values in seen.items()})
            optimizer.zero_grad()
            nn.functional.cross_entropy(scores, rows[batch]).backward()
            optimizer.step()


@torch.no_grad()
def win_rate(network: Scorer, dataset: minari.MinariDataset, games: int) -> float:
    env, wins = dataset.recover_environment(), 0
    for seed in range(FIRST_TRIAL, FIRST_TRIAL + games):
        (seen, info), is_over = env.reset(seed=seed), False
        while not is_over:
            row = network({key: torch.tensor(values) for key, values in seen.items()}).argmax()
            seen, _, is_over, _, info = env.step(seen["actions"][row])
        wins += info["is_success"]
    return wins / games


def main(games: int = 200, folder: str = "datasets", trials: int = 500) -> tuple[float, float]:
    dataset = dataset_from_agent(
        "escape", "marines", "scripted", folder, games=games, observation="actions"
    )
    teacher = np.mean([episode.rewards.sum() > 0 for episode in dataset])
    print(f"In the dataset's {dataset.total_steps:,} steps, {teacher:.0%} of the humans escape.")
    torch.manual_seed(0)
    network = Scorer(dataset.observation_space)
    before = win_rate(network, dataset, trials)
    learn(network, dataset)
    after = win_rate(network, dataset, trials)
    print(f"The network escapes in {before:.0%} of new games at first, and then in {after:.0%}.")
    return before, after


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]), *sys.argv[2:3])
