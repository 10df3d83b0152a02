"""The map and the sheets as text."""

from xenogym.envs.alone.display import sheet_text
from xenogym.envs.alone.display.card_words import (
    card_text,
    room_name,
    sector_name,
    timing_text,
    title,
)
from xenogym.envs.alone.display.map_layout import Spot, Tile, chart
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.model.geometry import (
    COLUMNS,
    DIRECTIONS,
    EAST,
    FLOOR,
    ROWS,
    SOUTH,
    WEST,
    has,
)
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.notebook import Sighting

WIDTH = 8
KEY = (
    "[revealed] (hidden) ?unseen  @ Hero  * lit  ! danger  + mine  ^>v< box  = stair  D door  "
    "# block  c h p s w creatures, B boss"
)


def board_text(known: Knowledge) -> str:
    play, hero = known.play, known.play.hero
    floors, tiles = chart(known)
    lines = [sheet_text.heading(play)]
    for floor, name in enumerate(floors):
        rows = [line for row in range(ROWS) for line in _row(tiles, floor, row)]
        if any(rows):
            lines += [f"{name}:", *"\n".join(rows).strip("\n").split("\n")]
    tracks = f"life {hero.life}, self-control {hero.self_control}, adrenaline {hero.adrenaline}"
    lines += [KEY, f"{sheet_text.character(play)}: {tracks}", sheet_text.experience(play)]
    lines += [*sheet_text.items(play), *sheet_text.missions(play), sheet_text.slots(play)]
    for number, copies in sheet_text.hand(known).items():
        card = play.rules.cards[number]
        lines.append(f"{title(card.name)} x{copies} ({timing_text(card)}): {card_text(card)}")
    return "\n".join(lines)


def _row(tiles: dict[Spot, Tile], floor: int, row: int) -> list[str]:
    sectors, passages = "", ""
    for column in range(COLUMNS):
        tile = tiles.get(Spot(floor, row, column))
        beside, below = (
            tiles.get(Spot(floor, row, column + 1)),
            tiles.get(Spot(floor, row + 1, column)),
        )
        sectors += _tile(tile) + _passage(tile, beside, EAST, "-")
        passages += _passage(tile, below, SOUTH, "|").center(WIDTH + 2) + " "
    return [sectors.rstrip(), passages.rstrip()]


def _tile(tile: Tile | None) -> str:
    if tile is None or tile.seen is None:
        return ("" if tile is None else "?").center(WIDTH + 2)
    seen = tile.seen
    place = room_name(seen.room)[:3] if seen.room != NONE else " ^>v<"[seen.box + 1].strip()
    marks = "@" * tile.has_hero + "*" * seen.lit + "!" * seen.danger + "+" * seen.mine
    beasts = "".join("B" if one.is_boss else printed.KINDS[one.kind][0] for one in seen.creatures)
    inside = "=" * (seen.stair == WEST) + place + marks + beasts + "=" * (seen.stair == EAST)
    return ("[{}]" if tile.is_revealed else "({})").format(inside.center(WIDTH))


def _passage(tile: Tile | None, other: Tile | None, direction: int, mark: str) -> str:
    sides: list[tuple[Sighting, int]] = [
        (one.seen, way)
        for one, way in ((tile, direction), (other, direction ^ 2))
        if one and one.seen
    ]
    for seen, way in sides:
        if has(seen.exits, way) and seen.stair != way:
            return "#" if has(seen.blocks, way) else "D" if has(seen.doors, way) else mark
    return " "


def plan_text(station: Station, rooms: list[int]) -> str:
    """The whole station in a line. Each digit adds 1, 2, 4 and 8 for exits north to west."""
    digits = "".join(f"{exits:X}" for exits in station.exits)
    rows = [digits[start : start + COLUMNS] for start in range(0, len(digits), COLUMNS)]
    exits = (
        f"{' '.join(rows[: FLOOR // COLUMNS])} below and {' '.join(rows[FLOOR // COLUMNS :])} above"
    )
    named = ", ".join(f"{room_name(room)} {sector_name(one)}" for room, one in enumerate(rooms))
    boxes = ", ".join(
        f"{sector_name(one)} {DIRECTIONS[way]}" for one, way in sorted(station.plan.boxes)
    )
    return f"the exits are {exits}. Rooms: {named}. Boxes: {boxes}."
