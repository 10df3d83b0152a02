"""What anyone can work out about an attempt: its task, its team, its dice and its danger."""

from typing import Final

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.xcom.model.cards import Task, Verb, Window
from xenogym.envs.xcom.model.components import BASE, SKIES, TOP_THREAT, role_for
from xenogym.envs.xcom.rules.public import Public

BURST: Final = 2  # the successes that a burst needs in one roll


def can_roll(public: Public, zone: int) -> bool:
    if not public.forces.at(zone):
        return False
    return len(reachable_slots(public, zone)) > 0 if zone >= BASE else missing(public) > 0


def reachable_slots(public: Public, zone: int) -> list[int]:
    """Any enemy in the base, or a mission's next task, if a soldier there has a skill for it."""
    squad, reachable = public.forces.squad(zone), []
    for index, slot in enumerate(public.slots(zone)):
        in_turn = zone == BASE or index == public.next_task(zone)
        if in_turn and slot.task is not None and slot.task.icons.most_dice(squad):
            reachable.append(index)
    return reachable


def task_in_hand(public: Public) -> Task | None:
    """None away from the ground."""
    attempt = public.attempt
    return None if attempt.slot == NONE else public.slots(attempt.zone)[attempt.slot].task


def is_burst(public: Public) -> bool:
    task = task_in_hand(public)
    return task is not None and task.burst


def missing(public: Public) -> int:
    """The successes that would finish the task in hand."""
    zone, task = public.attempt.zone, task_in_hand(public)
    if task is not None:
        return BURST if task.burst else task.need - public.slots(zone)[public.attempt.slot].markers
    if zone == NOWHERE or zone >= BASE:
        return 0
    return public.ufos[zone] if zone < SKIES else public.markers_missing(zone)


def volunteers(public: Public) -> list[int]:
    """The soldiers who could still join the team (XC-24)."""
    team, task = public.attempt.team, task_in_hand(public)
    if task is None:
        return []
    return [
        soldier
        for soldier, count in enumerate(public.forces.squad(public.attempt.zone))
        if count > sum(member == soldier for member in team) and task.icons.dice([*team, soldier])
    ]


def team_to_roll(public: Public) -> list[int]:
    """The team as chosen, or else the one with the most dice."""
    attempt, task = public.attempt, task_in_hand(public)
    if attempt.team or task is None:
        return attempt.team
    return task.icons.best_team(public.forces.squad(attempt.zone))


def passive_dice(public: Public, role: int) -> int:
    dice = 0
    for number in public.owned:
        card = public.cards[number]
        if card.window is Window.PASSIVE and card.owner == role:
            dice += card.amount(Verb.DICE)
    return dice


def dice_for(public: Public, team: list[int]) -> int:
    """A die for each unit (XC-08), or for soldiers what their icons earn (XC-25), and any bonus."""
    attempt, task = public.attempt, task_in_hand(public)
    bonus = attempt.bonus + passive_dice(public, role_for(attempt.zone))
    if task is None:
        return len(team) + bonus
    return max(1, task.icons.dice(team) + bonus - int(task.armour))


def loss_limit(public: Public) -> int:
    """The highest alien die that is a loss."""
    task = task_in_hand(public)
    return min(TOP_THREAT, public.attempt.threat + int(task is not None and task.fear))


def is_loss(public: Public) -> bool:
    return public.attempt.alien <= loss_limit(public)
