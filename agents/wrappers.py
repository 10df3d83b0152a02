"""Users' own players, wrapped as agents."""

import copy
import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces

from xenogym.envs.adapters import common
from xenogym.envs.adapters.observations import DICT, Form
from xenogym.envs.core import Agent, Game, IllegalAction, InputError, Observer, View, derive_seed
from xenogym.envs.core.engine.observer import FLAT, RAW


def _as_action(agent: Agent, action: Any) -> int:
    try:
        return common.whole_number(action)
    except IllegalAction as error:
        raise IllegalAction(f"agent {agent.name}: {error}") from None


def _code_digest(player: Any) -> dict[str, str]:
    """Names the version of the file that defines a user's agent, where there is one."""
    try:
        source = inspect.getsourcefile(player if inspect.isroutine(player) else type(player))
        return {"code": hashlib.sha256(Path(source or "").read_bytes()).hexdigest()[:16]}
    except (OSError, TypeError):
        return {}


class ObjectAgent(Agent):
    """Any object with `act(view)` and, if it likes, `reset(seat, seed)`."""

    def __init__(self, name: str, seed: int, player: Any) -> None:
        super().__init__(name, seed)
        self.player = player
        self._code = _code_digest(player)

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        if hasattr(self.player, "reset"):
            self.player.reset(seat, derive_seed(self.seed, seed))

    def _choose(self, view: View) -> int:
        return _as_action(self, self.player.act(view))

    def for_seat(self) -> Agent:
        twin = copy.copy(self)
        twin.player = copy.deepcopy(self.player)
        return twin

    def details(self) -> dict[str, Any]:
        return {"name": self.name, **self._code}


class FunctionAgent(Agent):
    """A callable from the flat observation and the mask to an action."""

    version = 0  # As in `ModelAgent`, the default is kept out of the pickle.

    def __init__(
        self, name: str, seed: int, policy: Callable[[Any, Any], Any], version: int
    ) -> None:
        super().__init__(name, seed)
        if version:
            self.version = version
        self.policy = policy
        self._code = _code_digest(policy)

    def _choose(self, view: View) -> int:
        return _as_action(self, self.policy(view.observe(self.version), view.action_mask()))

    def details(self) -> dict[str, Any]:
        return {"name": self.name, **self._code}


class ModelAgent(Agent):
    """A MaskablePPO model. It samples with our dice, so that a seed fixes its moves."""

    # The version of the observation. An agent's pickle names a study's stored cells, so the default
    # is kept out of it.
    version = 0
    raw_observer: Observer | None = None

    def __init__(self, name: str, seed: int, model: Any, game: Game, greedy: bool) -> None:
        super().__init__(name, seed)
        self.policy = model.policy
        self.greedy = greedy
        space = model.observation_space
        self.masked = isinstance(space, spaces.Dict)
        form, versions = DICT if self.masked else FLAT, range(game.observation_version + 1)
        fits = [version for version in versions if space == Form(game, form, version).space()]
        if not fits and space == Form(game, RAW, 0).space():
            fits, self.raw_observer = [0], game.observer(RAW)
        if not fits or getattr(model.action_space, "n", None) != game.num_actions:
            raise InputError(
                f"this model was not trained on the flat, raw or dict observation of {game!r}"
            )
        if fits[0]:
            self.version = fits[0]

    def _choose(self, view: View) -> int:
        import torch  # already loaded, since the model needs it

        mask = view.action_mask()
        raw = self.raw_observer
        flat = view.observe(self.version) if raw is None else raw.write_view(view).copy()
        observation = {"observation": flat, "action_mask": mask} if self.masked else flat
        with torch.no_grad():
            batch, _ = self.policy.obs_to_tensor(observation)
            spread = self.policy.get_distribution(batch, action_masks=mask.astype(bool))
        legal = view.legal_actions()
        logits = spread.distribution.logits[0].cpu().numpy()[legal]
        if self.greedy:
            return legal[int(logits.argmax())]
        return legal[self.move_rng(view).weighted(np.exp(logits - logits.max()).tolist())]

    def details(self) -> dict[str, Any]:
        weights = b"".join(
            tensor.cpu().numpy().tobytes() for tensor in self.policy.state_dict().values()
        )
        digest = hashlib.sha256(weights).hexdigest()[:16]
        return {"name": self.name, "model": digest, "greedy": self.greedy}


def is_model(player: object) -> bool:
    policy = getattr(player, "policy", None)
    return hasattr(policy, "get_distribution") and not isinstance(player, Agent)
