"""Wounds, acid and grenades."""

from typing import Final

from xenogym.envs.aliens1989.battle import Battle
from xenogym.envs.aliens1989.components import DIE, NO_ONE, NOWHERE, Health, Hold
from xenogym.envs.aliens1989.events import Event, Kind
from xenogym.envs.aliens1989.pieces import Alien, Marine

FALLS_FROM: Final = 7


def harm(battle: Battle, marine: Marine, letter: str) -> None:
    """A89-08: apply a table's W, I or D."""
    down = marine.health is Health.INCAPACITATED
    if letter == "D" or (letter == "I" and down):
        kill_marine(battle, marine, Kind.DIED)
    elif (letter == "W" or letter == "I") and not down:
        if letter == "W" and marine.health is Health.HEALTHY:
            marine.health = Health.WOUNDED
            battle.record(Event(Kind.WOUNDED, marine.number))
        else:
            _incapacitate(battle, marine)
        _risk_falling(battle, marine)


def _incapacitate(battle: Battle, marine: Marine) -> None:
    marine.health = Health.INCAPACITATED
    battle.record(Event(Kind.INCAPACITATED, marine.number))
    drop_body(battle, marine)
    if marine.hold is Hold.IN_COMBAT:  # Aliens pay no heed to the incapacitated
        release(battle, marine)


def _risk_falling(battle: Battle, marine: Marine) -> None:
    """A89-25, the Frost Rule."""
    at_risk = battle.rules.frost_rule and battle.site().beside_stairwell[marine.square]
    if at_risk and marine.hold is not Hold.GRABBED and battle.rng.roll(DIE) >= FALLS_FROM:
        kill_marine(battle, marine, Kind.FELL)


def kill_marine(battle: Battle, marine: Marine, how: Kind) -> None:
    drop_body(battle, marine)
    release(battle, marine)
    for carrier in battle.marines:
        if carrier.carrying == marine.number:
            drop_body(battle, carrier)
    battle.record(Event(how, marine.number, marine.square))
    marine.health = Health.DEAD
    marine.square = NOWHERE


def drop_body(battle: Battle, carrier: Marine) -> None:
    """A89-18."""
    if carrier.carrying != NO_ONE:
        battle.marines[carrier.carrying].carried = False
        carrier.carrying = NO_ONE


def release(battle: Battle, marine: Marine) -> None:
    marine.hold = Hold.FREE
    for alien in battle.aliens:
        if alien.victim == marine.number:
            alien.victim = NO_ONE
            alien.due = False


def remove_alien(battle: Battle, alien: Alien) -> None:
    if alien.victim != NO_ONE:
        release(battle, battle.marines[alien.victim])
    battle.aliens.remove(alien)
    battle.aliens_expected = max(battle.aliens_expected - 1, 0)


def kill_aliens(battle: Battle, aliens: list[Alien], acid: bool) -> None:
    for alien in aliens:
        remove_alien(battle, alien)
        battle.kills += 1
        battle.record(Event(Kind.KILLED, square=alien.square))
    for alien in aliens if acid else []:
        _spray_acid(battle, alien.square)


def _spray_acid(battle: Battle, square: int) -> None:
    """A89-16."""
    for marine in battle.marines:
        if battle.is_in_play(marine) and battle.grid().touches(square, marine.square):
            roll = battle.rng.roll(DIE)
            battle.record(Event(Kind.ACID, marine.number, roll=roll))
            harm(battle, marine, battle.rules.acid[roll])


def explode(battle: Battle, square: int) -> None:
    """A89-20, A89-66: the blast reaches the Marines who are in its sight, then acid flies."""
    grid, table = battle.grid(), battle.rules.grenade
    battle.record(Event(Kind.EXPLODED, square=square))
    for marine in battle.marines:
        if battle.is_in_play(marine) and grid.sees(square, marine.square):
            distance = grid.range(square, marine.square)
            if distance < len(table):
                roll = battle.rng.roll(DIE)
                battle.record(Event(Kind.BLAST, marine.number, roll=roll))
                harm(battle, marine, table[distance][roll])
    caught = [alien for alien in battle.aliens if grid.touches(square, alien.square)]
    kill_aliens(battle, caught, acid=True)
