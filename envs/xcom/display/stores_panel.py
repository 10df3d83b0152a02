"""The right of the dashboard: money, the reserve, the labs and the cards in public."""

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import MARINE
from xenogym.envs.drawing.scene import Point
from xenogym.envs.drawing.wording import capital
from xenogym.envs.xcom.display import board_text, card_words, sketch, things
from xenogym.envs.xcom.display.names import ROLE_NAMES, UNIT_NAMES
from xenogym.envs.xcom.display.sketch import Box, Sketch
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.model.cards import Verb
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt

LEFT, WIDTH = 676, 314
BARRACKS_HEIGHT = 78


def draw(pad: Sketch, known: Knowledge) -> None:
    _money(pad, known)
    _reserve(pad, known)
    for index in range(box.LABS):
        lab(pad, known, box.FIRST_LAB + index, (LEFT, 254 + 33 * index, WIDTH, 30))
    _cards_in_play(pad, known)


def _money(pad: Sketch, known: Knowledge) -> None:
    public = known.public
    bill = board_text.unpaid(public)
    figures = {"Budget": public.budget, "Over budget!" if bill > public.budget else "Bill": bill}
    figures |= {"Fund": public.fund, "Salvage": len(public.salvage)}
    width = (WIDTH + 4) / len(figures)
    for index, (name, figure) in enumerate(figures.items()):
        left = LEFT + index * width
        area = (left, 64, width - 4, 46)
        pad.panel(area)
        if name == "Fund" and known.question.prompt is Prompt.FUND:
            pad.offer(rectangle(*area), actions.ADD)
        colour = sketch.ORANGE if name.endswith("!") else sketch.WHITE
        pad.text((left + width / 2 - 2, 81), str(figure), colour, 20, "middle")
        pad.text((left + width / 2 - 2, 100), name, sketch.FAINT, anchor="middle")


def _reserve(pad: Sketch, known: Knowledge) -> None:
    pad.panel((LEFT, 114, WIDTH, 136))
    for index, unit in enumerate(range(box.INTERCEPTOR, box.UNITS)):
        stock(pad, known, unit, (LEFT + 8 + 103 * index, 129))
    for kind in range(len(box.CLASSES)):
        barracks(pad, known, kind, (LEFT + 4 + 77 * kind, 168, 75, BARRACKS_HEIGHT))


def stock(pad: Sketch, known: Knowledge, unit: int, at: Point) -> None:
    """The interceptors, satellites or scientists that are on no task."""
    forces, (left, top) = known.public.forces, at
    pad.unit((left + 8, top), unit)
    pad.text((left + 21, top), f"{forces.count(box.RESERVE, unit)} ready", size=13)
    pad.text((left, top + 16), f"{UNIT_NAMES[unit]}s", sketch.FAINT)
    tired = forces.count(box.EXHAUSTED, unit) + forces.count(box.EXHAUSTED_ON_TASK, unit)
    out = f"{tired} exhausted" if tired else ""
    pooled = forces.count(box.POOL, unit)
    pad.text((left, top + 29), f"{pooled} to build" if pooled else out, sketch.FAINT)


def barracks(pad: Sketch, known: Knowledge, kind: int, area: Box) -> None:
    """The soldiers of one class that are on no task."""
    forces, question = known.public.forces, known.question
    centre, top = sketch.middle(area)[0], area[1]
    pad.place(things.stock(2 * kind), area, sketch.CARD)
    pad.text((centre, top + 9), box.CLASSES[kind].title(), anchor="middle")
    letters = known.variant.skills[kind]
    pad.icons((centre + 9.5 - 9.5 * len(letters), top + 25), letters)
    recalls = question.is_recall()
    recruits = question.prompt is Prompt.RECRUIT or question.pending.effect.verb is Verb.RECRUIT
    kinds = (2 * kind, 2 * kind + 1)
    soldiers = [unit for unit in kinds for _ in range(forces.count(box.RESERVE, unit))]
    for index, soldier in enumerate(soldiers):
        x = centre + 24 * (index - 1)
        with pad.thing(things.unit(box.RESERVE, soldier)):
            pad.unit((x, top + 51), soldier)
        if not (recalls or recruits or question.prompt is Prompt.BEFORE_ROLL):
            pad.offer(rectangle(x - 12, top + 39, 24, 24), actions.SOLDIER + soldier)
    if pooled := forces.count(box.POOL, 2 * kind):
        pad.text((centre, top + 71), f"{pooled} in pool", sketch.FAINT, anchor="middle")
    if recruits:
        pad.offer(rectangle(*area), actions.SOLDIER + 2 * kind)


def scientist_at(area: Box, index: int) -> Point:
    return area[0] + area[2] - 12 - 16 * index, area[1] + area[3] - 9


def lab(pad: Sketch, known: Knowledge, zone: int, area: Box) -> None:
    public, (left, top, width, height) = known.public, area
    asked = [actions.ADD, actions.ROLL] if known.question.zone == zone else []
    pad.place(things.zone(zone), area, sketch.PANEL, actions.ZONE + zone, *asked)
    pad.text((left + 6, top + 9), f"Lab {zone - box.FIRST_LAB + 1}", sketch.FAINT)
    if public.card_in_lab(zone) != NO_CARD:
        card, lines = public.cards[public.card_in_lab(zone)], int(height - 16) // sketch.LINE
        pad.text((left + 44, top + 9), card.name, room=width - 90)
        text = capital(card_words.card_text(card))
        pad.paragraph((left + 6, top + 22), text, width - 58, lines)
        pad.markers((left + width - 10, top + 8), public.markers(zone), card.research)
    for index in range(public.forces.at(zone)):
        with pad.thing(things.unit(zone, box.SCIENTIST, index)):
            pad.unit(scientist_at(area, index), box.SCIENTIST)


def _cards_in_play(pad: Sketch, known: Knowledge) -> None:
    """Role by role, each under its name. A card that cannot be used again this round is dark."""
    public = known.public
    pad.panel((LEFT, 354, WIDTH, 188))
    lines: list[int | str] = []
    for role in range(box.XCOM_SEATS):
        lines.append(ROLE_NAMES[role])
        lines += [card for card in bits.members(public.owned) if public.cards[card].owner == role]
    columns = 2 if len(lines) <= 28 else 3
    rows = max(-(-len(lines) // columns), 9)
    width, height = (WIDTH - 6) / columns, 184 / rows
    for index, line in enumerate(lines):
        column, row = divmod(index, rows)
        left, top = LEFT + 4 + column * width, 357 + row * height
        at = (left + 4, top + height / 2 - 1)
        if isinstance(line, str):
            pad.text(at, line, MARINE, room=width)
            continue
        ready = public.uses_left(line) > 0
        fill, ink = (sketch.CARD, sketch.WHITE) if ready else (sketch.NIGHT, sketch.FAINT)
        pad.panel((left, top, width - 3, height - 2), fill, actions.CARD + line)
        pad.text(at, public.cards[line].name, ink, room=width - 6)
