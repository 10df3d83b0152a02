"""Shortest paths over the squares or sectors of a map."""

from __future__ import annotations

import heapq
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

FAR: Final = 30_000
"""The distance in a `Graph` to a node that cannot be reached."""


@final
@mypyc_attr(acyclic=True)
class Graph:
    """Nodes numbered from 0, with the distances from each worked out when first wanted.

    Args:
        neighbours: For each node, those that are one step away. To measure the ways to a node
            and not from it, list the nodes that lead to each.
        costs: What a step out of each node costs. Without it, every step costs 1.
        dead_ends: Nodes at which a path may begin or end, but which it never crosses.

    Example:
        corridor = Graph([[1], [0, 2], [1]])
        assert corridor.distance(0, 2) == 2
    """

    def __init__(
        self,
        neighbours: list[list[int]],
        costs: list[int] | None = None,
        dead_ends: list[int] | None = None,
    ) -> None:
        self.size: i64 = len(neighbours)
        self.neighbours = [vec[i64](nodes) for nodes in neighbours]
        self._is_weighted = costs is not None
        self._costs = vec[i64](costs or [1] * self.size)
        self._is_dead_end = bytearray(self.size)
        for node in dead_ends or []:
            self._is_dead_end[node] = 1
        self._distances = [vec[i64]()] * self.size

    def distance(self, origin: i64, node: i64) -> i64:
        """The cost of the shortest way between two nodes, or `FAR` if there is none."""
        return self.distances_from(origin)[node]

    def distances_from(self, origin: i64) -> vec[i64]:
        """The distance to every node. It is kept for the next call, so never change it."""
        if not len(self._distances[origin]):
            self._distances[origin] = self.distances_from_any([int(origin)])
        return self._distances[origin]

    def distances_from_any(self, origins: list[int]) -> vec[i64]:
        """The distance to every node from the nearest of these."""
        if self._is_weighted:
            return self.distances_with_tolls(origins, {})
        return self._breadth_first(origins)

    def _breadth_first(self, origins: list[int]) -> vec[i64]:
        steps, queue = self._zero_at(origins), vec[i64](origins)
        done: i64 = 0
        while done < len(queue):
            node = queue[done]
            done += 1
            if steps[node] == 0 or not self._is_dead_end[node]:
                for other in self.neighbours[node]:
                    if steps[other] == FAR:
                        steps[other] = steps[node] + 1
                        queue = append(queue, other)
        return steps

    def steps_until(self, origins: list[int], goal: i64, blocked: bytearray) -> vec[i64]:
        """Count steps, whatever they cost, only until `goal` is reached.

        No path enters a node that is flagged in `blocked`, unless it is the goal.
        """
        steps, queue = self._zero_at(origins), vec[i64](origins)
        done: i64 = 0
        while done < len(queue) and steps[goal] == FAR:
            node = queue[done]
            done += 1
            if steps[node] == 0 or not self._is_dead_end[node]:
                for other in self.neighbours[node]:
                    if steps[other] == FAR and (other == goal or not blocked[other]):
                        steps[other] = steps[node] + 1
                        queue = append(queue, other)
        return steps

    def distances_with_tolls(self, origins: list[int], tolls: dict[int, int]) -> vec[i64]:
        """As `distances_from_any`, if a step out of each of some nodes cost this much more."""
        distances = vec[i64]([FAR] * self.size)
        frontier = [(0, origin) for origin in sorted(origins)]
        while frontier:
            distance, node = heapq.heappop(frontier)
            if distance >= distances[node]:
                continue
            distances[node] = distance
            if distance == 0 or not self._is_dead_end[node]:
                onward = distance + int(self._costs[node]) + (tolls.get(node, 0) if tolls else 0)
                for other in self.neighbours[node]:
                    if distances[other] == FAR:
                        heapq.heappush(frontier, (onward, int(other)))
        return distances

    def _zero_at(self, origins: list[int]) -> vec[i64]:
        steps = vec[i64]([FAR] * self.size)
        for origin in origins:
            steps[origin] = 0
        return steps

    def __reduce__(self) -> tuple[Any, ...]:
        # A vec cannot be pickled, and the distances can be worked out again.
        neighbours = [list(nodes) for nodes in self.neighbours]
        dead_ends = [node for node, flag in enumerate(self._is_dead_end) if flag]
        return Graph, (neighbours, list(self._costs) if self._is_weighted else None, dead_ends)
