"""What a careful player would work out, for the features and the scripted players alike.

A worth is in steps of panic on a calm continent.
"""

import math
from typing import Final, assert_never

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.xcom.analysis import odds
from xenogym.envs.xcom.model.cards import SWARMED, ZONE_VERBS, Effect, Task, Verb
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
from xenogym.envs.xcom.rules import targets
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.schedule import Phase

URGENCY: Final = [1.0 + 0.35 * math.pow(max(0, heat - 3), 1.5) for heat in range(FALLEN + 1)]
TECH: Final = 2.0
MISSION_DONE: Final = 3.0
FINAL_DONE: Final = 10.0
CREDIT: Final = 0.35
USUAL_DICE: Final = 4
UNSEEN_HEALTH: Final = 2


# The board


def ufos(known: Knowledge, zone: int) -> int:
    return known.public.ufos[zone] + known.expected[zone]


def heat(known: Knowledge, continent: int) -> int:
    """Its panic if none of its UFOs is shot down."""
    return known.public.panic[continent] + ufos(known, continent)


def urgency(known: Knowledge, zone: int) -> float:
    """The worth of one UFO fewer."""
    if zone == ORBIT:
        return 1.0
    return 0.0 if known.public.has_fallen(zone) else URGENCY[min(heat(known, zone), FALLEN)]


def by_heat(known: Knowledge) -> list[int]:
    """The continents, the hottest first and the fallen last."""
    keys = [
        (0 if known.public.has_fallen(zone) else -1 - heat(known, zone)) * CONTINENTS + zone
        for zone in range(CONTINENTS)
    ]
    return [key % CONTINENTS for key in sorted(keys)]


def damage_worth(public: Public) -> float:
    return 0.8 + 0.35 * float(public.damage)


def alive(public: Public, unit: int) -> int:
    """Soldiers of every class, or of the class of `unit`."""
    if unit == ANY_SOLDIER:
        return SOLDIERS_PER_CLASS * SOLDIER_KINDS // 2 - public.forces.count(POOL, ANY_SOLDIER)
    return SOLDIERS_PER_CLASS - public.forces.count(POOL, unit - unit % 2)


def spare_credits(public: Public) -> int:
    """The budget less the bill so far, which is below 0 for a deficit."""
    return public.budget - public.bill() if public.phase is Phase.TIMED else public.budget


def is_past(public: Public, action: int) -> bool:
    """Whether the app called this action earlier in the round than the present one."""
    return action in public.called and action != public.called[-1]


def fund_within_reach(public: Public) -> int:
    return 0 if is_past(public, schedule.EMERGENCY_FUND) else public.fund


def missing(known: Knowledge, zone: int) -> int:
    """The successes that a zone is known to need."""
    if zone < SKIES:
        return ufos(known, zone)
    if zone < BASE:
        return known.public.markers_missing(zone)
    return ground_need(known.public, zone)


def is_idle(known: Knowledge, zone: int) -> bool:
    """Whether there are units in the sky, a lab or the base with nothing to roll for."""
    return zone <= BASE and known.public.forces.at(zone) > 0 and missing(known, zone) == 0


def ground_need(public: Public, zone: int) -> int:
    """The successes that the face-up tasks of the base or of a mission still need."""
    total = 0
    for slot in public.slots(zone):
        total += 0 if slot.task is None else slot.task.need - slot.markers
    return total


# What more units would do


def stake(known: Knowledge, zone: int) -> float:
    """The worth of one UFO there, or elsewhere of finishing the whole zone."""
    if zone < SKIES:
        return urgency(known, zone)
    if zone == BASE:
        return damage_worth(known.public) * float(len(known.public.slots(BASE)))
    return TECH if zone < BASE else MISSION_DONE if zone == MISSION else FINAL_DONE


def expected_yield(known: Knowledge, zone: int, number: int) -> float:
    """With that many units: the UFOs expected to fall, or the chance to finish a lab."""
    need = missing(known, zone)
    if not number or not need:
        return 0.0
    dice = number + attempts.passive_dice(known.public, role_for(zone))
    return odds.kills(dice, need) if zone < SKIES else odds.clear(dice, need)


def task_chance(task: Task, dice: int, markers: int, threat: int) -> float:
    dice, threat = max(1, dice - int(task.armour)), threat + int(task.fear)
    if task.burst:
        return odds.burst(dice, attempts.BURST, threat)
    return odds.clear(dice, task.need - markers, threat)


def readiness(public: Public, zone: int, squad: list[int]) -> float:
    """The squad's mean chance at the zone's open tasks."""
    passive, total, tasks = attempts.passive_dice(public, SQUAD_LEADER), 0.0, 0
    for slot in public.slots(zone):
        task = slot.task
        if task is not None:
            tasks += 1
            dice = task.icons.most_dice(squad)
            total += task_chance(task, dice + passive, slot.markers, tasks) if dice else 0.0
    return total / float(tasks) if tasks else 0.0


def soldier_gain(public: Public, zone: int, soldier: int) -> float:
    squad = public.forces.squad(zone)
    before = readiness(public, zone, squad)
    squad[soldier] += 1
    return readiness(public, zone, squad) - before


def unit_gain(known: Knowledge, zone: int) -> float:
    """What the best unit in reserve would add to the expected yield or the readiness."""
    public = known.public
    if not public.can_assign(zone):
        return 0.0
    if zone < BASE:
        there = public.forces.at(zone)
        return expected_yield(known, zone, there + 1) - expected_yield(known, zone, there)
    best = 0.0
    for soldier in public.forces.soldiers(RESERVE):
        best = max(best, soldier_gain(public, zone, soldier))
    return best


def unit_worth(known: Knowledge, zone: int) -> float:
    return unit_gain(known, zone) * stake(known, zone)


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
    chance, threat = 1.0 if public.mission != NO_CARD else 0.0, 1
    for slot in public.slots(MISSION):
        task = slot.task
        if task is not None:
            chance *= task_chance(task, USUAL_DICE, slot.markers, threat)
            threat += 1
    return chance


# Rolls


def progress(public: Public, dice: int) -> float:
    """The successes of one roll that can be expected to count."""
    need, task = attempts.missing(public), attempts.task_in_hand(public)
    if task is not None and task.burst:
        return float(need) * odds.at_least(dice, need)
    total = 0.0
    for successes in range(1, min(need, dice) + 1):
        total += odds.at_least(dice, successes)
    return total


def roll_worth(known: Knowledge, dice: int) -> float:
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
        return public.damage + len(public.slots(BASE)) >= OVERRUN - 1
    is_losing = public.fallen_count() >= 2 or public.damage >= OVERRUN - 1
    return public.attempt.zone >= MISSION and is_losing


# Effects


def worth_at(known: Knowledge, effect: Effect, zone: int) -> float:
    """The worth of aiming an effect at a zone, which is below 0 if it does harm."""
    public, verb, number = known.public, effect.verb, effect.number
    assert verb in ZONE_VERBS
    if verb is Verb.PANIC:
        weight = 2.0 * URGENCY[FALLEN] if public.has_fallen(zone) else urgency(known, zone)
        return weight * float(min(-number, public.panic[zone]))
    if verb is Verb.UFO:
        weight = max(1.0, urgency(known, zone))
        return 0.8 * weight * float(min(-number, public.ufos[zone]))
    if verb is Verb.LIFT:
        return urgency(known, zone) - 0.5 - 0.25 * float(ufos(known, ORBIT))
    if verb is Verb.PROGRESS:
        return TECH * min(1.0, float(number) / float(public.markers_missing(zone)))
    if verb is Verb.MOVE:
        return unit_worth(known, zone)
    assert_never(verb)


def worth(known: Knowledge, printed: list[Effect], is_reward: bool = False) -> float:
    total = 0.0
    for effect in printed:
        if targets.has_zones(effect):
            total += _best_aim(known, effect, is_reward)
        elif targets.can_act(known.public, effect):
            total += _plain_worth(known, effect)
    return total


def _best_aim(known: Knowledge, effect: Effect, is_reward: bool) -> float:
    zones = targets.zones(known.public, effect, is_reward)
    worths = [worth_at(known, effect, zone) for zone in zones]
    if effect.where != SWARMED:
        return max(worths) if worths else 0.0
    total = 0.0
    for zone_worth in worths:
        total += zone_worth
    return total


def _plain_worth(known: Knowledge, effect: Effect) -> float:
    public, verb, number = known.public, effect.verb, float(effect.number)
    if verb is Verb.DAMAGE:
        return -number * damage_worth(public)
    if verb is Verb.ENEMY:
        return -0.7 * damage_worth(public)
    if verb is Verb.LOSE:
        exposed = public.forces.most_exposed(effect.unit) < ZONES
        mortal = effect.unit in (INTERCEPTOR, ANY_SOLDIER)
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
