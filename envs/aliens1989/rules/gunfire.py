"""Rolling a shot, and what it does."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NO_ONE, Weapon
from xenogym.envs.aliens1989.rules.damage import hit_queen, kill_aliens, kill_marine
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.missions import guards, reactor
from xenogym.envs.aliens1989.rules.optional import ammunition, fires, weapon_effects
from xenogym.envs.aliens1989.rules.pieces import Alien, Shot
from xenogym.envs.aliens1989.rules.position import Battle

SURE: Final = 9  # a shot that needs this or more is not rolled


def fire(battle: Battle, shot: Shot) -> None:
    """A Marine pulls the trigger."""
    if battle.rules.expanded and not _pay(battle, shot):
        return
    if battle.rules.optional.simultaneous_fire:  # A89-76
        battle.extras.declared += (shot,)
        battle.record(Event(Kind.DECLARED, shot.marine, shot.squares[0], shot.needed))
    else:
        resolve(battle, shot)


def _pay(battle: Battle, shot: Shot) -> bool:
    marine = battle.marines[shot.marine]
    rounds = len(shot.squares) if weapon_effects.is_smartgun(battle.rules, shot.weapon) else 1
    if not ammunition.spend(battle, marine, ammunition.source(marine, shot.weapon), rounds):
        return False
    reactor.shake(battle, shot.weapon)
    return True


def resolve_declared(battle: Battle) -> None:
    """A89-76. A shot at an Alien that an earlier one has killed is wasted."""
    while battle.extras.declared:
        shot, battle.extras.declared = battle.extras.declared[0], battle.extras.declared[1:]
        if _targets(battle, shot):
            resolve(battle, shot)


def _targets(battle: Battle, shot: Shot) -> list[Alien]:
    return [alien for square in shot.squares if (alien := battle.alien_at(square)) is not None]


def resolve(battle: Battle, shot: Shot) -> None:
    """A89-12."""
    aliens, roll = _targets(battle, shot), -1
    if shot.needed >= SURE + int(weapon_effects.exact_roll_matters(battle.rules, shot.weapon)):
        battle.record(Event(Kind.SURE_SHOT, shot.marine, shot.squares[0]))
    else:
        roll = battle.rng.roll(DIE)
        battle.record(Event(Kind.FIRED, shot.marine, shot.squares[0], shot.needed, roll))
    for alien in aliens:
        guards.provoke(battle, alien)
        alien.rerouting = alien.waiting  # A89-69
    if roll > shot.needed:
        weapon_effects.miss(battle, shot, roll)
    else:
        _hit(battle, shot, aliens, roll == shot.needed)


def _hit(battle: Battle, shot: Shot, aliens: list[Alien], exact: bool) -> None:
    """A89-15, A89-16, A89-47."""
    rules, flame, victim = battle.rules, shot.weapon is Weapon.FLAME, aliens[0].victim
    stunned = [one for one in aliens if weapon_effects.only_stuns(battle, shot, one, exact)]
    killed = [one for one in aliens if one not in stunned and not one.is_queen()]
    far = weapon_effects.is_smartgun(rules, shot.weapon)
    kill_aliens(battle, killed, acid=not flame, far=far)
    for alien in aliens:
        if alien.is_queen() and not (shot.weapon is Weapon.PISTOL and alien in stunned):
            hit_queen(battle, alien, acid=not flame, far=far)
        elif alien in stunned and not alien.is_queen():
            weapon_effects.stun(battle, shot, alien)
    if flame and victim != NO_ONE:
        kill_marine(battle, battle.marines[victim], Kind.BURNT)
    if flame and killed and rules.optional.wild_flame:
        fires.light(battle, killed[0].square)
