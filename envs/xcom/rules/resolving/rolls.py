"""Pushing your luck: rolling for a zone's tasks until they are done, lost or given up."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NO_CARD, NONE
from xenogym.envs.xcom.model import bits, groups
from xenogym.envs.xcom.model.cards import CLEARED, Slot
from xenogym.envs.xcom.model.components import (
    ALIEN_DIE,
    BASE,
    MOST_ROLLS,
    SKIES,
    SQUAD_LEADER,
    SUCCESS_FACES,
    TOP_THREAT,
    XCOM_DIE,
    ZONES,
    role_for,
)
from xenogym.envs.xcom.model.groups import Group
from xenogym.envs.xcom.rules import units
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.questions import Prompt, Question
from xenogym.envs.xcom.rules.resolving import attempts, missions, panic, research

# The questions of a roll, by zone
BEFORE_ROLL: Final = [Question(Prompt.BEFORE_ROLL, role_for(zone), zone) for zone in range(ZONES)]
AFTER_ROLL: Final = [Question(Prompt.AFTER_ROLL, role_for(zone), zone) for zone in range(ZONES)]
NEXT_ENEMY: Final = Question(Prompt.NEXT_ENEMY, SQUAD_LEADER, BASE)


def begin(position: Position, zone: i64) -> None:
    """Nothing is done in a zone without units, not even a mission with no open task (XC-33)."""
    if position.public.forces.at(zone) or position.variant.old.missions_complete_unmanned:
        position.public.attempt.begin(zone)
        go_on(position)


def go_on(position: Position) -> None:
    """Offer the next roll, if there can be one."""
    public, attempt = position.public, position.public.attempt
    zone = attempt.zone
    attempt.team, attempt.slot = 0, NONE
    if missions.is_complete(public, zone):
        public.attempt.end()
        missions.complete(position, zone)
    elif attempt.rolls == MOST_ROLLS or not attempts.can_roll(public, zone):
        public.attempt.end()
    elif zone < BASE:
        attempt.team = public.forces.group(zone)
        position.ask(BEFORE_ROLL[zone])
    elif bits.has_several(slots := attempts.reachable_slots(public, zone)):
        position.ask(NEXT_ENEMY)
    else:
        take_on(position, bits.first(slots))


def take_on(position: Position, index: i64) -> None:
    attempt = position.public.attempt
    attempt.slot = index
    if attempt.zone == BASE:
        enemy = position.public.base_row.slot(index).enemy
        position.record(EventKind.TARGETED, enemy, number=index + 1)
    position.ask(BEFORE_ROLL[attempt.zone])


def stop(position: Position) -> None:
    """A role may stop before any roll, and the zone is then over for the round (XC-11)."""
    position.record(EventKind.STOPPED, zone=position.public.attempt.zone)
    position.public.attempt.end()


def join(position: Position, soldier: i64) -> None:
    position.public.attempt.team += groups.one(soldier)
    position.record(EventKind.JOINED, soldier)


def roll(position: Position) -> None:
    public, attempt = position.public, position.public.attempt
    if not attempt.team:
        for soldier in groups.members(attempts.team_to_roll(public)):
            join(position, soldier)
    attempt.dice = attempts.dice_for(public, attempt.team)
    attempt.bonus = 0
    attempt.successes = _throw(position.rng, attempt.dice, attempt.zone)
    position.record(
        EventKind.ROLLED, zone=attempt.zone, number=attempt.successes, limit=attempt.dice
    )
    roll_alien_die(position)
    position.ask(AFTER_ROLL[attempt.zone])


def _throw(rng: Rng, dice: i64, zone: i64) -> i64:
    successes: i64 = 0
    for _ in range(dice):
        successes += i64(rng.roll(XCOM_DIE, "XCOM die", zone) < SUCCESS_FACES)
    return successes


def reroll_blanks(position: Position) -> None:
    attempt = position.public.attempt
    attempt.successes += _throw(position.rng, attempt.dice - attempt.successes, attempt.zone)
    position.record(EventKind.REROLLED, number=attempt.successes)


def roll_alien_die(position: Position) -> None:
    attempt, limit = position.public.attempt, attempts.loss_limit(position.public)
    attempt.alien = position.rng.roll(ALIEN_DIE, "alien die", attempt.zone) + 1
    position.record(EventKind.ALIEN_DIE, number=attempt.alien, limit=limit)


def accept(position: Position) -> None:
    """The successes count even if the roll is a loss (XC-09)."""
    attempt, lost = position.public.attempt, attempts.is_loss(position.public)
    score(position, attempt.successes)
    if lost:
        for unit in _in_order_of_saving(attempt.team)[attempt.saved :]:
            units.suffer_loss(position, unit, attempt.zone)
    attempt.threat = min(TOP_THREAT, attempt.threat + 1)
    attempt.rolls += 1
    attempt.dice = attempt.successes = attempt.alien = attempt.saved = 0
    go_on(position)


def _in_order_of_saving(team: Group) -> list[int]:
    return groups.members(team & groups.ELITES) + groups.members(team & ~groups.ELITES)


def score(position: Position, successes: i64) -> None:
    """Any surplus is lost (XC-12)."""
    if successes == 0:
        return
    zone, task = position.public.attempt.zone, attempts.task_in_hand(position.public)
    if zone < SKIES:
        panic.destroy_ufos(position, zone, successes)
    elif task is None:
        research.add_markers(position, zone, successes)
    elif successes >= attempts.missing(position.public):
        _finish(position)
    elif not task.burst:
        _mark(position, successes, task.need)


def _mark(position: Position, successes: i64, need: i64) -> None:
    attempt = position.public.attempt
    slots = position.public.slots(attempt.zone)
    old = slots[attempt.slot]
    slot = slots[attempt.slot] = Slot(old.task, old.enemy, old.markers + successes)
    position.public.lay_out(attempt.zone, slots)
    if slot.enemy == NO_CARD:
        position.record(EventKind.TASK_PROGRESS, attempt.slot, number=slot.markers, limit=need)
    else:
        position.record(EventKind.WOUNDED, slot.enemy, number=slot.markers, limit=need)


def _finish(position: Position) -> None:
    """A dead enemy becomes salvage (XC-26), and in the base it leaves room for another."""
    attempt = position.public.attempt
    slots = position.public.slots(attempt.zone)
    enemy = slots[attempt.slot].enemy
    if enemy == NO_CARD:
        position.record(EventKind.CLEARED, attempt.slot, attempt.zone)
    else:
        research.gain_salvage(position, enemy)
    if attempt.zone == BASE:
        slots.pop(attempt.slot)
    else:
        slots[attempt.slot] = CLEARED
    position.public.lay_out(attempt.zone, slots)
    attempt.slot = NONE
