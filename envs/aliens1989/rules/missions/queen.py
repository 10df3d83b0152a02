"""How the Queen moves and attacks (A89-45, A89-46). Hits on her are in `harm`."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NO_ONE, NOWHERE, Creature
from xenogym.envs.aliens1989.model.grid import FAR, Grid
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.aliens1989.rules.damage import harm, kill_marine, release
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle

STRIKES: Final = ["tooth", "tail", "claw"]


def let_go(battle: Battle, queen: Alien) -> None:
    if queen.victim != NO_ONE:
        release(battle, battle.marines[queen.victim])


def step(battle: Battle, queen: Alien, square: int) -> None:
    battle.record(Event(Kind.ALIEN_MOVED, square=square, number=queen.square).of(queen))
    queen.square = battle.mover_from = square
    for marine in [one for one in battle.marines if one.square == square]:
        roll = _roll_against(battle, marine, Event(Kind.RAMMED, marine.number))
        harm(battle, marine, look_up(battle.rules.expansion.ram, roll))


def crush_the_carried(battle: Battle, marine: Marine) -> None:
    if marine.carrying != NO_ONE:
        kill_marine(battle, battle.marines[marine.carrying], Kind.DIED)


def _roll_against(battle: Battle, marine: Marine, event: Event) -> int:
    event.roll, event.creature = battle.rng.roll(DIE), Creature.QUEEN
    battle.record(event)
    return event.roll + battle.rules.cards[marine.number].melee


def attack(battle: Battle, queen: Alien) -> None:
    struck: list[Marine] = []
    for place, table in enumerate(battle.rules.expansion.strikes):
        beside = [
            one
            for one in battle.marines_touching(queen.square)
            if one.is_active() and one.square != queen.square
        ]
        if beside:
            marine = battle.rng.choice([one for one in beside if one not in struck] or beside)
            struck.append(marine)
            roll = _roll_against(battle, marine, Event(Kind.STRUCK, marine.number, number=place))
            harm(battle, marine, look_up(table, roll))
    if queen.victim != NO_ONE:
        held = battle.marines[queen.victim]
        roll = _roll_against(battle, held, Event(Kind.ATTACKED, held.number))
        if look_up(battle.rules.alien_attack, roll) not in "CL":
            kill_marine(battle, held, Kind.DIED)


def best_path(battle: Battle, queen: Alien) -> list[int]:
    """The steps that attack the most Marines, most often, or else that end nearest to one."""
    marines = [one.square for one in battle.marines if one.is_active()]
    paths = all_paths(battle, queen.square, battle.actions)
    taken = [other.square for other in battle.aliens if other is not queen]
    paths = [path for path in paths if path[-1] not in taken] or paths[:1]
    merits = [merit(battle.alien_grid(), path, marines) for path in paths]
    best = max(merits)
    return battle.rng.choice([path for path, one in zip(paths, merits) if one == best])[1:]


def all_paths(battle: Battle, origin: int, actions: int) -> list[list[int]]:
    """Each begins with `origin`, and enters no square twice."""
    paths = [[origin]]
    for path in paths:
        for square in battle.alien_grid().steps[path[-1]] if len(path) <= actions else []:
            if square != NOWHERE and square not in path and not battle.is_burning(square):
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
    attacked = rams + min(fresh, len(STRIKES)) + (0 if entered else held)
    return attacked, rams + held + len(STRIKES) * int(beside > 0), -nearest
