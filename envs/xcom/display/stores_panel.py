"""The right of the dashboard: money, the reserve, the labs and the cards in public."""

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import MARINE
from xenogym.envs.xcom.display import board_text, card_words, sketch
from xenogym.envs.xcom.display.names import ROLE_NAMES, UNIT_NAMES
from xenogym.envs.xcom.display.sketch import Sketch
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.model.cards import Verb
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt

LEFT, WIDTH = 676, 314


def draw(pad: Sketch, known: Knowledge) -> None:
    _money(pad, known)
    _reserve(pad, known)
    _labs(pad, known)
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
    forces = known.public.forces
    pad.panel((LEFT, 114, WIDTH, 136))
    for index, unit in enumerate((box.INTERCEPTOR, box.SATELLITE, box.SCIENTIST)):
        left = LEFT + 8 + 103 * index
        pad.unit((left + 8, 129), unit)
        pad.text((left + 21, 129), f"{forces.count(box.RESERVE, unit)} ready", size=13)
        pad.text((left, 145), f"{UNIT_NAMES[unit]}s", sketch.FAINT)
        tired = forces.count(box.EXHAUSTED, unit) + forces.count(box.EXHAUSTED_ON_TASK, unit)
        out = f"{tired} exhausted" if tired else ""
        pooled = forces.count(box.POOL, unit)
        pad.text((left, 158), f"{pooled} to build" if pooled else out, sketch.FAINT)
    for kind in range(len(box.CLASSES)):
        _barracks(pad, known, kind, LEFT + 4 + 77 * kind)


def _barracks(pad: Sketch, known: Knowledge, kind: int, left: float) -> None:
    forces, question = known.public.forces, known.question
    pad.panel((left, 168, 75, 78), sketch.CARD)
    pad.text((left + 37, 177), box.CLASSES[kind].title(), anchor="middle")
    letters = known.variant.skills[kind]
    pad.icons((left + 47 - 9.5 * len(letters), 193), letters)
    recalls = question.is_recall()
    recruits = question.prompt is Prompt.RECRUIT or question.pending.effect.verb is Verb.RECRUIT
    kinds = (2 * kind, 2 * kind + 1)
    soldiers = [unit for unit in kinds for _ in range(forces.count(box.RESERVE, unit))]
    for index, soldier in enumerate(soldiers):
        x = left + 13.5 + 24 * index
        pad.unit((x, 219), soldier)
        if not (recalls or recruits or question.prompt is Prompt.BEFORE_ROLL):
            pad.offer(rectangle(x - 12, 207, 24, 24), actions.SOLDIER + soldier)
    if pooled := forces.count(box.POOL, 2 * kind):
        pad.text((left + 37, 239), f"{pooled} in pool", sketch.FAINT, anchor="middle")
    if recruits:
        pad.offer(rectangle(left, 168, 75, 78), actions.SOLDIER + 2 * kind)


def _labs(pad: Sketch, known: Knowledge) -> None:
    public = known.public
    for lab in range(box.LABS):
        zone, top = box.FIRST_LAB + lab, 254 + 33 * lab
        number = public.card_in_lab(zone)
        asked = [actions.ADD, actions.ROLL] if known.question.zone == zone else []
        pad.panel((LEFT, top, WIDTH, 30), sketch.PANEL, actions.ZONE + zone, *asked)
        pad.text((LEFT + 6, top + 15), f"Lab {lab + 1}", sketch.FAINT)
        if number != NO_CARD:
            card = public.cards[number]
            pad.text((LEFT + 44, top + 9), card.name, room=160)
            pad.text((LEFT + 44, top + 22), card_words.card_text(card), sketch.FAINT, room=214)
            pad.markers((LEFT + 248, top + 9), public.markers(zone), card.research)
        for index in range(int(public.forces.at(zone))):
            pad.unit((LEFT + WIDTH - 12 - 16 * index, top + 15), box.SCIENTIST)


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
