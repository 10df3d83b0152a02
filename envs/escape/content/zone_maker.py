"""Drawing new zones: mirrored, with the starts on the middle column and pods near the rim."""

from xenogym.envs.core import MapMaker, Rng
from xenogym.envs.escape.content.zone_writer import symbols_of, zone_text
from xenogym.envs.escape.model.zone_map import STARTS, Cell, Terrain, ZoneMap

WIDTHS = [15, 17, 19, 21, 23]  # Only an odd number of columns can be mirrored.
HEIGHTS = [10, 11, 12, 13, 14]
NONE, SAFE, DANGEROUS = ".", "o", "x"
OPEN = (Terrain.SAFE, Terrain.DANGEROUS)
NEAREST_POD = 5  # steps from the humans' start


class ZoneMaker(MapMaker):
    option = "zone"
    suffix = ".txt"

    def new(self, rng: Rng) -> str:
        width, height = rng.choice(WIDTHS), rng.choice(HEIGHTS)
        middle, safe = width // 2, 0.1 + 0.55 * rng.random()
        half = {
            (column, row): SAFE if rng.random() < safe else DANGEROUS
            for column in range(middle + 1)
            for row in range(height)
        }
        for _ in range(int(len(half) * (0.03 + 0.04 * rng.random()))):
            _dig_wall(half, rng)
        half[0, 0] = half[0, height - 1] = NONE
        # The farther north the humans' wall stands and the longer it is, the more lead they have.
        wall = 2 + rng.below(height // 2)
        half |= {(middle - out, wall): NONE for out in range(1 + rng.below(middle - 2))}
        half |= {(middle, rng.below(wall)): "A", (middle, wall + 1 + rng.below(2)): "H"}
        symbols = half | {(width - 1 - column, row): one for (column, row), one in half.items()}
        upper, lower = rng.below(height // 2), height - 1 - rng.below(3)
        for pods, row in ((("1", "2"), upper), (("4", "3"), lower)):
            column = 1 + rng.below(3)
            symbols[column, row], symbols[width - 1 - column, row] = pods
        return zone_text("Generated", symbols)

    def changed(self, content: ZoneMap, rng: Rng) -> str:
        """A zone that is mirrored stays so."""
        symbols = symbols_of(content)
        last = max(column for column, _ in symbols)
        changes = rng.choice([_repaint, _repaint, _wall_off, _open_up, _shift])(content, rng)
        if all(
            kind is content.terrain.get((last - c, r)) for (c, r), kind in content.terrain.items()
        ):
            twins = {symbols[c, r]: symbols[last - c, r] for c, r in symbols}
            changes |= {(last - c, r): twins.get(one, one) for (c, r), one in changes.items()}
        return zone_text(content.name, symbols | changes)

    def is_sensible(self, content: ZoneMap) -> bool:
        """Everyone can get everywhere, and no pod is a stroll away or has only one way in."""
        starts = content.cells(*STARTS)
        everywhere = set(content.cells(*OPEN, Terrain.POD))
        if not all(content.reachable([start], *OPEN) >= everywhere for start in starts):
            return False
        near = set(content.cells(Terrain.HUMAN_START))
        for _ in range(NEAREST_POD - 1):
            near |= {beside for cell in near for beside in content.neighbours(cell)}
        has_room = all(len(content.neighbours(cell)) >= 2 for cell in (*content.pods, *starts))
        return has_room and near.isdisjoint(content.pods)


def _dig_wall(symbols: dict[Cell, str], rng: Rng) -> None:
    """Walls of two to four sectors look built, where single ones look like noise."""
    column, row = rng.choice(list(symbols))
    right, down = rng.choice([(1, 0), (0, 1)])
    line = [(column + step * right, row + step * down) for step in range(2 + rng.below(3))]
    symbols.update({cell: NONE for cell in line if cell in symbols})


def _repaint(zone: ZoneMap, rng: Rng) -> dict[Cell, str]:
    """Some sectors of one neighbourhood all turn safe, or all dangerous."""
    centre, symbol = rng.choice(zone.cells(*OPEN)), rng.choice([SAFE, DANGEROUS])
    around = [cell for cell in zone.neighbours(centre) if zone.terrain[cell] in OPEN]
    return {centre: symbol} | {cell: symbol for cell in around if rng.random() < 0.4}


def _wall_off(zone: ZoneMap, rng: Rng) -> dict[Cell, str]:
    return {rng.choice(zone.cells(*OPEN)): NONE}


def _open_up(zone: ZoneMap, rng: Rng) -> dict[Cell, str]:
    width, height = (1 + max(axis) for axis in zip(*zone.terrain))
    cells = [(column, row) for column in range(width) for row in range(height)]
    walls = [cell for cell in cells if cell not in zone.terrain and zone.neighbours(cell)]
    return {rng.choice(walls): DANGEROUS} if walls else {}


def _shift(zone: ZoneMap, rng: Rng) -> dict[Cell, str]:
    """A pod or a start changes places with a sector beside it."""
    cell, symbols = rng.choice(zone.cells(Terrain.POD, *STARTS)), symbols_of(zone)
    around = [beside for beside in zone.neighbours(cell) if zone.terrain[beside] in OPEN]
    if zone.terrain[cell] in STARTS:  # Off the middle column, mirroring would make two of it.
        around = [beside for beside in around if beside[0] == cell[0]]
    other = rng.choice(around or [cell])
    return {cell: symbols[other], other: symbols[cell]}
