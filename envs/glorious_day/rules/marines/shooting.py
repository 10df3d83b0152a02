"""Attacks by characters, in their own activation and as defensive fire."""

from mypy_extensions import i64

from xenogym.envs.glorious_day.model.components import BURST_COST, MARINE_DIE, Prompt
from xenogym.envs.glorious_day.rules import endurance
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines.gear import fire_cost
from xenogym.envs.glorious_day.rules.marines.hits import hit
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.targeting import in_area, is_worth_a_burst


def attack(position: Position, shooter: Character, slot: i64, target: Figure) -> None:
    """GD-22: an attack pays the weapon's cost, rolls against the dial, and lowers it."""
    weapon = position.variant.cards[shooter.gear[slot]]
    endurance.exhaust(position, fire_cost(position.variant, shooter, weapon))
    if weapon.area:
        _fire_at_area(position, shooter, slot, target)
    else:
        _fire(position, shooter, slot, target)
    if weapon.spent:
        endurance.spend(position, shooter, slot)


def burst(position: Position, shooter: Character, slot: i64, target: Figure) -> None:
    """GD-24: after a hit, Full Auto may exhaust a card to fire again."""
    endurance.exhaust(position, BURST_COST)
    _fire(position, shooter, slot, target)


def _fire_at_area(position: Position, shooter: Character, slot: i64, target: Figure) -> None:
    """GD-25: an area weapon rolls for every Alien, but lowers the dial only once."""
    for alien in in_area(position.public, target):
        for _ in range(alien.size):
            if alien.size:
                _roll(position, shooter, slot, alien)
    shooter.set_dial(shooter.dial - 1)


def _fire(position: Position, shooter: Character, slot: i64, target: Figure) -> None:
    has_hit = _roll(position, shooter, slot, target)
    shooter.set_dial(shooter.dial - 1)
    if has_hit and position.variant.cards[shooter.gear[slot]].full_auto:
        unasked = position.variant.old.full_auto_goes_on_unasked
        if unasked and is_worth_a_burst(shooter, target, position.secrets.deck_size()):
            burst(position, shooter, slot, target)
        else:
            turn = position.public.turn
            turn.burst_slot, turn.burst_target = slot, target.number
            position.ask(turn.player, Prompt.BURST)


def _roll(position: Position, shooter: Character, slot: i64, target: Figure) -> bool:
    card, dial = shooter.gear[slot], shooter.dial
    weapon = position.variant.cards[card]
    lowest = MARINE_DIE
    for _ in range(weapon.dice):
        lowest = min(lowest, position.marine_die("shot", shooter))
    roll = lowest + weapon.roll
    position.record(
        Event(EventKind.FIRED, shooter.number, target.square, card=card, number=dial, roll=roll)
    )
    if roll <= dial:
        hit(position, target, weapon.hits)
    return roll <= dial
