"""Fixed machine guns that fire by themselves (A89-89)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import Weapon, weapon_index
from xenogym.envs.aliens1989.rules import gunfire
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.pieces import Shot
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY

SHOTS_A_TURN: Final = 2


def set_up(position: Position) -> None:
    position.public.extras.gun_shots = (position.variant.expansion.sentry_gun_shots,) * len(
        position.public.map().sentry_guns
    )


def fire(position: Position) -> None:
    """As the Marines' phase begins."""
    public = position.public
    left = list(public.extras.gun_shots)
    for gun, shots in enumerate(public.extras.gun_shots):
        for _ in range(min(SHOTS_A_TURN, shots)):
            shot = _aim(position, public.map().sentry_guns[gun])
            if shot is not None:
                left[gun] -= 1
                gunfire.resolve(position, shot)
    public.extras.gun_shots = tuple(left)


def _aim(battle: Battle, gun: i64) -> Shot | None:
    """At the nearest Alien in sight that is not in a Marine's square."""
    grid = battle.public.grid()
    squares = [
        alien.square
        for alien in battle.aliens
        if alien.victim == NOBODY and grid.sees(gun, alien.square)
    ]
    if not squares:
        return None
    distance, square = min([(int(grid.range(gun, spot)), spot) for spot in squares])
    needed = battle.variant.hit_number(weapon_index(Weapon.MACHINE_GUN), 1, distance)
    return Shot(NOBODY, Weapon.MACHINE_GUN, gun, [square], needed) if needed >= 0 else None
