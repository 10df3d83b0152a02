"""All that every seat may know, and the simplest questions about it."""

from __future__ import annotations

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

from xenogym.envs.core.engine.pickling import reduce_fields, restore_fields
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.model.components import NAMES, NEWT, Status
from xenogym.envs.glorious_day.model.grid import are_close
from xenogym.envs.glorious_day.model.routes import EMPTY_FLOOR
from xenogym.envs.glorious_day.model.sight import (
    END_OF_LINE,
    FIRST_DOOR,
    HIDDEN,
    THROUGH_DOOR,
    zone_of,
)
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.mission_state import MissionState
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.turn import Turn

HOSTILE: Final = 128  # a bit of `Public.occupants`, above any number of characters
UNPICKLED: Final = ["map", "grid", "occupants", "character_squares", "standing_squares"]


def _replace(squares: vec[i64], old: i64, new: i64) -> None:
    for index in range(len(squares)):
        if squares[index] == old:
            squares[index] = new
            return


@final
@mypyc_attr(serializable=True, acyclic=True)
class Public:
    """What lies face up on the table. The longer questions about it are in `rules.queries`."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.characters = [Character(number) for number in range(len(NAMES))]
        self.figures: list[Figure] = []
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

        # These follow from the mission and the pieces, and are kept up to date with them.
        self.map = variant.maps[0]
        self.grid = self.map.grid
        self.occupants = EMPTY_FLOOR[:]  # how many characters, plus HOSTILE for a figure
        self.character_squares = vec[i64]()  # of those on the board, in no order
        self.standing_squares = vec[i64]()
        self.watched_zones: i64 = 0  # a bit for each zone that some character might see

    def clone(self) -> Public:
        twin = Public.__new__(Public)  # All that `__init__` makes would be thrown away.
        twin.variant = self.variant
        twin.characters = [character.clone() for character in self.characters]
        twin.figures = [figure.clone() for figure in self.figures]
        twin.map = self.map
        twin.grid = self.grid
        twin.occupants = self.occupants[:]
        twin.character_squares = self.character_squares[:]
        twin.standing_squares = self.standing_squares[:]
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

    def __reduce__(self) -> tuple[Any, ...]:
        """A vec cannot be pickled, and `recount` restores all the fields that hold one."""
        maker, arguments, fields = reduce_fields(self)
        return maker, arguments, {name: fields[name] for name in fields if name not in UNPICKLED}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        restore_fields(self, fields)
        self.recount()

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

    def anyone_stands(self) -> bool:
        return len(self.standing_squares) > 0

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
        origin, character.square = character.square, square
        if origin != NOWHERE:
            self.occupants[origin] -= 1
        if square != NOWHERE:
            self.occupants[square] += 1
        if origin == NOWHERE or square == NOWHERE:
            self._list_squares()
        else:
            _replace(self.character_squares, origin, square)
            if character.is_standing():
                _replace(self.standing_squares, origin, square)
        self._find_watched_zones()

    def set_status(self, character: Character, status: Status) -> None:
        character.status, character.stands = status, status is Status.STANDING
        self._list_squares()

    def recount(self) -> None:
        """Work out afresh all that follows from the mission and the pieces."""
        self.map = self.variant.maps[self.mission.index]
        self.grid = self.map.grid
        self._list_squares()
        self._find_watched_zones()
        self.occupants = EMPTY_FLOOR[:]
        for square in self.character_squares:
            self.occupants[square] += 1
        for figure in self.figures:
            self.occupants[figure.square] += HOSTILE

    def _list_squares(self) -> None:
        on_board, standing = vec[i64](capacity=len(NAMES)), vec[i64](capacity=len(NAMES))
        for character in self.characters:
            if character.square != NOWHERE:
                on_board = append(on_board, character.square)
                if character.is_standing():
                    standing = append(standing, character.square)
        self.character_squares, self.standing_squares = on_board, standing

    def _find_watched_zones(self) -> None:
        sight = self.map.sight
        zones: i64 = 0
        for square in self.character_squares:
            zones |= sight.zones_from(square)
        self.watched_zones = zones

    def shift(self, figure: Figure, square: i64) -> None:
        self.occupants[figure.square] -= HOSTILE
        self.occupants[square] += HOSTILE
        figure.square = square

    def add_figure(self, square: i64, size: i64) -> Figure:
        self.figures_made += 1
        self.figures.append(Figure(self.figures_made, square, size))
        self.occupants[square] += HOSTILE
        return self.figures[-1]

    def remove_figure(self, figure: Figure) -> None:
        self.figures.remove(figure)
        self.occupants[figure.square] -= HOSTILE

    # Who is where

    def is_free(self, square: i64) -> bool:
        return self.occupants[square] == 0

    def is_hostile(self, square: i64) -> bool:
        """Whether an Alien or a blip is on it."""
        return i64(self.occupants[square]) >= HOSTILE

    def characters_on(self, square: i64) -> i64:
        return i64(self.occupants[square]) & ~HOSTILE

    def nearest_free(self, origin: i64) -> i64:
        for square in self.grid.nearest_first(origin):
            if self.is_free(square):
                return square
        return NOWHERE

    def steps_to_anyone(self, square: i64) -> i64:
        """To the nearest standing character, or to any if none stands. FAR if there is nobody."""
        grid = self.grid
        steps = grid.steps_to_nearest(square, self.standing_squares)
        return steps if steps < FAR else grid.steps_to_nearest(square, self.character_squares)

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
        first, second = self.grid.sides_of(door)
        return not self.is_barricaded(door) and not (self.is_free(first) and self.is_free(second))

    def adjacent(self, first: i64, second: i64) -> bool:
        """GD-15: adjacent squares are one legal step apart."""
        if not are_close(first, second):
            return False
        return self.grid.is_one_step(first, second, self.mission.barricaded_doors)

    def sees(self, first: i64, second: i64) -> bool:
        """GD-16: walls, shut doors and characters block sight, but never between neighbours."""
        sight = self.map.sight
        known = sight.between(first, second)
        if known == HIDDEN:
            return False
        is_shut = known >= THROUGH_DOOR and not self.is_open(known - THROUGH_DOOR)
        if not is_shut and self._any_is_clear(sight.lines(first, second)):
            return True
        return self.adjacent(first, second)

    def _any_is_clear(self, lines: vec[i16]) -> bool:
        is_clear = True
        for entry in lines:
            item = i64(entry)
            if item == END_OF_LINE:
                if is_clear:
                    return True
                is_clear = True
            elif is_clear and item >= FIRST_DOOR:
                is_clear = self.is_open(item - FIRST_DOOR)
            elif is_clear:
                is_clear = self.characters_on(item) == 0
        return False

    def is_watched(self, square: i64) -> bool:
        """Whether any character sees it."""
        return self.watched_zones & zone_of(square) != 0 and self._is_in_sight(square)

    def _is_in_sight(self, square: i64) -> bool:
        sight = self.map.sight
        return any(
            sight.between(square, here) != HIDDEN and self.sees(square, here)
            for here in self.character_squares
        )
