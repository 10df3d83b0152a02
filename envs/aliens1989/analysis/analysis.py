"""All that is worked out for one decision, each part when it is first wanted."""

from typing import final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.analysis.ambush_odds import ambush_odds
from xenogym.envs.aliens1989.analysis.goals import steps_to_goal
from xenogym.envs.aliens1989.analysis.marine_analysis import MarineAnalysis
from xenogym.envs.aliens1989.rules.aiming import Targets
from xenogym.envs.aliens1989.rules.arrivals import charted
from xenogym.envs.aliens1989.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True)
class Analysis:
    """The observation, the features and a bot share it, so nothing is worked out twice."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self._colours_due: tuple[str, ...] | None = None
        self._ambush = vec[float]()
        self._targets: Targets | None = None
        self._marine: MarineAnalysis | None = None

    def colours_due(self) -> tuple[str, ...]:
        """The colour of each Alien that the chart brings next turn."""
        if self._colours_due is None:
            public = self.known.public
            self._colours_due = tuple(charted(public.variant, public.part, public.turn + 1))
        return self._colours_due

    def ambush(self) -> vec[float]:
        """How many Aliens are expected to appear next turn, and attack each square at once."""
        if not len(self._ambush):
            self._ambush = ambush_odds(self.known, self.colours_due())
        return self._ambush

    def targets(self) -> Targets:
        """The Aliens that the acting Marine can aim at."""
        if self._targets is None:
            self._targets = Targets(self.known)
        return self._targets

    def marine(self) -> MarineAnalysis:
        """What the acting Marine makes of his situation."""
        if self._marine is None:
            self._marine = MarineAnalysis(self.known, self.ambush(), steps_to_goal(self.known))
        return self._marine

    def forget_marine(self) -> None:
        """Free the larger parts, which would burden the garbage collector in a batch of games."""
        self._targets = None
        self._marine = None
