"""Escape at the browser's table."""

from collections.abc import Mapping

from xenogym.envs.core import Game
from xenogym.envs.core.presenter import Presenter
from xenogym.envs.drawing.table import Line, Offer, Table
from xenogym.envs.escape.display import briefing, offers, questions, story, table, verdicts
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.state import EscapeState


class EscapePresenter(Presenter[EscapeState]):
    """The log is public, so every seat is handed all of it."""

    def __init__(self, game: Game, variant: Variant) -> None:
        super().__init__(game)
        self._variant = variant
        self._grid = HexGrid(variant.zone, is_cropped=True)

    def briefing(self, side: str) -> Mapping[str, str]:
        return briefing.briefing(self._variant, side)

    def table(self, state: EscapeState, seat: int | None) -> Table:
        if seat is None:
            return table.open_table(self._everyone(state), self._grid)
        return table.seat_table(state.analysis(seat), self._grid)

    def question(self, state: EscapeState) -> str:
        return questions.question(state.knowledge(state.to_move))

    def offers(self, state: EscapeState) -> list[Offer]:
        return offers.offers(state.analysis(state.to_move), self._grid)

    def story(self, state: EscapeState, seat: int | None) -> list[Line]:
        shown = self._everyone(state) if seat is None else [state.knowledge(seat)]
        return story.story(shown, seat, state.position.log.entries(), self._grid)

    def reason(self, state: EscapeState, seat: int | None) -> str:
        log = state.position.log.entries()
        if seat is None:
            return verdicts.summing_up(state.knowledge(0).public, self._variant, log)
        return verdicts.reason(state.knowledge(seat), log)

    def score(self, state: EscapeState, seat: int | None) -> dict[str, str]:
        if seat is None:
            return verdicts.common_score(state.knowledge(0).public, self._variant)
        return verdicts.score(state.knowledge(seat))

    def _everyone(self, state: EscapeState) -> list[Knowledge]:
        return [state.knowledge(seat) for seat in range(self._variant.players)]
