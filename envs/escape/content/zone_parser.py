"""Our own zone format: a few `key: value` lines, then a grid. See docs/zones.md."""

import re

from xenogym.envs.drawing.squares import column_name, square_name
from xenogym.envs.errors import quoted, unknown
from xenogym.envs.escape.content.zone_formats import Codes, Draft, ZoneError, numbered_lines
from xenogym.envs.escape.model.zone_map import MAX_SIDE, Terrain

KEYS = ("name", "size", "version")
SYMBOLS: Codes = {
    ".": None,
    "o": Terrain.SAFE,
    "x": Terrain.DANGEROUS,
    "h": Terrain.HUMAN_START,
    "a": Terrain.ALIEN_START,
}


def read_own_format(text: str) -> Draft:
    header: dict[str, str] = {}
    rows: list[tuple[str, list[str]]] = []
    for number, line in numbered_lines(text):
        place, content = f"line {number}", re.split(r"(?:^|\s)#", line, maxsplit=1)[0]
        if ":" in content:
            _read_key(header, content, place)
        elif content and (rows or not _is_column_heading(content)):
            rows.append((place, _cells(content, len(rows), place)))
    if not rows:
        raise ZoneError("there is no grid of sectors")
    _check_size(header, rows)
    draft = Draft(header.get("name", ""))
    for row, (place, cells) in enumerate(rows):
        for column, code in enumerate(cells):
            cell = (column, row)
            if re.fullmatch("[1-9][0-9]?", code):
                draft.put_pod(cell, int(code), f"{place}, {square_name(cell)}")
            else:
                draft.put(cell, code, SYMBOLS, f"{place}, {square_name(cell)}")
    return draft


def _read_key(header: dict[str, str], line: str, place: str) -> None:
    key, _, value = (part.strip() for part in line.partition(":"))
    key = key.lower()
    if key not in KEYS:
        raise ZoneError(unknown("key", key, KEYS), place)
    if key in header:
        raise ZoneError(f"{key} is given twice", place)
    if key == "version" and value != "1":
        raise ZoneError(f"this xenogym reads zones of version 1, not {quoted(value)}", place)
    if key == "size" and not re.fullmatch(
        r"[0-9]{1,6}\s*[xX\N{MULTIPLICATION SIGN}]\s*[0-9]{1,6}", value
    ):
        raise ZoneError(f"size is columns x rows, such as 23x14, not {quoted(value)}", place)
    header[key] = value


def _is_column_heading(line: str) -> bool:
    names = line.upper().split(maxsplit=MAX_SIDE)[:MAX_SIDE]
    return len(names) > 1 and names == [column_name(column) for column in range(len(names))]


def _cells(line: str, row: int, place: str) -> list[str]:
    """Split a row, dropping its label. The label ends in `|`, which tells it from a pod."""
    label, bar, rest = line.partition("|")
    if bar and label.strip().lstrip("0") != str(row + 1):
        raise ZoneError(f"this is row {row + 1}, but it is labelled {quoted(label.strip())}", place)
    cells = (rest if bar else line).split(maxsplit=MAX_SIDE)
    if row >= MAX_SIDE or len(cells) > MAX_SIDE:
        raise ZoneError(f"the zone is over the limit of {MAX_SIDE}x{MAX_SIDE}", place)
    return cells


def _check_size(header: dict[str, str], rows: list[tuple[str, list[str]]]) -> None:
    width, height = len(rows[0][1]), len(rows)
    if "size" in header:
        width, height = map(int, re.findall("[0-9]+", header["size"]))
    for place, cells in rows:
        if len(cells) != width:
            raise ZoneError(
                f"{len(cells)} cells in a row of {width}; put spaces between them", place
            )
    if len(rows) != height:
        raise ZoneError(f"the size says {height} rows, but there are {len(rows)}", rows[-1][0])
