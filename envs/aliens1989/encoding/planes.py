"""Marking creatures and counters on planes, whether these show a window or the whole map."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import Creature
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import unsolved_junctions
from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter

# It stands for a plane that the variant has no use for. It is empty, so a mark on it is an error.
UNUSED: Final = Piece("unused", "", (0,), 1, 0)


@final
@mypyc_attr(acyclic=True)
class Frame:
    """The rectangle of squares that a plane shows. It may reach beyond the map."""

    def __init__(self, grid: Grid, left: i64, top: i64, width: i64, height: i64) -> None:
        self._columns = grid.columns
        self._rows = grid.rows
        self.left = left
        self.top = top
        self._width = width
        self._height = height

    def mark(self, writer: ObservationWriter, plane: Piece, square: i64) -> None:
        """Flag a square, if the frame shows it."""
        if (cell := self.cell(square)) != NOWHERE:
            writer.count(plane, 1, cell)

    def cell(self, square: i64) -> i64:
        """The square's index in a plane, or NOWHERE if the frame does not show it."""
        column, row = self._columns[square] - self.left, self._rows[square] - self.top
        if 0 <= column < self._width and 0 <= row < self._height:
            return row * self._width + column
        return NOWHERE


@final
@mypyc_attr(acyclic=True)
class Planes:
    """The plane for each kind of thing that is marked."""

    def __init__(self, by_name: dict[str, Piece]) -> None:
        self.up = by_name["up"]
        self.stunned = by_name["stunned"]
        self.blip = by_name.get("blip", UNUSED)
        self.grenade = by_name.get("grenade", UNUSED)
        self.unsolved = by_name.get("unsolved", UNUSED)
        self.facehugger = by_name.get("facehugger", UNUSED)
        self.queen = by_name.get("queen", UNUSED)
        self.asleep = by_name.get("asleep", UNUSED)
        self.fire = by_name.get("fire", UNUSED)
        self.dropped_ammo = by_name.get("dropped_ammo", UNUSED)
        self.burning_ammo = by_name.get("burning_ammo", UNUSED)
        self.sentry_gun = by_name.get("sentry_gun", UNUSED)
        self.declared_shot = by_name.get("declared_shot", UNUSED)
        self.struck_alien = by_name.get("struck_alien", UNUSED)


def planes_of(*pieces: Piece) -> dict[str, Piece]:
    return {name: piece.plane(name) for piece in pieces for name in piece.planes}


def mark_base(known: Knowledge, frame: Frame, planes: Planes, writer: ObservationWriter) -> None:
    for alien in known.aliens:
        frame.mark(writer, planes.stunned if alien.stunned else planes.up, alien.square)
    for square in known.blips:
        frame.mark(writer, planes.blip, square)
    for square in known.public.grenades:
        frame.mark(writer, planes.grenade, square)
    if known.map.is_operations and writer.version >= 1:
        for square in unsolved_junctions(known):
            frame.mark(writer, planes.unsolved, square)


def mark_expansion(
    known: Knowledge, frame: Frame, planes: Planes, writer: ObservationWriter
) -> None:
    for alien in known.aliens:
        if alien.kind is not Creature.ALIEN:
            frame.mark(
                writer, planes.queen if alien.is_queen() else planes.facehugger, alien.square
            )
        if alien.asleep:
            frame.mark(writer, planes.asleep, alien.square)
        if alien.blows:
            frame.mark(writer, planes.struck_alien, alien.square)
    for square in known.public.fires:
        frame.mark(writer, planes.fire, square)
    for shot in known.declared:
        for square in shot.squares:
            frame.mark(writer, planes.declared_shot, square)
    _mark_equipment(known, frame, planes, writer)


def _mark_equipment(
    known: Knowledge, frame: Frame, planes: Planes, writer: ObservationWriter
) -> None:
    extras = known.public.extras
    if extras.ammo_square != NOWHERE:
        frame.mark(writer, planes.dropped_ammo, extras.ammo_square)
    if extras.burning_ammo != NOWHERE:
        frame.mark(writer, planes.burning_ammo, extras.burning_ammo)
    for gun, shots in enumerate(extras.gun_shots):
        if shots:
            frame.mark(writer, planes.sentry_gun, known.map.sentry_guns[gun])
