"""Where XCOM's soldiers, interceptors, satellites and scientists are."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.xcom.model import bits, groups
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    BASE,
    CONTINENTS,
    EXHAUSTED,
    FINAL_MISSION,
    FIRST_LAB,
    INTERCEPTOR,
    MISSION,
    ON_CARDS,
    POOL,
    RESERVE,
    UNITS,
    ZONES,
    is_elite,
    unit_for,
    zones_for,
)
from xenogym.envs.xcom.model.groups import Group


@final
@mypyc_attr(serializable=True, acyclic=True)
class Forces:
    """How many units of each kind are in each place."""

    def __init__(self) -> None:
        # Each zone before the base takes only one kind of unit, so this group counts by zone.
        self._by_zone: Group = 0
        self._base: Group = 0
        self._mission: Group = 0
        self._final_mission: Group = 0
        self._reserve: Group = 0
        self._on_cards: Group = 0
        self._pool: Group = 0
        self._exhausted: Group = 0
        self._exhausted_on_task: Group = 0

    def clone(self) -> Forces:
        twin = Forces()
        twin._by_zone, twin._base, twin._mission = self._by_zone, self._base, self._mission
        twin._final_mission, twin._reserve = self._final_mission, self._reserve
        twin._on_cards, twin._pool = self._on_cards, self._pool
        twin._exhausted, twin._exhausted_on_task = self._exhausted, self._exhausted_on_task
        return twin

    def group(self, place: i64) -> Group:
        """All the units that are there."""
        if place == RESERVE:
            return self._reserve
        if place == POOL:
            return self._pool
        if place == BASE:
            return self._base
        if place == MISSION:
            return self._mission
        if place == FINAL_MISSION:
            return self._final_mission
        if place < BASE:
            return groups.count(self._by_zone, place) * groups.one(unit_for(place))
        if place == ON_CARDS:
            return self._on_cards
        return self._exhausted if place == EXHAUSTED else self._exhausted_on_task

    def _add_group(self, place: i64, group: Group) -> None:
        """The negative of a group takes it away."""
        if place == RESERVE:
            self._reserve += group
        elif place < BASE:
            self._by_zone += (group >> 4 * unit_for(place)) * groups.one(place)
        elif place == BASE:
            self._base += group
        elif place == MISSION:
            self._mission += group
        elif place == FINAL_MISSION:
            self._final_mission += group
        elif place == ON_CARDS:
            self._on_cards += group
        elif place == POOL:
            self._pool += group
        elif place == EXHAUSTED:
            self._exhausted += group
        else:
            self._exhausted_on_task += group

    def at(self, place: i64) -> i64:
        if place < BASE:
            return groups.count(self._by_zone, place)
        return groups.size(self.group(place))

    def by_zone(self) -> Group:
        """How many units each zone has."""
        counts = self._by_zone
        for zone in range(i64(BASE), ZONES):
            counts += self.at(zone) * groups.one(zone)
        return counts

    def manned(self) -> Bits:
        """The zones that have units."""
        ground = min(self._base, 1) | min(self._mission, 1) << 1 | min(self._final_mission, 1) << 2
        return groups.kinds(self._by_zone) | ground << BASE

    def within_reach(self) -> Bits:
        """The zones for which the reserve has a unit."""
        zones: Bits = 0
        if self._reserve & groups.SOLDIERS:
            zones = zones_for(ANY_SOLDIER)
        for unit in range(i64(INTERCEPTOR), UNITS):
            if groups.count(self._reserve, unit):
                zones |= zones_for(unit)
        return zones

    def on_continents(self) -> i64:
        return groups.size(self._by_zone & (groups.one(CONTINENTS) - 1))

    def in_labs(self) -> i64:
        return groups.size(self._by_zone >> 4 * FIRST_LAB)

    def on_tasks(self) -> i64:
        return groups.size(self._by_zone) + groups.size(self._on_the_ground())

    def _on_the_ground(self) -> Group:
        return self._base + self._mission + self._final_mission

    def count(self, place: i64, unit: i64) -> i64:
        return (
            groups.size(self.squad(place))
            if unit == ANY_SOLDIER
            else groups.count(self.group(place), unit)
        )

    def squad(self, place: i64) -> Group:
        return self.group(place) & groups.SOLDIERS

    def soldiers(self, place: i64) -> Bits:
        """The kinds of soldier that are there."""
        return groups.kinds(self.squad(place))

    def elites(self) -> i64:
        return groups.size((self._on_the_ground() + self._reserve + self._on_cards) & groups.ELITES)

    def most_exposed(self, unit: i64) -> i64:
        """The task that holds most of these units, or else the reserve, or else `NOWHERE`."""
        place: i64 = NOWHERE
        most: i64 = 0
        zones = zones_for(unit) & self.manned()
        while zones:
            zone, zones = bits.take_first(zones)
            if self.at(zone) > most:
                place, most = zone, self.at(zone)
        return RESERVE if place == NOWHERE and self.count(RESERVE, unit) else place

    def add(self, unit: i64, place: i64, number: i64) -> None:
        self._add_group(place, number * groups.one(unit))

    def move(self, unit: i64, source: i64, place: i64) -> None:
        """A soldier who goes to the pool is no longer elite (XC-25)."""
        self.add(unit, source, -1)
        self.add(unit - 1 if place == POOL and is_elite(unit) else unit, place, 1)

    def move_all(self, source: i64, place: i64) -> None:
        """To a place other than the pool."""
        group = self.group(source)
        self._add_group(source, -group)
        self._add_group(place, group)

    def promote(self, soldier: i64, place: i64) -> None:
        self.add(soldier, place, -1)
        self.add(soldier + 1, place, 1)
