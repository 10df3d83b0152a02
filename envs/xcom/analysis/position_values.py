"""What a careful player would work out, for the features and the scripted players alike.

A worth is in steps of panic on a calm continent.
"""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.xcom.analysis import odds
from xenogym.envs.xcom.model import bits, groups, tallies
from xenogym.envs.xcom.model.cards import SWARMED, Effect, Task, Verb
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    BASE,
    CONTINENTS,
    FALLEN,
    FINAL_MISSION,
    INTERCEPTOR,
    MISSION,
    ORBIT,
    OVERRUN,
    POOL,
    RESERVE,
    SKIES,
    SOLDIER_KINDS,
    SOLDIERS_PER_CLASS,
    SQUAD_LEADER,
    ZONES,
    role_for,
)
from xenogym.envs.xcom.model.groups import Group
from xenogym.envs.xcom.model.tallies import Tally
from xenogym.envs.xcom.rules import targets
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.resolving.tasks import Row
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.schedule import Phase

URGENCY: Final = vec[float](
    [1.0 + 0.35 * math.pow(max(0, heat - 3), 1.5) for heat in range(FALLEN + 1)]
)
TECH: Final = 2.0
MISSION_DONE: Final = 3.0
FINAL_DONE: Final = 10.0
CREDIT: Final = 0.35
USUAL_DICE: Final = 4
UNSEEN_HEALTH: Final = 2


# The board


def ufos(known: Knowledge, zone: i64) -> i64:
    return tallies.count(known.public.ufos + known.expected, zone)


def heat(known: Knowledge, continent: i64) -> i64:
    """Its panic if none of its UFOs is shot down."""
    return known.public.panic_at(continent) + ufos(known, continent)


def urgency(known: Knowledge, zone: i64) -> float:
    """The worth of one UFO fewer."""
    if zone == ORBIT:
        return 1.0
    return 0.0 if known.public.has_fallen(zone) else URGENCY[min(heat(known, zone), FALLEN)]


def dangers(known: Knowledge) -> Tally:
    """For each continent, one more than its heat, or 0 if it has fallen."""
    public, continents = known.public, tallies.one_before(CONTINENTS)
    unfallen = continents - tallies.reaching(public.panic, FALLEN)
    return (public.panic + public.ufos + known.expected + continents) & 0xFF * unfallen


def rank(dangers: Tally, continent: i64) -> i64:
    """How many continents come before it. Earlier ones get one more, so that they win ties."""
    to_beat = tallies.count(dangers, continent)
    return tallies.number_at_least(dangers + tallies.one_before(continent), to_beat + 1)


def hotter_continents(known: Knowledge, continent: i64) -> i64:
    """How many of those that have not fallen have more heat."""
    return tallies.number_at_least(dangers(known), heat(known, continent) + 2)


def by_heat(known: Knowledge) -> list[int]:
    """The continents, the hottest first and the fallen last."""
    continents, each = [0] * CONTINENTS, dangers(known)
    for continent in range(CONTINENTS):
        continents[rank(each, continent)] = continent
    return continents


def damage_worth(public: Public) -> float:
    return 0.8 + 0.35 * float(public.damage)


def alive(public: Public, unit: i64) -> i64:
    """Soldiers of every class, or of the class of `unit`."""
    if unit == ANY_SOLDIER:
        return SOLDIERS_PER_CLASS * SOLDIER_KINDS // 2 - public.forces.count(POOL, ANY_SOLDIER)
    return SOLDIERS_PER_CLASS - public.forces.count(POOL, unit & ~1)


def spare_credits(public: Public) -> i64:
    """The budget less the bill so far, which is below 0 for a deficit."""
    return public.budget - public.bill() if public.phase is Phase.TIMED else public.budget


def is_past(public: Public, action: i64) -> bool:
    """Whether the app called this action earlier in the round than the present one."""
    return public.was_called(action) and action != public.calling


def fund_within_reach(public: Public) -> i64:
    if is_past(public, schedule.EMERGENCY_FUND):
        return 0
    return public.fund


def missing(known: Knowledge, zone: i64) -> i64:
    """The successes that a zone is known to need."""
    if zone < SKIES:
        return ufos(known, zone)
    if zone < BASE:
        return known.public.markers_missing(zone)
    return known.public.ground_need(zone)


def is_idle(known: Knowledge, zone: i64) -> bool:
    """Whether there are units in the sky, a lab or the base with nothing to roll for."""
    return zone <= BASE and known.public.forces.at(zone) > 0 and missing(known, zone) == 0


# What more units would do


def stake(known: Knowledge, zone: i64) -> float:
    """The worth of one UFO there, or elsewhere of finishing the whole zone."""
    if zone < SKIES:
        return urgency(known, zone)
    if zone == BASE:
        return damage_worth(known.public) * float(known.public.base_row.size)
    return TECH if zone < BASE else MISSION_DONE if zone == MISSION else FINAL_DONE


def _expected_yield(zone: i64, dice: i64, need: i64) -> float:
    """The UFOs that are expected to fall, or the chance to finish a lab."""
    return odds.kills(dice, need) if zone < SKIES else odds.clear(dice, need)


def task_chance(task: Task, dice: i64, markers: i64, threat: i64) -> float:
    dice, threat = max(1, dice - i64(task.armour)), threat + i64(task.fear)
    if task.burst:
        return odds.burst(dice, attempts.BURST, threat)
    return odds.clear(dice, task.need - markers, threat)


def readiness(public: Public, zone: i64, squad: Group) -> float:
    """The squad's mean chance at the zone's open tasks."""
    return _readiness(public.row(zone), squad, attempts.passive_dice(public, SQUAD_LEADER))


def _readiness(row: Row, squad: Group, passive_dice: i64) -> float:
    total = 0.0
    tasks: i64 = 0
    for index in range(row.size):
        slot = row.slot(index)
        task = slot.task
        if task is not None:
            tasks += 1
            if dice := task.icons.most_dice(squad):
                total += task_chance(task, dice + passive_dice, slot.markers, tasks)
    return total / float(tasks) if tasks else 0.0


def soldier_gain(public: Public, zone: i64, soldier: i64) -> float:
    squad = public.forces.squad(zone)
    return readiness(public, zone, squad + groups.one(soldier)) - readiness(public, zone, squad)


def _best_soldier_gain(public: Public, zone: i64) -> float:
    row, squad = public.row(zone), public.forces.squad(zone)
    passive_dice = attempts.passive_dice(public, SQUAD_LEADER)
    before, best = _readiness(row, squad, passive_dice), 0.0
    soldiers = public.forces.soldiers(RESERVE)
    while soldiers:
        soldier, soldiers = bits.take_first(soldiers)
        best = max(best, _readiness(row, squad + groups.one(soldier), passive_dice) - before)
    return best


def unit_gain(known: Knowledge, zone: i64) -> float:
    """What the best unit in reserve would add to the expected yield or the readiness."""
    public, need = known.public, missing(known, zone)
    if not need or not public.can_assign(zone):
        return 0.0
    if zone >= BASE:
        return _best_soldier_gain(public, zone)
    there = public.forces.at(zone)
    dice = there + attempts.passive_dice(public, role_for(zone))
    before = _expected_yield(zone, dice, need) if there else 0.0
    return _expected_yield(zone, dice + 1, need) - before


def unit_worth(known: Knowledge, zone: i64) -> float:
    gain = unit_gain(known, zone)
    return gain * stake(known, zone) if gain else 0.0


def prospect(tasks: list[Task | None]) -> float:
    """A rough chance that a usual squad completes a mission that is not yet laid out."""
    chance = 1.0
    for index, task in enumerate(tasks):
        if task is None:
            chance *= odds.clear(USUAL_DICE, UNSEEN_HEALTH, index + 1)
        else:
            chance *= task_chance(task, USUAL_DICE, 0, index + 1)
    return chance


def current_prospect(public: Public) -> float:
    """A rough chance that a usual squad completes the mission in play."""
    chance, row = 1.0 if public.mission != NO_CARD else 0.0, public.mission_row
    threat: i64 = 1
    for index in range(row.size):
        slot = row.slot(index)
        task = slot.task
        if task is not None:
            chance *= task_chance(task, USUAL_DICE, slot.markers, threat)
            threat += 1
    return chance


# Rolls


def progress(public: Public, dice: i64) -> float:
    """The successes of one roll that can be expected to count."""
    need, task = attempts.missing(public), attempts.task_in_hand(public)
    if task is not None and task.burst:
        return float(need) * odds.at_least(dice, need)
    total = 0.0
    for successes in range(1, min(need, dice) + 1):
        total += odds.at_least(dice, successes)
    return total


def roll_worth(known: Knowledge, dice: i64) -> float:
    public, zone = known.public, known.public.attempt.zone
    if zone < SKIES:
        return progress(public, dice) * stake(known, zone)
    if zone == BASE:  # a wounded enemy does its full damage
        chance = odds.clear(dice, attempts.missing(public), public.attempt.threat + 2)
        return chance * damage_worth(public)
    return progress(public, dice) * stake(known, zone) / float(max(1, missing(known, zone)))


def is_last_chance(public: Public) -> bool:
    """Whether the game may well end before these units could roll again."""
    if public.attempt.zone == BASE:
        return public.damage + public.base_row.size >= OVERRUN - 1
    is_losing = public.fallen_count() >= 2 or public.damage >= OVERRUN - 1
    return public.attempt.zone >= MISSION and is_losing


# Effects


def worth_at(known: Knowledge, effect: Effect, zone: i64) -> float:
    """The worth of aiming an effect at a zone, which is below 0 if it does harm."""
    public, verb, number = known.public, effect.verb, effect.number
    if verb is Verb.PANIC:
        weight = 2.0 * URGENCY[FALLEN] if public.has_fallen(zone) else urgency(known, zone)
        return weight * float(min(-number, public.panic_at(zone)))
    if verb is Verb.UFO:
        weight = max(1.0, urgency(known, zone))
        return 0.8 * weight * float(min(-number, public.ufos_at(zone)))
    if verb is Verb.LIFT:
        return urgency(known, zone) - 0.5 - 0.25 * float(ufos(known, ORBIT))
    if verb is Verb.PROGRESS:
        return TECH * min(1.0, float(number) / float(public.markers_missing(zone)))
    assert verb is Verb.MOVE, verb
    return unit_worth(known, zone)


def worth(known: Knowledge, printed: list[Effect], is_reward: bool = False) -> float:
    return _with_worth(0.0, known, printed, is_reward)


def crisis_pile_worth(known: Knowledge) -> float:
    total = 0.0
    for card in known.public.crisis_pile:
        total = _with_worth(total, known, known.variant.crises[card].effects, False)
    return total


def _with_worth(total: float, known: Knowledge, printed: list[Effect], is_reward: bool) -> float:
    for effect in printed:
        if effect.has_zones:
            total += _best_aim(known, effect, is_reward)
        elif targets.can_act(known.public, effect):
            total += _plain_worth(known, effect)
    return total


def _best_aim(known: Knowledge, effect: Effect, is_reward: bool) -> float:
    """An effect on the swarmed continents acts on them all."""
    zones = targets.zones(known.public, effect, is_reward)
    if not zones:
        return 0.0
    best, total = -math.inf, 0.0
    while zones:
        zone, zones = bits.take_first(zones)
        there = worth_at(known, effect, zone)
        best, total = max(best, there), total + there
    return total if effect.where == SWARMED else best


def _plain_worth(known: Knowledge, effect: Effect) -> float:
    public, verb, number = known.public, effect.verb, float(effect.number)
    if verb is Verb.DAMAGE:
        return -number * damage_worth(public)
    if verb is Verb.ENEMY:
        return -0.7 * damage_worth(public)
    if verb is Verb.LOSE:
        exposed = public.forces.most_exposed(effect.unit) < ZONES
        mortal = effect.unit == INTERCEPTOR or effect.unit == ANY_SOLDIER
        return -number * CREDIT * float(int(exposed) + int(mortal))
    if verb is Verb.CANCEL:
        return -worth(known, known.variant.crises[public.crisis_pile[-1]].effects)
    return number * CREDIT  # Every other effect is taken to be about as good as credits.


def mission_worth(known: Knowledge, chance: float, rewards: list[Effect]) -> float:
    return chance * (MISSION_DONE + worth(known, rewards, is_reward=True))


def current_mission_worth(known: Knowledge) -> float:
    if known.public.mission == NO_CARD:
        return 0.0
    rewards = known.variant.missions[known.public.mission].rewards
    return mission_worth(known, current_prospect(known.public), rewards)


def final_progress(public: Public) -> float:
    slots = public.slots(FINAL_MISSION)
    total = 0.0
    for slot in slots:
        task = slot.task
        if task is not None:
            total += float(slot.markers) / float(task.need)
        elif not slot.face_down:
            total += 1.0
    return total / float(len(slots)) if slots else 0.0
