"""What a hit or a miss does under the optional rules for each weapon (A89-75, A89-77 to A89-79)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NO_ONE, NOWHERE, Weapon
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules.damage import displace, harm, kill_marine, release, spray_acid
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.optional import ammunition, fires
from xenogym.envs.aliens1989.rules.optional.ammunition import MAGAZINE
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine, Shot
from xenogym.envs.aliens1989.rules.position import Battle

FRIENDLY_HARM: Final = "DIW"  # by how much the shot missed


def exact_roll_matters(rules: Rules, weapon: Weapon) -> bool:
    optional = rules.optional
    if weapon is Weapon.PISTOL or weapon is Weapon.FLAME:
        return optional.weak_pistols if weapon is Weapon.PISTOL else optional.wild_flame
    return optional.smartguns if weapon is Weapon.MACHINE_GUN else optional.exact_stuns


def is_smartgun(rules: Rules, weapon: Weapon) -> bool:
    return rules.optional.smartguns and weapon is Weapon.MACHINE_GUN


def only_stuns(battle: Battle, shot: Shot, alien: Alien, exact: bool) -> bool:
    """A smartgun spends one more shot to turn a Stun into a kill, if it has one."""
    if not exact_roll_matters(battle.rules, shot.weapon):
        return False
    if shot.weapon is Weapon.PISTOL:
        point_blank = battle.grid().range(shot.origin, alien.square) <= 1
        return exact or not (alien.stunned and point_blank)
    if shot.weapon is Weapon.FLAME:
        return exact and not alien.stunned
    if shot.weapon is not Weapon.MACHINE_GUN or not exact:
        return exact
    if shot.marine == NO_ONE:
        return False
    gunner = battle.marines[shot.marine]
    return bool(gunner.empty & MAGAZINE) or not ammunition.spend(battle, gunner, MAGAZINE)


def stun(battle: Battle, shot: Shot, alien: Alien) -> None:
    """It lets go of any victim, and falls out of his square."""
    square, held = alien.square, alien.victim != NO_ONE
    alien.stunned = True
    battle.record(Event(Kind.STUNNED, square=square).of(alien))
    if held:
        release(battle, battle.marines[alien.victim])
    if shot.weapon is Weapon.FLAME:
        _jump(battle, alien, shot.origin)
        fires.light(battle, square)
    elif shot.weapon is not Weapon.PISTOL:
        spray_acid(battle, alien, bonus=1)
    if held and shot.weapon is not Weapon.FLAME:
        displace(battle, alien, battle.nearest_empty(square))


def _jump(battle: Battle, alien: Alien, origin: int) -> None:
    """Sideways or backwards, if it can."""
    grid = battle.alien_grid()
    distance = grid.range(origin, alien.square)
    empty = [one for one in grid.steps[alien.square] if one != NOWHERE and battle.is_empty(one)]
    away = [one for one in empty if grid.range(origin, one) >= distance]
    displace(battle, alien, battle.rng.choice(away) if away else battle.nearest_empty(alien.square))


def miss(battle: Battle, shot: Shot, roll: int) -> None:
    optional = battle.rules.optional
    if optional.wild_flame and shot.weapon is Weapon.FLAME:
        _flame_goes_wide(battle, shot)
    elif optional.friendly_fire and not is_smartgun(battle.rules, shot.weapon):
        missed_by = roll - shot.needed
        if missed_by <= shot.screen_penalty and battle.marines[shot.screen].square != NOWHERE:
            _risk_friend(battle, battle.marines[shot.screen], missed_by)


def _risk_friend(battle: Battle, friend: Marine, missed_by: int) -> None:
    if battle.rng.roll(DIE) == 0:
        battle.record(Event(Kind.SHOT_BY_FRIEND, friend.number))
        harm(battle, friend, FRIENDLY_HARM[min(missed_by, len(FRIENDLY_HARM)) - 1])


def side_squares(grid: Grid, origin: int, target: int) -> list[int]:
    """Where flame may go wide: next to its target, at the same range."""
    beside = [one for one in grid.beside[target] if one != NOWHERE and grid.walkable[one]]
    return [one for one in beside if grid.range(origin, one) == grid.range(origin, target)]


def _flame_goes_wide(battle: Battle, shot: Shot) -> None:
    squares = side_squares(battle.grid(), shot.origin, shot.squares[0])
    if not squares:
        return
    square = squares[battle.rng.roll(len(squares))]
    alien = battle.alien_at(square)
    fires.light(battle, square)
    for marine in battle.marines:
        if marine.square == square and battle.is_in_play(marine):
            kill_marine(battle, marine, Kind.BURNT)
    if alien is not None:
        _jump(battle, alien, shot.origin)
