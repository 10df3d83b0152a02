"""Joins a battle to the browser's table, handing the display only what a seat knows."""

from xenogym.envs.aliens1989.display import briefing, offers, story, table, verdicts
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.state import BattleState
from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.engine.sides import ALIENS
from xenogym.envs.core.game import Game
from xenogym.envs.core.presenter import Presenter
from xenogym.envs.drawing.table import Line, Offer, Table


class BattlePresenter(Presenter[BattleState]):
    def __init__(self, game: Game, variant: Variant) -> None:
        super().__init__(game)
        self.variant = variant

    def briefing(self, side: str) -> dict[str, str]:
        return briefing.briefing(self.variant, side == ALIENS)

    def table(self, state: BattleState, seat: int | None) -> Table:
        return table.table(_known(state, seat))

    def question(self, state: BattleState) -> str:
        return offers.question(state.knowledge(state.to_move))

    def offers(self, state: BattleState) -> list[Offer]:
        return offers.offers(state.analysis(state.to_move))

    def story(self, state: BattleState, seat: int | None) -> list[Line]:
        known = _known(state, seat)
        return story.story(known, state.position.log.seen_by(known.seat))

    def reason(self, state: BattleState, seat: int | None) -> str:
        return verdicts.reason(_known(state, seat))

    def score(self, state: BattleState, seat: int | None) -> dict[str, str]:
        return verdicts.score(_known(state, seat))


def _known(state: BattleState, seat: int | None) -> Knowledge:
    return state.knowledge(SPECTATOR if seat is None else seat)
