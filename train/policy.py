"""The action scorer: one small network scores every action's features beside the context.

Nothing in it depends on the map or the seats, so a bot carries over to changed scenarios.
"""

from itertools import pairwise
from typing import Any, NamedTuple

import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.distributions import MaskableDistribution
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import CombinedExtractor
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor, nn

from xenogym.agents.bot_file import Weights

NO_CHANCE = -1e9  # finite, so that 0 x log 0 in the entropy stays 0


class Scored(NamedTuple):
    log_chances: Tensor
    """One column for each slot of `observation["actions"]`."""
    values: Tensor


class Scorer(nn.Module):
    """The layers that a `.bot` keeps, under the same names."""

    def __init__(self, context: int, features: int, widths: list[int]) -> None:
        super().__init__()
        self.context = nn.Linear(context, widths[0])
        self.mix = nn.Linear(widths[0], widths[0])
        self.features = nn.Linear(features, widths[0])
        self.hidden = nn.ModuleList(nn.Linear(*pair) for pair in pairwise(widths))
        self.score = nn.Linear(widths[-1], 1)
        nn.init.normal_(self.score.weight, std=0.01)  # so that play starts out uniform


class ActionScorer(MaskableActorCriticPolicy):
    """For `observation="actions"`, whose rows are all legal, so it needs no mask."""

    observation_space: spaces.Dict
    net_arch: list[int]

    def __init__(self, *args: Any, net_arch: list[int] | None = None, **kwargs: Any) -> None:
        kwargs["features_extractor_class"] = CombinedExtractor  # unused, but it accepts a Dict
        kwargs["net_arch"] = net_arch or [64, 64]
        super().__init__(*args, **kwargs)

    def _build(self, lr_schedule: Schedule) -> None:
        highs = {key: getattr(space, "high") for key, space in self.observation_space.items()}  # noqa: B009
        context, features, widths = highs["context"], highs["features"][0], self.net_arch
        self.register_buffer("context_tops", torch.tensor(context).float(), persistent=False)
        self.register_buffer("feature_tops", torch.tensor(features).float(), persistent=False)
        self.scorer = Scorer(len(context), len(features), widths)
        self.critic = nn.Sequential(
            nn.Linear(widths[0] + widths[-1], widths[0]), nn.ReLU(), nn.Linear(widths[0], 1)
        )
        settings: dict[str, Any] = {"lr": lr_schedule(1), "fused": True, **self.optimizer_kwargs}
        self.optimizer = self.optimizer_class(self.parameters(), **settings)

    def score(self, observation: Any) -> Scored:
        scorer, filled = self.scorer, observation["actions"] >= 0
        games, slots = filled.nonzero(as_tuple=True)
        context = scorer.context(observation["context"] / self.context_tops).relu_()
        rows = scorer.features(observation["features"][games, slots] / self.feature_tops)
        rows = (rows + scorer.mix(context).index_select(0, games)).relu_()
        for layer in scorer.hidden:
            rows = layer(rows).relu_()
        scores = torch.full(filled.shape, NO_CHANCE, device=rows.device)
        log_chances = scores.index_put((games, slots), scorer.score(rows)[:, 0]).log_softmax(1)
        # The critic sees the rows as the policy would choose among them.
        weighted = rows * log_chances.detach()[games, slots].exp()[:, None]
        pooled = rows.new_zeros(len(context), rows.shape[1]).index_add(0, games, weighted)
        return Scored(log_chances, self.critic(torch.cat([context, pooled], 1)))

    def forward(
        self, obs: Any, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        log_chances, values = self.score(obs)
        greedy = log_chances.argmax(1, keepdim=True)
        slots = greedy if deterministic else torch.multinomial(log_chances.exp(), 1)
        actions = obs["actions"].gather(1, slots)[:, 0].long()
        return actions, values, log_chances.gather(1, slots)[:, 0]

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        log_chances, values = self.score(obs)
        chosen = (log_chances * (obs["actions"] == actions[:, None])).sum(1)
        return values, chosen, -(log_chances.exp() * log_chances).sum(1)

    def predict_values(self, obs: Any) -> Tensor:
        return self.score(obs).values

    def get_distribution(self, obs: Any, action_masks: Any = None) -> MaskableDistribution:
        log_chances, ids = self.score(obs).log_chances, obs["actions"].long()
        games, slots = (ids >= 0).nonzero(as_tuple=True)
        logits = log_chances.new_full((len(ids), int(getattr(self.action_space, "n"))), NO_CHANCE)  # noqa: B009
        logits = logits.index_put((games, ids[games, slots]), log_chances[games, slots])
        return self.action_dist.proba_distribution(action_logits=logits)

    def bot_weights(self) -> Weights:
        layers = self.scorer.state_dict().items()
        return {name: tensor.cpu().numpy().copy() for name, tensor in layers}
