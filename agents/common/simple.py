"""Agents that need to know nothing of the game."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.rng import derive_seed
from xenogym.envs.core.engine.view import View

BLUNDERS: Final = 1  # keeps these dice apart from those of the agent that blunders


@final
class RandomAgent(Agent):
    """Takes any legal action, all equally likely."""

    def _choose(self, view: View) -> int:
        return self.move_rng(view).choice(view.legal_actions())


@final
class Blundering(Agent):
    """Another agent, who makes a random move some of the time."""

    def __init__(self, name: str, agent: Agent, blunder: float) -> None:
        super().__init__(name, derive_seed(agent.seed, BLUNDERS))
        self._agent = agent
        self._blunder = blunder

    def reset(self, seat: i64, seed: i64) -> None:
        super().reset(seat, seed)
        self._agent.reset(seat, seed)

    def _choose(self, view: View) -> int:
        rng = self.move_rng(view)
        if rng.random() < self._blunder:
            return rng.choice(view.legal_actions())
        return self._agent.act(view)

    def for_seat(self) -> Agent:
        return Blundering(self.name, self._agent.for_seat(), self._blunder)

    def details(self) -> dict[str, Any]:
        return self._agent.details() | {"name": self.name, "blunder": self._blunder}
