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
from xenogym.train.scaling import Scale

MASKED_LOGIT = -1e9  # finite, so that 0 x log 0 in the entropy stays 0


class Scored(NamedTuple):
    log_probs: Tensor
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

    def forward(self, context: Tensor, rows: Tensor, games: Tensor) -> Tensor:
        """Score each row, beside the context of the game that it belongs to."""
        mixed = self.mix(self.context(context).relu_())
        rows = (self.features(rows) + mixed.index_select(0, games)).relu_()
        for layer in self.hidden:
            rows = layer(rows).relu_()
        scores: Tensor = self.score(rows)[:, 0]
        return scores


class Critic(nn.Module):
    """It shares no layer with the scorer, which the noise of wins and losses would blur."""

    def __init__(self, context: int, features: int, width: int) -> None:
        super().__init__()
        self.context = nn.Linear(context, width)
        self.features = nn.Linear(features, width)
        self.value = nn.Sequential(
            nn.ReLU(), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 1)
        )

    def forward(self, context: Tensor, expected_row: Tensor) -> Tensor:
        values: Tensor = self.value(self.context(context) + self.features(expected_row))
        return values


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
        self.scales = nn.ModuleDict({"context": Scale(context), "features": Scale(features)})
        self.scorer = Scorer(len(context), len(features), widths)
        self.critic = Critic(len(context), len(features), widths[0])
        settings: dict[str, Any] = {"lr": lr_schedule(1), "fused": True, **self.optimizer_kwargs}
        self.optimizer = self.optimizer_class(self.parameters(), **settings)

    def score(self, observation: Any) -> Scored:
        filled = observation["actions"] >= 0
        games, slots = filled.nonzero(as_tuple=True)
        context = self.scales["context"](observation["context"])
        rows = self.scales["features"](observation["features"][games, slots])
        scores = torch.full(filled.shape, MASKED_LOGIT, device=rows.device)
        scores = scores.index_put((games, slots), self.scorer(context, rows, games))
        log_probs = scores.log_softmax(1)
        # The critic sees the rows as the policy would choose among them.
        weighted = rows * log_probs.detach()[games, slots].exp()[:, None]
        expected_row = rows.new_zeros(len(context), rows.shape[1]).index_add(0, games, weighted)
        return Scored(log_probs, self.critic(context, expected_row))

    def forward(
        self, obs: Any, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        log_probs, values = self.score(obs)
        greedy = log_probs.argmax(1, keepdim=True)
        slots = greedy if deterministic else torch.multinomial(log_probs.exp(), 1)
        actions = obs["actions"].gather(1, slots)[:, 0].long()
        return actions, values, log_probs.gather(1, slots)[:, 0]

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        log_probs, values = self.score(obs)
        chosen = (log_probs * (obs["actions"] == actions[:, None])).sum(1)
        return values, chosen, -(log_probs.exp() * log_probs).sum(1)

    def predict_values(self, obs: Any) -> Tensor:
        return self.score(obs).values

    def get_distribution(self, obs: Any, action_masks: Any = None) -> MaskableDistribution:
        log_probs, ids = self.score(obs).log_probs, obs["actions"].long()
        games, slots = (ids >= 0).nonzero(as_tuple=True)
        logits = log_probs.new_full((len(ids), int(getattr(self.action_space, "n"))), MASKED_LOGIT)  # noqa: B009
        logits = logits.index_put((games, ids[games, slots]), log_probs[games, slots])
        return self.action_dist.proba_distribution(action_logits=logits)

    def adapt_scales(self, observations: Any) -> None:
        """Standardise the inputs to suit these observations. No output changes."""
        samples = {
            "context": observations["context"].reshape(-1, observations["context"].shape[-1]),
            "features": observations["features"][observations["actions"] >= 0],
        }
        for name, sample in samples.items():
            readers = [getattr(self.scorer, name), getattr(self.critic, name)]
            self._scale(name).adapt(torch.as_tensor(sample, device=self.device), readers)

    def _scale(self, name: str) -> Scale:
        scale = self.scales[name]
        assert isinstance(scale, Scale)
        return scale

    def bot_weights(self) -> Weights:
        """The scorer's layers, for inputs from 0 to 1."""
        tensors = dict(self.scorer.state_dict())
        for name in self.scales:
            plain = self._scale(name).folded_into(getattr(self.scorer, name))
            tensors[f"{name}.weight"], tensors[f"{name}.bias"] = plain
        return {name: tensor.cpu().numpy().copy() for name, tensor in tensors.items()}

    def load_bot_weights(self, weights: Weights) -> None:
        """Begin from a bot. The scales must still be as new."""
        self.scorer.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
