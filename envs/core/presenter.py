"""What a person at the browser's table is shown of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Generic, TypeVar

from xenogym.envs.core.engine.state import State
from xenogym.envs.drawing.table import Card, Line, Offer, Shelf, Table

if TYPE_CHECKING:
    from xenogym.envs.core.game import Game

StateType = TypeVar("StateType", bound=State)


class Presenter(Generic[StateType]):
    """Lays the table from a state's picture and words. A game overrides what it can do better.

    Each method may use only what its seat knows, which the conformance suite checks. A seat of
    None is a replay's spectator, who is shown every secret and is never called "you".

    Example:
        class SalvagePresenter(Presenter):
            def offers(self, state):
                return [replace(offer, cost="1 oxygen") for offer in super().offers(state)]
    """

    def __init__(self, game: "Game") -> None:
        self.game = game

    def briefing(self, side: str) -> Mapping[str, str]:
        """The goal and the rules of this scenario and its options, by their headings."""
        return self.game.primer.rules

    def seat_title(self, state: StateType, seat: int) -> str:
        """What the seat is called now, where play can change that."""
        return self.game.seat_title(seat)

    def table(self, state: StateType, seat: int | None) -> Table:
        scene = state.open_scene() if seat is None else state.scene(seat)
        notes = [
            Card(f"note:{number}", lines[0], text=lines[1:])
            for number, lines in enumerate(filter(None, scene.notes))
        ]
        return Table(scene.without_panel(), shelves=[Shelf("The state of play", notes, "full")])

    def question(self, state: StateType) -> str:
        """What the deciding seat is asked."""
        return state.prompt()

    def offers(self, state: StateType) -> list[Offer]:
        """One for each legal action, and any runs."""
        return [Offer(action, state.describe(action)) for action in state.legal_actions()]

    def story(self, state: StateType, seat: int | None) -> list[Line]:
        """All that has happened. Play adds lines to its end, and changes none."""
        return [] if seat is None else [Line(text) for text in state.events(seat) if text]

    def reason(self, state: StateType, seat: int | None) -> str:
        """Why this seat has won, drawn or lost."""
        return self.game.primer.ending(state.result().cause)

    def score(self, state: StateType, seat: int | None) -> dict[str, str]:
        """The figures of a finished game that matter to this seat, by their names."""
        result = state.result()
        score = {"Rounds": str(result.rounds)}
        for key, value in result.figures.items():
            name = self.game.figure_names.get(key, key.replace("_", " ").capitalize())
            is_flag = name.endswith("%") and value in (0, 1)
            text = ("No", "Yes")[int(value)] if is_flag else f"{round(value, 2):g}"
            score[name.removesuffix("%").strip()] = text
        return score

    def pause_left(self, state: StateType) -> float:
        """How much of `state.seconds_left()` is a reserve, which drains last."""
        return 0.0

    def bot_seconds(self, state: StateType) -> float:
        """The time that a bot is charged for a timed decision, when it plays beside people."""
        return 0.0
