"""Choosing, revealing and completing missions."""

from xenogym.envs.xcom.model.cards import Task
from xenogym.envs.xcom.model.components import FINAL_MISSION, MISSION, NONE, RESERVE, SQUAD_LEADER
from xenogym.envs.xcom.rules import companion_app, ending
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.pieces import Slot
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Prompt, effect_steps, question


def offer(play: Play) -> None:
    """The Mission action (XC-30, XC-34)."""
    if play.final_is_open():
        if play.mission != NONE:
            play.next(question(Prompt.OLD_MISSION, SQUAD_LEADER, MISSION))
    elif companion_app.rounds_to_unlock(play) == 0:
        play.tell(Kind.UNLOCKED)
        _lay_out(play, FINAL_MISSION, play.plan.tasks)
    else:
        play.offer = play.missions.draw(2)
        for card in play.offer:
            play.whisper(SQUAD_LEADER, Kind.OFFERED, play.rules.missions[card].name)
        play.next(question(Prompt.MISSION, SQUAD_LEADER, MISSION))


def choose(play: Play, place: int) -> None:
    """Play the offered mission at `place`, or with NONE keep things as they are."""
    if place != NONE:
        abandon(play)
        play.mission = play.offer.pop(place)
        play.tell(Kind.MISSION, play.rules.missions[play.mission].name)
        _lay_out(play, MISSION, play.rules.missions[play.mission].tasks)
    for card in play.offer:
        _discard(play, card)
    play.offer = []


def abandon(play: Play) -> None:
    if play.mission != NONE:
        _discard(play, play.mission)
        for slot in play.slots(MISSION):
            if slot.enemy != NONE:
                play.enemies.discard(slot.enemy)
        _clear(play)


def _discard(play: Play, card: int) -> None:
    play.missions.discard(card)
    play.tell(Kind.DISCARDED, play.rules.missions[card].name)


def _clear(play: Play) -> None:
    play.mission = NONE
    play.slots(MISSION).clear()
    play.forces.move_all(MISSION, RESERVE)


def _lay_out(play: Play, zone: int, tasks: list[Task | None]) -> None:
    """With no enemy left to fill it, a slot counts as done (XC-33)."""
    for task in tasks:
        if task is None and play.enemies.cards:
            card = play.enemies.cards.pop()
            play.slots(zone).append(Slot(play.plan.enemies[card], card, face_down=True))
        else:
            play.slots(zone).append(Slot(task))


def deploy(play: Play) -> None:
    """The Squad action (XC-31)."""
    zones = [zone for zone in (FINAL_MISSION, MISSION) if play.slots(zone)]
    for zone in zones:
        for place, slot in enumerate(play.slots(zone)):
            if slot.face_down:
                slot.face_down = False
                play.tell(Kind.REVEALED, play.plan.enemies[slot.enemy].name, zone, place + 1)
    play.next_in_order([question(Prompt.ASSIGN, SQUAD_LEADER, zone) for zone in zones])


def next_task(play: Play, zone: int) -> int:
    """The leftmost open slot, or NONE."""
    for place, slot in enumerate(play.slots(zone)):
        if slot.task is not None:
            return place
    return NONE


def is_complete(play: Play, zone: int) -> bool:
    return zone >= MISSION and len(play.slots(zone)) > 0 and next_task(play, zone) == NONE


def complete(play: Play, zone: int) -> None:
    """XC-32"""
    if zone == FINAL_MISSION:
        ending.end(play, ending.WON)
        return
    mission = play.rules.missions[play.mission]
    play.tell(Kind.COMPLETED, mission.name)
    play.completed += 1
    _clear(play)
    play.next_in_order(effect_steps(mission.rewards, SQUAD_LEADER, is_reward=True))
