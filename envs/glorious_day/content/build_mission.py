"""One mission laid out on its boards."""

import itertools
from collections.abc import Iterator, Mapping
from functools import lru_cache

from xenogym.envs.errors import unknown
from xenogym.envs.files.settings import SettingError
from xenogym.envs.glorious_day.content.map_schemas import IMPASSABLE, ROCK, Board, Cell, MissionCard
from xenogym.envs.glorious_day.model.components import (
    BOARD,
    CRATES,
    DIRECTIONS,
    NAMES,
    NOWHERE,
    SIDE,
    SQUARES,
    Goal,
)
from xenogym.envs.glorious_day.model.grid import FAR, Grid, beside, name
from xenogym.envs.glorious_day.model.mission_map import Site
from xenogym.envs.glorious_day.model.sight import Sight

OPENING = (5, 6)
SENTRIES = 2
MISSION_BLIPS = 4

Pair = tuple[int, int]


def lay_out(title: str, card: MissionCard, boards: Mapping[str, Board]) -> Site:
    """Raises SettingError, at a key of the card, if it does not fit these boards."""
    layout = Layout(card, boards)
    grid, sight = _floor(layout.symbols(), layout.walls(), layout.doors())
    goal = Goal(title.rstrip("_1234"))
    site = Site(title, goal, grid, sight, card)
    _check_reachable(site, card)
    start = site.start[0]

    def sites(key: str) -> list[list[int]]:
        return [
            [one for one in found if grid.steps(one, start) < FAR] for found in layout.sites(key)
        ]

    site.tunnel_sites = list(itertools.chain(*sites("tunnels")))
    site.blip_sites = list(
        dict.fromkeys(itertools.chain(site.spawns, *sites("spawns"), site.tunnel_sites))
    )
    if goal in (Goal.NEWT, Goal.RESCUE):
        site.mission_blips = card.squares("mission_blips") or _shared(
            sites("mission_blips"), MISSION_BLIPS
        )
    if goal in (Goal.RESUPPLY, Goal.HUNT):
        site.crates = _shared(sites("crates"), CRATES)
    if goal in (Goal.NEWT, Goal.RESCUE) and not site.mission_blips:
        raise SettingError(("mission_blips",), "this mission needs at least one")
    for square, facing in sorted(layout.guns(), key=lambda gun: grid.steps(gun[0], start))[
        :SENTRIES
    ]:
        if card.sentries:
            site.add_sentry(square, facing, _arc(grid, sight, square, facing))
    return site


@lru_cache(maxsize=16)
def _floor(symbols: str, walls: frozenset[Pair], doors: tuple[Pair, ...]) -> tuple[Grid, Sight]:
    """Variants share these, since lines of sight take a while to work out."""
    grid = Grid(symbols, set(walls), list(doors))
    return grid, Sight(grid)


def _shared(by_board: list[list[int]], count: int) -> list[int]:
    """Take sites from each board in turn."""
    in_turn = itertools.chain(*itertools.zip_longest(*by_board))
    return [square for square in in_turn if square is not None][:count]


def _arc(grid: Grid, sight: Sight, gun: int, facing: int) -> list[int]:
    """GD-45: only what is ahead."""
    right, down = DIRECTIONS[facing]
    return [
        square
        for square in grid.floor
        if (square % SIDE - gun % SIDE) * right + (square // SIDE - gun // SIDE) * down > 0
        and sight.is_possible(gun, square)
    ]


def _check_reachable(site: Site, card: MissionCard) -> None:
    for key in ("start", "exit", "spawns", "mission_blips", "computer"):
        for square in card.squares(key):
            if not site.grid.is_floor(square):
                raise SettingError((key,), f"{name(square)} is not floor on these boards")
            if site.grid.steps(square, site.start[0]) == FAR:
                raise SettingError((key,), f"there is no way from the start to {name(square)}")
    if len(site.grid.nearest_first(site.start[0])) < 3 * len(NAMES):
        raise SettingError(("start",), "there is too little floor around it")


class Layout:
    """The boards of a mission, each in its place."""

    def __init__(self, card: MissionCard, boards: Mapping[str, Board]) -> None:
        self._walled = card.walled_pairs()
        self._boards: dict[int, Board] = {}  # by their first square
        for row, titles in enumerate(card.boards):
            for column, title in enumerate(titles):
                if title not in boards:
                    raise SettingError(("boards",), unknown("board", title, boards))
                self._boards[(row * SIDE + column) * BOARD] = boards[title]

    def symbols(self) -> str:
        symbols = [ROCK] * SQUARES
        for corner, board in self._boards.items():
            for row, text in enumerate(board.rows):
                symbols[corner + row * SIDE : corner + row * SIDE + BOARD] = text
        return "".join(symbols)

    def walls(self) -> frozenset[Pair]:
        symbols = self.symbols()
        pairs = ((one, beside(one, direction)) for one in range(SQUARES) for direction in (1, 2))
        return frozenset(
            pair for pair in pairs if pair[1] != NOWHERE and self._is_wall(symbols, pair)
        )

    def _is_wall(self, symbols: str, pair: Pair) -> bool:
        both = {symbols[square] for square in pair}
        if ROCK in both:
            return True
        places = {list(self._boards).index(_corner(square)) for square in pair}
        if len(places) == 1:
            return len(both - {IMPASSABLE}) > 1
        along = pair[0] // SIDE if pair[1] == pair[0] + 1 else pair[0] % SIDE
        return along % BOARD not in OPENING or places in self._walled

    def doors(self) -> tuple[Pair, ...]:
        return tuple(
            (_square(corner, first), _square(corner, second))
            for corner, board in self._boards.items()
            for first, second in board.door_cells()
        )

    def sites(self, key: str) -> list[list[int]]:
        boards = self._boards.items()
        return [[_square(corner, cell) for cell in board.sites(key)] for corner, board in boards]

    def guns(self) -> Iterator[tuple[int, int]]:
        for corner, board in self._boards.items():
            if gun := board.gun():
                yield _square(corner, gun[0]), gun[1]


def _square(corner: int, cell: Cell) -> int:
    return corner + cell[1] * SIDE + cell[0]


def _corner(square: int) -> int:
    return square - square // SIDE % BOARD * SIDE - square % BOARD
