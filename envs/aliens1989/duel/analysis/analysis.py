"""What can be worked out for one decision of the duel, which is everything."""

from typing import final

from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.solver import Solution


@final
class Analysis:
    def __init__(self, known: Knowledge, solution: Solution) -> None:
        self.known = known
        self._solution = solution

    def action_values(self) -> list[float]:
        """For each legal action, Ripley's chance of winning with perfect play from then on."""
        return self._solution.action_values(self.known)
