"""What a careful Evil player works out: where the Hero will go, and what would hurt him there."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.analysis.card_values import CardValues
from xenogym.envs.alone.analysis.intent import Intent
from xenogym.envs.alone.model.cards import Species
from xenogym.envs.alone.model.components import BLUE, GREEN, OPPORTUNITY_DICE, RED, kind_of
from xenogym.envs.alone.model.geometry import ALL_SECTORS, SECTORS, beyond, bit, has, lowest
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.evil_side import placement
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


def _chances_on_the_way() -> vec[float]:
    chances = [1.0, NEXT_STEP]
    while len(chances) < SECTORS:
        chances.append(chances[-1] * EACH_STEP_MORE)
    return vec[float](chances)


# Both are by the steps from him, and both fall with each step.
_ON_THE_WAY: Final = _chances_on_the_way()
_OFF_THE_WAY: Final = vec[float]([2 * OFF_THE_WAY / (1 << min(away, 9)) for away in range(SECTORS)])


@final
@mypyc_attr(acyclic=True)
class Moves:
    """The gains from moving one creature. Several cards in a hand may offer the same move."""

    def __init__(self, creature: Creature, species: Species, worth: float) -> None:
        self.creature = creature
        self.species = species
        self.worth = worth  # where it stands
        self.weighed: i64 = 0  # the set of the destinations that `gains` holds
        self.gains = vec[float]([0.0] * SECTORS)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class HeroForecast:
    def __init__(
        self, public: Public, secret_map: SecretMap, intent: Intent, cards: CardValues
    ) -> None:
        self._public = public
        self._map = secret_map
        self._station = secret_map.station
        self._extra_dice = public.hero.mod(OPPORTUNITY_DICE)
        self._harms = cards.harms(self._extra_dice)
        self._final_room: i64 = secret_map.rooms[public.progress.rooms[RED]]
        self.intent = intent
        self.goal = next_goal(public, secret_map)
        self._start = intent.sector
        self._way = _way(self._station, self._start, self.goal)
        self._moves: list[Moves] = []

    def ahead(self, sector: i64) -> i64:
        """The steps to a sector along his shortest way to the next mission, or NONE."""
        return self._station.distance(self._start, sector) if has(self._way, sector) else i64(NONE)

    def meeting(self, sector: i64) -> float:
        """The chance that he enters a sector."""
        if self.goal == NOWHERE:
            return 0.0
        return self._meeting(sector, self._station.distance(self._start, sector))

    def _meeting(self, sector: i64, away: i64) -> float:
        chance = _ON_THE_WAY[away] if has(self._way, sector) or not away else _OFF_THE_WAY[away]
        if sector == self.goal:
            return max(chance, GOAL)
        return max(chance, LATER_GOAL) if sector == self._final_room else chance

    def species_of(self, creature: Creature) -> Species:
        return self._public.species(creature.kind, creature.is_boss())

    def harm(self, species: Species, sector: i64, unmet: bool) -> float:
        """What meeting a creature in a sector would cost him."""
        lit, danger = has(self._map.lit, sector), has(self._map.danger, sector)
        return self._harms.of(species, unmet, lit, danger)

    def worth(self, species: Species, sector: i64, unmet: bool) -> float:
        """The harm to expect from a creature that waits in a sector."""
        secret_map = self._map
        if has(secret_map.mines, sector):
            return 0.0
        if sector == secret_map.hero:
            return self._harm_with_him(species, unmet)
        if sector == self._start:
            return self.harm(species, sector, unmet or secret_map.is_hidden(sector))
        away, speed = self._station.distance(self._start, sector), species.speed
        chance = self._meeting(sector, away)
        if speed and away <= speed + 2:
            chance = max(chance, POUNCE if away <= speed else POUNCE / 2.0)
        return chance * self.harm(species, sector, secret_map.is_hidden(sector))

    def _harm_with_him(self, species: Species, unmet: bool) -> float:
        """His action may provoke one attack more, or take him away from the others."""
        sector = self._map.hero
        if not self.intent.provokes:
            return self.harm(species, sector, unmet)
        lit, danger = has(self._map.lit, sector), has(self._map.danger, sector)
        provoked = odds.opportunity(species.dice(lit), self._extra_dice, danger)
        if self._start == sector:
            return provoked + self.harm(species, sector, unmet)
        return provoked + (float(species.fear(lit)) if unmet else 0.0)

    def worth_now(self, creature: Creature) -> float:
        return self.worth(self.species_of(creature), creature.sector, creature.unmet)

    def gain(self, creature: Creature, destination: i64) -> float:
        """How much more harm to expect after sending a creature towards a sector."""
        return self._gain(self._moves_of(creature), destination)

    def _moves_of(self, creature: Creature) -> Moves:
        for moves in self._moves:
            if moves.creature is creature:
                return moves
        moves = Moves(creature, self.species_of(creature), self.worth_now(creature))
        self._moves.append(moves)
        return moves

    def _gain(self, moves: Moves, destination: i64) -> float:
        if not has(moves.weighed, destination):
            moves.weighed |= bit(destination)
            moves.gains[destination] = self._weigh(moves, destination)
        return moves.gains[destination]

    def _weigh(self, moves: Moves, destination: i64) -> float:
        creature, gain = moves.creature, 0.0
        stop = placement.landing(self._public, self._map, creature, destination)
        if stop != creature.sector:
            gain = self.worth(moves.species, stop, creature.unmet) - moves.worth
        if creature.is_boss():
            gain += self._sabotage(creature, stop)
        return gain + self.intent.dodge(creature.token, stop)

    def _sabotage(self, boss: Creature, stop: i64) -> float:
        """The Saboteur gains by closing in on the final room, and by staying there."""
        card, room = self._public.mission(RED).boss, self._final_room
        if card is None or not card.round_sabotage:
            return 0.0
        return float(self._station.distance(room, boss.sector) - self._station.distance(room, stop))

    def best_move(self, creature: Creature, steps: i64) -> tuple[float, i64]:
        """The greatest gain from moving a creature, and the destination that gives it."""
        best, where = 0.0, creature.sector
        moves = self._moves_of(creature)
        left = placement.destinations(self._public, self._map, creature, steps)
        while left:
            sector = lowest(left)
            left &= left - 1
            gain = self._gain(moves, sector)
            if gain > best:
                best, where = gain, sector
        return best, where

    def best_spawn(self, kind: i64, farther: i64) -> float:
        """The greatest worth of a new creature of one kind, or of ANY."""
        public, secret_map = self._public, self._map
        area = placement.spawn_area(public, secret_map) & ~secret_map.mines
        best, tokens = 0.0, secret_map.supply(kind)
        while area and tokens:
            own_kind = kind_of(lowest(tokens))
            tokens &= tokens - 1
            sites = area & ~placement.too_near(public, secret_map, own_kind, farther)
            best = max(best, self._best_site(public.species(own_kind, False), sites))
        return best

    def _best_site(self, species: Species, sites: i64) -> float:
        dark, lit, danger = sites & ~self._map.lit, sites & self._map.lit, self._map.danger
        left = self._likeliest(dark & danger) | self._likeliest(dark & ~danger)
        left |= self._likeliest(lit & danger) | self._likeliest(lit & ~danger)
        best = 0.0
        while left:
            best = max(best, self.worth(species, lowest(left), True))
            left &= left - 1
        return best

    def _likeliest(self, sectors: i64) -> i64:
        """A few of these hidden sectors, among which is the one that he is likeliest to meet.

        Where light and danger are alike a creature does the same harm, so no other is worth more.
        """
        if not sectors:
            return 0
        passages = self._station.passages
        nearest = passages.nearest(self._start, sectors)
        on_the_way = passages.nearest(self._start, sectors & self._way)
        return (
            (nearest & -nearest) | on_the_way | (sectors & (bit(self.goal) | bit(self._final_room)))
        )


def _way(station: Station, start: i64, goal: i64) -> i64:
    """The set of the sectors that the shortest way enters."""
    sectors: i64 = 0
    while goal not in (start, NOWHERE):
        start = beyond(start, station.first_step(start, goal))
        sectors |= bit(start)
    return sectors


def next_goal(public: Public, secret_map: SecretMap) -> i64:
    """The sector of the nearest mission that he needs, or NOWHERE until he is on the map."""
    if secret_map.hero == NOWHERE:
        return NOWHERE
    rooms, wanted = secret_map.rooms, public.progress.rooms
    if public.progress.final_started:
        return rooms[wanted[RED]]
    blue, green = rooms[wanted[BLUE]], rooms[wanted[GREEN]]
    return blue if secret_map.from_hero(blue) <= secret_map.from_hero(green) else green


def trip(station: Station, start: i64, blue: i64, green: i64, red: i64) -> i64:
    """The fewest steps from a start, by way of a starting mission's room, to the final one."""
    by_blue = station.distance(blue, start) + station.distance(blue, red)
    return min(by_blue, station.distance(green, start) + station.distance(green, red))


def longest_trip(station: Station, blue: i64, green: i64, red: i64) -> i64:
    """The trip from the worst start."""
    by_blue, by_green = station.distance(blue, red), station.distance(green, red)
    steps = min(by_blue, by_green)
    reached: i64 = 0  # the starts from which the trip is no longer than `steps`
    while True:
        if steps == by_blue:
            reached |= bit(blue)
        if steps == by_green:
            reached |= bit(green)
        if reached | station.rooms == ALL_SECTORS:
            return steps
        reached |= station.passages.next_to(reached)
        steps += 1
