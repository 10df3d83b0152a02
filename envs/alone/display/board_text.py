"""The map and the sheets as text."""

from xenogym.envs.alone.display import play_text, sheet_text
from xenogym.envs.alone.display.card_words import (
    card_text,
    room_name,
    sector_name,
    timing_text,
    title,
)
from xenogym.envs.alone.display.map_layout import Spot, Tile, lay_out
from xenogym.envs.alone.model import components as printed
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
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, Knowledge
from xenogym.envs.core.engine.sentinels import NONE

WIDTH = 8
KEY = (
    "[revealed] (hidden) ?unseen  @ Hero  * lit  ! danger  + mine  ^>v< box  = stair  D door  "
    "# block  c h p s w creatures, B boss"
)


def board_text(known: Knowledge) -> str:
    public, hero = known.public, known.public.hero
    floors, tiles = lay_out(known)
    lines = [sheet_text.heading(public)]
    for floor, name in enumerate(floors):
        rows = [line for row in range(ROWS) for line in _row(tiles, floor, row)]
        if any(rows):
            lines += [f"{name}:", *"\n".join(rows).strip("\n").split("\n")]
    tracks = f"life {hero.life}, self-control {hero.self_control}, adrenaline {hero.adrenaline}"
    lines += [KEY, f"{sheet_text.character(public)}: {tracks}", sheet_text.experience(public)]
    lines += [*sheet_text.items(public), *sheet_text.missions(public), sheet_text.slots(public)]
    lines += play_text.lines(known)
    if isinstance(known, EvilKnowledge):
        lines += _hand(known)
    return "\n".join(lines)


def _hand(known: EvilKnowledge) -> list[str]:
    held = [(known.variant.cards[card], copies) for card, copies in sheet_text.hand(known).items()]
    return [
        f"{title(card.name)} x{copies} ({timing_text(card)}): {card_text(card)}"
        for card, copies in held
    ]


def _row(tiles: dict[Spot, Tile], floor: int, row: int) -> list[str]:
    sectors, passages = "", ""
    for column in range(COLUMNS):
        tile = tiles.get(Spot(floor, row, column))
        beside = tiles.get(Spot(floor, row, column + 1))
        below = tiles.get(Spot(floor, row + 1, column))
        sectors += _tile(tile) + _passage(tile, beside, EAST, "-")
        passages += _passage(tile, below, SOUTH, "|").center(WIDTH + 2) + " "
    return [sectors.rstrip(), passages.rstrip()]


def _tile(tile: Tile | None) -> str:
    if tile is None or tile.seen is None:
        return ("" if tile is None else "?").center(WIDTH + 2)
    seen = tile.seen
    fitting = room_name(seen.room)[:3] if seen.room != NONE else " ^>v<"[seen.box + 1].strip()
    marks = "@" * tile.has_hero + "*" * seen.lit + "!" * seen.danger + "+" * seen.mine
    beasts = "".join(
        "B" if glimpse.is_boss else printed.KINDS[glimpse.kind][0] for glimpse in seen.creatures
    )
    inside = "=" * (seen.stair == WEST) + fitting + marks + beasts + "=" * (seen.stair == EAST)
    return ("[{}]" if tile.is_revealed else "({})").format(inside.center(WIDTH))


def _passage(tile: Tile | None, neighbour: Tile | None, direction: int, mark: str) -> str:
    for side, way in ((tile, direction), (neighbour, direction ^ 2)):
        seen = side.seen if side else None
        if seen and has(seen.exits, way) and seen.stair != way:
            return "#" if has(seen.blocks, way) else "D" if has(seen.doors, way) else mark
    return " "


def station_text(station: Station, rooms: list[int]) -> str:
    """The whole station in a line. Each digit adds 1, 2, 4 and 8 for exits north to west."""
    digits = "".join(f"{exits:X}" for exits in station.exits)
    rows = [digits[start : start + COLUMNS] for start in range(0, len(digits), COLUMNS)]
    exits = (
        f"{' '.join(rows[: FLOOR // COLUMNS])} below and {' '.join(rows[FLOOR // COLUMNS :])} above"
    )
    named = ", ".join(f"{room_name(room)} {sector_name(site)}" for room, site in enumerate(rooms))
    boxes = ", ".join(
        f"{sector_name(box)} {DIRECTIONS[way]}" for box, way in sorted(station.blueprint.boxes)
    )
    return f"the exits are {exits}. Rooms: {named}. Boxes: {boxes}."
