"""Who can attack whom."""

from typing import Final

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import BURST_COST, DEFENCE, DEFENSIVE_RANGE
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.rules.marines.gear import fire_cost, stat, weapon_range
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.public import PileSizes, Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import within_reach

LOWEST_USEFUL_DIAL: Final = 3


def find_targets(public: Public, shooter: Character) -> list[Figure]:
    """The Aliens in sight, the nearest first. Defensive fire has only the attacker (GD-35)."""
    if public.turn.is_defending():
        attacker = public.figure(public.turn.attacker)
        return [] if attacker is None else [attacker]
    here = shooter.square
    seen = [alien for alien in public.figures if not alien.blip and public.sees(here, alien.square)]
    if len(seen) < 2:
        return seen
    ranked = sorted(
        [
            (int(distance(here, alien.square)), alien.square, index)
            for index, alien in enumerate(seen)
        ]
    )
    return [seen[index] for _, _, index in ranked[: actions.TARGETS]]


def shots(public: Public, piles: PileSizes, shooter: Character, aliens: list[Figure]) -> list[int]:
    """The actions that fire a weapon at one of these. GD-25: Cumbersome ones never defend."""
    found: list[int] = []
    if not aliens:
        return found
    for slot in range(actions.WEAPON_SLOTS):
        if shooter.gear[slot] != NO_CARD:
            weapon = public.variant.cards[shooter.gear[slot]]
            ready = not (weapon.cumbersome and public.turn.is_defending())
            if ready and piles.can_pay(fire_cost(public.variant, shooter, weapon)):
                found += _shots_with(public, shooter, slot, aliens)
    return found


def burst_shots(public: Public, piles: PileSizes, aliens: list[Figure]) -> list[int]:
    """GD-24: Full Auto may go on at any Alien in sight, if its cost can be paid."""
    if not piles.can_pay(BURST_COST):
        return []
    return _shots_with(public, public.actor(), public.turn.burst_slot, aliens)


def is_worth_a_burst(shooter: Character, target: Figure, deck: int) -> bool:
    """Whether Full Auto would go on at the same swarm as a matter of course."""
    return target.size > 0 and shooter.dial >= LOWEST_USEFUL_DIAL and deck > 0


def _shots_with(public: Public, shooter: Character, slot: int, aliens: list[Figure]) -> list[int]:
    weapon = public.variant.cards[shooter.gear[slot]]
    reach = weapon_range(public.variant, shooter, weapon)
    return [
        actions.fire(slot, index)
        for index, alien in enumerate(aliens)
        if distance(shooter.square, alien.square) <= reach
        and not (weapon.area and _endangers_friends(public, shooter, alien))
    ]


def _endangers_friends(public: Public, shooter: Character, target: Figure) -> bool:
    return any(
        friend is not shooter and public.adjacent(target.square, friend.square)
        for friend in public.on_board()
    )


def in_area(public: Public, target: Figure) -> list[Figure]:
    """GD-25: an area weapon strikes every Alien on or beside its target."""
    return [
        alien
        for alien in public.figures
        if not alien.blip and (alien is target or public.adjacent(target.square, alien.square))
    ]


def victim_from(public: Public, square: int, quarry: int) -> Character | None:
    """The hive's quarry if an Alien on this square can attack it, or else the best defended."""
    victim: Character | None = None
    best = -1
    for character in within_reach(public, square):
        if character.number == quarry:
            return character
        defence = stat(public.variant, character, DEFENCE)
        if defence > best:
            victim, best = character, defence
    return victim


def defenders(public: Public, square: int) -> list[Character]:
    """GD-35: those who may fire at an attacker on this square, the nearest first."""
    ranked = sorted(
        [
            (int(distance(character.square, square)), character.number)
            for character in public.standing()
            if distance(character.square, square) <= DEFENSIVE_RANGE
            and public.sees(character.square, square)
        ]
    )
    return [public.characters[number] for _, number in ranked]
