"""All that is worked out for one decision, each part when it is first wanted."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.analysis.ambush_odds import ambush_odds
from xenogym.envs.aliens1989.analysis.footing import Footing
from xenogym.envs.aliens1989.analysis.goals import steps_to_goal
from xenogym.envs.aliens1989.analysis.marine_analysis import MarineAnalysis
from xenogym.envs.aliens1989.analysis.standoff import Squad, Standoff
from xenogym.envs.aliens1989.rules.aiming import Targets
from xenogym.envs.aliens1989.rules.arrivals import colours_on
from xenogym.envs.aliens1989.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Analysis:
    """The observation, the features and a bot share it, so nothing is worked out twice."""

    def __init__(self, known: Knowledge) -> None:
        self.known: Final = known
        self._colours: tuple[str, ...] | None = None
        self._squad: Squad | None = None
        self._ambush = vec[float]()
        self._targets: Targets | None = None
        self._marine: MarineAnalysis | None = None

    def colours_due(self) -> tuple[str, ...]:
        """The colour of each Alien that the chart brings next turn."""
        if self._colours is None:
            public = self.known.public
            self._colours = colours_on(public.variant, public.part, public.turn + 1)
        return self._colours

    def squad(self) -> Squad:
        if self._squad is None:
            self._squad = Squad(self.known)
        return self._squad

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
            known, standoff = self.known, Standoff(self.known, self.squad())
            footing = Footing(known, standoff, self.ambush(), steps_to_goal(known))
            self._marine = MarineAnalysis(known, standoff, footing)
        return self._marine
