"""What a careful Alien works out about where to end its move."""

from typing import Final, final

from xenogym.envs.aliens1989.model.components import Hold, Weapon
from xenogym.envs.aliens1989.rules.aiming import kill_chance, roll_needed
from xenogym.envs.aliens1989.rules.alien_moves import free_marine_at, in_reach, is_bound, may_stop
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions.queen import STRIKES
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.core.engine.sentinels import NOBODY

LONG_WAY: Final = 30
KEY_MARINE: Final = 0.3
QUEENS_ATTACK: Final = 0.2  # for each strike, and twice that for a Marine whom she rams and holds


@final
class End:
    """A square for an Alien to stop in, as far as the Alien seat can tell."""

    def __init__(self, known: Knowledge, square: int, marines: list[Marine]) -> None:
        grid, variant = known.grid, known.variant
        self.square = square
        self.prize = 0.0  # what an attack from here is worth, or 0 if there is none
        self.exposure = 0.0  # the hits to expect if every Marine fired
        self.gap: int = LONG_WAY  # the cost of reaching a free Marine from here
        self.beside = 0  # the Marines whom its acid would reach
        for marine in marines:
            distance = grid.range(marine.square, square)
            if marine.hold is Hold.FREE:
                self.gap = min(self.gap, int(known.map.open_to_aliens.cost(square, marine.square)))
            if distance == 0:
                self.prize = prize(known, marine)
            elif grid.sees(marine.square, square):
                self.beside += int(distance == 1)
                aim = variant.cards[marine.number].actions
                chance = kill_chance(roll_needed(variant, marine, aim, distance, False))
                self.exposure += chance if marine.hold is Hold.FREE else 0.0
        if known.prompt is Prompt.ALIEN_STEP and known.moving_alien().is_queen():
            self.prize = QUEENS_ATTACK * float(
                min(self.beside, STRIKES) + 2 * int(self.prize > 0.0)
            )
        if not marines:  # they will come to the exit in the end
            self.gap = min(int(known.map.to_exit[square]), LONG_WAY)


def prize(known: Knowledge, marine: Marine) -> float:
    """Newt, the big guns, carriers and poor fighters make the best prey."""
    card = known.variant.cards[marine.number]
    key = marine.number == known.variant.newt or marine.carrying != NOBODY
    armed = marine.weapon is not None and marine.weapon is not Weapon.PISTOL
    return 0.5 + KEY_MARINE * float(key) + 0.1 * float(armed) - 0.05 * min(card.melee, 5)


def ends(known: Knowledge) -> list[End]:
    """Where the moving Alien can still finish. All of them are within its own senses."""
    alien, marines = known.moving_alien(), known.active_marines()
    if is_bound(known, alien):
        squares = list(known.choices)
    else:
        squares = [
            square
            for square in in_reach(known, alien.square, known.actions)
            if may_stop(known, alien, square) or free_marine_at(known, square) is not None
        ]
    return [End(known, square, marines) for square in squares]


def still_open(known: Knowledge, step_to: int, end: End) -> bool:
    """Whether the Alien can reach `end` after stepping to this square."""
    grid = known.alien_grid
    if free_marine_at(known, step_to) is not None and not known.moving_alien().is_queen():
        return end.square == step_to
    return grid.entry[step_to] + grid.cost(step_to, end.square) <= known.actions


def chosen_square(known: Knowledge, index: int) -> int:
    """The square of the drop, or of the Alien, at this index in the seat's choices."""
    from_list = known.choices[index]
    return known.aliens[from_list].square if known.prompt is Prompt.WHICH_ALIEN else from_list
