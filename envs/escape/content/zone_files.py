"""Reading a zone from a file in any known format, told apart by content."""

import math
import re
from collections.abc import Callable
from pathlib import Path

from xenogym.envs.drawing.squares import square_name
from xenogym.envs.errors import InputError
from xenogym.envs.escape.content import zone_formats as formats
from xenogym.envs.escape.content.zone_formats import Draft, ZoneError
from xenogym.envs.escape.content.zone_parser import read_own_format
from xenogym.envs.escape.model.zone_map import MAX_PODS, STARTS, Cell, Terrain, ZoneMap, cell_centre
from xenogym.envs.files.text import read_text

MAX_NAME = 60
# The name before it may begin like JSON or XML, as the editor's default of `[map name]` does.
END_OF_SHARE_CODE = re.compile(r",[\w+/=%-]{80,400},\s*\w*$")
LETTER_ROW = re.compile(r"\s*([bsdeah]\s*){8}", re.IGNORECASE)


def read_zone(path: Path) -> ZoneMap:
    text = read_text(path)
    try:
        return parse_zone(text, path.stem)
    except ZoneError as error:
        place = f", {error.place}" if error.place else ""
        raise InputError(f"{path}{place}: {error.cause}") from None


def parse_zone(text: str, fallback_name: str) -> ZoneMap:
    return _finish(_parse(text), fallback_name)


def _parse(text: str) -> Draft:
    content = text.strip()
    if not content:
        raise ZoneError("the file is empty")
    if "\n" not in content and END_OF_SHARE_CODE.search(content[-1000:]):
        return formats.read_share_code(content)
    if content.startswith(("{", "[")):
        return formats.read_spaces_json(text)
    if content.startswith("<"):
        return formats.read_sector_xml(content)
    if "\n" not in content and content.count(",") >= 1:
        return formats.read_share_code(content)
    lines = [line for line in content[:2000].split("\n") if line.strip()]
    if _is_most(formats.is_digit_row, lines) and not content.startswith("#"):
        return formats.read_digit_grid(text)
    if _is_most(LETTER_ROW.match, lines):
        return formats.read_letter_grid(text)
    return read_own_format(text)


def _is_most(is_row: Callable[[str], object], lines: list[str]) -> bool:
    """No one row decides the format, so that a slip in any of them is named for what it is."""
    return 2 * sum(bool(is_row(line)) for line in lines) >= len(lines)


def _finish(draft: Draft, fallback_name: str) -> ZoneMap:
    """Number the pods and check that the zone can be played."""
    for start in STARTS:
        if start not in draft.terrain.values():
            raise ZoneError(f"the zone has no {start.value}")
    name = "".join(filter(str.isprintable, " ".join((draft.name or fallback_name).split())))
    terrain = dict(sorted(draft.terrain.items(), key=lambda entry: entry[0]))
    zone_map = ZoneMap(name[:MAX_NAME], terrain, _pods_in_order(draft))
    walkable = (Terrain.SAFE, Terrain.DANGEROUS, Terrain.POD)
    near_a_pod = zone_map.reachable(list(zone_map.pods), *walkable)
    for cell in zone_map.cells(Terrain.HUMAN_START):
        if cell not in near_a_pod:
            raise ZoneError("no pod can be reached from this human start", square_name(cell))
    return zone_map


def _pods_in_order(draft: Draft) -> tuple[Cell, ...]:
    pods = [cell for cell, terrain in draft.terrain.items() if terrain is Terrain.POD]
    if not 1 <= len(pods) <= MAX_PODS:
        raise ZoneError(f"a zone needs from 1 to {MAX_PODS} pods, and this one has {len(pods)}")
    if not draft.pod_numbers:
        return _clockwise(pods)
    for number in range(1, max(draft.pod_numbers) + 1):
        if number not in draft.pod_numbers:
            raise ZoneError(f"there is a pod {max(draft.pod_numbers)} but no pod {number}")
    return tuple(cell for _, cell in sorted(draft.pod_numbers.items()))


def _clockwise(pods: list[Cell]) -> tuple[Cell, ...]:
    """Around the pods' centre, starting due west; the nearer first where two are in line."""
    centres = {pod: cell_centre(pod) for pod in pods}
    middle_x, middle_y = (sum(axis) / len(pods) for axis in zip(*centres.values()))

    def bearing(pod: Cell) -> tuple[float, float]:
        west, north = middle_x - centres[pod][0], middle_y - centres[pod][1]
        degrees = round(math.degrees(math.atan2(north, west)), 6) % 360
        return degrees, math.hypot(west, north)

    return tuple(sorted(pods, key=bearing))
