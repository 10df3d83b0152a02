"""What a careful player works out about where a character could stand."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.analysis.goals import Objective
from xenogym.envs.glorious_day.analysis.odds import defensive_power
from xenogym.envs.glorious_day.model.components import (
    ALIEN_DIE,
    DEFENCE,
    ONE_ROUND,
    SPEED,
)
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.model.paths import covered_on, end_of, move_of
from xenogym.envs.glorious_day.model.sight import CLOSE_RANGE, is_in_window, window_place
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.pieces import SECRET, Character, Figure
from xenogym.envs.glorious_day.rules.queries.marine_paths import NO_PATHS
from xenogym.envs.glorious_day.rules.queries.progress import rounds_left

USUAL_BLIP: Final = 2.1
USUAL_SWARM: Final = 2
COMPANY: Final = 12  # Anyone who is more steps away is with another party.
# The chance that a blip's roll takes it next to somebody who is so many steps away
BLIP_REACHES: Final = vec[float](
    [min(float(ALIEN_DIE + 2 - steps) / float(ALIEN_DIE), 1.0) for steps in range(ONE_ROUND + 1)]
)


def _is_ward(character: Character) -> bool:
    """Whether the others must guard this character."""
    return character.wanted and not character.is_armed()


@final
@mypyc_attr(acyclic=True)
class Spot:
    """A square to stand on."""

    def __init__(self, square: i64, to_goal: i64, gain: i64, sentries: i64, leaves: bool) -> None:
        self.square = square
        self.place = window_place(square)
        self.to_goal = to_goal
        self.gain = gain  # steps towards the objective
        self.sentries = sentries  # squares on the way that a sentry gun faces
        self.leaves = leaves
        self.lead: i64 = 0  # steps ahead of the last of the party
        self.to_nearest: i64 = COMPANY  # steps to the nearest friend, up to that limit
        self.to_second: i64 = COMPANY
        self.apart = 0.0  # the mean of those two, for the friends that there are
        self.to_ward: i64 = 0  # steps to the nearest ward, or 0 if there is none near
        self.pressure = 0.0  # Aliens expected to be within reach
        self.front = 0.0  # those of them for which this would be the nearest character
        self.support = 0.0  # hits to expect from friends' defensive fire


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class MarineAnalysis:
    """One standing character's objective, and how good each square would be for it.

    Each Alien and each friend is taken once, and adds its share to all the squares, unless it is
    too far from the character to matter to any of them.
    """

    def __init__(self, known: Knowledge, character: Character, objective: Objective) -> None:
        public, grid = known.public, known.public.grid
        moves = known.is_acting and character.number == public.turn.actor
        self._known = known
        self._paths = known.paths if moves else NO_PATHS
        self._reach: i64 = known.speed if moves else i64(0)
        self._grid = grid
        self._last_asked: i64 = 0  # an index in `_paths`
        self.character = character
        self.objective = objective
        self.is_ward = _is_ward(character)
        to_goal = grid.steps(character.square, objective.square)
        speed = max(stat(known.variant, character, SPEED), 1)
        # The moves a round that it takes to finish in time
        self.pace = float(to_goal + objective.beyond) / float(speed * rounds_left(public))
        self.here = Spot(character.square, to_goal, 0, 0, False)
        self.spots = self._new_spots()  # for each path in turn, and then `here`
        self._measure_company()
        for figure in public.figures:
            if grid.steps(figure.square, character.square) <= ONE_ROUND + self._reach:
                self._add_threat(figure)

    def spot_after(self, move: i64) -> Spot:
        """Where a legal move leaves the actor. It is quickest to ask in ascending order."""
        paths = self._paths
        index = self._last_asked if move_of(paths[self._last_asked]) <= move else i64(0)
        while move_of(paths[index]) < move:
            index += 1
        self._last_asked = index
        return self.spots[index]

    def to_goal(self, square: i64) -> i64:
        return self._grid.steps(square, self.objective.square)

    def defence(self) -> i64:
        return stat(self._known.variant, self.character, DEFENCE)

    def guards(self, other: Character) -> bool:
        """Whether `other` is a ward on the board, and this character one of its guards."""
        return _is_ward(other) and other.square != NOWHERE and not self.is_ward

    def _new_spots(self) -> vec[Spot]:
        public, from_here = self._known.public, self.here.to_goal
        table, row = self._grid.step_table, self._grid.row_of(self.objective.square)
        way_out: i64 = public.map.exit if public.exit_is_open() else NOWHERE
        spots = vec[Spot](capacity=len(self._paths) + 1)
        for path in self._paths:
            square = end_of(path)
            to_goal = i64(table[row + square])
            spot = Spot(square, to_goal, from_here - to_goal, covered_on(path), square == way_out)
            spots = append(spots, spot)
        return append(spots, self.here)

    def _measure_company(self) -> None:
        friends: i64 = 0
        rear: i64 = 0  # how far the last of the friends in this party is from the objective
        for friend in self._known.public.characters:
            if friend.is_standing() and friend is not self.character:
                friends += 1
                away = self._grid.steps(friend.square, self.here.square)
                if away <= COMPANY:
                    rear = max(rear, self.to_goal(friend.square))
                if away <= COMPANY + self._reach:
                    self._add_company(friend)
                if distance(self.here.square, friend.square) <= CLOSE_RANGE + self._reach:
                    self._add_support(friend)
        for spot in self.spots:
            spot.lead = max(rear - spot.to_goal, 0)
            if friends:
                to_second = spot.to_second if friends > 1 else spot.to_nearest
                spot.apart = 0.5 * float(spot.to_nearest + to_second)

    def _add_company(self, friend: Character) -> None:
        table, row = self._grid.step_table, self._grid.row_of(friend.square)
        is_ward = self.guards(friend)
        for spot in self.spots:
            away = i64(table[row + spot.square])
            spot.to_second = min(spot.to_second, max(spot.to_nearest, away))
            spot.to_nearest = min(spot.to_nearest, away)
            if is_ward and away <= COMPANY and (not spot.to_ward or away < spot.to_ward):
                spot.to_ward = away

    def _add_support(self, friend: Character) -> None:
        window = self._known.public.map.sight.close_range(friend.square)
        centre = window_place(friend.square)
        power = defensive_power(self._known.variant, friend, USUAL_SWARM)
        for spot in self.spots:
            if is_in_window(window, centre, spot.place):
                spot.support += power

    def _add_threat(self, figure: Figure) -> None:
        """For an Alien or a blip that may reach some of the squares in the coming Alien phase."""
        table, row = self._grid.step_table, self._grid.row_of(figure.square)
        size = self._known.size(figure)
        aliens = USUAL_BLIP if size == SECRET else float(size)
        to_others: i64 = FAR
        for square in self._known.public.standing_squares:
            if square != self.here.square:
                to_others = min(to_others, i64(table[row + square]))
        for spot in self.spots:
            away = i64(table[row + spot.square])
            if away <= ONE_ROUND:
                expected = aliens * BLIP_REACHES[away] if figure.blip else aliens
                spot.pressure += expected
                if away <= to_others:
                    spot.front += expected if away < to_others else 0.5 * expected
