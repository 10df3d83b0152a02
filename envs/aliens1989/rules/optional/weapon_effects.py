"""What a hit or a miss does under the optional rules for each weapon (A89-75, A89-77 to A89-79)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE, Weapon
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.damage import displace, harm, kill_marine, release, spray_acid
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.optional import ammunition, fires
from xenogym.envs.aliens1989.rules.optional.ammunition import MAGAZINE
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine, Shot
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

FRIENDLY_HARM: Final = "DIW"  # by how much the shot missed


def exact_roll_matters(variant: Variant, weapon: Weapon) -> bool:
    optional = variant.optional
    if weapon is Weapon.PISTOL or weapon is Weapon.FLAME:
        return optional.weak_pistols if weapon is Weapon.PISTOL else optional.wild_flame
    return optional.smartguns if weapon is Weapon.MACHINE_GUN else optional.exact_stuns


def is_smartgun(variant: Variant, weapon: Weapon) -> bool:
    return variant.optional.smartguns and weapon is Weapon.MACHINE_GUN


def only_stuns(position: Position, shot: Shot, alien: Alien, exact: bool) -> bool:
    """A smartgun spends one more shot to turn a Stun into a kill, if it has one."""
    if not exact_roll_matters(position.variant, shot.weapon):
        return False
    if shot.weapon is Weapon.PISTOL:
        point_blank = position.public.grid().range(shot.origin, alien.square) <= 1
        return exact or not (alien.stunned and point_blank)
    if shot.weapon is Weapon.FLAME:
        return exact and not alien.stunned
    if shot.weapon is not Weapon.MACHINE_GUN or not exact:
        return exact
    if shot.marine == NOBODY:
        return False
    gunner = position.marines[shot.marine]
    return bool(gunner.empty & MAGAZINE) or not ammunition.spend(position, gunner, MAGAZINE)


def stun(position: Position, shot: Shot, alien: Alien) -> None:
    """It lets go of any victim, and falls out of his square."""
    square, held = alien.square, alien.victim != NOBODY
    alien.stunned = True
    position.record(Event(EventKind.STUNNED, square=square).of(alien))
    if held:
        release(position, position.marines[alien.victim])
    if shot.weapon is Weapon.FLAME:
        _jump(position, alien, shot.origin)
        fires.light(position, square)
    elif shot.weapon is not Weapon.PISTOL:
        spray_acid(position, alien, bonus=1)
    if held and shot.weapon is not Weapon.FLAME:
        displace(position, alien, position.nearest_empty(square))


def _jump(position: Position, alien: Alien, origin: i64) -> None:
    """Sideways or backwards, if it can."""
    grid = position.public.alien_grid()
    distance = grid.range(origin, alien.square)
    empty = [
        onward
        for onward in grid.steps[alien.square]
        if onward != NOWHERE and position.is_empty(onward)
    ]
    away = [square for square in empty if grid.range(origin, square) >= distance]
    if away:
        displace(position, alien, position.rng.choice(away, "driven back", position))
    else:
        displace(position, alien, position.nearest_empty(alien.square))


def miss(position: Position, shot: Shot, roll: i64) -> None:
    optional = position.variant.optional
    if optional.wild_flame and shot.weapon is Weapon.FLAME:
        _flame_goes_wide(position, shot)
    elif optional.friendly_fire and not is_smartgun(position.variant, shot.weapon):
        missed_by = roll - shot.needed
        if missed_by <= shot.screen_penalty and position.marines[shot.screen].square != NOWHERE:
            _risk_friend(position, position.marines[shot.screen], missed_by)


def _risk_friend(position: Position, friend: Marine, missed_by: i64) -> None:
    if position.rng.roll(DIE, "friendly fire", friend) == 0:
        position.record(Event(EventKind.SHOT_BY_FRIEND, friend.number))
        harm(position, friend, FRIENDLY_HARM[min(missed_by, len(FRIENDLY_HARM)) - 1])


def side_squares(grid: Grid, origin: i64, target: i64) -> list[int]:
    """Where flame may go wide: next to its target, at the same range."""
    beside = [
        onward for onward in grid.beside[target] if onward != NOWHERE and grid.walkable[onward]
    ]
    return [square for square in beside if grid.range(origin, square) == grid.range(origin, target)]


def _flame_goes_wide(position: Position, shot: Shot) -> None:
    squares = side_squares(position.public.grid(), shot.origin, shot.squares[0])
    if not squares:
        return
    square = squares[position.rng.roll(len(squares), "wide flame", (position.public, squares))]
    alien = position.alien_at(square)
    fires.light(position, square)
    for marine in position.marines:
        if marine.square == square and position.is_in_play(marine):
            kill_marine(position, marine, EventKind.BURNT)
    if alien is not None:
        _jump(position, alien, shot.origin)
