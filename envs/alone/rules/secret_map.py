"""The secret map behind Evil's screen, and Evil's cards."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import BOSS_TOKEN, NONE
from xenogym.envs.alone.model.geometry import SECTORS, bit, cell_of, floor_of, has
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules.notebook import Glimpse


@final
@mypyc_attr(serializable=True, acyclic=True)
class Creature:
    def __init__(self, token: int, kind: int, sector: int) -> None:
        self.token = token
        self.kind = kind
        self.sector = sector
        self.wounds = 0
        self.stunned = 0  # the turn ends until it attacks again
        self.dice = 0
        self.fear = 0
        self.opportunity = 0
        self.next_opportunity = 0
        self.rerolls = 0
        self.unmet = True  # it was hidden when this action or card began

    def clone(self) -> "Creature":
        twin = Creature(self.token, self.kind, self.sector)
        twin.wounds, twin.stunned, twin.unmet = self.wounds, self.stunned, self.unmet
        twin.dice, twin.fear, twin.rerolls = self.dice, self.fear, self.rerolls
        twin.opportunity, twin.next_opportunity = self.opportunity, self.next_opportunity
        return twin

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


def creature_like(glimpse: Glimpse, token: int, sector: int) -> Creature:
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
class World:
    def __init__(self, station: Station, rooms: list[int]) -> None:
        self.station = station
        self.rooms = rooms  # the sector of each named room
        self.origin = NONE
        self.hero = NONE
        self.revealed: i64 = 0
        self.lit: i64 = 0
        self.danger: i64 = 0
        self.mines: i64 = 0
        self.blocks = bytearray(SECTORS)
        self.sabotage = 0
        self.saboteur_arrived = False
        self.creatures: list[Creature] = []  # in the order of their tokens
        self.it = NONE  # the token that the card or the Fight in hand is about
        self.quiet = False
        self.changed: i64 = 0  # the sectors that the Hero must look at again

    def clone(self) -> "World":
        twin = World(self.station, self.rooms)
        twin.origin = self.origin
        twin.hero = self.hero
        twin.revealed = self.revealed
        twin.lit = self.lit
        twin.danger = self.danger
        twin.mines = self.mines
        twin.blocks = self.blocks[:]
        twin.sabotage = self.sabotage
        twin.saboteur_arrived = self.saboteur_arrived
        twin.creatures = [creature.clone() for creature in self.creatures]
        twin.it = self.it
        twin.quiet = self.quiet
        twin.changed = self.changed
        return twin

    def cell(self, sector: int) -> int:
        return cell_of(self.origin, sector)

    def is_hidden(self, sector: int) -> bool:
        return not has(self.revealed, sector)

    def from_hero(self, sector: int) -> int:
        return self.station.distance(self.hero, sector)

    def room_in(self, sector: int) -> int:
        return self.rooms.index(sector) if self.station.is_room(sector) else NONE

    def touch(self, sector: int) -> None:
        self.changed |= bit(sector)

    def set_light(self, lit: i64) -> None:
        self.changed |= self.lit ^ lit
        self.lit = lit

    def set_danger(self, danger: i64) -> None:
        self.changed |= self.danger ^ danger
        self.danger = danger

    def creature(self, token: int) -> Creature | None:
        for creature in self.creatures:
            if creature.token == token:
                return creature
        return None

    def creatures_in(self, sector: int) -> list[Creature]:
        return [creature for creature in self.creatures if creature.sector == sector]

    def count_on_floor(self, floor: int) -> int:
        """The boss is outside the limit."""
        count = 0
        for creature in self.creatures:
            count += int(floor_of(creature.sector) == floor and not creature.is_boss())
        return count

    def add(self, creature: Creature) -> None:
        place = sum(1 for other in self.creatures if other.token < creature.token)
        self.creatures.insert(place, creature)
        self.touch(creature.sector)

    def remove(self, creature: Creature) -> None:
        self.creatures.remove(creature)
        self.touch(creature.sector)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Piles:
    """Cards that somebody cannot see. The two reaction decks are in the order that Evil chose."""

    def __init__(self, evil_seats: int) -> None:
        self.items: list[int] = []
        self.decks: list[list[int]] = [[], []]
        self.discards: list[int] = []
        self.played: list[int] = []  # this round's reactions
        self.hands: list[list[int]] = [[] for _ in range(evil_seats + 1)]  # by seat

    def clone(self) -> "Piles":
        twin = Piles.__new__(Piles)
        twin.items = self.items.copy()
        twin.decks = [deck.copy() for deck in self.decks]
        twin.discards = self.discards.copy()
        twin.played = self.played.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        return twin
