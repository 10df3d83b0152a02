"""A few sectors for each sector, such as those that a move can reach, in one flat table."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

WIDEST: Final = 36  # the sectors within 3 steps of one in the open


@final
@mypyc_attr(acyclic=True)
class Reach:
    """Every row is as long as the longest, so the processor can foresee where a loop over it ends.

    Short rows are padded with numbers past the last sector. A map that is read through this table
    must therefore have `WIDEST` spare places, all of which hold zero.
    """

    def __init__(self, rows: list[list[int]]) -> None:
        self.size: i64 = len(rows)
        self.width: i64 = max([len(row) for row in rows])
        self.sectors = vec[i16]([0] * (self.size * self.width))
        self.span: i64 = 0  # the most by which the number of a sector and one in its row differ
        for sector, row in enumerate(rows):
            for slot in range(self.width):
                entry: i64 = row[slot] if slot < len(row) else self.size + slot
                self.sectors[sector * self.width + slot] = i16(entry)
                if entry < self.size:
                    self.span = max(self.span, max(entry - sector, sector - entry))

    def of(self, sector: i64) -> list[int]:
        row = self.sectors[sector * self.width : (sector + 1) * self.width]
        return [int(entry) for entry in row if i64(entry) < self.size]

    def includes(self, sector: i64, other: i64) -> bool:
        found: i64 = 0
        for slot in range(sector * self.width, (sector + 1) * self.width):
            found += i64(i64(self.sectors[slot]) == other)
        return found > 0

    def total(self, chances: vec[float], sector: i64) -> float:
        """The sum of a map over the row of `sector`."""
        sectors, total = self.sectors, 0.0
        for slot in range(sector * self.width, (sector + 1) * self.width):
            total += chances[i64(sectors[slot])]
        return total

    def total_and_highest(self, chances: vec[float], sector: i64) -> tuple[float, float]:
        sectors, total, highest = self.sectors, 0.0, 0.0
        for slot in range(sector * self.width, (sector + 1) * self.width):
            chance = chances[i64(sectors[slot])]
            total += chance
            highest = max(highest, chance)
        return total, highest
