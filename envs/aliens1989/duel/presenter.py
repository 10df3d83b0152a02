"""Joins the duel to the browser's table, handing the display only what a seat knows."""

from xenogym.envs.aliens1989.duel.display import briefing, offers, story, table
from xenogym.envs.aliens1989.duel.model.variant import Variant
from xenogym.envs.aliens1989.duel.state import DuelState
from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.engine.sides import ALIENS
from xenogym.envs.core.game import Game
from xenogym.envs.core.presenter import Presenter
from xenogym.envs.drawing.table import Line, Offer, Table


class DuelPresenter(Presenter[DuelState]):
    def __init__(self, game: Game, variant: Variant) -> None:
        super().__init__(game)
        self.variant = variant

    def briefing(self, side: str) -> dict[str, str]:
        return briefing.briefing(self.variant, side == ALIENS)

    def table(self, state: DuelState, seat: int | None) -> Table:
        return table.table(state.knowledge(_reader(seat)), seat is None)

    def question(self, state: DuelState) -> str:
        return offers.question(state.knowledge(state.to_move))

    def offers(self, state: DuelState) -> list[Offer]:
        return offers.offers(state.knowledge(state.to_move))

    def story(self, state: DuelState, seat: int | None) -> list[Line]:
        seen = state.position.log.seen_by(_reader(seat)).entries()
        return story.story(state.knowledge(_reader(seat)), seen, seat)

    def reason(self, state: DuelState, seat: int | None) -> str:
        return story.reason(state.knowledge(_reader(seat)), seat)

    def score(self, state: DuelState, seat: int | None) -> dict[str, str]:
        return table.score(state.knowledge(_reader(seat)))


def _reader(seat: int | None) -> int:
    return SPECTATOR if seat is None else seat
