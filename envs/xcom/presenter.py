"""XCOM at the browser's table."""

from collections.abc import Mapping

from xenogym.envs.core import Game
from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.presenter import Presenter
from xenogym.envs.drawing.table import Line, Offer, Table
from xenogym.envs.xcom.display import asking, briefing, offers, shelves, story, verdicts
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.events import XcomEvent
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.state import XcomState


class XcomPresenter(Presenter[XcomState]):
    def __init__(self, game: Game, variant: Variant) -> None:
        super().__init__(game)
        self.variant = variant

    def briefing(self, side: str) -> Mapping[str, str]:
        return briefing.briefing(self.variant, side)

    def table(self, state: XcomState, seat: int | None) -> Table:
        legal = state.legal_actions() if seat == state.to_move else []
        return shelves.table(_known(state, seat), _seen(state, seat), legal)

    def question(self, state: XcomState) -> str:
        return asking.question(state.knowledge(state.to_move), state.legal_actions())

    def offers(self, state: XcomState) -> list[Offer]:
        return offers.offers(state.analysis(state.to_move), state.legal_actions())

    def story(self, state: XcomState, seat: int | None) -> list[Line]:
        return story.story(_known(state, seat), _seen(state, seat))

    def reason(self, state: XcomState, seat: int | None) -> str:
        return verdicts.reason(_known(state, seat))

    def score(self, state: XcomState, seat: int | None) -> dict[str, str]:
        return verdicts.score(_known(state, seat), super().score(state, seat))

    def pause_left(self, state: XcomState) -> float:
        is_running = state.seconds_left() is not None
        return state.knowledge(state.to_move).public.clock.pause if is_running else 0.0

    def bot_seconds(self, state: XcomState) -> float:
        return asking.bot_seconds(state.knowledge(state.to_move))


def _known(state: XcomState, seat: int | None) -> Knowledge:
    return state.knowledge(SPECTATOR if seat is None else seat)


def _seen(state: XcomState, seat: int | None) -> list[XcomEvent]:
    return state.position.log.seen_by(SPECTATOR if seat is None else seat).events()
