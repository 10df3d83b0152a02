"""Where XCOM's soldiers, interceptors, satellites and scientists are."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    PLACES,
    POOL,
    RESERVE,
    SOLDIER_KINDS,
    UNITS,
    ZONES,
    is_elite,
)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Forces:
    """How many units of each kind are in each place."""

    def __init__(self) -> None:
        self._counts = bytearray(PLACES * UNITS)
        self._totals = bytearray(PLACES)

    def clone(self) -> Forces:
        twin: Forces = Forces.__new__(Forces)
        twin._counts, twin._totals = self._counts[:], self._totals[:]
        return twin

    def at(self, place: i64) -> int:
        return self._totals[place]

    def count(self, place: i64, unit: i64) -> int:
        if unit != ANY_SOLDIER:
            return self._counts[place * UNITS + unit]
        total = 0
        for kind in range(SOLDIER_KINDS):
            total += self._counts[place * UNITS + kind]
        return total

    def squad(self, place: i64) -> list[int]:
        """The count of each kind of soldier."""
        return [self._counts[place * UNITS + kind] for kind in range(SOLDIER_KINDS)]

    def soldiers(self, place: i64) -> list[int]:
        """The kinds of soldier that are there."""
        return [kind for kind in range(SOLDIER_KINDS) if self._counts[place * UNITS + kind]]

    def elites(self) -> int:
        total = 0
        for place in range(PLACES):
            if self._totals[place]:
                for kind in range(1, SOLDIER_KINDS, 2):
                    total += self.count(place, kind)
        return total

    def most_exposed(self, unit: i64) -> int:
        """The task that holds most of these units, or else the reserve, or else `NOWHERE`."""
        place, most = NOWHERE, 0
        for zone in range(ZONES):
            if self.count(zone, unit) > most:
                place, most = zone, self.count(zone, unit)
        return RESERVE if place == NOWHERE and self.count(RESERVE, unit) else place

    def add(self, unit: i64, place: i64, number: int) -> None:
        self._counts[place * UNITS + unit] += number
        self._totals[place] += number

    def move(self, unit: i64, source: i64, place: i64, number: int = 1) -> None:
        """A soldier who goes to the pool is no longer elite (XC-25)."""
        self.add(unit, source, -number)
        self.add(unit - 1 if place == POOL and is_elite(unit) else unit, place, number)

    def move_all(self, source: i64, place: i64) -> None:
        if self._totals[source]:
            for unit in range(UNITS):
                if number := self.count(source, unit):
                    self.move(unit, source, place, number)

    def promote(self, soldier: i64, place: i64) -> None:
        self.add(soldier, place, -1)
        self.add(soldier + 1, place, 1)
