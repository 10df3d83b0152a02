"""Learning from a rollout, by PPO or by copying a teacher. The critic learns alike in both."""

import math
from collections import defaultdict
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from xenogym.train.config import PPO, Stage
from xenogym.train.learner import Learner
from xenogym.train.policies.base import Policy
from xenogym.train.rollouts.rollout import NO_LESSON, Rollout, starts_of
from xenogym.train.threads import sharing

KL_SLACK = 1.5  # as in stable-baselines3, an update stops at this multiple of `target_kl`

Losses = dict[str, Tensor]


def update(
    learner: Learner,
    rollout: Rollout,
    stage: Stage,
    stage_steps: int,
    rng: np.random.Generator,
    threads: int = 1,
) -> dict[str, float]:
    """Learn from one rollout, and return the mean of each loss."""
    settings, policy, share_done = stage.ppo, learner.policy, stage_steps / stage.steps
    policy.adapt(rollout.decisions)
    fade = 1.0 - share_done if settings.lr_schedule == "linear" else 1.0
    weights = _loss_weights(settings, stage_steps, share_done)
    figures = defaultdict(list)
    epochs = (rollout.minibatches(settings.batch_size, rng) for _ in range(settings.n_epochs))
    with sharing(policy, settings.batch_size, threads) as (shares, each):
        for runs in (runs for epoch in epochs for runs in epoch):
            split = np.array_split(runs, min(shares, len(runs)))
            parts = list(each(lambda part: _losses(policy, rollout.of_runs(part), stage), split))
            for name in dict.fromkeys(name for losses in parts for name in losses):
                figures[name].append(fmean(part[name].item() for part in parts if name in part))
            if figures.get("approx_kl", [0])[-1] > KL_SLACK * (settings.target_kl or math.inf):
                break
            if totals := _totals(parts, weights):
                learner.descend(totals, settings.learning_rate * fade, stage, each)
    means = {name: fmean(values) for name, values in figures.items()}
    if spread := float(rollout.returns.var()):
        means["explained_variance"] = 1 - float(rollout.advantages.var()) / spread
    return means


def _totals(parts: list[Losses], weights: dict[str, float]) -> list[Tensor]:
    """Each part's share of the minibatch's loss."""
    terms = [[weights[name] * part[name] for name in part if weights.get(name)] for part in parts]
    return [torch.stack(own).sum() / len(parts) for own in terms if own]


def _loss_weights(settings: PPO, stage_steps: int, share_done: float) -> dict[str, float]:
    if stage_steps < settings.critic_warm_up * settings.rollout:
        return {"value_loss": settings.vf_coef}
    last = settings.ent_coef if settings.ent_coef_end is None else settings.ent_coef_end
    entropy = settings.ent_coef + share_done * (last - settings.ent_coef)
    regularisers = {"entropy_loss": entropy, "kl_loss": settings.kl_coef}
    return {"value_loss": settings.vf_coef, "clone_loss": 1.0, "policy_loss": 1.0} | regularisers


def _losses(policy: Policy, batch: Rollout, stage: Stage) -> Losses:
    log_probs, values = policy.review(batch.decisions, batch.notes, batch.lengths)
    losses = {"value_loss": _value_loss(policy, values, batch, stage)}
    taught = batch.lessons != NO_LESSON
    if not taught.any():
        return losses
    rows = policy.tensor((starts_of(batch.decisions.counts) + batch.lessons)[taught])
    if stage.kind == "clone":
        return losses | {"clone_loss": _clone_loss(policy, batch, stage.smoothing, log_probs, rows)}
    return losses | _ppo_losses(policy, batch, stage.ppo, log_probs, rows)


def _clone_loss(
    policy: Policy, batch: Rollout, smoothing: float, log_probs: Tensor, rows: Tensor
) -> Tensor:
    loss = -log_probs.index_select(0, rows).mean()
    if not smoothing:
        return loss
    counts = batch.decisions.counts[batch.decisions.counts > 0]
    evenly = policy.tensor(np.repeat(1 / (counts * len(counts)), counts).astype(np.float32))
    return loss.lerp(-evenly @ log_probs, smoothing)


def _value_loss(policy: Policy, values: Tensor, batch: Rollout, stage: Stage) -> Tensor:
    limit = stage.ppo.clip_range_vf
    if limit is not None and stage.kind != "clone":
        before = policy.tensor(batch.returns - batch.advantages)
        values = before + (values - before).clamp(-limit, limit)
    return torch.nn.functional.mse_loss(values, policy.tensor(batch.returns))


def _ppo_losses(
    policy: Policy, batch: Rollout, settings: PPO, log_probs: Tensor, rows: Tensor
) -> Losses:
    """`rows` are those of the actions that were played, in the decisions that are lessons."""
    advantages, taught = batch.advantages, batch.lessons != NO_LESSON
    if settings.normalize_advantage and len(advantages) > 1:
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    gains = policy.tensor(advantages[taught])
    changes = log_probs - policy.tensor(batch.log_probs)
    log_ratios = changes.index_select(0, rows)
    ratios = log_ratios.exp()
    clipped = ratios.clamp(1 - settings.clip_range, 1 + settings.clip_range)
    stakes = batch.stakes / len(taught)
    weights = policy.tensor(stakes[taught])
    # Weighted by these, a sum over all the rows is the mean of an expectation over the decisions.
    shares = log_probs.exp() * policy.tensor(np.repeat(stakes, batch.decisions.counts))
    return {
        "policy_loss": -weights @ torch.minimum(gains * ratios, gains * clipped),
        "entropy_loss": shares @ log_probs,
        "kl_loss": shares @ changes,
        "approx_kl": weights @ (ratios - 1 - log_ratios).detach(),
    }
