"""What is worked out for one decision, and kept for the shortlist, the features and the bots."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.glorious_day.analysis.alien_analysis import AlienAnalysis
from xenogym.envs.glorious_day.analysis.goals import Objective, find_objective, is_common_to_all
from xenogym.envs.glorious_day.analysis.marine_analysis import MarineAnalysis
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Analysis:
    """Each part is made when it is first wanted, from the seat's knowledge alone."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self._common_objective: Objective | None = None
        self._actor: MarineAnalysis | None = None
        self._aliens: AlienAnalysis | None = None

    def objective(self, character: Character) -> Objective:
        if self._common_objective is not None:
            return self._common_objective
        objective = find_objective(self.known, character)
        if is_common_to_all(self.known.public):
            self._common_objective = objective
        return objective

    def marine(self, character: Character) -> MarineAnalysis:
        return MarineAnalysis(self.known, character, self.objective(character))

    def actor(self) -> MarineAnalysis:
        """For the character who is acting or firing."""
        if self._actor is None:
            self._actor = self.marine(self.known.public.actor())
        return self._actor

    def aliens(self) -> AlienAnalysis:
        """For a hive that is being asked."""
        if self._aliens is None:
            self._aliens = AlienAnalysis(self.known)
        return self._aliens
