"""What an Evil seat works out for one decision, each part when it is first wanted."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.analysis.card_values import CardValues
from xenogym.envs.alone.analysis.evil_values import EvilValues
from xenogym.envs.alone.analysis.hero_forecast import HeroForecast
from xenogym.envs.alone.analysis.intent import Intent
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class EvilAnalysis:
    def __init__(self, known: EvilKnowledge, cards: CardValues) -> None:
        self.known = known
        self.cards = cards
        self._forecast: HeroForecast | None = None
        self._values: EvilValues | None = None
        self._timely_values: EvilValues | None = None

    def forecast(self) -> HeroForecast:
        if self._forecast is None:
            self._forecast = self._foresee(NONE)
        return self._forecast

    def _foresee(self, action: i64) -> HeroForecast:
        return HeroForecast(
            self.known.public, self.known.map, Intent(self.known, action), self.cards
        )

    def value(self, action: i64) -> float:
        """The harm to the Hero that a legal action is expected to do, whatever he announced."""
        prompt = self.known.question.prompt
        if prompt is Prompt.DRAW or prompt is Prompt.DECK:
            return self._deck_value(action - actions.OPTION)
        if self._values is None:
            self._values = EvilValues(self.known, self.forecast())
        return self._values.value(action)

    def _deck_value(self, option: i64) -> float:
        if self.known.question.prompt is Prompt.DRAW:
            return self.cards.deck_promise(self.known.public.progress.decks[option])
        return self.cards.deck_promise(option)

    def timely_value(self, action: i64) -> float:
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
