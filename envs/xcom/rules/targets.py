"""Where and on whom an effect could act. This decides what is legal, so it is all public."""

from typing import Final, assert_never

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.xcom.model.cards import (
    HIGHEST,
    HQ,
    LOWEST,
    PICKED,
    SWARMED,
    ZONE_VERBS,
    Effect,
    Verb,
)
from xenogym.envs.xcom.model.components import (
    BASE,
    CONTINENTS,
    ELITE_MARKERS,
    ENEMY_DECK,
    FALLEN,
    FIRST_LAB,
    POOL,
    RESERVE,
    SKIES,
    TOP_THREAT,
    ZONES,
    is_elite,
    unit_for,
)
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed.schedule import BEFORE_GAPS

SWARM: Final = 2  # UFOs


def has_zones(effect: Effect) -> bool:
    return effect.verb in ZONE_VERBS


def zones(public: Public, effect: Effect, is_reward: bool = False) -> list[int]:
    """Where an effect that has zones could do something."""
    verb, number = effect.verb, effect.number
    if verb is Verb.LIFT:
        return [zone for zone in range(CONTINENTS) if public.ufos[zone]]
    if verb is Verb.PROGRESS:
        return [zone for zone in range(FIRST_LAB, BASE) if public.markers_missing(zone)]
    if verb is Verb.MOVE:
        return [zone for zone in range(ZONES) if _can_move(public, zone, effect.unit)]
    aimed = _aimed_at(public, effect)
    if verb is Verb.PANIC:
        return [zone for zone in aimed if public.panic_can_change(zone, number, is_reward)]
    assert verb is Verb.UFO
    if number < 0:
        return [zone for zone in aimed if public.ufos[zone]]
    return aimed if public.ufos_in_supply() else []


def _aimed_at(public: Public, effect: Effect) -> list[int]:
    where = effect.where
    if where == PICKED:
        return list(range(SKIES if effect.verb is Verb.UFO else CONTINENTS))
    if where == HIGHEST:
        return _unfallen_at(public, max([0] + [level for level in public.panic if level < FALLEN]))
    if where == LOWEST:
        return _unfallen_at(public, min(public.panic))
    if where == SWARMED:
        return [zone for zone in range(CONTINENTS) if public.ufos[zone] >= SWARM]
    return [public.hq if where == HQ else where]


def _unfallen_at(public: Public, level: int) -> list[int]:
    return [zone for zone in public.unfallen() if public.panic[zone] == level]


def _can_move(public: Public, zone: int, unit: int) -> bool:
    allowed = unit == NONE or unit == unit_for(zone)
    return allowed and (public.forces.at(zone) > 0 or public.can_assign(zone))


def promotable(public: Public) -> list[int]:
    if public.forces.elites() == ELITE_MARKERS:
        return []
    return [soldier for soldier in public.forces.soldiers(RESERVE) if not is_elite(soldier)]


def soldiers(public: Public, effect: Effect) -> list[int]:
    """Those whom the effect could promote or recruit."""
    return promotable(public) if effect.verb is Verb.ELITE else public.forces.soldiers(POOL)


def can_act(public: Public, effect: Effect) -> bool:
    """A card may be used only if one of its effects could do something (XC-36)."""
    verb, attempt = effect.verb, public.attempt
    if verb is Verb.MOVE:
        return any(_can_move(public, zone, effect.unit) for zone in range(ZONES))
    if verb is Verb.PANIC or verb is Verb.UFO or verb is Verb.LIFT or verb is Verb.PROGRESS:
        return len(zones(public, effect)) > 0
    if verb is Verb.DICE or verb is Verb.CREDIT:
        return True
    if verb is Verb.HIT:
        return not attempts.is_burst(public)
    if verb is Verb.THREAT:
        return attempt.threat > 1 if effect.number < 0 else attempt.threat < TOP_THREAT
    if verb is Verb.REROLL:
        return attempt.successes < min(attempt.dice, attempts.missing(public))
    if verb is Verb.REALIEN or verb is Verb.SAVE:
        return attempts.is_loss(public) and attempt.saved < len(attempt.team)
    if verb is Verb.ELITE:
        return len(promotable(public)) > 0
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
        return not public.all_forecast and public.open_gap() < len(BEFORE_GAPS)
    if verb is Verb.CANCEL:
        return len(public.crisis_pile) > 0
    assert_never(verb)
