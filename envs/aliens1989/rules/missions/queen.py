"""How the Queen moves and attacks (A89-45, A89-46). Hits on her are in `damage`."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, Creature
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.damage import harm, kill_marine, release
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.parts.graph import FAR

STRIKES: Final = 3  # her tooth, her tail and her claw


def let_go(position: Position, queen: Alien) -> None:
    if queen.victim != NOBODY:
        release(position, position.marines[queen.victim])


def step(position: Position, queen: Alien, square: int) -> None:
    position.record(
        Event(EventKind.ALIEN_MOVED, square=square, other_square=queen.square).of(queen)
    )
    queen.square = position.secrets.mover_from = square
    for marine in [one for one in position.marines if one.square == square]:
        roll = _roll_against(position, marine, Event(EventKind.RAMMED, marine.number))
        harm(position, marine, look_up(position.variant.expansion.ram, roll))


def crush_the_carried(position: Position, marine: Marine) -> None:
    if marine.carrying != NOBODY:
        kill_marine(position, position.marines[marine.carrying], EventKind.DIED)


def _roll_against(position: Position, marine: Marine, event: Event) -> int:
    event.roll, event.creature = position.rng.roll(DIE), Creature.QUEEN
    position.record(event)
    return event.roll + position.variant.cards[marine.number].melee


def attack(position: Position, queen: Alien) -> None:
    struck: list[Marine] = []
    for place, table in enumerate(position.variant.expansion.strikes):
        beside = [
            one
            for one in position.marines_touching(queen.square)
            if one.is_active() and one.square != queen.square
        ]
        if beside:
            marine = position.rng.choice([one for one in beside if one not in struck] or beside)
            struck.append(marine)
            roll = _roll_against(
                position, marine, Event(EventKind.STRUCK, marine.number, which=place)
            )
            harm(position, marine, look_up(table, roll))
    if queen.victim != NOBODY:
        held = position.marines[queen.victim]
        roll = _roll_against(position, held, Event(EventKind.ATTACKED, held.number))
        if look_up(position.variant.alien_attack, roll) not in "CL":
            kill_marine(position, held, EventKind.DIED)


def best_path(position: Position, queen: Alien) -> list[int]:
    """The steps that attack the most Marines, most often, or else that end nearest to one."""
    marines = [one.square for one in position.marines if one.is_active()]
    paths = all_paths(position, queen.square, position.actions)
    taken = [other.square for other in position.aliens if other is not queen]
    paths = [path for path in paths if path[-1] not in taken] or paths[:1]
    merits = [merit(position.public.alien_grid(), path, marines) for path in paths]
    best = max(merits)
    return position.rng.choice([path for path, one in zip(paths, merits) if one == best])[1:]


def all_paths(battle: Battle, origin: int, actions: int) -> list[list[int]]:
    """Each begins with `origin`, and enters no square twice."""
    paths = [[origin]]
    for path in paths:
        for square in battle.public.alien_grid().steps[path[-1]] if len(path) <= actions else []:
            if square != NOWHERE and square not in path and not battle.public.is_burning(square):
                paths.append([*path, square])
    return paths


def merit(grid: Grid, path: list[int], marines: list[int]) -> tuple[int, int, int]:
    """The Marines that she would attack, her attacks, and less her distance from the nearest."""
    end, entered = path[-1], path[1:]
    rams = beside = fresh = held = 0
    nearest: int = FAR
    for square in marines:
        nearest = min(nearest, int(grid.cost(end, square)))
        rammed = square in entered
        rams += int(rammed)
        held += int(square == end)
        if square != end and grid.touches(end, square):
            beside += 1
            fresh += int(not rammed)
    attacked = rams + min(fresh, STRIKES) + (0 if entered else held)
    return attacked, rams + held + STRIKES * int(beside > 0), -nearest
