"""All that every seat may know, and the simplest questions about it."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.model.components import NAMES, NEWT, SQUARES, Status
from xenogym.envs.glorious_day.model.grid import Grid, are_close
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.model.sight import Line, zone_of
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.mission_state import MissionState
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.turn import Turn

HOSTILE: Final = 128  # a bit of `Public.occupants`, above any number of characters


@final
@mypyc_attr(serializable=True, acyclic=True)
class Public:
    """What lies face up on the table. The longer questions about it are in `rules.queries`."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.characters = [Character(number) for number in range(len(NAMES))]
        self.figures: list[Figure] = []
        # For each square, how many characters are on it, plus HOSTILE if a figure is.
        self.occupants = bytearray(SQUARES)
        self.watched_zones: i64 = 0  # a bit for each zone that some character might see
        self.mission = MissionState(0)
        self.turn = Turn()
        self.discarded: list[int] = []
        self.removed: list[int] = []  # the cards that are out of the game
        self.over = False
        self.figures_made: i64 = 0
        self.kills: i64 = 0

        # The campaign
        self.earlier_rounds: i64 = 0
        self.missions_won: i64 = 0  # of its three main missions
        self.rescue_tried = False  # since the last of those
        self.resupply_tried = False

    def clone(self) -> Public:
        twin = Public.__new__(Public)  # All that `__init__` makes would be thrown away.
        twin.variant = self.variant
        twin.characters = [character.clone() for character in self.characters]
        twin.figures = [figure.clone() for figure in self.figures]
        twin.occupants = self.occupants[:]
        twin.watched_zones = self.watched_zones
        twin.mission = self.mission.clone()
        twin.turn = self.turn.clone()
        twin.discarded = self.discarded.copy()
        twin.removed = self.removed.copy()
        twin.over = self.over
        twin.figures_made = self.figures_made
        twin.kills = self.kills
        twin.earlier_rounds = self.earlier_rounds
        twin.missions_won = self.missions_won
        twin.rescue_tried = self.rescue_tried
        twin.resupply_tried = self.resupply_tried
        return twin

    @property
    def map(self) -> MissionMap:
        return self.variant.maps[self.mission.index]

    @property
    def grid(self) -> Grid:
        return self.variant.maps[self.mission.index].grid

    # Who is who

    def actor(self) -> Character:
        return self.characters[self.turn.actor]

    def victim(self) -> Character:
        return self.characters[self.turn.victim]

    def attacker(self) -> Figure:
        """For as long as an attack is under way, and the Alien lives."""
        alien = self.figure(self.turn.attacker)
        assert alien is not None
        return alien

    def standing(self) -> list[Character]:
        return [character for character in self.characters if character.is_standing()]

    def standing_squares(self) -> vec[i64]:
        squares = vec[i64](capacity=len(self.characters))
        for character in self.characters:
            if character.is_standing():
                squares = append(squares, character.square)
        return squares

    def anyone_stands(self) -> bool:
        return any(character.is_standing() for character in self.characters)

    def on_board(self) -> list[Character]:
        return [character for character in self.characters if character.square != NOWHERE]

    def count(self, status: Status) -> i64:
        return sum(character.status is status for character in self.characters)

    def hero_of(self, seat: i64) -> Character | None:
        for character in self.characters:
            if character.seat == seat and character.number != NEWT:
                return character
        return None

    def leader(self) -> i64:
        """GD-04: the player of the highest-ranked hero leads, and ties go to the lowest seat."""
        leader, highest = i64(0), -1
        for seat in range(self.variant.players):
            hero = self.hero_of(seat)
            if hero is not None and self.variant.characters[hero.number].rank > highest:
                leader, highest = seat, self.variant.characters[hero.number].rank
        return leader

    def figure(self, number: i64) -> Figure | None:
        for figure in self.figures:
            if figure.number == number:
                return figure
        return None

    # Moving the pieces

    def put(self, character: Character, square: i64) -> None:
        if character.square != NOWHERE:
            self.occupants[character.square] -= 1
        character.square = square
        if square != NOWHERE:
            self.occupants[square] += 1
        self.watched_zones = self.zones_in_sight()

    def zones_in_sight(self) -> i64:
        sight = self.map.sight
        zones: i64 = 0
        for character in self.characters:
            if character.square != NOWHERE:
                zones |= sight.zones_from(character.square)
        return zones

    def shift(self, figure: Figure, square: i64) -> None:
        self.occupants[figure.square] &= ~HOSTILE
        self.occupants[square] |= HOSTILE
        figure.square = square

    def add_figure(self, square: i64, size: i64) -> Figure:
        self.figures_made += 1
        self.figures.append(Figure(self.figures_made, square, size))
        self.occupants[square] |= HOSTILE
        return self.figures[-1]

    def remove_figure(self, figure: Figure) -> None:
        self.figures.remove(figure)
        self.occupants[figure.square] &= ~HOSTILE

    # Who is where

    def is_free(self, square: i64) -> bool:
        return self.occupants[square] == 0

    def is_hostile(self, square: i64) -> bool:
        """Whether an Alien or a blip is on it."""
        return self.occupants[square] >= HOSTILE

    def characters_on(self, square: i64) -> i64:
        return i64(self.occupants[square]) & ~HOSTILE

    def nearest_free(self, origin: i64) -> i64:
        for square in self.map.grid.nearest_first(origin):
            if self.is_free(square):
                return square
        return NOWHERE

    def steps_to_anyone(self, square: i64) -> i64:
        """To the nearest standing character, or to any if none stands. FAR if there is nobody."""
        steps = self.map.grid.steps_to(square)
        to_standing: i64 = FAR
        to_fallen: i64 = FAR
        for character in self.characters:
            if character.is_standing():
                to_standing = min(to_standing, i64(steps[character.square]))
            elif character.square != NOWHERE:
                to_fallen = min(to_fallen, i64(steps[character.square]))
        return to_standing if to_standing < FAR else to_fallen

    def exit_is_open(self) -> bool:
        return self.map.exit != NOWHERE and self.mission.round >= self.map.exit_opens

    def is_covered(self, square: i64) -> bool:
        """Whether a loaded sentry gun faces it."""
        return self.mission.ammunition > 0 and self.mission.arcs[square] != 0

    # Doors and sight

    def is_barricaded(self, door: i64) -> bool:
        return door >= 0 and self.mission.barricaded_doors >> door & 1 == 1

    def is_barred(self, first: i64, second: i64) -> bool:
        """Whether a barricade stands between two neighbouring squares."""
        barricades = self.mission.barricaded_doors
        return barricades != 0 and self.grid.is_barred(first, second, barricades)

    def is_open(self, door: i64) -> bool:
        """GD-14: a door is open while a piece is next to it, unless it is barricaded."""
        first, second = self.map.grid.doors[door]
        return not self.is_barricaded(door) and not (self.is_free(first) and self.is_free(second))

    def adjacent(self, first: i64, second: i64) -> bool:
        """GD-15: adjacent squares are one legal step apart."""
        if not are_close(first, second):
            return False
        return self.grid.is_one_step(first, second, self.mission.barricaded_doors)

    def sees(self, first: i64, second: i64) -> bool:
        """GD-16: walls, shut doors and characters block sight, but never between neighbours."""
        sight = self.map.sight
        if not sight.is_possible(first, second):
            return False
        for line in sight.lines(first, second):
            if self._is_clear(line):
                return True
        return self.adjacent(first, second)

    def _is_clear(self, line: Line) -> bool:
        for door in line.door_numbers:
            if not self.is_open(door):
                return False
        return not any(self.characters_on(square) for square in line.squares)

    def is_watched(self, square: i64) -> bool:
        """Whether any character sees it."""
        if not self.watched_zones & zone_of(square):
            return False
        sight = self.map.sight
        for character in self.characters:
            here = character.square
            if here != NOWHERE and sight.is_possible(here, square) and self.sees(here, square):
                return True
        return False


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class PileSizes:
    """How many cards are in each hidden pile at one moment, which anyone may count."""

    def __init__(
        self, above: i64, deck: i64, exhausted: i64, crated: i64, hands: list[int]
    ) -> None:
        self.above = above  # the part of the deck that is above the reshuffle card
        self.deck = deck
        self.exhausted = exhausted
        self.crated = crated
        self.hands = hands

    def endurance(self) -> i64:
        return self.deck + self.exhausted

    def in_hands(self) -> i64:
        return sum(size for size in self.hands)

    def can_pay(self, cost: i64) -> bool:
        """GD-07: a cost that would lose the game cannot be paid."""
        return self.endurance() > max(cost - self.deck, 0)
