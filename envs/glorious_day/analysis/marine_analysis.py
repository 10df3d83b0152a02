"""What a careful player works out about where a character could stand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.analysis.goals import find_objective
from xenogym.envs.glorious_day.analysis.odds import defensive_power
from xenogym.envs.glorious_day.model.components import ALIEN_DIE, ALIEN_SPEED, DEFENCE, SPEED
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.pieces import SECRET, Character
from xenogym.envs.glorious_day.rules.queries.progress import rounds_left

USUAL_BLIP: Final = 2.1
USUAL_SWARM: Final = 2
COMPANY: Final = 12  # Anyone who is more steps away is with another party.
SUPPORT_RANGE: Final = 3
FARTHEST_FRIEND: Final = 12


def _is_ward(character: Character) -> bool:
    """Whether the others must guard this character."""
    return character.wanted and not character.is_armed()


@final
@mypyc_attr(acyclic=True)
class Threat:
    """An Alien or a blip that may reach somebody in the coming Alien phase."""

    def __init__(self, size: float, blip: bool, steps: vec[i64], to_others: i64) -> None:
        self.size = size
        self.blip = blip
        self.steps = steps
        self.to_others = to_others  # steps to the nearest of the character's friends

    def reaches(self, steps: i64) -> float:
        """The chance that it gets next to somebody this far away."""
        if not self.blip:
            return 1.0 if steps <= ALIEN_SPEED + 1 else 0.0
        return min(max(float(ALIEN_DIE + 2 - steps) / float(ALIEN_DIE), 0.0), 1.0)


@final
@mypyc_attr(acyclic=True)
class Spot:
    """A square to stand on."""

    def __init__(self, square: int) -> None:
        self.square = square
        self.gain = 0  # steps towards the objective
        self.to_goal = 0
        self.lead = 0  # steps ahead of the last of the party
        self.apart = 0.0  # the mean steps to the two nearest friends
        self.to_ward = 0  # steps to the nearest ward, or 0 if there is none near
        self.pressure = 0.0  # Aliens expected to be within reach
        self.front = 0.0  # those of them for which this would be the nearest character
        self.support = 0.0  # hits to expect from friends' defensive fire
        self.sentries = 0  # squares on the way that a sentry gun faces
        self.leaves = False


@final
@mypyc_attr(acyclic=True)
class MarineAnalysis:
    """One standing character's objective, and how good each square would be for it."""

    def __init__(self, known: Knowledge, character: Character) -> None:
        public, grid = known.public, known.public.map.grid
        self._known = known
        self._map = public.map
        self.character = character
        self.objective = find_objective(known, character)
        self.steps = grid.steps_to(self.objective.square)
        self.friends = [friend for friend in public.standing() if friend is not character]
        self.is_ward = _is_ward(character)
        self.wards = [] if self.is_ward else [ward for ward in public.on_board() if _is_ward(ward)]
        self.defence = stat(known.variant, character, DEFENCE)
        speed = max(stat(known.variant, character, SPEED), 1)
        way = int(self.steps[character.square]) + self.objective.beyond
        # The moves a round that it takes to finish in time
        self.pace = float(way) / float(speed * rounds_left(public))
        self._powers = [
            defensive_power(known.variant, friend, USUAL_SWARM) for friend in self.friends
        ]
        self._rear = self._find_rear()
        self._threats = self._find_threats()
        self._spots: dict[int, Spot] = {}
        self.here = self.spot(character.square)

    def _find_rear(self) -> int:
        """How far the last of the friends in this party is from the objective."""
        away = self._map.grid.steps_to(self.character.square)
        rear: i64 = 0
        for friend in self.friends:
            if away[friend.square] <= COMPANY:
                rear = max(rear, self.steps[friend.square])
        return rear

    def _find_threats(self) -> list[Threat]:
        found = []
        for figure in self._known.public.figures:
            steps = self._map.grid.steps_to(figure.square)
            if steps[self.character.square] <= 2 * ALIEN_SPEED + 1:
                to_others: i64 = FAR
                for friend in self.friends:
                    to_others = min(to_others, steps[friend.square])
                size = self._known.size(figure)
                expected = USUAL_BLIP if size == SECRET else float(size)
                found.append(Threat(expected, figure.blip, steps, to_others))
        return found

    def spot(self, square: int) -> Spot:
        """For the character's own square, or one that the actor can move to."""
        spot = self._spots.get(square)
        if spot is None:
            spot = self._spots[square] = Spot(square)
            self._measure_way(spot)
            self._measure_threats(spot)
            self._measure_company(spot)
        return spot

    def _measure_way(self, spot: Spot) -> None:
        spot.to_goal = self.steps[spot.square]
        spot.gain = self.steps[self.character.square] - spot.to_goal
        spot.lead = max(self._rear - spot.to_goal, 0)
        if spot.square != self.character.square:
            spot.sentries = self._known.paths[spot.square].covered
            spot.leaves = spot.square == self._map.exit and self._known.public.exit_is_open()

    def _measure_threats(self, spot: Spot) -> None:
        for threat in self._threats:
            steps = threat.steps[spot.square]
            expected = threat.size * threat.reaches(steps)
            spot.pressure += expected
            if steps <= threat.to_others:
                spot.front += expected if steps < threat.to_others else expected / 2.0

    def _measure_company(self, spot: Spot) -> None:
        steps = self._map.grid.steps_to(spot.square)
        first = second = i64(FARTHEST_FRIEND)
        for index, friend in enumerate(self.friends):
            away = steps[friend.square]
            first, second = min(first, away), min(second, max(first, away))
            if self.wards and away <= COMPANY and _is_ward(friend):
                spot.to_ward = min(spot.to_ward or FAR, int(away))
            close = distance(spot.square, friend.square) <= SUPPORT_RANGE
            if close and self._map.sight.is_possible(spot.square, friend.square):
                spot.support += self._powers[index]
        if self.friends:
            spot.apart = float(first + second) / 2.0 if len(self.friends) > 1 else float(first)
