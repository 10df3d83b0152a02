"""The number of players that are expected on each sector."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr, u16

from xenogym.envs.escape.inference.distribution import NOBODY_THERE, Distribution, listed
from xenogym.envs.escape.inference.planes import draw_list, draw_map, draw_some
from xenogym.envs.escape.inference.ranking import Ranking
from xenogym.envs.escape.inference.sector_maps import blank, total_and_highest_at, total_at, wipe
from xenogym.envs.escape.model.reach import Reach

MOST_SPARES: Final = 12


@final
@mypyc_attr(acyclic=True)
class BlankMaps:
    """Plain maps of one size that are free for reuse. They hold only zeros, and so no secrets."""

    def __init__(self, size: i64) -> None:
        self.size = size
        self._spares = vec[vec[float]]([vec[float]() for _ in range(MOST_SPARES)])
        self._count: i64 = 0

    def take(self) -> vec[float]:
        if self._count == 0:
            return blank(self.size)
        self._count -= 1
        return self._spares[self._count]

    def give_back(self, zeros: vec[float]) -> None:
        if self._count < MOST_SPARES:
            self._spares[self._count] = zeros
            self._count += 1


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Density:
    """A sum of distributions as a plain map, in which any sector is quick to look up.

    It serves for one turn, and then its map is wiped and reused. That costs far less than a new
    map, but it means that `chances` must never be kept apart from its density.
    """

    def __init__(self, blanks: BlankMaps) -> None:
        self.chances = blanks.take()
        self._blanks = blanks
        # All that is not zero lies in `range(_start, _stop)`.
        self._start = blanks.size
        self._stop: i64 = 0
        self._listed: Distribution | None = NOBODY_THERE
        self.is_one_map = False  # If so, `listed` gives that very map, with all that it has kept.
        # If it is one whole map with just one more added to it, these are the two.
        self._under = self._over = NOBODY_THERE

    def __del__(self) -> None:
        wipe(self.chances, self._start, self._stop)
        self._blanks.give_back(self.chances)

    def __getitem__(self, sector: i64) -> float:
        return self.chances[sector]

    def add(self, addend: Distribution, weight: float) -> None:
        if addend.total > 0.0 and weight > 0.0:
            is_one_map = weight == 1.0 and self._stop == 0
            under = self._listed if self.is_one_map else None
            self.prepare_for(addend, 0)
            addend.add_to(self.chances, weight)
            if is_one_map:
                self._listed, self.is_one_map = addend, True
            elif under is not None:
                self._under, self._over = under, addend

    def add_within_reach(
        self, players: Distribution, reach: Reach, sign: float, least: float
    ) -> None:
        """Count the players of each sector, if above `least`, on all that they can reach.

        A negative `sign` can leave values below zero, so such a density must not be `listed`.
        """
        self.prepare_for(players, reach.span)
        _add_to_rows(self.chances, reach.rows, players.sectors, players.chances, sign, least)

    def prepare_for(self, addend: Distribution, span: i64) -> None:
        """Call this before adding to sectors whose numbers are within `span` of the addend's."""
        if addend.total > 0.0:
            start, stop = addend.bounds(span, len(self.chances))
            self._start, self._stop = min(self._start, start), max(self._stop, stop)
            self._listed, self.is_one_map = None, False
            self._under = self._over = NOBODY_THERE

    def total_within(self, reach: Reach, sector: i64) -> float:
        return total_at(self.chances, reach.rows[sector])

    def total_and_highest_within(self, reach: Reach, sector: i64) -> tuple[float, float]:
        return total_and_highest_at(self.chances, reach.rows[sector])

    def listed(self) -> Distribution:
        if self._listed is None:
            self._listed = listed(self.chances, self._start, self._stop)
        return self._listed

    def hotspots(self) -> Ranking:
        return self.listed().hotspots()

    def draw(self, data: bytearray, at: i32) -> None:
        """Draw it on the blank plane that begins at `data[at]`."""
        if self._over is not NOBODY_THERE:
            self._under.draw(data, at, len(self.chances))
            draw_some(data, at, self.chances, self._over.sectors, len(self._over.chances))
        elif self._listed is None:
            draw_map(data, at, self.chances, u16(self._start), u16(self._stop))
        elif self.is_one_map:
            self._listed.draw(data, at, len(self.chances))
        else:
            draw_list(data, at, self._listed.sectors, self._listed.chances)


def _add_to_rows(
    totals: vec[float],
    rows: vec[vec[u16]],
    origins: vec[u16],
    chances: vec[float],
    sign: float,
    least: float,
) -> None:
    assert len(totals) > 0 and len(rows) > 0
    for origin, chance in zip(origins, chances):
        if chance > least:
            amount = chance * sign
            for sector in rows[i64(origin)]:
                totals[i64(sector)] += amount
