"""What cards do to the board. An effect does as much as it can, and with no target nothing."""

from typing import Final

from xenogym.envs.xcom.model.cards import HIGHEST, HQ, LOWEST, PICKED, SWARMED, Effect, Verb
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    BASE,
    COMMANDER,
    CONTINENTS,
    ELITE_MARKERS,
    FIRST_LAB,
    INTERCEPTOR,
    NONE,
    POOL,
    RESERVE,
    SKIES,
    UFOS,
    ZONES,
    is_elite,
    unit_for,
)
from xenogym.envs.xcom.rules import (
    base,
    companion_app,
    crises,
    money,
    panic,
    research,
    schedule,
    units,
)
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Do, Prompt, Step, effect_steps

SWARM: Final = 2  # UFOs


def has_zones(effect: Effect) -> bool:
    verb = effect.verb
    on_map = verb is Verb.PANIC or verb is Verb.UFO or verb is Verb.LIFT
    return on_map or verb is Verb.PROGRESS or verb is Verb.MOVE


def zones(play: Play, effect: Effect, is_reward: bool = False) -> list[int]:
    """Where the effect could do something."""
    verb, number = effect.verb, effect.number
    if verb is Verb.LIFT:
        return [zone for zone in range(CONTINENTS) if play.ufos[zone]]
    if verb is Verb.PROGRESS:
        return [zone for zone in range(FIRST_LAB, BASE) if research.markers_missing(play, zone)]
    if verb is Verb.MOVE:
        return [zone for zone in range(ZONES) if _can_move(play, zone, effect.target)]
    aimed = _aimed_at(play, effect)
    if verb is Verb.PANIC:
        return [zone for zone in aimed if panic.panic_can_change(play, zone, number, is_reward)]
    if number < 0:
        return [zone for zone in aimed if play.ufos[zone]]
    return aimed if sum(play.ufos) < UFOS else []


def _aimed_at(play: Play, effect: Effect) -> list[int]:
    target = effect.target
    if target == PICKED:
        return list(range(SKIES if effect.verb is Verb.UFO else CONTINENTS))
    if target == HIGHEST:
        return panic.most_panicked(play)
    if target == LOWEST:
        return panic.least_panicked(play)
    if target == SWARMED:
        return [zone for zone in range(CONTINENTS) if play.ufos[zone] >= SWARM]
    return [play.hq if target == HQ else target]


def _can_move(play: Play, zone: int, unit: int) -> bool:
    allowed = unit == NONE or unit == unit_for(zone)
    return allowed and (play.forces.at(zone) > 0 or units.can_assign(play, zone))


def promotable(play: Play) -> list[int]:
    if play.forces.elites() == ELITE_MARKERS:
        return []
    return [soldier for soldier in play.forces.soldiers(RESERVE) if not is_elite(soldier)]


def soldiers(play: Play, effect: Effect) -> list[int]:
    """Those whom the effect could promote or recruit."""
    return promotable(play) if effect.verb is Verb.ELITE else play.forces.soldiers(POOL)


def can_act(play: Play, effect: Effect) -> bool:
    """Judged on public facts alone, since it decides which cards may be used."""
    verb = effect.verb
    if has_zones(effect):
        return len(zones(play, effect)) > 0
    if verb is Verb.ELITE:
        return len(promotable(play)) > 0
    if verb is Verb.RECRUIT:
        return play.forces.count(POOL, effect.target) > 0
    if verb is Verb.LOSE:
        return units.most_exposed(play, effect.target) != NONE
    if verb is Verb.DAMAGE:
        return effect.number > 0 or play.damage > 0
    if verb is Verb.FUND:
        return effect.number > 0 or play.fund > 0
    if verb is Verb.ENEMY:
        return base.can_be_entered(play)
    if verb is Verb.SALVAGE:
        return len(play.enemies.cards) > 0
    if verb is Verb.CYCLE:
        return len(play.hand) > 0
    if verb is Verb.PEEK:
        return not play.all_forecast and schedule.open_gap(play.called) < len(schedule.BEFORE_GAPS)
    return verb is not Verb.CANCEL or len(play.crisis_pile) > 0


def resolve(play: Play, step: Step) -> None:
    effect = step.effect
    if has_zones(effect):
        _aim(play, step)
    elif not can_act(play, effect):
        return
    elif effect.verb is Verb.ELITE:
        play.next(step.asking(Prompt.WHICH_SOLDIER))
    elif effect.verb is Verb.RECRUIT:
        _recruit(play, step)
    elif effect.verb is Verb.CYCLE:
        play.next(step.asking(Prompt.DISCARD))
    else:
        _resolve_plainly(play, effect)


def _resolve_plainly(play: Play, effect: Effect) -> None:
    verb, number = effect.verb, effect.number
    if verb is Verb.DAMAGE:
        base.change_damage(play, number)
    elif verb is Verb.CREDIT:
        money.grant(play, number)
    elif verb is Verb.FUND:
        money.change_fund(play, number)
    elif verb is Verb.ENEMY:
        base.enemy_enters(play)
    elif verb is Verb.SALVAGE:
        for enemy in play.enemies.draw(number):
            research.gain_salvage(play, enemy)
    elif verb is Verb.LOSE:
        for _ in range(number):
            units.lose_one(play, effect.target)
    elif verb is Verb.PEEK:
        companion_app.forecast_the_rest(play)
    elif verb is Verb.CANCEL:
        crises.discard(play, play.crisis_pile.pop())


def _aim(play: Play, step: Step) -> None:
    effect = step.effect
    if effect.target == HIGHEST and abs(effect.number) > 1:
        single = Effect(effect.verb, HIGHEST, 1 if effect.number > 0 else -1)
        play.next_in_order(effect_steps([single] * abs(effect.number), step.role, step.is_reward))
        return
    targets = zones(play, effect, step.is_reward)
    if effect.target == SWARMED or len(targets) <= 1:
        for zone in targets:
            resolve_at(play, step, zone)
        return
    asked = step.asking(Prompt.TARGET)
    if effect.target in (HIGHEST, LOWEST):
        asked.role = COMMANDER  # who breaks all ties (XC-16, XC-21)
    play.next(asked)


def resolve_at(play: Play, step: Step, zone: int) -> None:
    verb, number = step.effect.verb, step.effect.number
    if verb is Verb.PANIC:
        panic.change_panic(play, zone, number, step.is_reward)
    elif verb is Verb.UFO and number > 0:
        panic.add_ufos(play, zone, number)
    elif verb is Verb.UFO:
        panic.destroy_ufos(play, zone, -number)
    elif verb is Verb.LIFT:
        panic.lift(play, zone)
    elif verb is Verb.PROGRESS:
        research.add_markers(play, zone, number)
    else:
        play.next(step.asking(Prompt.WHICH_WAY, zone))


def _recruit(play: Play, step: Step) -> None:
    unit, number = step.effect.target, step.effect.number
    if number > 1:
        play.next(Step(Do.EFFECT, role=step.role, effect=Effect(Verb.RECRUIT, unit, number - 1)))
    if unit == INTERCEPTOR:
        money.recruit(play, unit)
    else:
        play.next(step.asking(Prompt.WHICH_SOLDIER))


def resolve_on(play: Play, step: Step, soldier: int) -> None:
    if step.effect.verb is Verb.ELITE:
        units.promote(play, soldier, RESERVE)
    else:
        money.recruit(play, soldier)


def move(play: Play, step: Step, outward: bool) -> None:
    """Take a unit from the reserve to the step's zone, or back."""
    unit = unit_for(step.zone)
    if unit == ANY_SOLDIER:
        play.next(step.asking(Prompt.MOVE_SOLDIER, step.zone, int(outward)))
    else:
        move_unit(play, unit, step.zone, outward)


def move_unit(play: Play, unit: int, zone: int, outward: bool) -> None:
    if outward:
        units.assign(play, unit, zone)
    else:
        units.recall(play, unit, zone)


def cycle(play: Play, step: Step, place_in_hand: int) -> None:
    """The step counts the cards discarded so far, which are all replaced after the last."""
    research.discard(play, play.hand.pop(place_in_hand))
    discarded = step.number + 1
    if discarded < step.effect.number and play.hand:
        play.next(step.asking(Prompt.DISCARD, number=discarded))
    else:
        research.draw(play, discarded)
