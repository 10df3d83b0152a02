"""What is worked out for one decision, and kept for the shortlist, the features and the bots."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.glorious_day.analysis.alien_analysis import AlienAnalysis
from xenogym.envs.glorious_day.analysis.marine_analysis import MarineAnalysis
from xenogym.envs.glorious_day.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True)
class Analysis:
    """Each part is made when it is first wanted, from the seat's knowledge alone."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self._actor: MarineAnalysis | None = None
        self._aliens: AlienAnalysis | None = None

    def actor(self) -> MarineAnalysis:
        """For the character who is acting or firing."""
        if self._actor is None:
            self._actor = MarineAnalysis(self.known, self.known.public.actor())
        return self._actor

    def aliens(self) -> AlienAnalysis:
        """For a hive that is being asked."""
        if self._aliens is None:
            self._aliens = AlienAnalysis(self.known)
        return self._aliens
