"""The base of the agents that play by rules of thumb."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, Generic, TypeVar, cast

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.parts.position_state import PositionState

Analysis = TypeVar("Analysis")


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class ScriptedAgent(Agent, Generic[Analysis]):
    """An agent for a game that is built on `PositionState`.

    It is handed its seat's analysis and never the state, so it has no way to cheat.

    Example:
        class Greedy(ScriptedAgent[MyAnalysis]):
            def choose(self, analysis, legal, rng):
                return max(legal, key=analysis.value)
    """

    @abstractmethod
    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        """Make a decision that has at least two legal actions.

        Args:
            analysis: What the deciding seat knows, and what follows from it.
            legal: The actions to choose from, in a list that must not be changed.
            rng: Fresh numbers for this decision.

        Returns:
            One of `legal`.
        """
        raise NotImplementedError

    def uses_shortlist(self) -> bool:
        """Whether `choose` is offered only the shortlist, and not every legal action."""
        return False

    def plan_rng(self, seat: i64) -> Rng:
        """The same numbers at every decision of one game, for plans that should hold."""
        return Rng(self._seat_seed(seat))

    def _choose(self, view: View) -> int:
        state = cast("PositionState[Any, Any, Analysis]", view._state)
        legal = state._shortlist() if self.uses_shortlist() else state._choices()
        return self.choose(state.analysis(view._seat), legal, self.move_rng(view))
