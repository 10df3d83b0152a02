"""Who can attack whom."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import BURST_COST, DEFENCE, DEFENSIVE_RANGE, SQUARES
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.model.sight import zone_of
from xenogym.envs.glorious_day.rules.marines.gear import fire_cost, stat, weapon_range
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.pile_sizes import PileSizes
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import within_reach

LOWEST_USEFUL_DIAL: Final = 3
NO_TARGETS: Final[list[Figure]] = []


def find_targets(public: Public, shooter: Character) -> list[Figure]:
    """The Aliens in sight, the nearest first. Defensive fire has only the attacker (GD-35)."""
    if public.turn.is_defending():
        attacker = public.figure(public.turn.attacker)
        return NO_TARGETS if attacker is None else [attacker]
    here, seen = shooter.square, NO_TARGETS
    zones = public.map.sight.zones_from(here)
    for alien in public.figures:
        if not alien.blip and zones & zone_of(alien.square) and public.sees(here, alien.square):
            seen = _with_target(seen, alien, here)
    return seen if len(seen) <= actions.TARGETS else seen[: actions.TARGETS]


def _with_target(targets: list[Figure], alien: Figure, here: i64) -> list[Figure]:
    """The targets with one more, in order of range and then in reading order."""
    if not targets:
        return [alien]
    rank = _rank(here, alien.square)
    index: i64 = 0
    while index < len(targets) and _rank(here, targets[index].square) < rank:
        index += 1
    targets.insert(index, alien)
    return targets


def _rank(here: i64, square: i64) -> i64:
    return distance(here, square) * SQUARES + square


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
                _add_shots(found, public, shooter, slot, aliens)
    return found


def burst_shots(public: Public, piles: PileSizes, aliens: list[Figure]) -> list[int]:
    """GD-24: Full Auto may go on at any Alien in sight, if its cost can be paid."""
    found: list[int] = []
    if piles.can_pay(BURST_COST):
        _add_shots(found, public, public.actor(), public.turn.burst_slot, aliens)
    return found


def is_worth_a_burst(shooter: Character, target: Figure, deck: i64) -> bool:
    """Whether Full Auto would go on at the same swarm as a matter of course."""
    return target.size > 0 and shooter.dial >= LOWEST_USEFUL_DIAL and deck > 0


def _add_shots(
    found: list[int], public: Public, shooter: Character, slot: i64, aliens: list[Figure]
) -> None:
    weapon = public.variant.cards[shooter.gear[slot]]
    reach = weapon_range(public.variant, shooter, weapon)
    for index, alien in enumerate(aliens):
        in_range = distance(shooter.square, alien.square) <= reach
        if in_range and not (weapon.area and _endangers_friends(public, shooter, alien)):
            found.append(actions.fire(slot, index))


def _endangers_friends(public: Public, shooter: Character, target: Figure) -> bool:
    return any(
        friend is not shooter
        and friend.square != NOWHERE
        and public.adjacent(target.square, friend.square)
        for friend in public.characters
    )


def in_area(public: Public, target: Figure) -> list[Figure]:
    """GD-25: an area weapon strikes every Alien on or beside its target."""
    return [
        alien
        for alien in public.figures
        if not alien.blip and (alien is target or public.adjacent(target.square, alien.square))
    ]


def victim_from(public: Public, square: i64, quarry: i64) -> Character | None:
    """The hive's quarry if an Alien on this square can attack it, or else the best defended."""
    victim: Character | None = None
    best: i64 = -1
    for character in within_reach(public, square):
        if character.number == quarry:
            return character
        defence = stat(public.variant, character, DEFENCE)
        if defence > best:
            victim, best = character, defence
    return victim


def defenders(public: Public, square: i64) -> list[Character]:
    """GD-35: those who may fire at an attacker on this square, the nearest first."""
    found: list[Character] = []
    for character in public.characters:
        away = distance(character.square, square) if character.is_standing() else i64(FAR)
        if away <= DEFENSIVE_RANGE and public.sees(character.square, square):
            index: i64 = len(found)
            while index and distance(found[index - 1].square, square) > away:
                index -= 1
            found.insert(index, character)
    return found
