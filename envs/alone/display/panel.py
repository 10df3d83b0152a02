"""The part of the scene beside the map: the Hero's sheet, the missions and Evil's hand."""

import textwrap
from collections.abc import Mapping

from xenogym.envs.alone.display import sheet_text, words
from xenogym.envs.alone.display.card_words import card_text, mission_text, timing_text, title
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.geometry import DIRECTIONS
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import CHOICE, FAINT, HURT, MARINE, WHITE
from xenogym.envs.drawing.scene import Label, Polygon, Scene

WIDTH = 400
LETTERS = 62
NOISES_SHOWN = 3
MISSION_COLOURS = ("#7fb2ff", "#4fd1a5", "#ff8a7a")


class Pen:
    """Writes from the top down. The common `Panel` has no tracks, and no cards to click on."""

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
    picture: Scene, known: Knowledge, legal: list[int], left: float, hands: Mapping[int, list[int]]
) -> None:
    public, pen = known.public, Pen(picture, left)
    pen.write(sheet_text.heading(public), size=15)
    pen.write("The game is over" if public.is_over() else words.prompt(known), CHOICE, 13)
    pen.skip()
    _draw_sheet(pen, public)
    pen.skip()
    _draw_missions(pen, public)
    pen.skip()
    pen.write(sheet_text.slots(public))
    if isinstance(known, HeroKnowledge):
        _draw_hints(pen, known)
    else:
        _draw_hand(pen, known, legal)
    for seat, hand in hands.items():
        cards = [title(public.variant.cards[card].name) for card in hand]
        pen.write(f"Evil {seat}: {', '.join(cards)}", FAINT, 11)
    pen.skip()
    for line in sheet_text.items(public) or ["The Hero has no items."]:
        pen.write(line, size=11)


def _draw_sheet(pen: Pen, public: Public) -> None:
    hero = public.hero
    pen.write(sheet_text.character(public), MARINE)
    pen.track("Life", hero.life, printed.TRACK, HURT)
    pen.track("Self-control", hero.self_control, printed.TRACK, MARINE)
    pen.track("Adrenaline", hero.adrenaline, max(hero.adrenaline, hero.full_adrenaline()), CHOICE)
    pen.write(sheet_text.experience(public), FAINT)


def _draw_missions(pen: Pen, public: Public) -> None:
    for colour, shade in enumerate(MISSION_COLOURS):
        pen.write(
            f"{printed.COLOURS[colour].title()}. {sheet_text.mission_name(public, colour)}", shade
        )
        for line in textwrap.wrap(mission_text(public.mission(colour)), LETTERS):
            pen.write(line, FAINT)


def _draw_hints(pen: Pen, known: HeroKnowledge) -> None:
    notebook, clock = known.notebook, known.public.clock
    fresh = [noise for noise in notebook.noises if noise.clock >= clock - 1]
    for noise in fresh[-NOISES_SHOWN:]:
        pen.write(f"You heard a noise from the {DIRECTIONS[noise.direction]}.", HURT)
    for colour, clue in {clue.colour: clue for clue in notebook.clues}.items():
        if not known.public.progress.is_done(colour):
            when = "is" if clue.cell == notebook.here else f"was, {clock - clue.clock} turns ago,"
            distance = f"{'about ' * clue.jammed}{clue.distance} away"
            pen.write(
                f"{printed.COLOURS[colour].title()} {when} {distance}.", MISSION_COLOURS[colour]
            )


def _draw_hand(pen: Pen, known: EvilKnowledge, legal: list[int]) -> None:
    for number, copies in sheet_text.hand(known).items():
        card, action = known.variant.cards[number], actions.FACE_UP + number
        is_playable = action in legal
        box = rectangle(pen.left - 4, pen.y - 8, WIDTH - 8, 30)
        outline, click = (CHOICE, action) if is_playable else (None, None)
        pen.picture.add(Polygon(box, "#222b36", outline, 1, click))
        name = title(card.name) + (f" x{copies}" if copies > 1 else "")
        pen.write(f"{name} ({timing_text(card)})", WHITE if is_playable else FAINT, 11)
        pen.write(card_text(card), FAINT, 11)
        pen.y += 2
