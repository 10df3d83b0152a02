"""The five formats in which the game's community shares zones."""

import base64
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote
from xml.parsers import expat

from xenogym.envs.drawing.squares import column_number, square_name
from xenogym.envs.errors import quoted
from xenogym.envs.escape.model.zone_map import (
    MAX_SIDE,
    PRINTED_HEIGHT,
    PRINTED_WIDTH,
    Cell,
    Terrain,
)

SAFE, DANGEROUS, POD, HUMAN_START, ALIEN_START = Terrain
Codes = Mapping[str, Terrain | None]

# Codes for pods that were used or blocked in a saved game import as open pods.
DIGITS: Codes = {
    **{"0": None, "1": SAFE, "2": POD, "3": DANGEROUS, "4": POD},
    **{"8": ALIEN_START, "9": HUMAN_START},
}
LETTERS: Codes = {
    "b": None,
    "s": SAFE,
    "d": DANGEROUS,
    "e": POD,
    "a": ALIEN_START,
    "h": HUMAN_START,
}
SPACE_TYPES: Codes = {
    **{"0": None, "1": SAFE, "2": DANGEROUS, "3": POD, "4": POD},
    **{"5": HUMAN_START, "6": ALIEN_START, "8": POD},
}
XML_TAGS: Codes = {
    "safesector": SAFE,
    "dangeroussector": DANGEROUS,
    "escapehatchsector": POD,
    "humansector": HUMAN_START,
    "aliensector": ALIEN_START,
}
SHARE_CODE_BYTES = 81


class ZoneError(Exception):
    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place


@dataclass
class Draft:
    """A zone as read so far."""

    name: str = ""
    terrain: dict[Cell, Terrain] = field(default_factory=dict)
    pod_numbers: dict[int, Cell] = field(default_factory=dict)
    _listed: set[Cell] = field(default_factory=set)

    def put(self, cell: Cell, code: str, codes: Codes, place: str) -> None:
        if code.lower() not in codes:
            raise ZoneError(f"unknown code {quoted(code)}; expected {', '.join(codes)}", place)
        if not all(0 <= axis < MAX_SIDE for axis in cell):
            raise ZoneError(f"the cell lies outside the limit of {MAX_SIDE}x{MAX_SIDE}", place)
        if cell in self._listed:
            raise ZoneError(f"{square_name(cell)} is given twice", place)
        self._listed.add(cell)
        if terrain := codes[code.lower()]:
            self.terrain[cell] = terrain

    def put_pod(self, cell: Cell, number: int, place: str) -> None:
        if number in self.pod_numbers:
            holder = square_name(self.pod_numbers[number])
            raise ZoneError(f"there is already a pod {number}, on {holder}", place)
        self.put(cell, "pod", {"pod": POD}, place)
        self.pod_numbers[number] = cell


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are not blank, each with its number in the file."""
    lines = enumerate(text.split("\n"), start=1)
    return [(number, line.strip()) for number, line in lines if line]


def is_digit_row(line: str) -> bool:
    """It may have a slip or two in it."""
    cells = line.split()
    return len(cells) > 8 and sum(len(one) == 1 and one.isdigit() for one in cells) > len(cells) - 3


def read_digit_grid(text: str) -> Draft:
    (_, first), *rest = lines = numbered_lines(text)
    unnamed = is_digit_row(first)
    return _read_grid(Draft() if unnamed else Draft(first), lines if unnamed else rest, DIGITS)


def read_letter_grid(text: str) -> Draft:
    return _read_grid(Draft(), numbered_lines(text), LETTERS)


def _read_grid(draft: Draft, lines: list[tuple[int, str]], codes: Codes) -> Draft:
    for row, (number, line) in enumerate(lines[:PRINTED_HEIGHT]):
        cells = "".join(line.split())
        for column, code in enumerate(cells[: PRINTED_WIDTH + 1]):
            draft.put((column, row), code, codes, f"line {number}, {square_name((column, row))}")
        if len(cells) != PRINTED_WIDTH:
            raise ZoneError(f"{len(cells)} cells in a row of {PRINTED_WIDTH}", f"line {number}")
    if len(lines) != PRINTED_HEIGHT:
        cause = f"this format has {PRINTED_HEIGHT} rows, and the file has {len(lines)}"
        raise ZoneError(cause, f"line {lines[-1][0]}")
    return draft


def read_spaces_json(text: str) -> Draft:
    try:
        zone = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ZoneError(f"broken JSON: {error.msg.lower()}", place) from None
    except (RecursionError, ValueError):
        raise ZoneError("the JSON is nested too deeply, or holds a huge number") from None
    if not isinstance(zone, dict) or not isinstance(zone.get("spaces"), dict):
        raise ZoneError("a JSON zone is an object that holds an object named 'spaces'")
    draft = Draft(str(zone.get("name") or ""))
    for key, space in zone["spaces"].items():
        place = f"space {quoted(key)}"
        draft.put(
            _space_cell(space, place), str(space.get("type")).removesuffix(".0"), SPACE_TYPES, place
        )
    return draft


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key.lower() in values:
            raise ZoneError("it is given twice", f"key {quoted(key)}")
        values[key.lower()] = value
    return values


def _space_cell(space: Any, place: str) -> Cell:
    if not isinstance(space, dict):
        raise ZoneError("a space is an object with a row, a col and a type", place)
    letters, row = str(space.get("col")).upper(), str(space.get("row")).removesuffix(".0")
    if not re.fullmatch("[A-Z]{1,3}", letters) or not re.fullmatch("[0-9]{1,6}", row):
        raise ZoneError("a space needs letters for its 'col' and a number for its 'row'", place)
    return column_number(letters), int(row) - 1


def read_sector_xml(text: str) -> Draft:
    reader = _XmlReader()
    try:
        reader.parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = f"broken XML: {expat.ErrorString(error.code)}"
        raise ZoneError(cause, f"line {error.lineno}") from None
    return reader.draft


class _XmlReader:
    """Reads with expat itself, which gives line numbers and lets us refuse DTDs."""

    def __init__(self) -> None:
        self.draft = Draft()
        self.parser = expat.ParserCreate()
        self.parser.StartDoctypeDeclHandler = self._refuse_dtd
        self.parser.StartElementHandler = self._open
        self.parser.EndElementHandler = self._close
        self.parser.CharacterDataHandler = lambda text: self._text.append(text)
        self._tags: list[str] = []
        self._text: list[str] = []
        self._axes: dict[str, str] = {}

    def _place(self) -> str:
        return f"line {self.parser.CurrentLineNumber}"

    def _refuse_dtd(self, *_: object) -> None:
        raise ZoneError("XML with a DTD is not accepted", self._place())

    def _open(self, tag: str, _attributes: object) -> None:
        self._tags.append(tag.lower())
        self._text = []
        if self._tags[0] != "map" or len(self._tags) > 10:
            raise ZoneError(
                f"{quoted(tag)} has no place in a zone, which is a <map>", self._place()
            )

    def _close(self, tag: str) -> None:
        text = "".join(self._text).strip()
        match self._tags:
            case ["map", "name"] if self.draft.name:
                raise ZoneError("<name> is given twice", self._place())
            case ["map", "sectorlist", _, "x" | "y" as axis] if axis in self._axes:
                raise ZoneError(f"<{axis}> is given twice", self._place())
            case ["map", "name"]:
                self.draft.name = text
            case ["map", "sectorlist", _, axis]:
                self._axes[axis] = text
            case ["map", "sectorlist", _]:
                x, y = self._axes.pop("x", ""), self._axes.pop("y", "")
                if not all(re.fullmatch("[0-9]{1,6}", axis) for axis in (x, y)):
                    raise ZoneError("a sector needs whole numbers in <x> and <y>", self._place())
                self.draft.put((int(x), int(y)), tag, XML_TAGS, self._place())
        self._tags.pop()


def read_share_code(text: str) -> Draft:
    parts = text.rpartition("#")[2].rsplit(",", 2)
    if len(parts) != 3:
        raise ZoneError("a share code has three parts: name,cells,specials")
    draft, specials = Draft(unquote(parts[0])), list(parts[2].strip().lower())
    bits = "".join(f"{byte:08b}" for byte in _share_code_bytes(parts[1]))
    for number in range(PRINTED_WIDTH * PRINTED_HEIGHT):
        cell = divmod(number, PRINTED_HEIGHT)
        code = bits[2 * number : 2 * number + 2]
        if code != "11":
            draft.put(cell, code, {"00": None, "01": SAFE, "10": DANGEROUS}, square_name(cell))
        elif not specials:
            raise ZoneError("the list of special sectors ends too soon", square_name(cell))
        elif specials[0] in "1234":
            draft.put_pod(cell, int(specials.pop(0)), square_name(cell))
        else:
            draft.put(
                cell, specials.pop(0), {"h": HUMAN_START, "a": ALIEN_START}, square_name(cell)
            )
    if specials:
        raise ZoneError(f"{quoted(''.join(specials))} is left over in the special sectors")
    return draft


def _share_code_bytes(text: str) -> bytes:
    digits = unquote(text).strip().replace("-", "+").replace("_", "/")
    try:
        data = base64.b64decode(digits, validate=True)
    except ValueError:
        data = b""
    if len(data) != SHARE_CODE_BYTES:
        raise ZoneError(f"the cells of a share code are {SHARE_CODE_BYTES} bytes in base64")
    return data
