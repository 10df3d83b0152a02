"""Evil's maps, which hold the true station."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.encoding import board_layouts, planes
from xenogym.envs.alone.encoding.maps import WIDE, Maps
from xenogym.envs.alone.encoding.planes import ToldMaps
from xenogym.envs.alone.encoding.shortcuts import add, put
from xenogym.envs.alone.model.components import BOSS, RED
from xenogym.envs.alone.model.geometry import CELLS, SECTORS, lowest
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.secret_map import NO_BLOCKS, SecretMap
from xenogym.envs.core.engine.layout import FULL
from xenogym.envs.core.engine.writer import ObservationWriter


@final
@mypyc_attr(acyclic=True)
class KeptMaps:
    """Those of Evil's maps that need not be written again at each decision."""

    def __init__(self, known: EvilKnowledge, maps: Maps) -> None:
        self._rooms = known.map.rooms
        self.station = bytearray(maps.station.size)
        _write_station(known.map.station, maps, self.station, -maps.station.offset)
        _write_rooms(known, maps, self.station, -maps.station.offset)
        self.told = ToldMaps(known.notebook, maps, _spots(known.map, maps))

    def holds_for(self, known: EvilKnowledge, maps: Maps) -> bool:
        """The list of the rooms is replaced by a swap, and with the station."""
        has_same_rooms = self._rooms is known.map.rooms
        return has_same_rooms and self.told.holds_for(known.notebook, _spots(known.map, maps))


def _spots(secret_map: SecretMap, maps: Maps) -> bytes:
    """Any origin will do until the Hero is placed, since his notebook is empty."""
    return maps.spots_by_origin[max(secret_map.origin, 0)]


def write(known: EvilKnowledge, maps: Maps, kept: KeptMaps, writer: ObservationWriter) -> None:
    secret_map, public = known.map, known.public
    writer.paste(maps.station, kept.station)
    kept.told.write(writer)
    _write_tokens(secret_map, public.progress.rooms[RED], maps, writer.data, writer.start)
    _write_creatures(secret_map, maps, writer)
    if known.notebook.sightings:
        planes.write_sight(known.notebook, public.clock, maps, kept.told.spots, writer)


def _write_station(station: Station, maps: Maps, data: bytearray, start: i64) -> None:
    passages = station.passages
    for way in range(i64(4)):
        at, exits = start + maps.size * way, passages.leading(way)
        doors = (station.rooms & exits) | passages.ahead(station.rooms, way ^ 2)
        _write_sectors(exits, maps, data, at + maps.exits.offset)
        _write_sectors(doors, maps, data, at + maps.doors.offset)
    _write_sectors(passages.stairs, maps, data, start + maps.stairs.offset)
    for sector, direction in station.blueprint.boxes:
        put(data, start + maps.sector_spots[sector], maps.box, direction + 1)


def _write_rooms(known: EvilKnowledge, maps: Maps, data: bytearray, start: i64) -> None:
    rooms, spots = known.map.rooms, maps.sector_spots
    for room, sector in enumerate(rooms):
        put(data, start + spots[sector], maps.room, room + 1)
    if maps is WIDE:
        for colour, room in enumerate(known.public.progress.rooms):
            put(data, start + CELLS * colour + spots[rooms[room]], board_layouts.MISSION, FULL)


def _write_sectors(sectors: i64, maps: Maps, data: bytearray, first: i64) -> None:
    while sectors:
        data[first + maps.sector_spots[lowest(sectors)]] = 1
        sectors &= sectors - 1


def _write_tokens(
    secret_map: SecretMap, final_room: i64, maps: Maps, data: bytearray, start: i64
) -> None:
    _write_sectors(secret_map.lit, maps, data, start + maps.light.offset)
    _write_sectors(secret_map.danger, maps, data, start + maps.danger.offset)
    _write_sectors(secret_map.mines, maps, data, start + maps.mine.offset)
    if secret_map.blocks is not NO_BLOCKS:
        _write_blocks(secret_map.blocks, maps, data, start)
    if secret_map.sabotage:
        at = start + maps.sector_spots[secret_map.rooms[final_room]]
        put(data, at, maps.sabotage, secret_map.sabotage)


def _write_blocks(blocks: bytes, maps: Maps, data: bytearray, start: i64) -> None:
    for sector in range(i64(SECTORS)):
        ways: i64 = blocks[sector]
        while ways:
            at = start + maps.size * lowest(ways) + maps.sector_spots[sector]
            put(data, at, maps.doors, planes.BLOCKED_DOOR)
            ways &= ways - 1


def _write_creatures(secret_map: SecretMap, maps: Maps, writer: ObservationWriter) -> None:
    data, start = writer.data, writer.start
    for one in secret_map.creatures:
        spot: i64 = maps.sector_spots[one.sector]
        target = i64(BOSS) if one.is_boss() else one.kind
        add(data, start + maps.size * target + spot, maps.creatures)
        if one.wounds or one.stunned or one.buffs():
            planes.write_marks(one.wounds, one.stunned, one.buffs(), maps, spot, writer)
