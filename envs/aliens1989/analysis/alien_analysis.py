"""What a careful Alien works out about where to end its move."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.actions import END, STEP
from xenogym.envs.aliens1989.model.components import Hold, Weapon
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.rules.aiming import rolls_for
from xenogym.envs.aliens1989.rules.alien_moves import free_marine_at, in_reach, is_bound, may_stop
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions.queen import STRIKES
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.core.engine.sentinels import NOBODY

LONG_WAY: Final = 30
KEY_MARINE: Final = 0.3
QUEENS_ATTACK: Final = 0.2  # for each strike, and twice that for a Marine whom she rams and holds


@final
@mypyc_attr(acyclic=True)
class End:
    """A square for an Alien to stop in, as far as the Alien seat can tell."""

    def __init__(self, square: i64) -> None:
        self.square = square
        self.prize = 0.0  # what an attack from here is worth, or 0 if there is none
        self.exposure = 0.0  # the hits to expect if every Marine fired
        self.gap: i64 = LONG_WAY  # the cost of reaching a free Marine from here
        self.beside: i64 = 0  # the Marines whom its acid would reach


def ends_on(known: Knowledge, squares: list[int]) -> list[End]:
    """Weigh these squares together, so that each Marine's gun and tables are fetched once."""
    found, marines = [End(square) for square in squares], known.active_marines()
    for marine in marines:
        _face(known, marine, found)
    if known.prompt is Prompt.ALIEN_STEP and known.moving_alien().is_queen():
        for end in found:
            end.prize = QUEENS_ATTACK * float(min(end.beside, STRIKES) + 2 * i64(end.prize > 0.0))
    if not marines:  # They will come to the exit in the end.
        for end in found:
            end.gap = min(known.map.to_exit[end.square], LONG_WAY)
    return found


def _face(known: Knowledge, marine: Marine, found: list[End]) -> None:
    """Add what one Marine means for each square."""
    grid, origin, is_free = known.grid, marine.square, marine.hold is Hold.FREE
    ranges, costs = grid.ranges_from(origin), known.map.open_to_aliens.costs_to(origin)
    rolls = rolls_for(known.variant, marine, marine.weapon)
    aim = known.variant.cards[marine.number].actions
    for end in found:
        distance = i64(ranges[end.square])
        if is_free:
            end.gap = min(end.gap, i64(costs[end.square]))
        if distance == 0:
            end.prize = prize(known, marine)
        elif grid.sees(origin, end.square):
            end.beside += i64(distance == 1)
            if is_free:
                end.exposure += kill_chance(rolls.needed(aim, distance, False))


def prize(known: Knowledge, marine: Marine) -> float:
    """Newt, the big guns, carriers and poor fighters make the best prey."""
    card = known.variant.cards[marine.number]
    key = marine.number == known.variant.newt or marine.carrying != NOBODY
    armed = marine.weapon is not None and marine.weapon is not Weapon.PISTOL
    return 0.5 + KEY_MARINE * float(key) + 0.1 * float(armed) - 0.05 * float(min(card.melee, 5))


def ends(known: Knowledge) -> list[End]:
    """Where the moving Alien can still finish. All of them are within its own senses."""
    alien = known.moving_alien()
    if is_bound(known, alien):
        return ends_on(known, list(known.choices))
    squares = [int(square) for square in in_reach(known, alien.square, known.actions)]
    return ends_on(known, [square for square in squares if _may_finish(known, alien, square)])


def _may_finish(known: Knowledge, alien: Alien, square: i64) -> bool:
    return may_stop(known, alien, square) or free_marine_at(known, square) is not None


def squares_after(known: Knowledge, actions: list[int]) -> list[int]:
    """Where each of these actions leaves the moving Alien."""
    here, grid = known.moving_alien().square, known.alien_grid
    return [here if action == END else grid.step(here, action - STEP) for action in actions]


def still_open(known: Knowledge, step_to: i64, found: list[End]) -> list[End]:
    """Those that the Alien can reach after stepping to this square."""
    grid = known.alien_grid
    if free_marine_at(known, step_to) is not None and not known.moving_alien().is_queen():
        return [end for end in found if end.square == step_to]
    left, ranges = known.actions - grid.entry[step_to], grid.ranges_from(step_to)
    return [
        end
        for end in found
        if ranges[end.square] <= left and grid.cost(step_to, end.square) <= left
    ]


def chosen_square(known: Knowledge, index: i64) -> i64:
    """The square of the drop, or of the Alien, at this index in the seat's choices."""
    from_list = known.choices[index]
    return known.aliens[from_list].square if known.prompt is Prompt.WHICH_ALIEN else from_list
