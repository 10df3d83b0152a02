"""Fires, which Aliens cannot enter (A89-69)."""

from librt.vecs import vec
from mypy_extensions import i16, i64

from xenogym.envs.aliens1989.model.actions import LIGHT, PICK
from xenogym.envs.aliens1989.model.components import DIRECTIONS, Weapon
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.paths import compact
from xenogym.envs.aliens1989.rules.aiming import has_shot
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.optional import ammunition
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOWHERE


def light(position: Position, square: i64) -> None:
    if square not in position.public.fires:
        position.public.fires += (square,)
        position.record(Event(EventKind.FIRE_LIT, square=square))


def has_flame(marine: Marine) -> bool:
    armed = marine.weapon is Weapon.FLAME or marine.twin_weapon
    return armed and not marine.empty & ammunition.source(marine, Weapon.FLAME)


def aimed_at(grid: Grid, origin: i64, action: i64) -> i64:
    columns, rows = DIRECTIONS[(action - LIGHT) // 2]
    reach = (action - LIGHT) % 2 + 1
    return grid.at(origin % grid.width + reach * columns, origin // grid.width + reach * rows)


def offered(known: Knowledge, marine: Marine) -> list[int]:
    if not known.variant.optional.fires or not has_flame(marine):
        return []
    return [
        action
        for action in range(LIGHT, PICK)
        if _can_light(known, marine, aimed_at(known.grid, marine.square, action))
    ]


def _can_light(known: Knowledge, marine: Marine, square: i64) -> bool:
    if square == NOWHERE or not known.alien_grid.walkable[square]:
        return False
    vacant = known.is_empty(square) and all(comrade.square != square for comrade in known.marines)
    return vacant and has_shot(known, marine, marine.square, square, Weapon.FLAME)


def set_fire(position: Position, marine: Marine, action: i64) -> None:
    position.actions -= 1
    if ammunition.spend(position, marine, ammunition.source(marine, Weapon.FLAME)):
        light(position, aimed_at(position.public.grid(), marine.square, action))


def within(grid: Grid, origin: i64, actions: i64, fires: tuple[int, ...]) -> list[int]:
    """`origin`, and then the squares that an Alien can reach from it without crossing a fire."""
    costs: dict[int, int] = {origin: 0}
    for spent in range(actions):
        frontier = [square for square, cost in costs.items() if cost == spent]
        for square in frontier:
            for target in grid.steps[square]:
                is_new = target != NOWHERE and target not in costs and target not in fires
                if is_new and spent + grid.entry[target] <= actions:
                    costs[target] = spent + grid.entry[target]
    return list(costs)


def way_round(battle: Battle, grid: Grid, target: i64) -> vec[i16]:
    """Path costs for an Alien that has been shot at while it waited, and so takes another way."""
    tolls = dict.fromkeys(battle.public.fires, int(grid.size))
    return compact(grid.costs_with_tolls([target], tolls))


def note_wait(position: Position, alien: Alien) -> None:
    """At the end of its move."""
    alien.rerouting = False
    alien.waiting = any(
        position.public.grid().touches(alien.square, fire) for fire in position.public.fires
    )
