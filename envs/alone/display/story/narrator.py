"""Telling one scenario's events in turn. The log's sentence serves wherever it is plain enough."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from xenogym.envs.alone.display.sentences import sentence
from xenogym.envs.alone.display.story.stage import Stage
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.events import Event
from xenogym.envs.drawing.table import Line
from xenogym.envs.drawing.wording import capital

Weight = Literal["minor", "plain", "key", "heading"]
Tellers = dict[object, Callable[..., list[Line]]]  # by the kind of event, whose facts they take

HERO, EVIL = 1, -1  # whom a line favours
# These say nothing of use, or are told with the event before them.
UNTOLD = {events.PICKED, events.SLOTS_CLEARED, events.FIRST_DECK, events.BURNT, events.DREW_CARD}
# The events that keep the log's sentence but are not plain, each with its weight and its favour
WEIGHTS: dict[object, tuple[Weight, int]] = {
    events.MISSION_DONE: ("key", HERO),
    events.BOSS_DEAD: ("key", HERO),
    events.FRIGHTENED: ("plain", EVIL),
    events.CANCELLED: ("plain", EVIL),
    events.FOUND: ("plain", HERO),
    events.LOCATING: ("minor", 0),
    events.AIMED: ("minor", 0),
    events.ADRENALINE: ("minor", 0),
    events.CHOSE: ("minor", 0),
    events.ENDANGERED: ("minor", 0),
}


class Narrator:
    def __init__(
        self, variant: Variant, seat: int | None, told: Sequence[Event], stage: Stage
    ) -> None:
        self.variant, self.seat, self.told, self.stage = variant, seat, told, stage
        self.is_hero = seat == printed.HERO_SEAT
        self.index = 0  # of the event that is being told

    def tell(self, tellers: Tellers) -> list[Line]:
        lines = []
        for index, event in enumerate(self.told):
            self.index = index
            if event.kind in tellers:
                lines += tellers[event.kind](*event.facts())
            elif event.kind not in UNTOLD:
                lines += self.line(self.logged(), *WEIGHTS.get(event.kind, ("plain", 0)))
        return lines

    def logged(self) -> str:
        return capital(sentence(self.variant, self.told[self.index]).removeprefix("In secret: "))

    def line(self, text: str, weight: Weight = "plain", favour: int = 0, **more: Any) -> list[Line]:
        if self.seat is None or not favour:
            return [Line(text, weight, **more)]
        return [Line(text, weight, "good" if (favour == HERO) == self.is_hero else "bad", **more)]

    def beside(self, offset: int) -> object:
        """The kind of an event just before or after this one."""
        index = self.index + offset
        return self.told[index].kind if 0 <= index < len(self.told) else None
