"""What `raw` has in place of the windows: the whole map, and where everything is on it."""

from typing import Final, final

from mypy_extensions import i64

from xenogym.envs.aliens1989.encoding.planes import (
    UNUSED,
    Frame,
    Planes,
    mark_base,
    mark_expansion,
    planes_of,
)
from xenogym.envs.aliens1989.model.actions import MOST_PICKS
from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import LAST_TURN, Terrain
from xenogym.envs.aliens1989.model.lair_plan import ROOMS
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.layout import Layout, Piece
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter

SQUARE: Final = ("column", "row")
LONGEST_SIDE: Final = 64  # No map is wider or taller.

# These come first in the evidence of every variant.
LISTS: Final = Layout()
ACTOR: Final = LISTS.add("actor", "Which Marine is being asked.", shape=(MOST_PICKS,))
FOCUS: Final = LISTS.add(
    "focus",
    "The square of the Marine or the Alien that is acting, counted from 1.",
    high=LONGEST_SIDE,
    columns=SQUARE,
)
MARINE_SQUARES: Final = LISTS.add(
    "marine_squares",
    "Each Marine's square, counted from 1, or 0 if it is unknown.",
    high=LONGEST_SIDE,
    shape=(MOST_PICKS,),
    columns=SQUARE,
)
PICK_SQUARES: Final = LISTS.add(
    "pick_squares",
    "The square of each pick of a burst, a second target or a drop, counted from 1.",
    high=LONGEST_SIDE,
    shape=(MOST_PICKS,),
    columns=SQUARE,
)


@final
class Chart:
    """One variant's layout of the evidence, with the planes that never change on each map.

    The planes are as large as its largest map, and it has only those that it can have a use for.
    """

    def __init__(self, variant: Variant) -> None:
        maps = variant.maps
        width = max([int(battle_map.open.width) for battle_map in maps])
        height = max([int(battle_map.open.height) for battle_map in maps])
        present = {kind for battle_map in maps for kind in battle_map.open.terrain}
        kinds = [kind for kind in list(Terrain) if kind in present - {Terrain.FLOOR}]
        self.layout = layout = LISTS.followed_by(Layout())
        self.terrain = layout.add(
            "terrain",
            "The whole map, and the squares where Aliens appear. Beyond its edge is wall.",
            shape=(height, width),
            planes=[*[kind.name.lower() for kind in kinds], "drop"],
        )
        figures = layout.add(
            "figures",
            "Where the Aliens that you know of are, and any counters.",
            shape=(height, width),
            planes=_figures_of(variant),
        )
        self.planes = Planes(planes_of(figures))
        self.rooms = self.entered = UNUSED
        if any(battle_map.is_lair for battle_map in maps):
            self.rooms = layout.add("rooms", "The number of each room.", ROOMS, (height, width))
            self.entered = layout.add(
                "entered", "The turn on which each room was first entered.", LAST_TURN, (ROOMS,)
            )
        self.sheets = [Sheet(battle_map, kinds, width, height) for battle_map in maps]


@final
class Sheet:
    """One map, with its top left corner on that of the planes."""

    def __init__(self, battle_map: BattleMap, kinds: list[Terrain], width: i64, height: i64):
        grid = battle_map.open
        squares = [grid.at(column, row) for row in range(height) for column in range(width)]
        terrain = [Terrain.WALL if spot == NOWHERE else grid.terrain[spot] for spot in squares]
        drops = {square for listed in battle_map.drops.values() for square in listed}
        flags = [here is kind for kind in kinds for here in terrain]
        room_at = battle_map.lair.room_at
        self.frame = Frame(grid, 0, 0, width, height)
        self.terrain = bytearray(flags + [square in drops for square in squares])
        self.rooms = bytearray([0 if square == NOWHERE else room_at[square] for square in squares])


def _figures_of(variant: Variant) -> list[str]:
    optional, has_lair = variant.optional, any(battle_map.is_lair for battle_map in variant.maps)
    needs = {
        "up": True,
        "stunned": True,
        "blip": variant.fog,
        "grenade": variant.hand_grenades,
        "unsolved": any(battle_map.is_operations for battle_map in variant.maps),
        "facehugger": has_lair,
        "queen": has_lair,
        "asleep": has_lair,
        "fire": optional.fires or optional.wild_flame,
        "dropped_ammo": optional.ammo_pouch or optional.ammo_bag,
        "burning_ammo": optional.ammo_pouch,
        "sentry_gun": optional.sentry_guns,
        "declared_shot": optional.simultaneous_fire,
        "struck_alien": optional.hard_melee,
    }
    return [name for name, is_needed in needs.items() if is_needed]


def write_evidence(known: Knowledge, chart: Chart, writer: ObservationWriter) -> None:
    sheet = chart.sheets[known.public.part]
    writer.paste(chart.terrain, sheet.terrain)
    _write_decision(known, writer)
    for marine in known.marines:
        if marine.square != NOWHERE:
            _write_square(known, MARINE_SQUARES, marine.number, marine.square, writer)
    mark_base(known, sheet.frame, chart.planes, writer)
    if known.variant.expanded:
        mark_expansion(known, sheet.frame, chart.planes, writer)
    if known.map.is_lair:
        writer.paste(chart.rooms, sheet.rooms)
        for visit in known.public.lair.visits:
            if visit.room:  # A map of the user's may have Newt lie outside the rooms.
                writer.count(chart.entered, visit.turn, visit.room - 1)


def _write_decision(known: Knowledge, writer: ObservationWriter) -> None:
    prompt = known.prompt
    if known.actor != NOBODY:
        writer.flag(ACTOR, True, known.actor)
    if known.is_activation() or prompt is Prompt.ALIEN_STEP or prompt is Prompt.PUSH:
        _write_square(known, FOCUS, 0, known.focus(), writer)
    if prompt is Prompt.BURST or prompt is Prompt.SECOND_TARGET or prompt is Prompt.DROP:
        for pick, square in enumerate(known.choices):
            _write_square(known, PICK_SQUARES, pick, square, writer)


def _write_square(
    known: Knowledge, piece: Piece, row: i64, square: i64, writer: ObservationWriter
) -> None:
    """The pair is stored straight into the writer's bytes, since it never needs clipping."""
    data, grid, first = writer.data, known.grid, writer.start + piece.offset + 2 * row
    data[first], data[first + 1] = grid.columns[square] + 1, grid.rows[square] + 1
