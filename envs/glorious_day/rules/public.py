"""All that every seat may know, and the simplest questions about it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.model.components import NAMES, NEWT, SQUARES, Status
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.model.sight import Line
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
        self.mission = MissionState(0)
        self.turn = Turn()
        self.discarded: list[int] = []
        self.removed: list[int] = []  # the cards that are out of the game
        self.over = False
        self.figures_made = 0
        self.kills = 0

        # The campaign
        self.earlier_rounds = 0
        self.missions_won = 0  # of its three main missions
        self.rescue_tried = False  # since the last of those
        self.resupply_tried = False

    def clone(self) -> Public:
        twin = Public.__new__(Public)  # All that `__init__` makes would be thrown away.
        twin.variant = self.variant
        twin.characters = [character.clone() for character in self.characters]
        twin.figures = [figure.clone() for figure in self.figures]
        twin.occupants = self.occupants[:]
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

    def on_board(self) -> list[Character]:
        return [character for character in self.characters if character.square != NOWHERE]

    def count(self, status: Status) -> int:
        return sum(character.status is status for character in self.characters)

    def hero_of(self, seat: int) -> Character | None:
        for character in self.characters:
            if character.seat == seat and character.number != NEWT:
                return character
        return None

    def leader(self) -> int:
        """GD-04: the player of the highest-ranked hero leads, and ties go to the lowest seat."""
        leader, highest = 0, -1
        for seat in range(self.variant.players):
            hero = self.hero_of(seat)
            if hero is not None and self.variant.characters[hero.number].rank > highest:
                leader, highest = seat, self.variant.characters[hero.number].rank
        return leader

    def figure(self, number: int) -> Figure | None:
        for figure in self.figures:
            if figure.number == number:
                return figure
        return None

    # Moving the pieces

    def put(self, character: Character, square: int) -> None:
        if character.square != NOWHERE:
            self.occupants[character.square] -= 1
        character.square = square
        if square != NOWHERE:
            self.occupants[square] += 1

    def shift(self, figure: Figure, square: int) -> None:
        self.occupants[figure.square] &= ~HOSTILE
        self.occupants[square] |= HOSTILE
        figure.square = square

    def add_figure(self, square: int, size: int) -> Figure:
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

    def nearest_free(self, origin: int) -> int:
        for square in self.map.grid.nearest_first(origin):
            if self.is_free(square):
                return square
        return NOWHERE

    def steps_to_anyone(self, square: int) -> int:
        """To the nearest standing character, or to any if none stands. FAR if there is nobody."""
        steps = self.map.grid.steps_to(square)
        to_standing: i64 = FAR
        to_fallen: i64 = FAR
        for character in self.characters:
            if character.is_standing():
                to_standing = min(to_standing, steps[character.square])
            elif character.square != NOWHERE:
                to_fallen = min(to_fallen, steps[character.square])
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
        if not self.mission.barricaded_doors:
            return False
        return self.is_barricaded(self.map.grid.door_between(first, second))

    def is_open(self, door: i64) -> bool:
        """GD-14: a door is open while a piece is next to it, unless it is barricaded."""
        first, second = self.map.grid.doors[door]
        return not self.is_barricaded(door) and not (self.is_free(first) and self.is_free(second))

    def adjacent(self, first: i64, second: i64) -> bool:
        """GD-15: adjacent squares are one legal step apart."""
        return self.map.grid.is_one_step(first, second) and not self.is_barred(first, second)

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
        door: i64 = 0
        while line.doors >> door:
            if line.doors >> door & 1 and not self.is_open(door):
                return False
            door += 1
        return not any(self.characters_on(square) for square in line.squares)

    def is_watched(self, square: i64) -> bool:
        """Whether any character sees it."""
        return any(
            character.square != NOWHERE and self.sees(character.square, square)
            for character in self.characters
        )


@final
@mypyc_attr(acyclic=True)
class PileSizes:
    """How many cards are in each hidden pile at one moment, which anyone may count."""

    def __init__(
        self, above: int, deck: int, exhausted: int, crated: int, hands: list[int]
    ) -> None:
        self.above = above  # the part of the deck that is above the reshuffle card
        self.deck = deck
        self.exhausted = exhausted
        self.crated = crated
        self.hands = hands

    def endurance(self) -> int:
        return self.deck + self.exhausted

    def in_hands(self) -> int:
        return sum(size for size in self.hands)

    def can_pay(self, cost: int) -> bool:
        """GD-07: a cost that would lose the game cannot be paid."""
        return self.endurance() > max(cost - self.deck, 0)
