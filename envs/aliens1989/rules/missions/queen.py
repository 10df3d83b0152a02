"""How the Queen moves and attacks (A89-45, A89-46). Hits on her are in `damage`."""

from typing import Final

from mypy_extensions import i64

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


def step(position: Position, queen: Alien, square: i64) -> None:
    position.record(
        Event(EventKind.ALIEN_MOVED, square=square, other_square=queen.square).of(queen)
    )
    queen.square = position.secrets.mover_from = square
    rammed = [marine for marine in position.marines if marine.square == square]
    for marine in rammed:
        roll = _roll_against(position, marine, Event(EventKind.RAMMED, marine.number))
        harm(position, marine, look_up(position.variant.expansion.ram, roll))


def crush_the_carried(position: Position, marine: Marine) -> None:
    if marine.carrying != NOBODY:
        kill_marine(position, position.marines[marine.carrying], EventKind.DIED)


def _roll_against(position: Position, marine: Marine, event: Event) -> i64:
    event.roll, event.creature = position.rng.roll(DIE, "Queen", marine), Creature.QUEEN
    position.record(event)
    return event.roll + position.variant.cards[marine.number].melee


def attack(position: Position, queen: Alien) -> None:
    struck: list[Marine] = []
    for index, table in enumerate(position.variant.expansion.strikes):
        beside = [
            comrade
            for comrade in position.marines_touching(queen.square)
            if comrade.is_active() and comrade.square != queen.square
        ]
        if beside:
            unstruck = [marine for marine in beside if marine not in struck]
            marine = position.rng.choice(unstruck or beside, "struck")
            struck.append(marine)
            roll = _roll_against(
                position, marine, Event(EventKind.STRUCK, marine.number, which=index)
            )
            harm(position, marine, look_up(table, roll))
    if queen.victim != NOBODY:
        held = position.marines[queen.victim]
        roll = _roll_against(position, held, Event(EventKind.ATTACKED, held.number))
        if look_up(position.variant.alien_attack, roll) not in "CL":
            kill_marine(position, held, EventKind.DIED)


def best_path(position: Position, queen: Alien) -> list[int]:
    """The steps that attack the most Marines, most often, or else that end nearest to one."""
    marines = [marine.square for marine in position.marines if marine.is_active()]
    paths = all_paths(position, queen.square, position.actions)
    taken = [alien.square for alien in position.aliens if alien is not queen]
    paths = [path for path in paths if path[-1] not in taken] or paths[:1]
    merits = [merit(position.public.alien_grid(), path, marines) for path in paths]
    best = max(merits)
    tied = [path for path, its_merit in zip(paths, merits) if its_merit == best]
    return position.rng.choice(tied, "path", position)[1:]


def all_paths(battle: Battle, origin: i64, actions: i64) -> list[list[int]]:
    """Each begins with `origin`, and enters no square twice."""
    paths = [[origin]]
    for path in paths:
        if len(path) > actions:
            continue
        for square in battle.public.alien_grid().steps[path[-1]]:
            if square != NOWHERE and square not in path and not battle.public.is_burning(square):
                paths.append([*path, square])
    return paths


def merit(grid: Grid, path: list[int], marines: list[int]) -> tuple[int, int, int]:
    """The Marines that she would attack, her attacks, and less her distance from the nearest."""
    end, entered = path[-1], path[1:]
    rams = beside = fresh = held = 0
    nearest: i64 = FAR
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
