"""The map behind Evil's screen, with all that lies on it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.cards import ANY
from xenogym.envs.alone.model.components import BOSS_TOKEN, KINDS, TOKENS_A_KIND
from xenogym.envs.alone.model.geometry import (
    SECTORS,
    beyond,
    bit,
    cell_of,
    floor_of,
    has,
    sector_of,
)
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.sightings import Glimpse, Sighting
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

NO_BLOCKS: Final = bytes(SECTORS)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Creature:
    def __init__(self, token: i64, kind: i64, sector: i64) -> None:
        self.token = token
        self.kind = kind
        self.sector = sector
        self.wounds: i64 = 0
        self.stunned: i64 = 0  # the turn ends until it attacks again
        self.dice: i64 = 0
        self.fear: i64 = 0
        self.opportunity: i64 = 0
        self.next_opportunity: i64 = 0
        self.rerolls: i64 = 0
        self.unmet = True  # it was hidden when this action or card began

    def clone(self) -> "Creature":
        twin = Creature(self.token, self.kind, self.sector)
        twin.wounds, twin.stunned, twin.unmet = self.wounds, self.stunned, self.unmet
        twin.dice, twin.fear, twin.rerolls = self.dice, self.fear, self.rerolls
        twin.opportunity, twin.next_opportunity = self.opportunity, self.next_opportunity
        return twin

    def buffs(self) -> i64:
        return self.dice + self.fear + self.opportunity + self.rerolls

    def is_boss(self) -> bool:
        return self.token == BOSS_TOKEN

    def glimpse(self) -> Glimpse:
        return Glimpse(
            self.kind,
            self.is_boss(),
            self.wounds,
            self.stunned,
            self.dice,
            self.fear,
            self.opportunity,
            self.next_opportunity,
            self.rerolls,
            self.unmet,
        )


def creature_like(glimpse: Glimpse, token: i64, sector: i64) -> Creature:
    creature = Creature(token, glimpse.kind, sector)
    creature.wounds = glimpse.wounds
    creature.stunned = glimpse.stunned
    creature.dice = glimpse.dice
    creature.fear = glimpse.fear
    creature.opportunity = glimpse.opportunity
    creature.next_opportunity = glimpse.next_opportunity
    creature.rerolls = glimpse.rerolls
    creature.unmet = glimpse.unmet
    return creature


@final
@mypyc_attr(serializable=True, acyclic=True)
class SecretMap:
    def __init__(self, station: Station, rooms: list[int]) -> None:
        self.station = station
        self.rooms = rooms  # the sector of each named room
        self.origin: i64 = NOWHERE  # where the Hero started, which is the centre of his notebook
        self.hero: i64 = NOWHERE
        # Each of these is a set of sectors, with a bit for each.
        self.revealed: i64 = 0
        self.lit: i64 = 0
        self.danger: i64 = 0
        self.mines: i64 = 0
        self.blocks = NO_BLOCKS  # the blocked doors of each sector
        self.sabotage: i64 = 0
        self.saboteur_arrived = False
        self.creatures: list[Creature] = []  # in the order of their tokens
        self.it: i64 = NONE  # the token that the card or the Fight in hand is about
        self.pulled: i64 = 0  # the set of tokens that Evil has picked to step towards him
        self.quiet = False  # The card in hand makes no noise.
        self.changed: i64 = 0  # the sectors that the Hero must look at again

    def clone(self) -> "SecretMap":
        twin = SecretMap(self.station, self.rooms)
        twin.origin = self.origin
        twin.hero = self.hero
        twin.revealed = self.revealed
        twin.lit = self.lit
        twin.danger = self.danger
        twin.mines = self.mines
        twin.blocks = self.blocks
        twin.sabotage = self.sabotage
        twin.saboteur_arrived = self.saboteur_arrived
        twin.creatures = [creature.clone() for creature in self.creatures]
        twin.it = self.it
        twin.pulled = self.pulled
        twin.quiet = self.quiet
        twin.changed = self.changed
        return twin

    def cell(self, sector: i64) -> i64:
        return cell_of(self.origin, sector)

    def sector(self, cell: i64) -> i64:
        return sector_of(self.origin, cell)

    def is_hidden(self, sector: i64) -> bool:
        return not has(self.revealed, sector)

    def from_hero(self, sector: i64) -> i64:
        return self.station.distance(self.hero, sector)

    def way_from_hero(self, sector: i64) -> i64:
        """The direction of his first step towards a sector."""
        return self.station.first_step(self.hero, sector)

    def towards_hero(self, sector: i64) -> i64:
        """The next sector on the way from this one to him."""
        return beyond(sector, self.station.first_step(sector, self.hero))

    def is_hero_in_danger(self) -> bool:
        return has(self.danger, self.hero)

    def room_in(self, sector: i64) -> i64:
        if self.station.is_room(sector):
            for room in range(i64(len(self.rooms))):
                if self.rooms[room] == sector:
                    return room
        return NONE

    def touch(self, sector: i64) -> None:
        """Note a change in a sector, for the Hero to notice if it is revealed."""
        self.changed |= bit(sector)

    def reveal(self, sector: i64) -> None:
        if self.is_hidden(sector):
            self.revealed |= bit(sector)
            self.touch(sector)

    def light(self, sectors: i64) -> None:
        self.set_light(self.lit | sectors)

    def set_light(self, lit: i64) -> None:
        self.changed |= self.lit ^ lit
        self.lit = lit

    def set_danger(self, danger: i64) -> None:
        self.changed |= self.danger ^ danger
        self.danger = danger

    def creature(self, token: i64) -> Creature | None:
        for creature in self.creatures:
            if creature.token == token:
                return creature
        return None

    def on_map(self, token: i64) -> Creature:
        """The creature of a token that is known to be on the map."""
        creature = self.creature(token)
        assert creature is not None
        return creature

    def supply(self, wanted: i64) -> i64:
        """The set of the lowest free token of one kind, or of each kind for ANY."""
        used: i64 = 0
        for creature in self.creatures:
            used |= bit(creature.token)
        tokens: i64 = 0
        for kind in range(i64(len(KINDS))):
            if wanted in (ANY, kind):
                free = ((bit(TOKENS_A_KIND) - 1) << (TOKENS_A_KIND * kind)) & ~used
                tokens |= free & -free
        return tokens

    def occupied(self) -> i64:
        """The set of the sectors that hold a creature."""
        sectors: i64 = 0
        for creature in self.creatures:
            sectors |= bit(creature.sector)
        return sectors

    def count_in(self, sector: i64) -> i64:
        count: i64 = 0
        for creature in self.creatures:
            count += i64(creature.sector == sector)
        return count

    def creatures_in(self, sector: i64) -> list[Creature]:
        return [creature for creature in self.creatures if creature.sector == sector]

    def count_on_floor(self, floor: i64) -> i64:
        """The boss is outside the limit."""
        count: i64 = 0
        for creature in self.creatures:
            count += i64(floor_of(creature.sector) == floor and not creature.is_boss())
        return count

    def add(self, creature: Creature) -> None:
        index = sum(1 for placed in self.creatures if placed.token < creature.token)
        self.creatures.insert(index, creature)
        self.touch(creature.sector)

    def remove(self, creature: Creature) -> None:
        self.creatures.remove(creature)
        self.touch(creature.sector)

    def set_block(self, sector: i64, direction: i64, is_blocked: bool) -> None:
        """Block a door from both of its sides, or clear it."""
        blocks = bytearray(self.blocks)
        for side, way in ((sector, direction), (beyond(sector, direction), direction ^ 2)):
            ways: i64 = blocks[side]
            blocks[side] = ways | bit(way) if is_blocked else ways & ~bit(way)
            self.touch(side)
        self.blocks = bytes(blocks)

    def remove_blocks(self) -> None:
        if self.blocks is not NO_BLOCKS:
            for sector in range(i64(SECTORS)):
                if self.blocks[sector]:
                    self.touch(sector)
            self.blocks = NO_BLOCKS

    def _glimpses(self, sector: i64) -> tuple[Glimpse, ...]:
        """They are sorted by their looks, since the order of their tokens is a secret."""
        if not has(self.occupied(), sector):
            return ()
        glimpses: list[Glimpse] = []
        for creature in self.creatures:
            if creature.sector == sector:
                glimpse, place = creature.glimpse(), len(glimpses)
                while place and glimpse.compared_with(glimpses[place - 1]) < 0:
                    place -= 1
                glimpses.insert(place, glimpse)
        return tuple(glimpses)

    def sighting(self, sector: i64, final_room: i64) -> Sighting:
        """What a sector shows once it is revealed. Any sabotage lies in the final room."""
        station, room = self.station, self.room_in(sector)
        return Sighting(
            station.exits[sector],
            station.doors(sector),
            station.stair(sector),
            room,
            station.box[sector],
            has(self.lit, sector),
            has(self.danger, sector),
            has(self.mines, sector),
            self.blocks[sector],
            self.sabotage if room == final_room else i64(0),
            self._glimpses(sector),
        )
