"""What a careful Evil player works out: where the Hero will go, and what would hurt him there."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.model.components import BLUE, GREEN, NONE, RED
from xenogym.envs.alone.model.geometry import SECTORS, beyond, has
from xenogym.envs.alone.rules import creatures
from xenogym.envs.alone.rules.position import Play
from xenogym.envs.alone.rules.secret_map import Creature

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
class Prospects:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.world = world = play.world
        self.meeting = vec[float]([0.0] * SECTORS)
        self.ahead = [NONE] * SECTORS  # the steps along his shortest way to the next mission
        self.goal = NONE
        if world.hero != NONE:
            self._foresee()

    def _foresee(self) -> None:
        world, progress = self.world, self.play.progress
        blue, green, red = [world.rooms[room] for room in progress.rooms]
        nearer = blue if world.from_hero(blue) <= world.from_hero(green) else green
        self.goal = red if progress.final_started else nearer
        for sector in range(SECTORS):
            self.meeting[sector] = 2.0 * OFF_THE_WAY / float(1 << min(world.from_hero(sector), 9))
        chance, sector, steps = NEXT_STEP, world.hero, 0
        while sector != self.goal:
            sector = beyond(sector, world.station.first_step(sector, self.goal))
            steps += 1
            self.ahead[sector], self.meeting[sector] = steps, chance
            chance *= EACH_STEP_MORE
        self.meeting[red] = max(self.meeting[red], LATER_GOAL)
        self.meeting[self.goal] = max(self.meeting[self.goal], GOAL)
        self.meeting[world.hero] = 1.0

    def harm(self, kind: int, is_boss: bool, sector: int, unmet: bool) -> float:
        """What meeting a creature in a sector would cost him."""
        lit, danger = has(self.world.lit, sector), has(self.world.danger, sector)
        fear = odds.fear(self.play, kind, is_boss, lit) if unmet else 0
        return float(fear) + odds.encounter(self.play, kind, is_boss, lit, danger)

    def worth(self, kind: int, is_boss: bool, sector: int, unmet: bool) -> float:
        """The harm to expect from a creature that waits in a sector."""
        world = self.world
        if has(world.mines, sector):
            return 0.0
        if sector == world.hero:
            return self.harm(kind, is_boss, sector, unmet)
        chance, speed = self.meeting[sector], self.play.species(kind, is_boss).speed
        if speed and world.from_hero(sector) <= speed + 2:
            chance = max(chance, POUNCE if world.from_hero(sector) <= speed else POUNCE / 2.0)
        return chance * self.harm(kind, is_boss, sector, world.is_hidden(sector))

    def worth_now(self, creature: Creature) -> float:
        return self.worth(creature.kind, creature.is_boss(), creature.sector, creature.unmet)

    def gain(self, creature: Creature, destination: int) -> float:
        """From sending a creature towards a sector."""
        stop = creatures.landing(self.play, creature, destination)
        after = self.worth(creature.kind, creature.is_boss(), stop, creature.unmet)
        return after - self.worth_now(creature) + self._sabotage(creature, stop)

    def _sabotage(self, creature: Creature, stop: int) -> float:
        """The Saboteur gains by closing in on the final room, and by staying there."""
        mission = self.play.mission(RED)
        if not creature.is_boss() or mission.boss is None or not mission.boss.round_sabotage:
            return 0.0
        steps = self.world.station.steps[self.world.rooms[mission.room]]
        return float(steps[creature.sector] - steps[stop])

    def best_move(self, creature: Creature, steps: int) -> tuple[float, int]:
        """The gain, and the destination."""
        best, where = 0.0, creature.sector
        for sector in creatures.destinations(self.play, creature, steps):
            gain = self.gain(creature, sector)
            if gain > best:
                best, where = gain, sector
        return best, where

    def best_spawn(self, kind: int, change: int) -> float:
        best = 0.0
        for sector in creatures.spawn_points(self.play, kind, change):
            best = max(best, self.worth(kind, False, sector, True))
        return best


def trip(play: Play, rooms: list[int], start: int) -> int:
    """The fewest steps from a start, by way of a starting mission, to the final one."""
    station, wanted = play.world.station, play.progress.rooms
    from_start, to_final = station.steps[start], station.steps[rooms[wanted[RED]]]
    blue, green = rooms[wanted[BLUE]], rooms[wanted[GREEN]]
    return min(from_start[blue] + to_final[blue], from_start[green] + to_final[green])


def longest_trip(play: Play, swapped: int, other: int) -> int:
    """From the worst start, once the rooms in two sectors are swapped."""
    world = play.world
    rooms = [other if one == swapped else swapped if one == other else one for one in world.rooms]
    return max([trip(play, rooms, one) for one in range(SECTORS) if not world.station.is_room(one)])
