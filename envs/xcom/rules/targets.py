"""Where and on whom an effect could act. This decides what is legal, so it is all public."""

from typing import Final, assert_never

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.xcom.model import bits, groups, tallies
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import (
    HIGHEST,
    HQ,
    LOWEST,
    PICKED,
    SWARMED,
    Effect,
    Verb,
)
from xenogym.envs.xcom.model.components import (
    CONTINENTS,
    ELITE_MARKERS,
    ENEMY_DECK,
    EVERY_CONTINENT,
    FALLEN,
    FIRST_LAB,
    PLAIN_SOLDIERS,
    POOL,
    RESERVE,
    SKIES,
    TOP_THREAT,
    zones_for,
)
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed.schedule import GAPS

SWARM: Final = 2  # UFOs


def zones(public: Public, effect: Effect, is_reward: bool = False) -> Bits:
    """Where an effect that has zones could do something."""
    verb, number = effect.verb, effect.number
    if verb is Verb.PANIC:
        return _aimed_at(public, effect) & public.where_panic_can_change(number, is_reward)
    if verb is Verb.LIFT:
        return public.with_ufos() & EVERY_CONTINENT
    if verb is Verb.PROGRESS:
        return tallies.at_least(public.lab_needs, 1) << FIRST_LAB
    if verb is Verb.MOVE:
        return _where_to_move(public, effect.unit)
    assert verb is Verb.UFO
    if number < 0:
        return _aimed_at(public, effect) & public.with_ufos()
    if not public.ufos_in_supply():
        return 0
    return _aimed_at(public, effect)


def _aimed_at(public: Public, effect: Effect) -> Bits:
    where = effect.where
    if where == PICKED:
        return bits.below(SKIES if effect.verb is Verb.UFO else CONTINENTS)
    if where == HIGHEST:
        return _most_panicked(public)
    if where == LOWEST:
        return _calmest(public)
    if where == SWARMED:
        return tallies.at_least(public.ufos, SWARM) & EVERY_CONTINENT
    return bits.only(public.hq if where == HQ else where)


def _most_panicked(public: Public) -> Bits:
    """Of the continents that have not fallen."""
    unfallen = public.unfallen()
    for level in range(i64(FALLEN - 1), 0, -1):
        if found := unfallen & tallies.at_least(public.panic, level):
            return found
    return unfallen


def _calmest(public: Public) -> Bits:
    """Of the continents that have not fallen."""
    for level in range(i64(FALLEN)):
        if found := EVERY_CONTINENT & ~tallies.at_least(public.panic, level + 1):
            return found
    return 0


def _where_to_move(public: Public, unit: i64) -> Bits:
    """A unit can leave a zone that has one. An open zone that has none has room for one."""
    zones = public.forces.manned() | public.open_zones() & public.forces.within_reach()
    return zones if unit == NONE else zones & zones_for(unit)


def promotable(public: Public) -> Bits:
    if public.forces.elites() == ELITE_MARKERS:
        return 0
    return public.forces.soldiers(RESERVE) & PLAIN_SOLDIERS


def soldiers(public: Public, effect: Effect) -> Bits:
    """Those whom the effect could promote or recruit."""
    return promotable(public) if effect.verb is Verb.ELITE else public.forces.soldiers(POOL)


def can_act(public: Public, effect: Effect) -> bool:
    """A card may be used only if one of its effects could do something (XC-36)."""
    verb, attempt = effect.verb, public.attempt
    if verb is Verb.MOVE:
        return _where_to_move(public, effect.unit) != 0
    if verb is Verb.PANIC or verb is Verb.UFO or verb is Verb.LIFT or verb is Verb.PROGRESS:
        return zones(public, effect) != 0
    if verb is Verb.DICE or verb is Verb.CREDIT:
        return True
    if verb is Verb.HIT:
        return not attempts.is_burst(public)
    if verb is Verb.THREAT:
        return attempt.threat > 1 if effect.number < 0 else attempt.threat < TOP_THREAT
    if verb is Verb.REROLL:
        return attempt.successes < min(attempt.dice, attempts.missing(public))
    if verb is Verb.REALIEN or verb is Verb.SAVE:
        return attempts.is_loss(public) and attempt.saved < groups.size(attempt.team)
    if verb is Verb.ELITE:
        return promotable(public) != 0
    if verb is Verb.RECRUIT:
        return public.forces.count(POOL, effect.unit) > 0
    if verb is Verb.LOSE:
        return public.forces.most_exposed(effect.unit) != NOWHERE
    if verb is Verb.DAMAGE:
        return effect.number > 0 or public.damage > 0
    if verb is Verb.FUND:
        return effect.number > 0 or public.fund > 0
    if verb is Verb.ENEMY:
        return public.enemy_can_enter()
    if verb is Verb.SALVAGE:
        return public.deck_sizes[ENEMY_DECK] > 0
    if verb is Verb.CYCLE:
        return public.hand_size > 0
    if verb is Verb.PEEK:
        return not public.all_forecast and public.open_gap() < GAPS
    if verb is Verb.CANCEL:
        return len(public.crisis_pile) > 0
    assert_never(verb)
