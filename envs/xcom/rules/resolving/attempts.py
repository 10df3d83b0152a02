"""What anyone can work out about an attempt: its task, its team, its dice and its danger."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.xcom.model import bits, groups
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import Task, Verb
from xenogym.envs.xcom.model.components import BASE, SKIES, TOP_THREAT, role_for
from xenogym.envs.xcom.model.groups import Group
from xenogym.envs.xcom.rules.public import Public

BURST: Final = 2  # the successes that a burst needs in one roll


def can_roll(public: Public, zone: i64) -> bool:
    if not public.forces.at(zone):
        return False
    return reachable_slots(public, zone) != 0 if zone >= BASE else missing(public) > 0


def reachable_slots(public: Public, zone: i64) -> Bits:
    """Any enemy in the base, or a mission's next task, if a soldier there has a skill for it."""
    squad, row = public.forces.squad(zone), public.row(zone)
    reachable: Bits = 0
    for index in range(row.size):
        task, in_turn = row.slot(index).task, zone == BASE or index == row.next_task
        if in_turn and task is not None and task.icons.most_dice(squad):
            reachable |= bits.only(index)
    return reachable


def task_in_hand(public: Public) -> Task | None:
    """None away from the ground."""
    attempt = public.attempt
    return None if attempt.slot == NONE else public.row(attempt.zone).slot(attempt.slot).task


def is_burst(public: Public) -> bool:
    task = task_in_hand(public)
    return task is not None and task.burst


def missing(public: Public) -> i64:
    """The successes that would finish the task in hand."""
    zone, task = public.attempt.zone, task_in_hand(public)
    if task is not None and task.burst:
        return BURST
    if task is not None:
        return public.row(zone).slot(public.attempt.slot).missing
    if zone == NOWHERE or zone >= BASE:
        return 0
    return public.ufos_at(zone) if zone < SKIES else public.markers_missing(zone)


def volunteers(public: Public) -> Bits:
    """The soldiers who could still join the team (XC-24)."""
    team, task = public.attempt.team, task_in_hand(public)
    if task is None:
        return 0
    found: Bits = 0
    waiting = groups.kinds(public.forces.squad(public.attempt.zone) - team)
    while waiting:
        soldier, waiting = bits.take_first(waiting)
        if task.icons.dice(team + groups.one(soldier)):
            found |= bits.only(soldier)
    return found


def team_to_roll(public: Public) -> Group:
    """The team as chosen, or else the one with the most dice."""
    attempt, task = public.attempt, task_in_hand(public)
    if attempt.team or task is None:
        return attempt.team
    return task.icons.best_team(public.forces.squad(attempt.zone))


def passive_dice(public: Public, role: i64) -> i64:
    sets = public.variant.card_sets
    dice: i64 = 0
    cards = public.owned & sets.passive & sets.of_role(role)
    while cards:
        number, cards = bits.take_first(cards)
        dice += public.cards[number].amount(Verb.DICE)
    return dice


def dice_for(public: Public, team: Group) -> i64:
    """A die for each unit (XC-08), or for soldiers what their icons earn (XC-25), and any bonus."""
    attempt, task = public.attempt, task_in_hand(public)
    bonus = attempt.bonus + passive_dice(public, role_for(attempt.zone))
    if task is None:
        return groups.size(team) + bonus
    return max(1, task.icons.dice(team) + bonus - i64(task.armour))


def loss_limit(public: Public) -> i64:
    """The highest alien die that is a loss."""
    task = task_in_hand(public)
    return min(TOP_THREAT, public.attempt.threat + i64(task is not None and task.fear))


def is_loss(public: Public) -> bool:
    return public.attempt.alien <= loss_limit(public)
