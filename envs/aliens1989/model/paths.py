"""The cheapest ways across one map, in Actions."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR

WAYS: Final = 8  # out of a square, one in each direction


@final
@mypyc_attr(acyclic=True)
class Paths:
    """Every square that a piece stands on needs a search of its own, so these use no heap.

    Args:
        steps: For each square and then each direction, the square that a step leads to.
        entry: What it costs to enter each square.
    """

    def __init__(self, steps: vec[i16], entry: bytes) -> None:
        self._size: i64 = len(entry)
        self._steps = steps
        self._entry = entry
        self._ways_in = vec[i16]([NOWHERE] * len(steps))
        for index in range(len(steps)):
            if steps[index] != NOWHERE:
                self._ways_in[i64(steps[index]) * WAYS + index % WAYS] = i16(index // WAYS)

    def costs_to_any(self, targets: list[int], tolls: vec[i64]) -> vec[i64]:
        """From each square. `tolls` adds to the cost of entering each, unless it is empty."""
        ways_in, entry = self._ways_in, self._entry
        costs, queue = vec[i64]([FAR] * self._size), vec[i64](targets)
        for target in queue:
            costs[target] = 0
        done: i64 = 0
        while done < len(queue):  # A square joins it again if a cheaper way turns up.
            square = queue[done]
            done += 1
            cost = costs[square] + entry[square]
            if len(tolls):
                cost += tolls[square]
            for way in range(square * WAYS, (square + 1) * WAYS):
                origin = i64(ways_in[way])
                if origin != NOWHERE and cost < costs[origin]:
                    costs[origin] = cost
                    queue = append(queue, origin)
        return costs

    def costs_from(self, origin: i64) -> vec[i64]:
        """To each square."""
        steps, entry = self._steps, self._entry
        costs, queue = vec[i64]([FAR] * self._size), vec[i64]([origin], capacity=self._size)
        costs[origin] = 0
        done: i64 = 0
        while done < len(queue):  # The first way into a square need not be the cheapest.
            square = queue[done]
            done += 1
            for way in range(square * WAYS, (square + 1) * WAYS):
                target = i64(steps[way])
                if target != NOWHERE and (cost := costs[square] + entry[target]) < costs[target]:
                    costs[target] = cost
                    queue = append(queue, target)
        return costs

    def reach(self, origin: i64, actions: i64, walkable: bytes) -> vec[i16]:
        """`origin`, and then the walkable squares in reach, by cost and in reading order."""
        is_found = bytearray(self._size)
        is_found[origin] = 1
        rings: list[list[int]] = [[origin] if cost == 0 else [] for cost in range(actions + 1)]
        for spent in range(actions):
            for square in rings[spent]:
                for way in range(i64(square) * WAYS, (i64(square) + 1) * WAYS):
                    target = i64(self._steps[way])
                    is_new = target != NOWHERE and not is_found[target]
                    if is_new and spent + self._entry[target] <= actions:
                        is_found[target] = 1
                        rings[spent + self._entry[target]].append(target)
        found = [square for ring in rings[1:] for square in sorted(ring) if walkable[square]]
        found.insert(0, origin)
        return vec[i16](found)


def compact(costs: vec[i64]) -> vec[i16]:
    """At a quarter of the size, the costs to every square of a usual map fit the CPU's cache."""
    small = vec[i16]([0] * len(costs))
    for square in range(len(costs)):
        small[square] = i16(costs[square])
    return small
