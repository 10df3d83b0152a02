"""What telling any part of the story needs: the log, the board as it was, and the reader."""

from collections.abc import Callable
from typing import Literal

from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE, SPECTATOR
from xenogym.envs.drawing.table import Line, Motion
from xenogym.envs.glorious_day.display import words
from xenogym.envs.glorious_day.display.board import CENTRES
from xenogym.envs.glorious_day.display.names import FIGURE, character_key
from xenogym.envs.glorious_day.display.narration.retracing import Retracing
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.events import Event, EventKind

Tone = Literal["good", "bad", ""]
Teller = Callable[["Narrator", Event], Line | None]


class Narrator:
    def __init__(
        self, variant: Variant, reader: int, log: list[Event], tellers: dict[EventKind, Teller]
    ) -> None:
        self.variant, self.reader = variant, reader
        self.board = Retracing(variant)
        self.public = self.board.public
        self.names = [card.name for card in variant.characters]
        self.is_marine = reader not in (SPECTATOR, variant.hive_seat)
        self._tellers = tellers
        self.untold = log[::-1]  # The next event is the last.

        self.actor: int = NOBODY  # who is activating
        self.attacker: int = NOWHERE  # the square of the Alien that last attacked
        self.quarry: int = NOBODY  # whom the hive last hunted
        self.stopped: int = NOWHERE  # where a figure has met a barricade, in the middle of its move
        self.gun_answers = 0  # A gun is set up with two placings, or one pass.
        self.is_aliens_turn = False
        self.is_tracking = False  # from the first motion tracker card to the end of the round
        self.large_swarms: set[int] = set()  # by their figures' numbers
        self.losses: list[str] = []  # in this mission

    def tell_next(self) -> Line | None:
        event = self.untold.pop()
        return self._tellers[event.kind](self, event)

    def comes_next(self, *kinds: EventKind) -> bool:
        """Ask only about what follows with no decision between, or a line would change later."""
        return bool(self.untold) and self.untold[-1].kind in kinds

    def with_outcome(self, roll: Line) -> Line:
        """Tell the next event in the same line as the roll that caused it."""
        outcome = self.tell_next()
        assert outcome is not None
        text, motions = f"{roll.text} {outcome.text}", [*roll.motions, *outcome.motions]
        return Line(text, outcome.weight, outcome.tone, roll.dice, motions, outcome.headline)

    def sentence(self, event: Event) -> str:
        return words.sentence(self.variant, event)

    def tone(self, helps_squad: bool) -> Tone:
        if self.reader == SPECTATOR:
            return ""
        return "good" if helps_squad == self.is_marine else "bad"


def by_character(kind: Literal["move", "appear", "leave"], who: int, squares: list[int]) -> Motion:
    return Motion(kind, [CENTRES[square] for square in squares], character_key(who), "marines")


def by_figure(kind: Literal["move", "appear", "leave"], squares: list[int]) -> Motion:
    return Motion(kind, [CENTRES[square] for square in squares], FIGURE)


def strike(origin: int, target: int, side: Literal["marines", "aliens"]) -> Motion:
    return Motion("strike", [CENTRES[origin], CENTRES[target]], side=side)
