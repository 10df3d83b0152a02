"""An agent that may not take one kind of action, by which that kind's worth is measured."""

from collections.abc import Callable
from typing import Any

from xenogym.agents.neural import NeuralAgent
from xenogym.envs.core import Agent, State, View, derive_seed
from xenogym.envs.core.engine import internals

KindsOf = Callable[[State, int], list[str]]
SUBSTITUTES = 3  # keeps these dice apart from those of the agent itself


class Restricted(Agent):
    """In place of a forbidden move it plays the best other by `judge`, or with none, any other."""

    def __init__(self, agent: Agent, kind: str, kinds_of: KindsOf, judge: Agent | None) -> None:
        super().__init__(agent.name, derive_seed(agent.seed, SUBSTITUTES))
        self.agent = agent
        self._kind = kind
        self._kinds_of = kinds_of
        self._judge = judge

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        self.agent.reset(seat, seed)

    def for_seat(self) -> Agent:
        return Restricted(self.agent.for_seat(), self._kind, self._kinds_of, self._judge)

    def batch_group(self) -> object:
        group = self.agent.batch_group()
        return None if group is None else (group, self._kind)

    def _choose(self, view: View) -> int:
        return self.allowed(view, self.agent.act(view))

    def act_together(self, agents: list[Any], views: list[View]) -> list[int]:
        moves = self.agent.act_together([agent.agent for agent in agents], views)
        return [agent.allowed(view, move) for agent, view, move in zip(agents, views, moves)]

    def allowed(self, view: View, wanted: int) -> int:
        state = internals.state_of(view)
        if self._kind not in self._kinds_of(state, wanted):
            return wanted
        legal = view.legal_actions()
        others = [move for move in legal if self._kind not in self._kinds_of(state, move)]
        scores = self._judge.scores(view) if isinstance(self._judge, NeuralAgent) else {}
        if scored := [move for move in others if move in scores]:
            return max(scored, key=scores.__getitem__)
        return self.move_rng(view).choice(others or [wanted])

    def details(self) -> dict[str, Any]:
        judge = self._judge and self._judge.details()
        return self.agent.details() | {"without": self._kind, "instead": judge}
