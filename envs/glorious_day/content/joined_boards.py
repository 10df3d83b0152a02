"""The boards of one mission, joined into one floor."""

from collections.abc import Iterator, Mapping

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.errors import unknown
from xenogym.envs.files.settings import SettingError
from xenogym.envs.glorious_day.content.map_schemas import BoardSide, Cell, MissionCard
from xenogym.envs.glorious_day.model.components import BOARD_SIDE, EAST, SIDE, SOUTH, SQUARES
from xenogym.envs.glorious_day.model.grid import IMPASSABLE, ROCK, beside

OPENING = (5, 6)  # Boards join only at these two squares of each edge.

Pair = tuple[int, int]


class JoinedBoards:
    """Turns each board's own cells into squares of the whole table."""

    def __init__(self, card: MissionCard, sides: Mapping[str, BoardSide]) -> None:
        self._walled = card.walled_pairs()
        self._boards: dict[int, BoardSide] = {}  # by their first square
        for row, names in enumerate(card.boards):
            for column, name in enumerate(names):
                if name not in sides:
                    raise SettingError(("boards",), unknown("board", name, sides))
                self._boards[(row * SIDE + column) * BOARD_SIDE] = sides[name]

    def symbols(self) -> str:
        symbols = [ROCK] * SQUARES
        for corner, board in self._boards.items():
            for row, text in enumerate(board.rows):
                symbols[corner + row * SIDE : corner + row * SIDE + BOARD_SIDE] = text
        return "".join(symbols)

    def walls(self) -> frozenset[Pair]:
        symbols = self.symbols()
        pairs = (
            (square, beside(square, way)) for square in range(SQUARES) for way in (EAST, SOUTH)
        )
        return frozenset(
            pair for pair in pairs if pair[1] != NOWHERE and self._is_wall(symbols, pair)
        )

    def _is_wall(self, symbols: str, pair: Pair) -> bool:
        both = {symbols[square] for square in pair}
        if ROCK in both:
            return True
        boards = {list(self._boards).index(_corner(square)) for square in pair}
        if len(boards) == 1:
            return len(both - {IMPASSABLE}) > 1
        along = pair[0] // SIDE if pair[1] == pair[0] + 1 else pair[0] % SIDE
        return along % BOARD_SIDE not in OPENING or boards in self._walled

    def doors(self) -> tuple[Pair, ...]:
        return tuple(
            (_square(corner, first), _square(corner, second))
            for corner, board in self._boards.items()
            for first, second in board.door_cells()
        )

    def sites(self, key: str) -> list[list[int]]:
        """The squares that each board lists under `key`."""
        boards = self._boards.items()
        return [[_square(corner, cell) for cell in board.sites(key)] for corner, board in boards]

    def guns(self) -> Iterator[tuple[int, int]]:
        """Each sentry site, and the direction that it faces."""
        for corner, board in self._boards.items():
            if gun := board.gun():
                yield _square(corner, gun[0]), gun[1]


def _square(corner: int, cell: Cell) -> int:
    return corner + cell[1] * SIDE + cell[0]


def _corner(square: int) -> int:
    return square - square // SIDE % BOARD_SIDE * SIDE - square % BOARD_SIDE
