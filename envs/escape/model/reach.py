"""A few sectors for each sector, such as those that a move can reach, in one flat table."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Reach:
    """The row of a sector is `sectors[starts[sector] : starts[sector + 1]]`."""

    def __init__(self, rows: list[list[int]]) -> None:
        self.sectors = vec[i16]([i16(entry) for row in rows for entry in row])
        self.starts = vec[i32]([0] * (len(rows) + 1))
        self.span: i64 = 0  # the most by which the number of a sector and one in its row differ
        for sector, row in enumerate(rows):
            self.starts[sector + 1] = self.starts[sector] + i32(len(row))
            for entry in row:
                self.span = max(self.span, abs(entry - sector))

    def of(self, sector: i64) -> list[int]:
        row = self.sectors[i64(self.starts[sector]) : i64(self.starts[sector + 1])]
        return [int(entry) for entry in row]

    def includes(self, sector: i64, other: i64) -> bool:
        for slot in range(i64(self.starts[sector]), i64(self.starts[sector + 1])):
            if i64(self.sectors[slot]) == other:
                return True
        return False

    def total(self, chances: vec[float], sector: i64) -> float:
        """The sum of a plain map over the row of `sector`."""
        total = 0.0
        for slot in range(i64(self.starts[sector]), i64(self.starts[sector + 1])):
            total += chances[i64(self.sectors[slot])]
        return total

    def total_and_highest(self, chances: vec[float], sector: i64) -> tuple[float, float]:
        total = highest = 0.0
        for slot in range(i64(self.starts[sector]), i64(self.starts[sector + 1])):
            chance = chances[i64(self.sectors[slot])]
            total += chance
            highest = max(highest, chance)
        return total, highest
