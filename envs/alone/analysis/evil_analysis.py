"""What an Evil seat works out for one decision, each part when it is first wanted."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.analysis.evil_values import EvilValues
from xenogym.envs.alone.analysis.hero_forecast import HeroForecast
from xenogym.envs.alone.analysis.intent import Intent
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.core.engine.sentinels import NONE


@final
@mypyc_attr(acyclic=True)
class EvilAnalysis:
    def __init__(self, known: EvilKnowledge) -> None:
        self.known = known
        self._forecast: HeroForecast | None = None
        self._values: EvilValues | None = None
        self._timely_values: EvilValues | None = None

    def forecast(self) -> HeroForecast:
        if self._forecast is None:
            self._forecast = self._foresee(NONE)
        return self._forecast

    def _foresee(self, action: int) -> HeroForecast:
        return HeroForecast(self.known.public, self.known.map, Intent(self.known, action))

    def value(self, action: int) -> float:
        """The harm to the Hero that a legal action is expected to do, whatever he announced."""
        if self._values is None:
            self._values = EvilValues(self.known, self.forecast())
        return self._values.value(action)

    def timely_value(self, action: int) -> float:
        """The same, given the action that he has announced and has yet to carry out."""
        if self.known.public.turn.pending() == NONE:
            return self.value(action)
        return self._timely().value(action)

    def intent(self) -> Intent:
        is_idle = self.known.public.turn.pending() == NONE
        return (self.forecast() if is_idle else self._timely().forecast).intent

    def _timely(self) -> EvilValues:
        if self._timely_values is None:
            forecast = self._foresee(self.known.public.turn.pending())
            self._timely_values = EvilValues(self.known, forecast)
        return self._timely_values
