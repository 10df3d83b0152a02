"""Pushing your luck: rolling for a zone's tasks until they are done, lost or given up."""

from typing import Final

from xenogym.envs.xcom.model.cards import Task, Verb, Window
from xenogym.envs.xcom.model.components import (
    ALIEN_DIE,
    BASE,
    MOST_ROLLS,
    NONE,
    SKIES,
    SQUAD_LEADER,
    SUCCESS_FACES,
    TOP_THREAT,
    UNIT_NAMES,
    XCOM_DIE,
    is_elite,
    role_for,
    unit_for,
)
from xenogym.envs.xcom.rules import missions, panic, research, units
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.pieces import Attempt
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Do, Prompt, Step, question

BURST: Final = 2


def begin(play: Play, zone: int) -> None:
    play.attempt = Attempt(zone)
    go_on(play)


def go_on(play: Play) -> None:
    """Offer the next roll, if there can be one."""
    attempt, zone = play.attempt, play.attempt.zone
    attempt.team, attempt.slot = [], NONE
    if missions.is_complete(play, zone):
        play.attempt = Attempt(NONE)
        missions.complete(play, zone)
    elif attempt.rolls == MOST_ROLLS or not _can_roll(play, zone):
        play.attempt = Attempt(NONE)
    elif zone < BASE:
        attempt.team = [unit_for(zone)] * play.forces.at(zone)
        play.next(question(Prompt.BEFORE_ROLL, role_for(zone), zone))
    elif len(slots := reachable_slots(play, zone)) > 1:
        play.next(question(Prompt.NEXT_ENEMY, SQUAD_LEADER, zone))
    else:
        take_on(play, slots[0])


def _can_roll(play: Play, zone: int) -> bool:
    if not play.forces.at(zone):
        return False
    return len(reachable_slots(play, zone)) > 0 if zone >= BASE else missing(play) > 0


def reachable_slots(play: Play, zone: int) -> list[int]:
    """Any enemy in the base, or a mission's next task, if a soldier there has a skill for it."""
    squad, reachable = play.forces.squad(zone), []
    for place, slot in enumerate(play.slots(zone)):
        in_turn = zone == BASE or place == missions.next_task(play, zone)
        if in_turn and slot.task is not None and slot.task.icons.most_dice(squad):
            reachable.append(place)
    return reachable


def take_on(play: Play, place: int) -> None:
    attempt = play.attempt
    attempt.slot = place
    task = task_in_hand(play)
    if attempt.zone == BASE and task is not None:
        play.tell(Kind.TARGETED, task.name, number=place + 1)
    play.next(question(Prompt.BEFORE_ROLL, SQUAD_LEADER, attempt.zone))


def stop(play: Play) -> None:
    """XC-11"""
    play.tell(Kind.STOPPED, zone=play.attempt.zone)
    play.attempt = Attempt(NONE)


def task_in_hand(play: Play) -> Task | None:
    """None away from the ground."""
    attempt = play.attempt
    return None if attempt.slot == NONE else play.slots(attempt.zone)[attempt.slot].task


def missing(play: Play) -> int:
    """The successes that would finish the task in hand."""
    zone, task = play.attempt.zone, task_in_hand(play)
    if task is not None:
        return BURST if task.burst else task.need - play.slots(zone)[play.attempt.slot].markers
    if zone == NONE or zone >= BASE:
        return 0
    return play.ufos[zone] if zone < SKIES else research.markers_missing(play, zone)


# Teams and their dice


def volunteers(play: Play) -> list[int]:
    """The soldiers who could still join the team (XC-24)."""
    team, task = play.attempt.team, task_in_hand(play)
    if task is None:
        return []
    return [
        soldier
        for soldier, count in enumerate(play.forces.squad(play.attempt.zone))
        if count > sum(one == soldier for one in team) and task.icons.dice([*team, soldier])
    ]


def join(play: Play, soldier: int) -> None:
    play.attempt.team.append(soldier)
    play.tell(Kind.JOINED, UNIT_NAMES[soldier])


def team_to_roll(play: Play) -> list[int]:
    """The team as chosen, or else the one with the most dice."""
    attempt, task = play.attempt, task_in_hand(play)
    if attempt.team or task is None:
        return attempt.team
    return task.icons.best_team(play.forces.squad(attempt.zone))


def passive_dice(play: Play, role: int) -> int:
    dice = 0
    for number in play.owned:
        card = play.cards[number]
        if card.window is Window.PASSIVE and card.owner == role:
            dice += card.amount(Verb.DICE)
    return dice


def dice_for(play: Play, team: list[int]) -> int:
    """XC-08, XC-25"""
    attempt, task = play.attempt, task_in_hand(play)
    bonus = attempt.bonus + passive_dice(play, role_for(attempt.zone))
    if task is None:
        return len(team) + bonus
    return max(1, task.icons.dice(team) + bonus - int(task.armour))


def loss_limit(play: Play) -> int:
    """The highest alien die that is a loss."""
    task = task_in_hand(play)
    return min(TOP_THREAT, play.attempt.threat + int(task is not None and task.fear))


def is_loss(play: Play) -> bool:
    return play.attempt.alien <= loss_limit(play)


# One roll


def roll(play: Play) -> None:
    attempt = play.attempt
    if not attempt.team:
        for soldier in team_to_roll(play):
            join(play, soldier)
    attempt.dice = dice_for(play, attempt.team)
    attempt.bonus = 0
    attempt.successes = _throw(play, attempt.dice)
    play.tell(Kind.ROLLED, zone=attempt.zone, number=attempt.successes, limit=attempt.dice)
    roll_alien_die(play)
    play.next(question(Prompt.AFTER_ROLL, role_for(attempt.zone), attempt.zone))


def _throw(play: Play, dice: int) -> int:
    return sum(play.rng.roll(XCOM_DIE) < SUCCESS_FACES for _ in range(dice))


def reroll_blanks(play: Play) -> None:
    attempt = play.attempt
    attempt.successes += _throw(play, attempt.dice - attempt.successes)
    play.tell(Kind.REROLLED, number=attempt.successes)


def roll_alien_die(play: Play) -> None:
    play.attempt.alien = play.rng.roll(ALIEN_DIE) + 1
    play.tell(Kind.ALIEN_DIE, number=play.attempt.alien, limit=loss_limit(play))


def accept(play: Play) -> None:
    """The successes count even if the roll is a loss (XC-09)."""
    attempt, lost = play.attempt, is_loss(play)
    score(play, attempt.successes)
    if lost:
        for unit in _in_order_of_saving(attempt.team)[attempt.saved :]:
            units.suffer_loss(play, unit, attempt.zone)
    attempt.threat = min(TOP_THREAT, attempt.threat + 1)
    attempt.rolls += 1
    attempt.dice = attempt.successes = attempt.alien = attempt.saved = 0
    play.next(Step(Do.NEXT_ROLL))


def _in_order_of_saving(team: list[int]) -> list[int]:
    ranked = sorted(team)
    return [one for one in ranked if is_elite(one)] + [one for one in ranked if not is_elite(one)]


def score(play: Play, successes: int) -> None:
    """Any surplus is lost (XC-12)."""
    zone, task = play.attempt.zone, task_in_hand(play)
    if successes == 0:
        return
    if zone < SKIES:
        panic.destroy_ufos(play, zone, successes)
    elif task is None:
        research.add_markers(play, zone, successes)
    elif successes >= missing(play):
        _finish(play, task)
    elif not task.burst:
        slot = play.slots(zone)[play.attempt.slot]
        slot.markers += successes
        play.tell(Kind.PROGRESS, task.name, number=slot.markers, limit=task.need)


def _finish(play: Play, task: Task) -> None:
    attempt = play.attempt
    slot = play.slots(attempt.zone)[attempt.slot]
    if slot.enemy == NONE:
        play.tell(Kind.CLEARED, task.name, attempt.zone)
    else:
        research.gain_salvage(play, slot.enemy)
    slot.task, slot.enemy, slot.markers = None, NONE, 0
    if attempt.zone == BASE:
        play.slots(BASE).pop(attempt.slot)
    attempt.slot = NONE
