"""The part of the scene beside the map: the Hero's sheet, the missions and Evil's hand."""

import textwrap
from collections.abc import Sequence

from xenogym.envs.alone.display import sheet_text
from xenogym.envs.alone.display.action_names import question
from xenogym.envs.alone.display.card_words import card_text, mission_text, timing_text, title
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.geometry import DIRECTIONS
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import CHOICE, FAINT, HURT, MARINE, WHITE
from xenogym.envs.drawing.scene import Label, Polygon, Scene

WIDTH = 400
LETTERS = 62
MISSION_COLOURS = ("#7fb2ff", "#4fd1a5", "#ff8a7a")


class Pen:
    def __init__(self, picture: Scene, left: float) -> None:
        self.picture = picture
        self.left = left
        self.y = 18.0

    def write(self, text: str, colour: str = WHITE, size: int = 12) -> None:
        if self.y < self.picture.height - 6:
            line = textwrap.shorten(text, LETTERS * 12 // size, placeholder="...")
            self.picture.add(Label((self.left, self.y), line, size, colour))
        self.y += size + 4

    def skip(self) -> None:
        self.y += 8

    def track(self, name: str, value: int, top: int, colour: str) -> None:
        for step in range(top):
            box = rectangle(self.left + 116 + 19 * step, self.y - 6, 16, 12)
            self.picture.add(Polygon(box, colour if step < value else None, FAINT, 1))
        self.write(f"{name} {value}")


def draw(
    picture: Scene, known: Knowledge, legal: list[int], left: float, shown: Sequence[Knowledge]
) -> None:
    play, hero, pen = known.play, known.play.hero, Pen(picture, left)
    pen.write(sheet_text.heading(play), size=15)
    pen.write("The game is over" if play.is_over() else question(known), CHOICE, 13)
    pen.skip()
    pen.write(sheet_text.character(play), MARINE)
    pen.track("Life", hero.life, printed.TRACK, HURT)
    pen.track("Self-control", hero.self_control, printed.TRACK, MARINE)
    pen.track("Adrenaline", hero.adrenaline, max(hero.adrenaline, hero.full_adrenaline()), CHOICE)
    pen.write(sheet_text.experience(play), FAINT)
    pen.skip()
    for colour, shade in enumerate(MISSION_COLOURS):
        pen.write(
            f"{printed.COLOURS[colour].title()}. {sheet_text.mission_name(play, colour)}", shade
        )
        for line in textwrap.wrap(mission_text(play.mission(colour)), LETTERS):
            pen.write(line, FAINT)
    pen.skip()
    pen.write(sheet_text.slots(play))
    if known.is_hero:
        _draw_hints(pen, known)
    else:
        _draw_hand(pen, known, legal)
    for other in shown:
        cards = [title(play.rules.cards[card].name) for card in other.hand()]
        pen.write(f"Evil {other.seat}: {', '.join(cards)}", FAINT, 11)
    pen.skip()
    for line in sheet_text.items(play) or ["The Hero has no items."]:
        pen.write(line, size=11)


def _draw_hints(pen: Pen, known: Knowledge) -> None:
    notebook, clock = known.notebook, known.play.clock
    for noise in [one for one in notebook.noises if one.clock >= clock - 1][-3:]:
        pen.write(f"You heard a noise from the {DIRECTIONS[noise.direction]}.", HURT)
    for colour, clue in {clue.colour: clue for clue in notebook.clues}.items():
        if not known.play.progress.done[colour]:
            when = "is" if clue.cell == notebook.here else f"was, {clock - clue.clock} turns ago,"
            distance = f"{'about ' * clue.jammed}{clue.distance} away"
            pen.write(
                f"{printed.COLOURS[colour].title()} {when} {distance}.", MISSION_COLOURS[colour]
            )


def _draw_hand(pen: Pen, known: Knowledge, legal: list[int]) -> None:
    for number, copies in sheet_text.hand(known).items():
        card, action = known.play.rules.cards[number], actions.FACE_UP + number
        is_playable = action in legal
        box = rectangle(pen.left - 4, pen.y - 8, WIDTH - 8, 30)
        outline, click = (CHOICE, action) if is_playable else (None, None)
        pen.picture.add(Polygon(box, "#222b36", outline, 1, click))
        name = title(card.name) + (f" x{copies}" if copies > 1 else "")
        pen.write(f"{name} ({timing_text(card)})", WHITE if is_playable else FAINT, 11)
        pen.write(card_text(card), FAINT, 11)
        pen.y += 2
