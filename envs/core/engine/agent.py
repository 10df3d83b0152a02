"""The base of everything that plays a seat."""

from __future__ import annotations

import copy
from abc import abstractmethod
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.pickling import reduce_fields, restore_fields
from xenogym.envs.core.engine.rng import Rng, derive_seed
from xenogym.envs.core.engine.view import View
from xenogym.envs.errors import IllegalAction

NO_EPISODE: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Agent:
    """A player with no memory: a move depends on what its seat knows, and on seeds.

    `xenogym.agent` gives one of these. An agent of your own needs only `act(view)`, and no base.

    Args:
        name: What results call the agent.
        seed: With the seed of each game, it fixes the agent's random choices.

    Example:
        import xenogym

        state = xenogym.load("escape").new_state(seed=1)
        bot = xenogym.agent("scripted", state.game, seed=0)
        state.apply(bot.act(state.view(state.seat)))
    """

    def __init__(self, name: str, seed: int = 0) -> None:
        self.name = name
        self.seed: i64 = seed
        self._episode: i64 = NO_EPISODE

    def reset(self, seat: i64, seed: i64) -> None:
        """Begin a game. Each seed gives different luck.

        Args:
            seat: The seat that this copy of the agent plays.
            seed: With the agent's own seed, it fixes every random choice in this game.
        """
        self._episode = seed

    def act(self, view: View) -> int:
        """Choose one of the view's legal actions."""
        if not view._deciding():
            raise IllegalAction(f"{view.game.seats[view.seat]} has no decision to make now")
        choices = view._state._choices()
        return choices[0] if len(choices) == 1 else self._choose(view)

    @abstractmethod
    def _choose(self, view: View) -> int:
        """Choose among two or more legal actions."""
        raise NotImplementedError

    def batch_group(self) -> object:
        """Agents that return the same object, other than None, can share `act_together`."""
        return None

    def act_together(self, agents: list[Agent], views: list[View]) -> list[int]:
        """Decide for several games at once, where that is cheaper.

        Args:
            agents: The agent in each game. All are of this agent's `batch_group`.
            views: The deciding seat's view of each game.

        Returns:
            An action for each game.
        """
        return [agents[index].act(view) for index, view in enumerate(views)]

    def game_rng(self, view: View) -> Rng:
        """The same numbers at every decision of one game, for plans that should hold."""
        return Rng(self._seat_seed(view._seat))

    def move_rng(self, view: View) -> Rng:
        """Fresh numbers for each decision."""
        return Rng(derive_seed(self._seat_seed(view._seat), view._state._decisions[view._seat]))

    def _seat_seed(self, seat: i64) -> i64:
        return derive_seed(derive_seed(self.seed, self._episode), seat)

    def for_seat(self) -> Agent:
        """A copy to play one seat of one game at a time."""
        return copy.copy(self)

    def details(self) -> dict[str, Any]:
        """What a result should record about this agent."""
        return {"name": self.name}

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_fields(self)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        restore_fields(self, fields)
