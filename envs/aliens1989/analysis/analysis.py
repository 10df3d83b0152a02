"""All that is worked out for one decision, each part when it is first wanted."""

from typing import final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.analysis.ambush_odds import ambush_odds
from xenogym.envs.aliens1989.analysis.footing import Footing
from xenogym.envs.aliens1989.analysis.goals import steps_to_goal
from xenogym.envs.aliens1989.analysis.marine_analysis import MarineAnalysis
from xenogym.envs.aliens1989.analysis.standoff import Standoff
from xenogym.envs.aliens1989.rules.aiming import Targets
from xenogym.envs.aliens1989.rules.arrivals import colours_on
from xenogym.envs.aliens1989.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Analysis:
    """The observation, the features and a bot share it, so nothing is worked out twice."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self._standoff: Standoff | None = None
        self._ambush = vec[float]()
        self._targets: Targets | None = None
        self._marine: MarineAnalysis | None = None

    def colours_due(self) -> tuple[str, ...]:
        """The colour of each Alien that the chart brings next turn."""
        public = self.known.public
        return colours_on(public.variant, public.part, public.turn + 1)

    def standoff(self) -> Standoff:
        if self._standoff is None:
            self._standoff = Standoff(self.known)
        return self._standoff

    def ambush(self) -> vec[float]:
        """How many Aliens are expected to appear next turn, and attack each square at once."""
        if not len(self._ambush):
            self._ambush = ambush_odds(self.known)
        return self._ambush

    def targets(self) -> Targets:
        """The Aliens that the acting Marine can aim at."""
        if self._targets is None:
            self._targets = Targets(self.known)
        return self._targets

    def marine(self) -> MarineAnalysis:
        """What the acting Marine makes of his situation."""
        if self._marine is None:
            known, standoff = self.known, self.standoff()
            footing = Footing(known, standoff, self.ambush(), steps_to_goal(known))
            self._marine = MarineAnalysis(known, standoff, footing)
        return self._marine
