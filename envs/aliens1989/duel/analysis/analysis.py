"""What can be worked out for one decision of the duel, which is everything."""

from typing import final

from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.legal import legal_actions
from xenogym.envs.aliens1989.duel.solver import Solution


@final
class Analysis:
    def __init__(self, known: Knowledge, solution: Solution) -> None:
        self.known = known
        self._solution = solution

    def action_values(self) -> list[float]:
        """For each legal action, Ripley's chance of winning with perfect play from then on."""
        return self._solution.action_values(self.known)

    def own_chances(self) -> dict[int, float]:
        """The same by action, but the chance of whoever is deciding."""
        known, values = self.known, self.action_values()
        chances = [1.0 - value for value in values] if known.is_queen else values
        return dict(zip(legal_actions(known), chances))
