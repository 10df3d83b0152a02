"""What hinders a shot on its way: Marines, smoke and the Door (A89-70, A89-74, A89-84)."""

from typing import Final, final

from mypy_extensions import i64

from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.optional import door
from xenogym.envs.aliens1989.rules.pieces import Marine

SCREEN_PENALTY: Final = 3
SMOKE_PENALTY: Final = 1
BLOCKED: Final = 50


@final
class Hindrance:
    def __init__(self) -> None:
        self.penalty: i64 = 0
        self.screens: list[int] = []  # the Marines in the way, the nearest first


def hindrance(battle: Battle, marine: Marine, origin: i64, target: i64) -> Hindrance:
    """Along the best of the lines that the Marine could fire on."""
    through_door = door.can_fire_through(battle, origin, target)
    best = Hindrance()
    best.penalty = BLOCKED
    grid = battle.public.map().open if through_door else battle.public.grid()
    for line in grid.lines(origin, target):
        found = _along(battle, marine, origin, line)
        found.penalty += door.FIRING_PENALTY * int(through_door)
        if found.penalty < best.penalty:
            best = found
    return best


def _along(battle: Battle, marine: Marine, origin: i64, line: list[int]) -> Hindrance:
    optional, fires, found = battle.variant.optional, battle.public.fires, Hindrance()
    grid = battle.public.grid()
    if optional.fire_through_marines:
        for square in line:
            screen = battle.marine_at(square, other_than=marine.number)
            if screen is not None and battle.is_in_play(screen) and grid.range(origin, square) > 1:
                found.screens.append(screen.number)
                found.penalty += SCREEN_PENALTY
    if optional.smoke and fires and line:
        nearest = min([int(grid.range(square, fire)) for square in line for fire in fires])
        found.penalty += BLOCKED if nearest == 0 else SMOKE_PENALTY * int(nearest == 1)
    return found
