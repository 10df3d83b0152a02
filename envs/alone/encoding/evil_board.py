"""Evil's maps, which hold the true station in their north-west corner."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.encoding import layouts, planes
from xenogym.envs.alone.encoding.planes import CORNER_SPOTS, ToldMaps
from xenogym.envs.alone.encoding.spans import writer_for
from xenogym.envs.alone.model.components import BOSS, RED
from xenogym.envs.alone.model.geometry import CELLS, SECTORS, lowest
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.secret_map import NO_BLOCKS, SecretMap
from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.writer import ObservationWriter


@final
@mypyc_attr(acyclic=True)
class KeptMaps:
    """Those of Evil's maps that need not be written again at each decision."""

    def __init__(self, known: EvilKnowledge) -> None:
        self._rooms = known.map.rooms
        self.station = writer_for(layouts.STATION_MAPS)
        _write_station(known.map.station, self.station)
        _write_rooms(known.map.rooms, known.public.progress.rooms, self.station)
        self.told = ToldMaps(known.notebook, known.map.origin)

    def holds_for(self, known: EvilKnowledge) -> bool:
        """The list of the rooms is replaced by a swap, and with the station."""
        has_same_rooms = self._rooms is known.map.rooms
        return has_same_rooms and self.told.holds_for(known.notebook, known.map.origin)


def write(known: EvilKnowledge, kept: KeptMaps, writer: ObservationWriter) -> None:
    secret_map, public = known.map, known.public
    writer.paste(layouts.STATION_MAPS, kept.station.data)
    kept.told.write(writer)
    planes.write_shown_cards(public, writer)
    _write_sectors(layouts.LIGHT, secret_map.lit, writer)
    _write_sectors(layouts.DANGER, secret_map.danger, writer)
    _write_sectors(layouts.MINE, secret_map.mines, writer)
    if secret_map.blocks is not NO_BLOCKS:
        _write_blocks(secret_map, writer)
    if secret_map.sabotage:
        spot = CORNER_SPOTS[secret_map.rooms[public.progress.rooms[RED]]]
        writer.count(layouts.SABOTAGE, secret_map.sabotage, spot)
    _write_creatures(secret_map, writer)
    if known.notebook.sightings:
        planes.write_sight(known.notebook, secret_map.origin, public.clock, writer)


def _write_station(station: Station, writer: ObservationWriter) -> None:
    passages = station.passages
    for way in range(i64(4)):
        _write_sectors(layouts.EXITS, passages.leading(way), writer, CELLS * way)
        doors = (station.rooms & passages.leading(way)) | passages.ahead(station.rooms, way ^ 2)
        _write_sectors(layouts.DOORS, doors, writer, CELLS * way)
    _write_sectors(layouts.STAIRS, passages.stairs, writer)
    for sector, _ in station.blueprint.boxes:
        writer.count(layouts.BOX, station.box[sector] + 1, CORNER_SPOTS[sector])


def _write_sectors(plane: Piece, sectors: i64, writer: ObservationWriter, first: i64 = 0) -> None:
    while sectors:
        writer.count(plane, 1, first + CORNER_SPOTS[lowest(sectors)])
        sectors &= sectors - 1


def _write_blocks(secret_map: SecretMap, writer: ObservationWriter) -> None:
    for sector in range(i64(SECTORS)):
        ways: i64 = secret_map.blocks[sector]
        while ways:
            writer.count(
                layouts.DOORS, planes.BLOCKED_DOOR, CELLS * lowest(ways) + CORNER_SPOTS[sector]
            )
            ways &= ways - 1


def _write_rooms(rooms: list[int], wanted: list[int], writer: ObservationWriter) -> None:
    for room in range(i64(len(rooms))):
        writer.count(layouts.ROOM, room + 1, CORNER_SPOTS[rooms[room]])
    for colour in range(i64(len(wanted))):
        writer.flag(layouts.MISSION, True, CELLS * colour + CORNER_SPOTS[rooms[wanted[colour]]])


def _write_creatures(secret_map: SecretMap, writer: ObservationWriter) -> None:
    for creature in secret_map.creatures:
        spot = CORNER_SPOTS[creature.sector]
        target = i64(BOSS) if creature.is_boss() else creature.kind
        writer.count(layouts.TOKEN_PLACES, creature.sector + 1, creature.token)
        writer.add_one(layouts.CREATURES, CELLS * target + spot)
        planes.write_marks(creature.wounds, creature.stunned, creature.buffs(), spot, writer)
