"""What a careful player would work out, for the features and the scripted players alike.

A worth is in steps of panic on a calm continent.
"""

import math
from typing import Final

from xenogym.envs.xcom.analysis import odds
from xenogym.envs.xcom.model.cards import SWARMED, Effect, Task, Verb
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    BASE,
    CONTINENTS,
    FALLEN,
    FINAL_MISSION,
    INTERCEPTOR,
    MISSION,
    NONE,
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
from xenogym.envs.xcom.rules import effects, money, research, rolls, schedule, units
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Phase

URGENCY: Final = [1.0 + 0.35 * math.pow(max(0, heat - 3), 1.5) for heat in range(FALLEN + 1)]
TECH: Final = 2.0
MISSION_DONE: Final = 3.0
FINAL_DONE: Final = 10.0
CREDIT: Final = 0.35
USUAL_DICE: Final = 4
UNSEEN_HEALTH: Final = 2


# The board


def ufos(known: Knowledge, zone: int) -> int:
    return known.play.ufos[zone] + known.expected[zone]


def heat(known: Knowledge, continent: int) -> int:
    """Its panic if none of its UFOs is shot down."""
    return known.play.panic[continent] + ufos(known, continent)


def urgency(known: Knowledge, zone: int) -> float:
    """The worth of one UFO fewer."""
    if zone == ORBIT:
        return 1.0
    return 0.0 if known.play.has_fallen(zone) else URGENCY[min(heat(known, zone), FALLEN)]


def by_heat(known: Knowledge) -> list[int]:
    """The continents, the hottest first and the fallen last."""
    keys = [
        (0 if known.play.has_fallen(zone) else -1 - heat(known, zone)) * CONTINENTS + zone
        for zone in range(CONTINENTS)
    ]
    return [key % CONTINENTS for key in sorted(keys)]


def damage_worth(play: Play) -> float:
    return 0.8 + 0.35 * float(play.damage)


def alive(play: Play, unit: int) -> int:
    """Soldiers of every class, or of the class of `unit`."""
    if unit == ANY_SOLDIER:
        return SOLDIERS_PER_CLASS * SOLDIER_KINDS // 2 - play.forces.count(POOL, ANY_SOLDIER)
    return SOLDIERS_PER_CLASS - play.forces.count(POOL, unit - unit % 2)


def spare_credits(play: Play) -> int:
    """Below 0 for a deficit."""
    return play.budget - money.bill(play) if play.phase is Phase.TIMED else play.budget


def is_past(play: Play, action: int) -> bool:
    return any(call.action == action for call in play.called[:-1])


def fund_within_reach(play: Play) -> int:
    return 0 if is_past(play, schedule.EMERGENCY_FUND) else play.fund


def missing(known: Knowledge, zone: int) -> int:
    """The successes that a zone is known to need."""
    if zone < SKIES:
        return ufos(known, zone)
    if zone < BASE:
        return research.markers_missing(known.play, zone)
    total = 0
    for slot in known.play.slots(zone):
        task = known.task(slot)
        total += 0 if task is None else task.need - slot.markers
    return total


# What more units would do


def stake(known: Knowledge, zone: int) -> float:
    """The worth of one UFO there, or elsewhere of finishing the whole zone."""
    if zone < SKIES:
        return urgency(known, zone)
    if zone == BASE:
        return damage_worth(known.play) * float(len(known.play.slots(BASE)))
    return TECH if zone < BASE else MISSION_DONE if zone == MISSION else FINAL_DONE


def outlook(known: Knowledge, zone: int, number: int) -> float:
    """With that many units: the UFOs expected to fall, or the chance to finish a lab."""
    need = missing(known, zone)
    if not number or not need:
        return 0.0
    dice = number + rolls.passive_dice(known.play, role_for(zone))
    return odds.kills(dice, need) if zone < SKIES else odds.clear(dice, need)


def task_chance(task: Task, dice: int, markers: int, threat: int) -> float:
    dice, threat = max(1, dice - int(task.armour)), threat + int(task.fear)
    if task.burst:
        return odds.burst(dice, rolls.BURST, threat)
    return odds.clear(dice, task.need - markers, threat)


def readiness(known: Knowledge, zone: int, squad: list[int]) -> float:
    """The squad's mean chance at the zone's open tasks."""
    passive, total, tasks = rolls.passive_dice(known.play, SQUAD_LEADER), 0.0, 0
    for slot in known.play.slots(zone):
        task = known.task(slot)
        if task is not None:
            tasks += 1
            dice = task.icons.most_dice(squad)
            total += task_chance(task, dice + passive, slot.markers, tasks) if dice else 0.0
    return total / float(tasks) if tasks else 0.0


def soldier_gain(known: Knowledge, zone: int, soldier: int) -> float:
    squad = known.play.forces.squad(zone)
    before = readiness(known, zone, squad)
    squad[soldier] += 1
    return readiness(known, zone, squad) - before


def unit_gain(known: Knowledge, zone: int) -> float:
    """What the best unit in reserve would add to the outlook or the readiness."""
    play = known.play
    if not units.can_assign(play, zone):
        return 0.0
    if zone < BASE:
        there = play.forces.at(zone)
        return outlook(known, zone, there + 1) - outlook(known, zone, there)
    best = 0.0
    for soldier in play.forces.soldiers(RESERVE):
        best = max(best, soldier_gain(known, zone, soldier))
    return best


def unit_worth(known: Knowledge, zone: int) -> float:
    return unit_gain(known, zone) * stake(known, zone)


def prospect(tasks: list[Task | None]) -> float:
    """A rough chance that a usual squad completes a mission that is not yet laid out."""
    chance = 1.0
    for place, task in enumerate(tasks):
        if task is None:
            chance *= odds.clear(USUAL_DICE, UNSEEN_HEALTH, place + 1)
        else:
            chance *= task_chance(task, USUAL_DICE, 0, place + 1)
    return chance


def current_prospect(known: Knowledge) -> float:
    """The same for the mission in play."""
    chance, threat = 1.0 if known.play.mission != NONE else 0.0, 1
    for slot in known.play.slots(MISSION):
        task = known.task(slot)
        if task is not None:
            chance *= task_chance(task, USUAL_DICE, slot.markers, threat)
            threat += 1
    return chance


# Rolls


def progress(play: Play, dice: int) -> float:
    """The successes of one roll that can be expected to count."""
    need, task = rolls.missing(play), rolls.task_in_hand(play)
    if task is not None and task.burst:
        return float(need) * odds.at_least(dice, need)
    total = 0.0
    for successes in range(1, min(need, dice) + 1):
        total += odds.at_least(dice, successes)
    return total


def roll_worth(known: Knowledge, dice: int) -> float:
    play, zone = known.play, known.play.attempt.zone
    if zone < SKIES:
        return progress(play, dice) * stake(known, zone)
    if zone == BASE:  # a wounded enemy does its full damage
        return odds.clear(dice, rolls.missing(play), play.attempt.threat + 2) * damage_worth(play)
    return progress(play, dice) * stake(known, zone) / float(max(1, missing(known, zone)))


def is_last_chance(play: Play) -> bool:
    """Whether the game may well end before these units could roll again."""
    if play.attempt.zone == BASE:
        return play.damage + len(play.slots(BASE)) >= OVERRUN - 1
    return play.attempt.zone >= MISSION and (play.fallen_count() >= 2 or play.damage >= OVERRUN - 1)


# Effects


def worth_at(known: Knowledge, effect: Effect, zone: int) -> float:
    """Of aiming an effect at a zone. Below 0 if it does harm."""
    play, verb, number = known.play, effect.verb, effect.number
    if verb is Verb.PANIC:
        weight = 2.0 * URGENCY[FALLEN] if play.has_fallen(zone) else urgency(known, zone)
        return weight * float(min(-number, play.panic[zone]))
    if verb is Verb.UFO:
        weight = max(1.0, urgency(known, zone))
        return 0.8 * weight * float(min(-number, play.ufos[zone]))
    if verb is Verb.LIFT:
        return urgency(known, zone) - 0.5 - 0.25 * float(ufos(known, ORBIT))
    if verb is Verb.PROGRESS:
        return TECH * min(1.0, float(number) / float(research.markers_missing(play, zone)))
    return unit_worth(known, zone)


def worth(known: Knowledge, printed: list[Effect], is_reward: bool = False) -> float:
    total = 0.0
    for effect in printed:
        if effects.has_zones(effect):
            total += _best_aim(known, effect, is_reward)
        elif effects.can_act(known.play, effect):
            total += _plain_worth(known, effect)
    return total


def _best_aim(known: Knowledge, effect: Effect, is_reward: bool) -> float:
    worths = [worth_at(known, effect, at) for at in effects.zones(known.play, effect, is_reward)]
    if effect.target != SWARMED:
        return max(worths) if worths else 0.0
    total = 0.0
    for one in worths:
        total += one
    return total


def _plain_worth(known: Knowledge, effect: Effect) -> float:
    play, verb, number = known.play, effect.verb, float(effect.number)
    if verb is Verb.DAMAGE:
        return -number * damage_worth(play)
    if verb is Verb.ENEMY:
        return -0.7 * damage_worth(play)
    if verb is Verb.LOSE:
        exposed = units.most_exposed(play, effect.target) < ZONES
        mortal = effect.target in (INTERCEPTOR, ANY_SOLDIER)
        return -number * CREDIT * float(int(exposed) + int(mortal))
    if verb is Verb.CANCEL:
        return -worth(known, known.rules.crises[play.crisis_pile[-1]].effects)
    return number * CREDIT


def mission_worth(known: Knowledge, chance: float, rewards: list[Effect]) -> float:
    return chance * (MISSION_DONE + worth(known, rewards, is_reward=True))


def current_mission_worth(known: Knowledge) -> float:
    if known.play.mission == NONE:
        return 0.0
    rewards = known.rules.missions[known.play.mission].rewards
    return mission_worth(known, current_prospect(known), rewards)


def final_progress(known: Knowledge) -> float:
    slots = known.play.slots(FINAL_MISSION)
    total = 0.0
    for slot in slots:
        task = known.task(slot)
        if task is not None:
            total += float(slot.markers) / float(task.need)
        elif not slot.face_down:
            total += 1.0
    return total / float(len(slots)) if slots else 0.0
