"""Writing a zone in our own format, and changing one sector of it."""

from dataclasses import replace

from xenogym.envs.drawing.squares import column_name, read_square
from xenogym.envs.errors import InputError, quoted
from xenogym.envs.escape.content.zone_files import parse_zone
from xenogym.envs.escape.content.zone_formats import ZoneError
from xenogym.envs.escape.content.zone_parser import SYMBOLS
from xenogym.envs.escape.model.zone_map import MAX_SIDE, Cell, ZoneMap

LEGEND = "# . none   o safe   x dangerous   H human start   A alien start   1-16 pod"
LETTERS = {kind: letter.upper() if letter in "ha" else letter for letter, kind in SYMBOLS.items()}


def symbols_of(zone: ZoneMap) -> dict[Cell, str]:
    pods = {cell: str(number) for number, cell in enumerate(zone.pods, 1)}
    return {cell: pods.get(cell) or LETTERS[kind] for cell, kind in zone.terrain.items()}


def zone_text(name: str, symbols: dict[Cell, str]) -> str:
    width, height = (1 + max(axis) for axis in zip(*symbols))
    rows = [[symbols.get((column, row), ".") for column in range(width)] for row in range(height)]
    lines = [LEGEND, f"name: {name.replace('#', '')}", f"size: {width}x{height}", ""]
    lines.append("     " + " ".join(map(column_name, range(width))) if width > 1 else "")
    lines += [f"{number:02} | {' '.join(row)}" for number, row in enumerate(rows, 1)]
    return "\n".join(lines) + "\n"


def with_sectors(zone: ZoneMap, changes: dict[str, object]) -> ZoneMap:
    """Each change is a sector's name, and its new symbol."""
    symbols = symbols_of(zone)
    for label, symbol in changes.items():
        if (cell := read_square(label)) is None or max(cell) >= MAX_SIDE:
            raise InputError(f"{quoted(label)} is not a sector, such as C03")
        if not (text := str(symbol).strip()).isdecimal() and text.lower() not in SYMBOLS:
            raise InputError(
                f"a sector is one of . o x H A or a pod's number, not {quoted(symbol)}"
            )
        symbols[cell] = text
    try:
        return replace(parse_zone(zone_text("", symbols), ""), name=zone.name)
    except ZoneError as error:
        raise InputError(error.cause) from None
