"""Models of stable-baselines3 as agents. Importing this module does not import torch."""

import hashlib
import sys
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from xenogym.agents.normalising import Normaliser, looks_plain, read_normaliser
from xenogym.agents.parameters import ModelParameters
from xenogym.agents.wrappers import UsersAgent
from xenogym.envs.adapters.observations import ACTIONS, DICT, FORMS, Form
from xenogym.envs.core import Agent, Game, InputError, View
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.observer import FLAT, RAW


class Model(NamedTuple):
    """A policy, and what its algorithm knew of the observations that it was given."""

    policy: Any
    vec_normalize: Any = None
    last_observation: Any = None
    may_be_normalised: bool = False


def as_model(player: Any) -> Model | None:
    """The parts of an algorithm such as PPO, or of a bare policy. None for anything else."""
    if isinstance(player, Model):
        return player
    if "stable_baselines3" not in sys.modules:
        return None
    from stable_baselines3.common.base_class import BaseAlgorithm
    from stable_baselines3.common.policies import BasePolicy

    if isinstance(player, BaseAlgorithm):
        return model_of(player.policy, vars(player))
    return Model(player) if isinstance(player, BasePolicy) and not hasattr(player, "act") else None


def model_of(policy: Any, fields: dict[str, Any]) -> Model:
    """`fields` are an algorithm's attributes, as it holds them or as it saved them."""
    last = fields.get("_last_obs")
    # An on-policy algorithm keeps the original only under VecNormalize. The others always do, so
    # there only the observation itself can tell.
    has_clue = last is not None or "buffer_size" not in fields
    may_be_normalised = has_clue and fields.get("_last_original_obs") is not None
    return Model(policy, fields.get("_vec_normalize_env"), last, may_be_normalised)


def fitting_form(name: str, policy: Any, game: Game) -> Form:
    """The form and the version of the observation that the policy was trained on."""
    if not isinstance(policy.action_space, spaces.Discrete):
        raise InputError(f"agent {name}: its actions are {policy.action_space}, and not discrete")
    versions = range(game.observation_version + 1)
    forms = [Form(game, form, version) for form in FORMS for version in versions]
    space = policy.observation_space
    fitting = next((form for form in forms if form.space() == space), None)
    if fitting is None or policy.action_space.n != game.num_actions:
        raise InputError(
            f"agent {name}: this model was not trained on an observation of this game. It reads "
            f"{_size_of(space)} and has {policy.action_space.n} actions, but {game.name} "
            f"({game.scenario}) gives {_sizes_on_offer(space, forms)} and has {game.num_actions} "
            "actions. Use the scenario, map and options that it was trained with, and no wrapper "
            "that changes the observation space."
        )
    return fitting


def _size_of(space: spaces.Space[Any]) -> str:
    if isinstance(space, spaces.Dict) and "observation" in space.spaces:
        space = space["observation"]
    size = f"{spaces.flatdim(space):,} values"
    if isinstance(space, spaces.Box) and (space.low.min(), space.high.max()) != (0, 1):
        return f"{size} from {space.low.min()} to {space.high.max()}"
    return size


def _sizes_on_offer(space: spaces.Space[Any], forms: list[Form]) -> str:
    """Only the forms that resemble the model's space are listed, each size once."""
    alike = [FLAT, RAW]
    if isinstance(space, spaces.Dict):
        alike = [DICT if "observation" in space.spaces else ACTIONS]
    sizes: dict[str, str] = {}
    for form in forms:
        if form.name in alike:
            sizes.setdefault(_size_of(form.space()), f"{form.name}, version {form.version}")
    return " or ".join(f"{size} ({label})" for size, label in sizes.items())


def model_agent(name: str, seed: int, model: Model, game: Game, chosen: ModelParameters) -> Agent:
    form = fitting_form(name, model.policy, game)
    given = model.vec_normalize if chosen.vec_normalize is None else chosen.vec_normalize
    if given is None and model.may_be_normalised and not looks_plain(model.last_observation, form):
        raise InputError(
            f"agent {name}: this model was trained under VecNormalize, whose statistics are not "
            "saved with it. Give the file that VecNormalize.save wrote, as in "
            '"model.zip(vec_normalize=vecnormalize.pkl)" or xenogym.agent(model, game, '
            'vec_normalize="vecnormalize.pkl"). If only rewards were normalised, give '
            "vec_normalize=false."
        )
    normaliser = None if given is None or given is False else read_normaliser(name, given, form)
    return ModelAgent(name, seed, model.policy, form, normaliser, chosen.greedy)


class Memory(NamedTuple):
    """A recurrent policy's state before and after one of its seat's decisions."""

    decision: int
    before: Any
    after: Any


class ModelAgent(UsersAgent):
    """It picks only among the legal actions, and with our dice, so that a seed fixes its moves."""

    def __init__(
        self,
        name: str,
        seed: int,
        policy: Any,
        form: Form,
        normaliser: Normaliser | None,
        greedy: bool,
    ) -> None:
        super().__init__(name, seed)
        self.policy = policy
        self.form = form
        self.normaliser = normaliser
        # The scores of DQN, QR-DQN and ARS are not log-probabilities, so they cannot be sampled.
        self.greedy = greedy or not hasattr(policy, "get_distribution")
        self._memories: dict[int, Memory] = {}

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        self._memories = {}

    def for_seat(self) -> Agent:
        parts = self.policy, self.form, self.normaliser, self.greedy
        return ModelAgent(self.name, self.seed, *parts)

    def _choose(self, view: View) -> int:
        legal = view.legal_actions()
        scores = self._scores(view)[legal]
        if self.greedy:
            return legal[int(scores.argmax())]
        return legal[self.move_rng(view).weighted(np.exp(scores - scores.max()).tolist())]

    def _observe(self, view: View) -> Any:
        if view.game is not self.form.game:
            self.form = fitting_form(self.name, self.policy, view.game)
        packer = self.form.packer(1)
        packer.add(0, internals.state_of(view), view.seat)
        observation = self.form.unpack(packer.packed())
        return observation if self.normaliser is None else self.normaliser.apply(observation)

    def _scores(self, view: View) -> NDArray[np.float32]:
        import torch

        if self.policy.training:
            self.policy.set_training_mode(False)
        with torch.no_grad():
            batch, _ = self.policy.obs_to_tensor(self._observe(view))
            scores: NDArray[np.float32] = self._forward(batch, view)[0].cpu().numpy()
        return scores

    def _forward(self, batch: Any, view: View) -> Any:
        from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy

        policy = self.policy
        if isinstance(policy, MaskableActorCriticPolicy):
            spread: Any = policy.get_distribution(batch, action_masks=view.action_mask() == 1)
            return spread.distribution.logits
        if hasattr(policy, "lstm_actor"):
            return self._remembering(batch, view).distribution.logits
        if hasattr(policy, "get_distribution"):
            return policy.get_distribution(batch).distribution.logits
        if hasattr(policy, "q_net"):
            return policy.q_net(batch)
        if hasattr(policy, "quantile_net"):
            return policy.quantile_net(batch).mean(dim=1)
        if hasattr(policy, "action_net"):
            return policy.action_net(policy.extract_features(batch, policy.features_extractor))
        raise InputError(
            f"agent {self.name}: a {type(policy).__name__} gives no score for each action, so "
            "wrap it in an object with act(view)"
        )

    def _remembering(self, batch: Any, view: View) -> Any:
        """Each seat has its own memory, and being asked twice changes nothing."""
        import torch

        policy, decision = self.policy, internals.decisions_made(view)
        memory = self._memories.get(view.seat)
        if memory is None or decision < memory.decision:  # It is a new game.
            before = (torch.zeros(policy.lstm_hidden_state_shape, device=policy.device),) * 2
        else:
            before = memory.before if decision == memory.decision else memory.after
        spread, after = policy.get_distribution(batch, before, torch.zeros(1, device=policy.device))
        self._memories[view.seat] = Memory(decision, before, after)
        return spread

    def details(self) -> dict[str, Any]:
        tensors = self.policy.state_dict().values()
        content = b"".join(tensor.cpu().numpy().tobytes() for tensor in tensors)
        content += b"" if self.normaliser is None else self.normaliser.to_bytes()
        digest = hashlib.sha256(content).hexdigest()[:16]
        return {"name": self.name, "model": digest, "greedy": self.greedy}
