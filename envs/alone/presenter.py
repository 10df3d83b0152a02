"""Alone at the browser's table."""

from collections.abc import Mapping

from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.display import verdicts
from xenogym.envs.alone.display.briefing import briefing
from xenogym.envs.alone.display.offers import evil_offers, hero_offers
from xenogym.envs.alone.display.offers.questions import question
from xenogym.envs.alone.display.story.scenarios import story
from xenogym.envs.alone.display.table import table
from xenogym.envs.alone.model.components import FIRST_EVIL_SEAT, HERO_SEAT
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.state import AloneState
from xenogym.envs.core import MARINES, Game
from xenogym.envs.core.presenter import Presenter
from xenogym.envs.drawing.table import Line, Offer, Table


class AlonePresenter(Presenter[AloneState]):
    def __init__(self, game: Game, variant: Variant) -> None:
        super().__init__(game)
        self.variant = variant

    def briefing(self, side: str) -> Mapping[str, str]:
        return briefing(self.variant, is_hero=side == MARINES)

    def table(self, state: AloneState, seat: int | None) -> Table:
        if seat is not None:
            legal = state.legal_actions() if seat == state.to_move else []
            return table(state.analysis(seat), legal)
        everyone = map(state.knowledge, range(len(self.game.seats)))
        evil = [known for known in everyone if isinstance(known, EvilKnowledge)]
        return table(state.analysis(FIRST_EVIL_SEAT), [], evil)

    def question(self, state: AloneState) -> str:
        return question(state.knowledge(state.to_move), state.legal_actions())

    def offers(self, state: AloneState) -> list[Offer]:
        analysis, legal = state.analysis(state.to_move), state.legal_actions()
        if isinstance(analysis, HeroAnalysis):
            return hero_offers.offers(analysis, legal)
        return evil_offers.offers(analysis, legal)

    def story(self, state: AloneState, seat: int | None) -> list[Line]:
        log = state.position.log
        if seat is None:
            return story(state.knowledge(FIRST_EVIL_SEAT), log.entries(), None)
        return story(state.knowledge(seat), log.seen_by(seat).entries(), seat)

    def reason(self, state: AloneState, seat: int | None) -> str:
        return verdicts.reason(state.knowledge(HERO_SEAT).public, seat)

    def score(self, state: AloneState, seat: int | None) -> dict[str, str]:
        return verdicts.score(state.knowledge(HERO_SEAT).public)
