"""The board of the browser's table: the dashboard's places and pieces, and the dice."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.drawing.palette import ALIEN
from xenogym.envs.drawing.scene import Point, Scene
from xenogym.envs.drawing.wording import counted
from xenogym.envs.xcom.display import (
    board_text,
    chances,
    ground_panel,
    sketch,
    stores_panel,
    things,
    words,
    world_map,
)
from xenogym.envs.xcom.display.names import ZONE_NAMES
from xenogym.envs.xcom.display.sketch import Box, Sketch
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.rules.events import EventKind, XcomEvent
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public

WIDTH, HEIGHT = 760, 592
LAST_ROLL_AREA, NEXT_STEP_AREA = (10, 2, 308, 58), (322, 2, 348, 58)
RESERVE_LEFT, RESERVE_WIDTH = 674, 84
MOST_DICE = 8  # More than these are told by the caption alone.


class Throw(NamedTuple):
    """The dice as they last lay."""

    zone: int
    dice: int
    successes: int
    alien: int = 0
    threat: int = 0

    def after(self, event: XcomEvent) -> "Throw":
        if event.kind is EventKind.ROLLED:
            return Throw(event.zone, event.limit, event.number)
        if event.kind is EventKind.REROLLED:
            return self._replace(successes=event.number)
        if event.kind is EventKind.ALIEN_DIE:
            return self._replace(alien=event.number, threat=event.limit)
        return self

    def is_loss(self) -> bool:
        return self.alien <= self.threat


NO_THROW = Throw(NOWHERE, 0, 0)


class BoardSketch(Sketch):
    """Its things have cards, so a text that has no room is left to the card and never cut."""

    def thing(self, key: str) -> AbstractContextManager[None]:
        return self.scene.thing(key)

    def shortened(self, text: str, letters: int, lines: int) -> list[str]:
        return ["Point here to read it"]


def last_throw(seen: list[XcomEvent]) -> Throw:
    rolls = (at for at in reversed(range(len(seen))) if seen[at].kind is EventKind.ROLLED)
    throw = NO_THROW
    for event in seen[next(rolls, len(seen)) :]:
        throw = throw.after(event)
    return throw


def scene(known: Knowledge, throw: Throw) -> Scene:
    pad = BoardSketch(WIDTH, HEIGHT, [])
    _last_roll(pad, throw)
    _next_step(pad, known)
    world_map.draw(pad, known)
    ground_panel.draw(pad, known)
    for zone in range(box.FIRST_LAB, box.BASE):
        stores_panel.lab(pad, known, zone, _lab_area(zone))
    _reserve(pad, known)
    return pad.finish()


def _lab_area(zone: int) -> Box:
    return 10 + 250 * (zone - box.FIRST_LAB), 546, 247, 44


def unit_at(zone: int, index: int, count: int) -> Point:
    """Where one of the `count` units of a zone is drawn."""
    if zone < box.SKIES:
        return world_map.unit_at(zone, index)
    if zone < box.BASE:
        return stores_panel.scientist_at(_lab_area(zone), index)
    return ground_panel.soldier_at(zone, index, count)


def _reserve(pad: Sketch, known: Knowledge) -> None:
    pad.text((RESERVE_LEFT + RESERVE_WIDTH / 2, 20), "Reserve", size=13, anchor="middle")
    for index, unit in enumerate(range(box.INTERCEPTOR, box.UNITS)):
        top = 38 + 59 * index
        pad.place(things.stock(unit), (RESERVE_LEFT, top, RESERVE_WIDTH, 55))
        stores_panel.stock(pad, known, unit, (RESERVE_LEFT + 7, top + 14))
    for kind in range(len(box.CLASSES)):
        area = (RESERVE_LEFT, 218 + 82 * kind, RESERVE_WIDTH, stores_panel.BARRACKS_HEIGHT)
        stores_panel.barracks(pad, known, kind, area)


def _last_roll(pad: Sketch, throw: Throw) -> None:
    left, top, width, _ = LAST_ROLL_AREA
    pad.place(things.LAST_ROLL, LAST_ROLL_AREA)
    if throw == NO_THROW:
        pad.text((left + 8, top + 13), "No dice have been rolled yet", sketch.FAINT, 12)
        return
    caption = f"Last roll, for {ZONE_NAMES[throw.zone]}: {throw.successes} of {throw.dice}"
    pad.text((left + 8, top + 13), caption, size=12)
    for die in range(min(throw.dice, MOST_DICE)):
        pad.die((left + 20 + 27 * die, top + 39), die < throw.successes)
    pad.alien_die((left + width - 62, top + 39), throw.alien, throw.is_loss(), is_shown=True)
    verdict, colour = ("LOSS", ALIEN) if throw.is_loss() else ("safe", sketch.WHITE)
    pad.text((left + width - 44, top + 39), verdict, colour, 13)


def _next_step(pad: Sketch, known: Knowledge) -> None:
    public, (left, top, width, _) = known.public, NEXT_STEP_AREA
    pad.place(things.NEXT_STEP, NEXT_STEP_AREA)
    if public.attempt.zone == NOWHERE or public.attempt.dice:
        pad.text((left + 8, top + 13), words.stage(known), size=12)
        pad.paragraph((left + 8, top + 32), board_text.to_come(public), width - 16, 2)
    else:
        _next_roll(pad, public)


def _next_roll(pad: Sketch, public: Public) -> None:
    (left, top, width, _), threat = NEXT_STEP_AREA, public.attempt.threat
    caption = "Next roll"
    if public.attempt.zone < box.BASE or public.attempt.slot != NONE:
        roll = chances.next_roll(public)
        needed = counted(roll.need, "success", "successes")
        caption, threat = (
            f"Next roll: {counted(roll.dice, 'die', 'dice')}, {needed} needed",
            roll.threat,
        )
    pad.text((left + 8, top + 13), caption, size=12)
    for face in range(1, box.ALIEN_DIE + 1):
        pad.alien_die((left - 7 + 28 * face, top + 39), face, face <= threat, face <= threat)
    pad.text((left + width - 8, top + 32), f"Threat {threat}", ALIEN, 13, "end")
    pad.text((left + width - 8, top + 47), f"{threat} in {box.ALIEN_DIE} is a loss", anchor="end")
