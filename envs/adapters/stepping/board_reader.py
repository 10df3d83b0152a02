"""Reading a board in its game's `BoardForm`, whose size is the same in every variant."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.layout import FULL, Layout, Piece
from xenogym.envs.core.engine.observer import ObservationKind
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game

BOARD: Final = "board"
FARTHEST: Final = 4  # the rows or columns from the actor that read as 1
OFFSET_COLUMNS: Final = ("on_map", "other_floor", "north", "south", "west", "east")


@final
class _Copy:
    def __init__(self, source: i64, target: i64, size: i64) -> None:
        self.source = source
        self.target = target
        self.size = size


@final
class _Pool:
    def __init__(self, piece: Piece, target: i64) -> None:
        self.piece = piece
        self.target = target
        self.rows: i64 = piece.shape[0]


@final
class _Patch:
    """Each plane's values in the cells around a centre."""

    def __init__(self, game: Game, version: i64, radius: int, layout: Layout) -> None:
        """Its pieces are added to `layout`."""
        self._form = form = game.board_form
        self._radius = radius
        self._start = layout.size
        self._around: dict[int, vec[i64]] = {}
        area = form.grid[0] * form.grid[1] * form.grid[2]
        cells, planes = len(form.steps_within(radius)), []
        for piece in form.maps:
            count, own = piece.size // area, _in_variant(piece, game, version)
            layout.add(f"{piece.name} around", piece.about, piece.high, (count, cells))
            planes += [NOWHERE if own is None else own.offset + area * n for n in range(count)]
        self._planes = vec[i64](planes)

    def write(self, board: bytearray, centre: i64, out: bytearray, start: i64) -> None:
        cells, planes = self._cells_around(centre), self._planes
        at = start + self._start
        for plane in planes:
            if plane != NOWHERE:
                for place in range(len(cells)):
                    if cells[place] != NOWHERE:
                        out[at + place] = board[plane + cells[place]]
            at += len(cells)

    def _cells_around(self, centre: int) -> vec[i64]:
        if centre not in self._around:
            cells = self._form.cells_around(centre, self._radius)
            self._around[centre] = vec[i64]([NOWHERE if cell is None else cell for cell in cells])
        return self._around[centre]


@final
class BoardReader:
    """Writes one variant's `board` for each decision, and its `patch` for each action.

    It reads "board", or else the whole "flat" or "raw" observation, which has no patches.
    """

    def __init__(self, game: Game, reads: str, version: i64) -> None:
        self.board = Layout()
        self.patch = Layout()
        self._version = version
        self._copies: list[_Copy] = []
        self._pools: list[_Pool] = []
        self._around_actor: _Patch | None = None
        self._around_action: _Patch | None = None
        self._kind: ObservationKind | None = None
        self._height: i64 = game.board_form.grid[1]
        self._width: i64 = game.board_form.grid[2]
        self._size = game.board.at_version(version).size
        if reads == BOARD:
            self._read_form(game)
        else:
            self._read_whole(game.observation_kind(reads, version))

    def _read_whole(self, kind: ObservationKind) -> None:
        self._kind, self._size, self.board = kind, kind.written.size, kind.layout
        target = 0
        for run in kind.runs:
            self._copy(int(run.start), target, int(run.stop - run.start))
            target += int(run.stop - run.start)

    def _read_form(self, game: Game) -> None:
        form = game.board_form
        for piece in form.fixed:
            added = self.board.add(piece.name, piece.about, piece.high, piece.shape)
            if (own := _in_variant(piece, game, self._version)) is not None:
                self._copy(own.offset, added.offset, own.size)
        for piece in form.lists:
            shape = (2, int(piece.size) // piece.shape[0])
            added = self.board.add_fraction(f"{piece.name} pooled", piece.about, shape)
            if (own := _in_variant(piece, game, self._version)) is not None:
                self._pools.append(_Pool(own, added.offset))
        if form.maps:
            about = "Where the action's cell lies from the actor's."
            self.patch.add("offset", about, FARTHEST, columns=OFFSET_COLUMNS)
            self._around_actor = _Patch(game, self._version, form.actor_radius, self.board)
            self._around_action = _Patch(game, self._version, form.action_radius, self.patch)

    def _copy(self, source: i64, target: i64, size: i64) -> None:
        """Pieces that lie side by side are copied as one."""
        last = self._copies[-1] if self._copies else _Copy(0, 0, -1)
        if last.source + last.size == source and last.target + last.size == target:
            last.size += size
        else:
            self._copies.append(_Copy(source, target, size))

    def write(
        self,
        state: State,
        actions: list[int],
        boards: ObservationWriter,
        patches: ObservationWriter,
    ) -> None:
        """Write for the deciding seat, at each writer's `start`, where there must be room."""
        whole, out, start = self._observe(state), boards.data, boards.start
        for copy in self._copies:
            first = start + copy.target
            out[first : first + copy.size] = whole[copy.source : copy.source + copy.size]
        for pool in self._pools:
            _write_pool(pool, whole, out, start + pool.target)
        if self._around_actor is not None:
            cells = internals.board_cells(state, actions)
            if cells[0] != NOWHERE:
                self._around_actor.write(whole, cells[0], out, start)
            self._write_patches(whole, cells, patches)

    def _observe(self, state: State) -> bytearray:
        if self._kind is None:
            writer = ObservationWriter(self._size, self._version)
            internals.write_board(state, state.to_move, writer)
        else:
            writer = self._kind.new_writer(self._size)
            self._kind.write(state, state.to_move, writer, 0)
        return writer.data

    def _write_patches(self, whole: bytearray, cells: list[int], out: ObservationWriter) -> None:
        assert self._around_action is not None
        for index in range(1, len(cells)):
            cell: i64 = cells[index]
            if cell != NOWHERE:
                start = out.start + (i64(index) - 1) * self.patch.size
                self._write_offset(cells[0], cell, out.data, start)
                self._around_action.write(whole, cell, out.data, start)

    def _write_offset(self, actor: i64, cell: i64, out: bytearray, start: i64) -> None:
        """The values are in the order of `OFFSET_COLUMNS`."""
        out[start] = FARTHEST
        if actor != NOWHERE:
            height, width = self._height, self._width
            down = cell // width % height - actor // width % height
            right = cell % width - actor % width
            out[start + 1] = FARTHEST * i64(cell // width // height != actor // width // height)
            out[start + (3 if down > 0 else 2)] = min(max(down, -down), FARTHEST)
            out[start + (5 if right > 0 else 4)] = min(max(right, -right), FARTHEST)


def _in_variant(piece: Piece, game: Game, version: i64) -> Piece | None:
    for own in game.board.at_version(version).pieces:
        if own.name == piece.name:
            return own
    return None


def _write_pool(pool: _Pool, board: bytearray, out: bytearray, start: i64) -> None:
    """The mean of each column, and then its highest value."""
    piece, rows = pool.piece, pool.rows
    width = piece.size // rows
    for column in range(width):
        total: i64 = 0
        highest: i64 = 0
        for row in range(rows):
            value: i64 = board[piece.offset + row * width + column]
            total, highest = total + value, max(highest, value)
        if total:
            out[start + column] = FULL * total // (rows * piece.high)
            out[start + width + column] = FULL * highest // piece.high
