"""The `clone` stage: behaviour cloning, for games that random play never wins."""

from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.buffers import MaskableDictRolloutBuffer
from stable_baselines3.common.utils import obs_as_tensor

from xenogym.envs.core import Agent
from xenogym.train.config import PPO
from xenogym.train.learner import Learner
from xenogym.train.mixed_env import MixedEnv


class CloneUpdates:
    """The teacher labels every decision, and the learner makes ever more of the moves.

    That is DAgger: unlike plain behaviour cloning, it teaches the learner to recover from its own
    mistakes. The critic learns alongside, ready for a PPO stage.
    """

    def __init__(self, learner: Learner, env: MixedEnv, settings: PPO, teacher: Agent) -> None:
        self._learner = learner
        self._env = env
        self._settings = settings
        assert isinstance(env.observation_space, spaces.Dict)
        self._teacher = teacher
        self._seated: list[dict[int, Agent]] = [{} for _ in range(env.num_envs)]
        self._observation = env.reset()
        self._starts = np.ones(env.num_envs, np.bool_)
        self._buffer = MaskableDictRolloutBuffer(
            settings.n_steps,
            env.observation_space,
            env.action_space,
            learner.device,
            settings.gae_lambda,
            settings.gamma,
            env.num_envs,
        )

    def update(self, share_done: float) -> dict[str, float]:
        """Play one rollout and learn from it."""
        settings, policy = self._settings, self._learner.policy
        self._collect(share_done)
        policy.adapt_scales(self._buffer.observations)
        fade = 1.0 - share_done if settings.lr_schedule == "linear" else 1.0
        for group in policy.optimizer.param_groups:
            group["lr"] = settings.learning_rate * fade
        losses = [
            self._learn(batch)
            for _ in range(settings.n_epochs)
            for batch in self._buffer.get(settings.batch_size)
        ]
        return dict(zip(("clone_loss", "value_loss"), np.mean(losses, axis=0).tolist()))

    @torch.no_grad()
    def _collect(self, own_share: float) -> None:
        policy, device = self._learner.policy, self._learner.device
        self._buffer.reset()
        for _ in range(self._settings.n_steps):
            own, values, log_probs = policy(obs_as_tensor(self._observation, device))
            taught = self._teachers_moves()
            actions = np.where(np.random.random(len(taught)) < own_share, own.cpu().numpy(), taught)
            observation, rewards, dones, _ = self._env.step(actions)
            self._buffer.add(
                self._observation, taught[:, None], rewards, self._starts, values, log_probs
            )
            self._observation, self._starts = observation, dones
        values = policy.predict_values(obs_as_tensor(self._observation, device))
        self._buffer.compute_returns_and_advantage(values, self._starts)

    def _teachers_moves(self) -> Any:
        moves = []
        for seated, view, new in zip(self._seated, self._env.views(), self._starts):
            if new:
                seated.clear()
            if view.seat not in seated:  # a teacher with a memory must not mix two seats' secrets
                seated[view.seat] = self._teacher.for_seat()
                seated[view.seat].reset(view.seat, int(np.random.randint(2**31)))
            moves.append(0 if view.over else seated[view.seat].act(view))
        return np.array(moves)

    def _learn(self, batch: Any) -> tuple[float, float]:
        """A move outside the shortlist matches no row, and so adds nothing to the loss."""
        policy, settings = self._learner.policy, self._settings
        values, log_probs, _ = policy.evaluate_actions(
            batch.observations, batch.actions.long().flatten()
        )
        clone_loss = -log_probs.mean()
        value_loss = torch.nn.functional.mse_loss(values.flatten(), batch.returns)
        policy.optimizer.zero_grad()
        torch.autograd.backward(clone_loss + settings.vf_coef * value_loss)
        torch.nn.utils.clip_grad_norm_(policy.parameters(), settings.max_grad_norm)
        policy.optimizer.step()
        return clone_loss.item(), value_loss.item()
