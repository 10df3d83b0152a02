"""What a careful Evil player works out: where the Hero will go, and what would hurt him there."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.analysis.intent import Intent
from xenogym.envs.alone.model.components import BLUE, GREEN, RED
from xenogym.envs.alone.model.geometry import SECTORS, beyond, has
from xenogym.envs.alone.rules.evil_side import placement
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import Creature, SecretMap
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

# The chances that he enters a sector before long
NEXT_STEP: Final = 0.75
EACH_STEP_MORE: Final = 0.88
GOAL: Final = 0.6
LATER_GOAL: Final = 0.35
OFF_THE_WAY: Final = 0.3  # for a neighbour, and half of that for each step more
# The share of its harm that a creature keeps by lying near enough to pounce with the next card
POUNCE: Final = 0.4


@final
@mypyc_attr(acyclic=True)
class HeroForecast:
    def __init__(self, public: Public, secret_map: SecretMap, intent: Intent) -> None:
        self._public = public
        self._map = secret_map
        self.intent = intent
        self.meeting = vec[float]([0.0] * SECTORS)  # the chance that he enters each sector
        self.ahead = [NONE] * SECTORS  # the steps along his shortest way to the next mission
        self.goal = next_goal(public, secret_map)
        if self.goal != NOWHERE:
            self._foresee()

    def _foresee(self) -> None:
        secret_map, start = self._map, self.intent.sector
        away = secret_map.station.steps[start]
        for sector in range(SECTORS):
            self.meeting[sector] = 2.0 * OFF_THE_WAY / float(1 << min(away[sector], 9))
        chance, sector, steps = NEXT_STEP, start, 0
        while sector != self.goal:
            sector = beyond(sector, secret_map.station.first_step(sector, self.goal))
            steps += 1
            self.ahead[sector], self.meeting[sector] = steps, chance
            chance *= EACH_STEP_MORE
        red = secret_map.rooms[self._public.progress.rooms[RED]]
        self.meeting[red] = max(self.meeting[red], LATER_GOAL)
        self.meeting[self.goal] = max(self.meeting[self.goal], GOAL)
        self.meeting[start] = 1.0

    def harm(self, kind: int, is_boss: bool, sector: int, unmet: bool) -> float:
        """What meeting a creature in a sector would cost him."""
        lit, danger = has(self._map.lit, sector), has(self._map.danger, sector)
        fear = self._public.fear(kind, is_boss, lit) if unmet else 0
        return float(fear) + odds.encounter(self._public, kind, is_boss, lit, danger)

    def worth(self, kind: int, is_boss: bool, sector: int, unmet: bool) -> float:
        """The harm to expect from a creature that waits in a sector."""
        secret_map = self._map
        if has(secret_map.mines, sector):
            return 0.0
        if sector == secret_map.hero:
            return self._harm_with_him(kind, is_boss, unmet)
        if sector == self.intent.sector:
            return self.harm(kind, is_boss, sector, unmet or secret_map.is_hidden(sector))
        chance, speed = self.meeting[sector], self._public.species(kind, is_boss).speed
        away = secret_map.station.distance(self.intent.sector, sector)
        if speed and away <= speed + 2:
            chance = max(chance, POUNCE if away <= speed else POUNCE / 2.0)
        return chance * self.harm(kind, is_boss, sector, secret_map.is_hidden(sector))

    def _harm_with_him(self, kind: int, is_boss: bool, unmet: bool) -> float:
        """His action may provoke one attack more, or take him away from the others."""
        sector = self._map.hero
        if not self.intent.provokes:
            return self.harm(kind, is_boss, sector, unmet)
        lit, danger = has(self._map.lit, sector), has(self._map.danger, sector)
        provoked = odds.opportunity(self._public, kind, is_boss, lit, danger)
        if self.intent.sector == sector:
            return provoked + self.harm(kind, is_boss, sector, unmet)
        return provoked + float(self._public.fear(kind, is_boss, lit) if unmet else 0)

    def worth_now(self, creature: Creature) -> float:
        return self.worth(creature.kind, creature.is_boss(), creature.sector, creature.unmet)

    def gain(self, creature: Creature, destination: int) -> float:
        """How much more harm to expect after sending a creature towards a sector."""
        stop = placement.landing(self._public, self._map, creature, destination)
        after = self.worth(creature.kind, creature.is_boss(), stop, creature.unmet)
        dodge = self.intent.dodge(creature.token, stop)
        return after - self.worth_now(creature) + self._sabotage(creature, stop) + dodge

    def _sabotage(self, creature: Creature, stop: int) -> float:
        """The Saboteur gains by closing in on the final room, and by staying there."""
        if not creature.is_boss():
            return 0.0
        mission = self._public.mission(RED)
        if mission.boss is None or not mission.boss.round_sabotage:
            return 0.0
        steps = self._map.station.steps[self._map.rooms[mission.room]]
        return float(steps[creature.sector] - steps[stop])

    def best_move(self, creature: Creature, steps: int) -> tuple[float, int]:
        """The greatest gain from moving a creature, and the destination that gives it."""
        best, where = 0.0, creature.sector
        for sector in placement.destinations(self._public, self._map, creature, steps):
            gain = self.gain(creature, sector)
            if gain > best:
                best, where = gain, sector
        return best, where

    def best_spawn(self, kind: int, farther: int) -> float:
        best = 0.0
        for sector in placement.spawn_points(self._public, self._map, kind, farther):
            best = max(best, self.worth(kind, False, sector, True))
        return best


def next_goal(public: Public, secret_map: SecretMap) -> int:
    """The sector of the nearest mission that he needs, or NOWHERE until he is on the map."""
    if secret_map.hero == NOWHERE:
        return NOWHERE
    rooms, wanted = secret_map.rooms, public.progress.rooms
    if public.progress.final_started:
        return rooms[wanted[RED]]
    blue, green = rooms[wanted[BLUE]], rooms[wanted[GREEN]]
    return blue if secret_map.from_hero(blue) <= secret_map.from_hero(green) else green


def trip(known: EvilKnowledge, rooms: list[int], start: int) -> int:
    """The fewest steps from a start, by way of a starting mission, to the final one."""
    station, wanted = known.map.station, known.public.progress.rooms
    from_start, to_final = station.steps[start], station.steps[rooms[wanted[RED]]]
    blue, green = rooms[wanted[BLUE]], rooms[wanted[GREEN]]
    return min(from_start[blue] + to_final[blue], from_start[green] + to_final[green])


def longest_trip(known: EvilKnowledge, first: int, second: int) -> int:
    """The trip from the worst start, once the rooms in two sectors are swapped."""
    rooms = [
        second if room == first else first if room == second else room for room in known.map.rooms
    ]
    longest = 0
    for start in range(SECTORS):
        if not known.map.station.is_room(start):
            longest = max(longest, trip(known, rooms, start))
    return longest
