"""One side's network while it learns."""

import math
import warnings
from contextlib import suppress
from typing import Any

import gymnasium
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.utils import LinearSchedule

from xenogym.agents.bot_file import Bot, Weights, header_for
from xenogym.agents.catalogue import find_bot
from xenogym.agents.neural import rewired
from xenogym.envs.adapters.observations import rows_space
from xenogym.envs.adapters.sb3_env import BaseVecEnv
from xenogym.envs.core import Game, InputError
from xenogym.train.config import PPO, Config
from xenogym.train.policy import ActionScorer

Arrays = dict[str, NDArray[Any]]
LOSSES = ("entropy_loss", "value_loss", "approx_kl", "explained_variance")


def pick_device(wanted: str) -> torch.device:
    if wanted == "cuda" and not torch.cuda.is_available():
        raise InputError("device: cuda was asked for, but torch finds no GPU")
    return torch.device("cuda" if wanted != "cpu" and torch.cuda.is_available() else "cpu")


def _starting_bot(config: Config, game: Game, side: str) -> Bot | None:
    """`trained` and a self-play run have a bot for the other side too."""
    if config.start_from is not None:
        with suppress(InputError):  # the config's own side has been checked
            bot = find_bot(config.start_from, game, side)
            return bot if bot.header.architecture.net_arch == config.policy.net_arch else None
    return None


class Learner:
    def __init__(self, config: Config, game: Game, side: str) -> None:
        self.config = config
        self.game = game
        self.side = side
        self.device = pick_device(config.device)
        actions: gymnasium.Space[Any] = gymnasium.spaces.Discrete(game.num_actions)
        policy = ActionScorer(
            rows_space(game, game.observation_version),
            actions,
            lambda _: 0.0,
            net_arch=config.policy.net_arch,
        )
        if start := _starting_bot(config, game, side):
            policy.load_bot_weights(rewired(start, game, game.observation_version))
        self.policy = policy.to(self.device)

    def bot(self, steps: int) -> Bot:
        details = {"steps": steps, "config": self.config.model_dump(mode="json")}
        header = header_for(self.game, self.side, self.config.policy, **details)
        return Bot(header, self.policy.bot_weights())

    def earlier_bot(self, steps: int, weights: Weights) -> Bot:
        """A snapshot from a checkpoint. It gives no weight to inputs that are newer than it."""
        header = self.bot(steps).header
        widened = {
            name: _widened(torch.tensor(weights[name]), torch.zeros(shape)).numpy()
            for name, shape in header.shapes().items()
        }
        return Bot(header, widened)

    def arrays(self) -> Arrays:
        """The weights and the optimiser's memory, each under a name."""
        tensors = dict(self.policy.state_dict())
        for index, moments in self.policy.optimizer.state_dict()["state"].items():
            tensors |= {f"optimizer/{index}/{name}": value for name, value in moments.items()}
        return {f"{self.side}/{name}": value.cpu().numpy() for name, value in tensors.items()}

    def restore(self, arrays: Arrays) -> None:
        weights: dict[str, torch.Tensor] = {}
        moments: dict[int, dict[str, torch.Tensor]] = {}
        for key, array in arrays.items():
            match key.split("/"):
                case [self.side, "optimizer", index, name]:
                    moments.setdefault(int(index), {})[name] = torch.tensor(array)
                case [self.side, name]:
                    weights[name] = torch.tensor(array)
        fresh, parameters = self.policy.state_dict(), list(self.policy.parameters())
        for name, weight in weights.items():
            # A new input has no weight yet, and the scale that it would have in a new run.
            is_scale = name.startswith("scales.")
            weights[name] = _widened(weight, fresh[name] if is_scale else 0 * fresh[name])
        for number, memory in moments.items():
            blank = torch.zeros_like(parameters[number])
            memory |= {name: _widened(memory[name], blank) for name in memory if name != "step"}
        self.policy.load_state_dict(weights)
        optimizer = self.policy.optimizer
        optimizer.load_state_dict(optimizer.state_dict() | {"state": moments})


def _widened(saved: torch.Tensor, filler: torch.Tensor) -> torch.Tensor:
    """A run that began on an older observation lacks the newer inputs, which all come last."""
    if saved.shape[:-1] != filler.shape[:-1] or saved.shape >= filler.shape:
        return saved
    return torch.cat([saved, filler.cpu()[..., saved.shape[-1] :]], -1)


class PPOUpdates:
    """Runs MaskablePPO one rollout at a time, so that the run can save and stop in between."""

    def __init__(self, learner: Learner, env: BaseVecEnv, settings: PPO) -> None:
        values = settings.model_dump(exclude={"n_envs", "lr_schedule"})
        if settings.lr_schedule == "linear":
            values["learning_rate"] = LinearSchedule(settings.learning_rate, 0.0, 1.0)
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # a short last batch
            self._model = MaskablePPO(ActionScorer, env, device=learner.device, **values)
        self._model.policy = learner.policy
        self._model.set_logger(Logger(None, []))
        _, self._callback = self._model._setup_learn(1)  # noqa: SLF001
        self._policy = learner.policy
        self._env = env

    def update(self, share_done: float) -> dict[str, float]:
        """Play one rollout and learn from it."""
        model = self._model
        model._current_progress_remaining = 1.0 - share_done  # noqa: SLF001
        buffer = model.rollout_buffer
        model.collect_rollouts(self._env, self._callback, buffer, model.n_steps, use_masking=False)
        self._policy.adapt_scales(buffer.observations)
        model.train()
        figures = {name: float(model.logger.name_to_value[f"train/{name}"]) for name in LOSSES}
        if returns := [episode["r"] for episode in model.ep_info_buffer or []]:
            figures["train_return"] = sum(returns) / len(returns)
        return {name: value for name, value in figures.items() if math.isfinite(value)}
