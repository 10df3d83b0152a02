"""Users' own players, wrapped as agents."""

import copy
import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from xenogym.agents.copying import deep_copy
from xenogym.envs.adapters import common
from xenogym.envs.core import Agent, IllegalAction, InputError, View, derive_seed
from xenogym.envs.errors import quoted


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


class UsersAgent(Agent):
    """It may hold a model, which must not stop its environment from being copied."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = copy.copy(self)
        vars(twin).update(deep_copy(vars(self), memo))
        return twin


class ObjectAgent(UsersAgent):
    """Any object with `act(view)` and, if it likes, `reset(seat, seed)` and `for_seat()`."""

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
        twin.player = self._copy_of_player()
        return twin

    def _copy_of_player(self) -> Any:
        own_way = getattr(self.player, "for_seat", None)
        try:
            player = own_way() if callable(own_way) else deep_copy(self.player, {})
        except Exception as error:
            raise InputError(
                f"agent {self.name} cannot be copied for each seat ({type(error).__name__}: "
                f"{error}). Give it a for_seat() method that returns a copy, or itself if it "
                "keeps no memory."
            ) from error
        if not hasattr(player, "act"):
            raise InputError(f"agent {self.name}: for_seat() gave {quoted(player)}, and no agent")
        return player

    def details(self) -> dict[str, Any]:
        return {"name": self.name, **self._code}


class FunctionAgent(UsersAgent):
    """A callable from the flat observation and the mask to an action."""

    # An agent's pickle names a study's stored cells, so the default is kept out of it.
    version = 0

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
