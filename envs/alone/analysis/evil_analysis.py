"""What an Evil seat works out for one decision, each part when it is first wanted."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.analysis.evil_values import EvilValues
from xenogym.envs.alone.analysis.hero_forecast import HeroForecast
from xenogym.envs.alone.rules.knowledge import EvilKnowledge


@final
@mypyc_attr(acyclic=True)
class EvilAnalysis:
    def __init__(self, known: EvilKnowledge) -> None:
        self.known = known
        self._forecast: HeroForecast | None = None
        self._values: EvilValues | None = None

    def forecast(self) -> HeroForecast:
        if self._forecast is None:
            self._forecast = HeroForecast(self.known.public, self.known.map)
        return self._forecast

    def value(self, action: int) -> float:
        """The harm to the Hero that a legal action is expected to do."""
        if self._values is None:
            self._values = EvilValues(self.known, self.forecast())
        return self._values.value(action)
