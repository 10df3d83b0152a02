"""The number of players that are expected on each sector."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.inference.distribution import NOBODY_THERE, Distribution, listed
from xenogym.envs.escape.inference.ranking import Ranking
from xenogym.envs.escape.inference.sector_maps import blank
from xenogym.envs.escape.model.reach import Reach


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Density:
    """A sum of distributions as a plain map, in which any sector is quick to look up.

    It is large, so it serves for one turn and no belief keeps it.
    """

    def __init__(self, size: i64) -> None:
        self.chances = blank(size)
        self.size = size
        # All that is above zero lies in `range(_start, _stop)`.
        self._start = size
        self._stop: i64 = 0
        self._listed: Distribution | None = NOBODY_THERE
        self.is_one_map = False  # If so, `listed` gives that very map, with all that it has kept.

    def __getitem__(self, sector: i64) -> float:
        return self.chances[sector]

    def is_empty(self) -> bool:
        return self._stop == 0

    def add(self, addend: Distribution, weight: float) -> None:
        if addend.count > 0 and weight > 0.0:
            is_one_map = weight == 1.0 and self.is_empty()
            addend.add_to(self.chances, weight)
            self._cover(addend, 0)
            if is_one_map:
                self._listed, self.is_one_map = addend, True

    def add_within_reach(
        self, players: Distribution, reach: Reach, sign: float, least: float
    ) -> None:
        """Count the players on each sector, if more than `least`, on all that they can reach."""
        totals, targets, width = self.chances, reach.sectors, reach.width
        for index in range(players.count):
            if players.chances[index] > least:
                first, chance = i64(players.sectors[index]) * width, players.chances[index] * sign
                for slot in range(first, first + width):
                    totals[i64(targets[slot])] += chance
        self.tidy_after(players, reach)

    def tidy_after(self, origins: Distribution, reach: Reach) -> None:
        """Call this after adding to `chances` through the rows that `reach` has for `origins`."""
        chances = self.chances
        for spare in range(self.size, self.size + reach.width):
            chances[spare] = 0.0
        if origins.count > 0:
            self._cover(origins, reach.span)

    def _cover(self, added: Distribution, margin: i64) -> None:
        first, last = i64(added.sectors[0]), i64(added.sectors[added.count - 1])
        self._start = min(self._start, max(first - margin, 0))
        self._stop = max(self._stop, min(last + margin + 1, self.size))
        self._listed, self.is_one_map = None, False

    def listed(self) -> Distribution:
        if self._listed is None:
            self._listed = listed(self.chances, self._start, self._stop)
        return self._listed

    def hotspots(self) -> Ranking:
        return self.listed().hotspots()

    def plane(self) -> bytearray:
        return self.listed().plane(self.size)
