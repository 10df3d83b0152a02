"""Attacks by characters, in their own activation and as defensive fire."""

from typing import Final

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Card
from xenogym.envs.glorious_day.model.components import BACKUP, MAIN, NO_CARD, NO_ONE, Prompt
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.rules import endurance
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.gear import fire_cost, set_dial, weapon_range
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.position import Play
from xenogym.envs.glorious_day.rules.spotting import hit

BURST_COST: Final = 1
KEEPS_FIRING_FROM: Final = 3  # on the dial; below that, the player is asked


def is_defending(play: Play) -> bool:
    return play.turn.victim != NO_ONE


def targets(play: Play, shooter: Character) -> list[Figure]:
    """The Aliens in sight, the nearest first. Defensive fire has only the attacker (GD-35)."""
    if is_defending(play):
        attacker = play.figure(play.turn.figure)
        return [] if attacker is None else [attacker]
    seen = [one for one in play.figures if not one.blip and play.sees(shooter.square, one.square)]
    ranked = sorted(
        [(int(distance(shooter.square, one.square)), one.square, n) for n, one in enumerate(seen)]
    )
    return [seen[place] for _, _, place in ranked[: actions.TARGETS]]


def shots(play: Play, shooter: Character, aliens: list[Figure]) -> list[int]:
    """The actions that fire a weapon at one of these."""
    found = []
    for slot in [MAIN, BACKUP] if aliens else []:
        if shooter.gear[slot] != NO_CARD:
            weapon = play.rules.cards[shooter.gear[slot]]
            ready = not (weapon.cumbersome and is_defending(play))  # GD-25
            if ready and play.piles.can_pay(fire_cost(play.rules, shooter, weapon)):
                found += _shots_with(play, shooter, slot, aliens)
    return found


def burst_shots(play: Play, shooter: Character, slot: int, aliens: list[Figure]) -> list[int]:
    return _shots_with(play, shooter, slot, aliens) if play.piles.can_pay(BURST_COST) else []


def _shots_with(play: Play, shooter: Character, slot: int, aliens: list[Figure]) -> list[int]:
    weapon = play.rules.cards[shooter.gear[slot]]
    reach = weapon_range(play.rules, shooter, weapon)
    return [
        actions.fire(slot, place)
        for place, alien in enumerate(aliens)
        if distance(shooter.square, alien.square) <= reach
        and not (weapon.area and _endangers_others(play, shooter, alien))
    ]


def _endangers_others(play: Play, shooter: Character, target: Figure) -> bool:
    return any(
        one is not shooter and play.adjacent(target.square, one.square) for one in play.on_board()
    )


def in_area(play: Play, target: Figure) -> list[Figure]:
    aliens = [one for one in play.figures if not one.blip]
    return [one for one in aliens if one is target or play.adjacent(target.square, one.square)]


def attack(play: Play, shooter: Character, slot: int, target: Figure) -> None:
    """GD-22."""
    weapon = play.rules.cards[shooter.gear[slot]]
    endurance.exhaust(play, fire_cost(play.rules, shooter, weapon))
    if weapon.area:
        for alien in in_area(play, target):
            for _ in range(alien.size):
                if alien.size:
                    _roll(play, shooter, slot, weapon, alien)
        set_dial(shooter, shooter.dial - 1)
    else:
        _fire(play, shooter, slot, target)
    if weapon.spent:
        endurance.spend(play, shooter, slot)


def burst(play: Play, shooter: Character, slot: int, target: Figure) -> None:
    """GD-24."""
    endurance.exhaust(play, BURST_COST)
    _fire(play, shooter, slot, target)


def _fire(play: Play, shooter: Character, slot: int, target: Figure) -> None:
    weapon = play.rules.cards[shooter.gear[slot]]
    has_hit = _roll(play, shooter, slot, weapon, target)
    set_dial(shooter, shooter.dial - 1)
    if has_hit and weapon.full_auto:
        if target.size and shooter.dial >= KEEPS_FIRING_FROM and play.piles.deck_size():
            burst(play, shooter, slot, target)
        else:
            play.turn.card = slot
            play.ask(play.turn.player, Prompt.BURST)


def _roll(play: Play, shooter: Character, slot: int, weapon: Card, target: Figure) -> bool:
    roll = min([play.marine_die() for _ in range(weapon.dice)]) + weapon.roll
    number, dial = shooter.number, shooter.dial
    play.record(Event(Kind.FIRED, number, target.square, dial, shooter.gear[slot], roll))
    if roll <= dial:
        hit(play, target, weapon.hits)
    return roll <= dial
