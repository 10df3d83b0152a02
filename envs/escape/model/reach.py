"""A few sectors for each sector, such as those that a move can reach."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u16


@final
@mypyc_attr(acyclic=True)
class Reach:
    """`rows` has those of each sector, in a form that compiled code reads without objects."""

    def __init__(self, rows: list[list[int]]) -> None:
        self.rows = vec[vec[u16]]([vec[u16](row) for row in rows])
        self.span: i64 = 0  # the most by which the number of a sector and one in its row differ
        for sector, row in enumerate(rows):
            for entry in row:
                self.span = max(self.span, abs(entry - sector))

    def includes(self, sector: i64, other: i64) -> bool:
        return u16(other) in self.rows[sector]
