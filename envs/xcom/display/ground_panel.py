"""The middle of the dashboard: the base, the mission and the final mission."""

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import ALIEN, MARINE
from xenogym.envs.drawing.scene import Point, Polygon
from xenogym.envs.drawing.wording import capital
from xenogym.envs.xcom.display import board_text, card_words, sketch, things
from xenogym.envs.xcom.display.sketch import Box, Sketch
from xenogym.envs.xcom.model import actions, components as box, groups
from xenogym.envs.xcom.model.cards import Task
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt

LEFT, TOP, WIDTH, ROW = 10, 354, 660, 64
TASKS_LEFT, TASK_WIDTH = 192, 128
SQUAD_LEFT = TASKS_LEFT + box.GROUND_SLOTS * (TASK_WIDTH + 4) + 12
DAMAGE_AT = (LEFT + 104, TOP + 12)
DAMAGE_TRACK = [sketch.RED if n in box.RED_DAMAGE else sketch.CALM for n in range(1, box.OVERRUN)]
TRAITS = {"fear": "+1 threat", "armour": "-1 die", "burst": "2 in one roll"}


def draw(pad: Sketch, known: Knowledge) -> None:
    for zone in range(box.BASE, box.ZONES):
        top = _top(zone)
        pad.place(things.zone(zone), (LEFT, top, WIDTH, ROW - 4), sketch.PANEL, actions.ZONE + zone)
        _heading(pad, known, zone, top)
        for index in range(box.GROUND_SLOTS):
            _slot(pad, known, zone, index)
        _squad(pad, known, zone)


def _top(zone: int) -> float:
    return TOP + ROW * (zone - box.BASE)


def slot_area(zone: int, index: int) -> Box:
    return TASKS_LEFT + index * (TASK_WIDTH + 4), _top(zone) + 4, TASK_WIDTH, ROW - 12


def soldier_at(zone: int, index: int, count: int) -> Point:
    """Where one of the `count` soldiers of a zone is drawn."""
    columns = max(3, (count + 1) // 2)
    row, column = divmod(index, columns)
    return SQUAD_LEFT + column * 54 / (columns - 1), _top(zone) + 18 + 27 * row


def _heading(pad: Sketch, known: Knowledge, zone: int, top: float) -> None:
    public, room = known.public, TASKS_LEFT - LEFT - 10
    if zone == box.BASE:
        title = f"Base: {public.damage} of {box.OVERRUN}"
        pad.track(DAMAGE_AT, [*DAMAGE_TRACK, sketch.ORANGE], public.damage, 9)
        about = f"At {', '.join(map(str, box.RED_DAMAGE))} damage: "
        about += card_words.effects_text(public.plan.critical)
    elif zone == box.FINAL_MISSION:
        title = "Final mission"
        is_open = public.final_is_open()
        about = (
            "XCOM wins by completing it"
            if is_open
            else f"It {board_text.locked(public)}; missions hasten it"
        )
    elif public.mission == NO_CARD:
        title, about = "No mission", f"{public.completed} completed"
    else:
        mission = public.variant.missions[public.mission]
        title, about = f"Mission: {mission.name}", card_words.effects_text(mission.rewards)
    pad.text((LEFT + 8, top + 12), title, size=12, room=room)
    pad.paragraph((LEFT + 8, top + 26), capital(about), room, 3)


def _slot(pad: Sketch, known: Knowledge, zone: int, index: int) -> None:
    public, slots = known.public, known.public.slots(zone)
    area, key = slot_area(zone, index), things.slot(zone, index)
    if zone == box.FINAL_MISSION and not slots:
        pad.place(key, area, sketch.NIGHT)
        printed_task(pad, area, public.plan.tasks[index])
    elif index >= len(slots):
        pad.panel(area, sketch.NIGHT)
    elif (task := slots[index].task) is not None:
        picks = zone == box.BASE and known.question.prompt is Prompt.NEXT_ENEMY
        in_hand = (public.attempt.zone, public.attempt.slot) == (zone, index)
        pad.place(key, area, sketch.CARD)
        if picks:
            pad.offer(rectangle(*area), actions.PICK + index)
        if in_hand:
            pad.offer(rectangle(*area), actions.ROLL)
            pad.scene.add(Polygon(rectangle(*area), None, sketch.WHITE, 2))
        colour = sketch.WHITE if slots[index].enemy == NO_CARD else ALIEN
        _task(pad, area, task, slots[index].markers, colour, in_base=zone == box.BASE)
    elif slots[index].face_down:
        pad.place(key, area, sketch.CARD)
        printed_task(pad, area, None)
    else:
        pad.panel(area, sketch.NIGHT)
        pad.text(sketch.middle(area), "Done", MARINE, 13, "middle")


def printed_task(pad: Sketch, area: Box, task: Task | None) -> None:
    if task is None:
        pad.text(sketch.middle(area), "Unknown enemy", ALIEN, anchor="middle")
    else:
        _task(pad, area, task, 0, sketch.FAINT)


def _task(
    pad: Sketch, area: Box, task: Task, markers: int, colour: str, in_base: bool = False
) -> None:
    left, top, width, _ = area
    pad.text((left + 6, top + 9), task.name, colour, room=width - 8)
    pad.icons((left + 14, top + 26), task.icons.letters)
    pad.markers((left + width - 9, top + 26), markers, task.need)
    notes = [TRAITS[trait] for trait in card_words.traits(task)]
    if in_base:
        notes += [f"alive: {effect.verb.value} {effect.number:+}" for effect in task.survive]
    pad.text((left + 6, top + 44), ", ".join(notes), sketch.FAINT, room=width - 8)


def _squad(pad: Sketch, known: Knowledge, zone: int) -> None:
    """Those who have joined the team are white."""
    public, question = known.public, known.question
    squad = groups.members(public.forces.squad(zone))
    team = groups.members(public.attempt.team) if public.attempt.zone == zone else []
    recalls = question.is_recall()
    picks = question.zone == zone and (recalls or question.prompt is Prompt.BEFORE_ROLL)
    for index, soldier in enumerate(squad):
        x, y = soldier_at(zone, index, len(squad))
        with pad.thing(things.unit(zone, soldier)):
            pad.unit((x, y), soldier, sketch.WHITE if soldier in team else MARINE)
        if soldier in team:
            team.remove(soldier)
        elif picks:
            pad.offer(rectangle(x - 12, y - 12, 24, 24), actions.SOLDIER + soldier)
