"""Another Glorious Day at the browser's table."""

from collections.abc import Mapping

from xenogym.envs.core import Game, Presenter
from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.drawing.table import Line, Offer, Table
from xenogym.envs.glorious_day.display import (
    briefing,
    names,
    offers,
    questions,
    shelves,
    story,
    verdicts,
)
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.state import GloriousDayState


class GloriousDayPresenter(Presenter[GloriousDayState]):
    def __init__(self, game: Game, variant: Variant) -> None:
        super().__init__(game)
        self._variant = variant

    def briefing(self, side: str) -> Mapping[str, str]:
        return briefing.briefing(self._variant, side)

    def seat_title(self, state: GloriousDayState, seat: int) -> str:
        if seat == self._variant.hive_seat:
            return super().seat_title(state, seat)
        return names.player_name(state.knowledge(seat).public, seat)

    def table(self, state: GloriousDayState, seat: int | None) -> Table:
        return shelves.table(state.knowledge(_reader(seat)))

    def question(self, state: GloriousDayState) -> str:
        return questions.question(state.knowledge(state.to_move))

    def offers(self, state: GloriousDayState) -> list[Offer]:
        return offers.offers(state.knowledge(state.to_move))

    def story(self, state: GloriousDayState, seat: int | None) -> list[Line]:
        reader = _reader(seat)
        return story.story(self._variant, reader, state.position.log.seen_by(reader).entries())

    def reason(self, state: GloriousDayState, seat: int | None) -> str:
        return verdicts.reason(state.knowledge(_reader(seat)))

    def score(self, state: GloriousDayState, seat: int | None) -> dict[str, str]:
        return verdicts.figures(state.knowledge(_reader(seat)))


def _reader(seat: int | None) -> int:
    return SPECTATOR if seat is None else seat
