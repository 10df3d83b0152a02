"""Whom a move would hurt or leave behind, worked out from what the seat knows."""

from collections import defaultdict
from typing import NamedTuple

from xenogym.envs.aliens1989.display.phrases import HARMS, LIKELY, names_of, odds, share
from xenogym.envs.aliens1989.model.components import Creature, Health, Hold, Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.rules.alien_moves import full_move
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import can_carry
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.public import Door


class Peril(NamedTuple):
    """A roll that a Marine would have to make on a harm table."""

    marine: Marine
    table: str
    bonus: int = 0

    def odds(self) -> str:
        return odds(self.table, HARMS[self.marine.health], self.bonus)

    def is_grave(self) -> bool:
        letters = "DIW" if self.marine.health is Health.WOUNDED else "DI"
        return share(self.table, letters, self.bonus) >= LIKELY


def spelled(known: Knowledge, cause: str, perils: list[Peril]) -> str:
    """Such as "Acid reaches Hicks and Drake (10% killed)." It is empty if nobody is at risk."""
    alike = defaultdict[str, list[Marine]](list)
    for peril in perils:
        alike[peril.odds()].append(peril.marine)
    parts = [f"{names_of(known, marines)} ({text})" for text, marines in alike.items() if text]
    return f"{cause} {'; '.join(parts)}." if parts else ""


def acid(known: Knowledge, alien: Alien, is_far: bool = False) -> list[Peril]:
    grid = known.grid
    reach = 0 if alien.kind is Creature.FACEHUGGER else 1 + is_far
    return [
        Peril(marine, known.variant.acid, int(distance == 2))
        for marine in known.marines
        if known.is_in_play(marine)
        and (distance := grid.range(alien.square, marine.square)) <= reach
        and known.is_exposed(grid, alien.square, marine.square)
    ]


def blast(known: Knowledge, grid: Grid, burst: int) -> list[Peril]:
    return [
        peril
        for marine in known.marines
        if known.is_in_play(marine)
        for peril in _blast_on(known, grid, burst, marine, marine.square)
    ]


def armed_grenades(known: Knowledge, marine: Marine, square: int) -> list[Peril]:
    """What he faces next turn if he stays on this square."""
    bursts = known.public.grenades
    return [one for burst in bursts for one in _blast_on(known, known.grid, burst, marine, square)]


def _blast_on(known: Knowledge, grid: Grid, burst: int, marine: Marine, square: int) -> list[Peril]:
    distance, rows = grid.range(burst, square), known.variant.grenade
    is_reached = distance < len(rows) and known.is_exposed(grid, burst, square)
    return [Peril(marine, rows[distance])] if is_reached else []


def hunters(known: Knowledge, square: int) -> int:
    """How many of the creatures that the seat knows of are in reach of this square next turn."""
    return sum(
        known.alien_grid.cost(alien.square, square) <= full_move(known, alien)
        for alien in known.aliens
        if alien.can_move() and not alien.stunned
    )


def abandoned(known: Knowledge, marine: Marine, path: tuple[int, ...]) -> list[Marine]:
    """Those whom too few would be left to help, once he has gone out or through the Door."""
    behind = [one for one in known.marines if one is not marine and known.is_in_play(one)]
    if known.grid.terrain[path[-1]] is not Terrain.EXIT:
        if not _passes_the_door(known, path):
            return []
        behind = [one for one in behind if not known.map.is_past_door(one.square)]
    bodies = [one for one in behind if one.is_lying()]
    if can_carry(known, marine):
        on_the_way = next((body for body in bodies if body.square in path), None)
        bodies = [body for body in bodies if body is not on_the_way]
    if not any(one.is_fit() for one in behind):
        return bodies + [one for one in behind if one.hold is Hold.GRABBED]
    return bodies if len(bodies) > sum(can_carry(known, one) for one in behind) else []


def _passes_the_door(known: Knowledge, path: tuple[int, ...]) -> bool:
    shuts = known.public.operations.door is Door.OPEN and not known.variant.optional.door_sealing
    if not known.map.is_operations or not shuts:
        return False
    return known.map.is_past_door(path[-1]) and not known.map.is_past_door(path[0])
