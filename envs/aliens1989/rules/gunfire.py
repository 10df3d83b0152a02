"""Rolling a shot, and what it does."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, Weapon
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.damage import hit_queen, kill_aliens, kill_marine
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.missions import guards, reactor
from xenogym.envs.aliens1989.rules.optional import ammunition, fires, weapon_effects
from xenogym.envs.aliens1989.rules.pieces import Alien, Shot
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY

SURE: Final = 9  # a shot that needs this or more is not rolled


def fire(position: Position, shot: Shot) -> None:
    """A Marine pulls the trigger."""
    if position.variant.expanded and not _pay(position, shot):
        return
    if position.variant.optional.simultaneous_fire:  # A89-76
        position.declared += (shot,)
        position.record(Event(EventKind.DECLARED, shot.marine, shot.squares[0], shot.needed))
    else:
        resolve(position, shot)


def _pay(position: Position, shot: Shot) -> bool:
    marine = position.marines[shot.marine]
    if ammunition.is_short_for_double(position.variant, marine):  # He had not checked (A89-80).
        shot.squares = shot.squares[:1]
    rounds = len(shot.squares) if weapon_effects.is_smartgun(position.variant, shot.weapon) else 1
    if not ammunition.spend(position, marine, ammunition.source(marine, shot.weapon), rounds):
        return False
    reactor.shake(position, shot.weapon)
    return True


def resolve_declared(position: Position) -> None:
    """A89-76. A shot at an Alien that an earlier one has killed is wasted."""
    while position.declared:
        shot, position.declared = position.declared[0], position.declared[1:]
        if _targets(position, shot):
            resolve(position, shot)


def _targets(battle: Battle, shot: Shot) -> list[Alien]:
    return [alien for square in shot.squares if (alien := battle.alien_at(square)) is not None]


def resolve(position: Position, shot: Shot) -> None:
    """A89-12: a shot hits on the roll that it needs or less, and a sure one is not rolled."""
    aliens, roll = _targets(position, shot), -1
    if shot.needed >= SURE + int(weapon_effects.exact_roll_matters(position.variant, shot.weapon)):
        position.record(Event(EventKind.SURE_SHOT, shot.marine, shot.squares[0]))
    else:
        roll = position.rng.roll(DIE, "shot", shot)
        position.record(Event(EventKind.FIRED, shot.marine, shot.squares[0], shot.needed, roll))
    for alien in aliens:
        guards.provoke(position, alien)
        alien.rerouting = alien.waiting  # A89-69
    if roll > shot.needed:
        weapon_effects.miss(position, shot, roll)
    else:
        _hit(position, shot, aliens, roll == shot.needed)


def _hit(position: Position, shot: Shot, aliens: list[Alien], exact: bool) -> None:
    """A89-15, A89-16, A89-47: flame kills a held Marine too, and any other hit sprays acid."""
    variant, flame, victim = position.variant, shot.weapon is Weapon.FLAME, aliens[0].victim
    stunned = [alien for alien in aliens if weapon_effects.only_stuns(position, shot, alien, exact)]
    killed = [alien for alien in aliens if alien not in stunned and not alien.is_queen()]
    far = weapon_effects.is_smartgun(variant, shot.weapon)
    kill_aliens(position, killed, acid=not flame, far=far)
    for alien in aliens:
        if alien.is_queen() and not (shot.weapon is Weapon.PISTOL and alien in stunned):
            hit_queen(position, alien, acid=not flame, far=far)
        elif alien in stunned and not alien.is_queen():
            weapon_effects.stun(position, shot, alien)
    if flame and victim != NOBODY:
        kill_marine(position, position.marines[victim], EventKind.BURNT)
    if flame and killed and variant.optional.wild_flame:
        fires.light(position, killed[0].square)
