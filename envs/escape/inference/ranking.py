"""The likeliest sectors of a map."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from xenogym.envs.escape.inference.sector_maps import NO_CHANCES, NO_SECTORS


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Ranking:
    """Up to `most` of the first `count` sectors, the likeliest first. Equals keep their order."""

    def __init__(self, sectors: vec[i16], chances: vec[float], count: i64, most: i64) -> None:
        kept = min(count, most)
        self.count = kept
        self.sectors = best_sectors = NO_SECTORS[:kept]
        self.chances = best = NO_CHANCES[:kept]
        last: i64 = -1
        to_beat = 0.0
        for index in range(count):
            chance = chances[index]
            if chance > to_beat:
                rank = last = min(last + 1, kept - 1)
                while rank > 0 and best[rank - 1] < chance:
                    best[rank] = best[rank - 1]
                    best_sectors[rank] = best_sectors[rank - 1]
                    rank -= 1
                best[rank] = chance
                best_sectors[rank] = sectors[index]
                to_beat = best[kept - 1]

    def sector(self, rank: i64) -> i64:
        return i64(self.sectors[rank])
