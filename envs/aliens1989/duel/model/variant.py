"""The Hangar Deck and the tables of Ripley's duel with the Queen (A89-39 to A89-43)."""

from typing import Final, final

from xenogym.envs.aliens1989.model.actions import PICK
from xenogym.envs.aliens1989.model.components import Control
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.variant import BaseVariant

SWEEP: Final = 0
DEFEND: Final = 1
MOVE: Final = 2
MANOEUVRES: Final = ["sweep", "defend", "move"]
TACTICS: Final = ["charge", "attack", "melee"]
STRIKES: Final = {"C": "claw", "T": "tooth", "L": "tail"}

OPEN: Final = PICK + 2  # the action that opens the Airlock, after those of Sweep and Defend
QUEENS_SEAT: Final = 1

QUEEN_STEPS: Final = 3
DROPS_HER: Final = 6
WOUND_PENALTY: Final = 3
TURNS_PER_FATIGUE: Final = 10


@final
class Variant(BaseVariant):
    """`content/build_variant.py` sets all the attributes."""

    name: str
    grid: Grid
    starts: list[int]  # Ripley's square, then the Queen's
    control: Control
    fatigue: bool
    melee: int  # Ripley's
    tactic_by_roll: list[int]
    combat: list[list[str]]  # the table for each manoeuvre, against each tactic
    damage: dict[str, str]  # the table for each of the STRIKES

    def penalty(self, turn: int, wounded: bool) -> int:
        """What is added to a combat roll."""
        tired = (turn - 1) // TURNS_PER_FATIGUE if self.fatigue else 0
        return tired + WOUND_PENALTY * int(wounded)

    def to_airlock(self, square: int) -> int:
        """0 beside the Airlock, which runs along the right edge."""
        return int(self.grid.width) - 1 - square % int(self.grid.width)

    def queen_squares(self, ripley: int, queen: int) -> list[int]:
        """Where the Queen may end her move: next to Ripley, or else as near as she can get."""
        grid = self.grid
        reach = [square for square in sorted(grid.within(queen, QUEEN_STEPS)) if square != ripley]
        nearest = min([int(grid.range(square, ripley)) for square in reach])
        return [square for square in reach if grid.range(square, ripley) == nearest]

    def straightest(self, ripley: int, queen: int) -> list[int]:
        """Those of her squares that lie on the most direct line."""
        squares = self.queen_squares(ripley, queen)
        lengths = [
            self._length(queen, square) * 100 + self._length(square, ripley) for square in squares
        ]
        return [square for square, length in zip(squares, lengths) if length == min(lengths)]

    def _length(self, first: int, second: int) -> int:
        width = int(self.grid.width)
        columns, rows = first % width - second % width, first // width - second // width
        return columns * columns + rows * rows

    def moves(self, ripley: int, queen: int) -> list[int]:
        """By direction, where Ripley can step, or NOWHERE."""
        return [NOWHERE if onward == queen else onward for onward in self.grid.steps[ripley]]

    def retreats(self, ripley: int, queen: int) -> list[int]:
        """A89-42: by direction, where Ripley is farther from the Airlock and clear of the Queen."""
        return [
            onward
            if onward != NOWHERE
            and self.to_airlock(onward) > self.to_airlock(ripley)
            and self.grid.range(onward, queen) > 1
            else NOWHERE
            for onward in self.grid.steps[ripley]
        ]
