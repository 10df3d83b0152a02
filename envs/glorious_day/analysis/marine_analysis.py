"""What a careful player works out about a character's position before choosing."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.glorious_day.analysis.goals import objective, rounds_left
from xenogym.envs.glorious_day.model.cards import Card
from xenogym.envs.glorious_day.model.components import (
    ALIEN_DIE,
    ALIEN_SPEED,
    BACKUP,
    DEFENCE,
    MAIN,
    MARINE_DIE,
    NO_CARD,
    SPEED,
    Status,
)
from xenogym.envs.glorious_day.model.grid import FAR, distance
from xenogym.envs.glorious_day.model.variant import Rules
from xenogym.envs.glorious_day.rules import shooting
from xenogym.envs.glorious_day.rules.gear import fire_cost, stat
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character, Figure

USUAL_BLIP: Final = 2.1
COMPANY: Final = 12  # steps; anyone farther off is with another party
SUPPORT_RANGE: Final = 3
FARTHEST_FRIEND: Final = 12


def hit_chance(weapon: Card, dial: int) -> float:
    miss = 1.0 - float(min(max(dial - weapon.roll, 0), MARINE_DIE)) / float(MARINE_DIE)
    all_miss = 1.0
    for _ in range(weapon.dice):
        all_miss *= miss
    return 1.0 - all_miss


def expected_hits(weapon: Card, dial: int, size: int) -> float:
    """On one figure, with Full Auto held down until it is dead."""
    if weapon.area:
        return hit_chance(weapon, dial) * float(size)
    hits, going = 0.0, 1.0
    while size > 0 and (hits == 0.0 or weapon.full_auto) and going > 0.0:
        going *= hit_chance(weapon, dial)
        hits += going * float(min(weapon.hits, size))
        size, dial = size - weapon.hits, max(dial - 1, 1)
    return hits


def defensive_power(rules: Rules, character: Character, size: int) -> float:
    """The hits to expect from this character's defensive fire at a swarm."""
    best = 0.0
    for slot in (MAIN, BACKUP):
        if character.gear[slot] != NO_CARD and not rules.cards[character.gear[slot]].cumbersome:
            best = max(best, expected_hits(rules.cards[character.gear[slot]], character.dial, size))
    return best


def _is_ward(character: Character) -> bool:
    return character.wanted and character.gear[MAIN] == NO_CARD


@final
@mypyc_attr(acyclic=True)
class Menace:
    """An Alien or a blip that may reach somebody in the coming Alien phase."""

    def __init__(self, size: float, blip: bool, steps: vec[i64], to_others: i64) -> None:
        self.size = size
        self.blip = blip
        self.steps = steps
        self.to_others = to_others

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
        self.to_ward = 0  # steps to the nearest one who is wanted and has no weapon
        self.pressure = 0.0  # Aliens expected to be within reach
        self.front = 0.0  # those of them for which this would be the nearest character
        self.support = 0.0  # hits to expect from friends' defensive fire
        self.sentries = 0  # squares on the way that a sentry gun faces
        self.leaves = False


@final
class Assessment:
    def __init__(self, known: Knowledge, character: Character) -> None:
        play, grid = known.play, known.site.grid
        self.known = known
        self.character = character
        self.objective = objective(play, character)
        self.steps = grid.steps_to(self.objective.square)
        self.friends = [one for one in play.standing() if one is not character]
        self._powers = [defensive_power(known.rules, one, 2) for one in self.friends]
        here = grid.steps_to(character.square)
        party = [int(self.steps[one.square]) for one in self.friends if here[one.square] <= COMPANY]
        self.is_ward = _is_ward(character)
        self.wards = [one for one in play.on_board() if _is_ward(one) and not self.is_ward]
        self._rear = max(party or [0])
        self._menaces = self._find_menaces()
        self.defence = stat(known.rules, character, DEFENCE)
        speed = max(stat(known.rules, character, SPEED), 1)
        way = int(self.steps[character.square]) + self.objective.beyond
        self.pace = float(way) / float(speed * rounds_left(play))
        """The moves a round that it takes to finish in time."""
        self._spots: dict[int, Spot] = {}
        self.here = self.spot(character.square)

    def _find_menaces(self) -> list[Menace]:
        known, found = self.known, []
        for figure in known.play.figures:
            steps = known.site.grid.steps_to(figure.square)
            if steps[self.character.square] <= 2 * ALIEN_SPEED + 1:
                to_others = min([int(steps[one.square]) for one in self.friends] or [FAR])
                size = float(known.size(figure)) if known.size(figure) > 0 else USUAL_BLIP
                found.append(Menace(size, figure.blip, steps, to_others))
        return found

    def spot(self, square: int) -> Spot:
        spot = self._spots.get(square)
        if spot is None:
            spot = self._spots[square] = Spot(square)
            self._measure(spot)
        return spot

    def _measure(self, spot: Spot) -> None:
        known, square = self.known, spot.square
        spot.to_goal = self.steps[square]
        spot.gain = self.steps[self.character.square] - spot.to_goal
        spot.lead = max(self._rear - spot.to_goal, 0)
        moved = square != self.character.square
        spot.sentries = known.paths()[square].covered if moved else 0
        spot.leaves = (
            moved and square == known.site.exit and known.play.board.round >= known.site.exit_opens
        )
        for menace in self._menaces:
            steps = menace.steps[square]
            expected = menace.size * menace.reaches(steps)
            spot.pressure += expected
            if steps <= menace.to_others:
                spot.front += expected if steps < menace.to_others else expected / 2.0
        self._measure_company(spot)

    def _measure_company(self, spot: Spot) -> None:
        site = self.known.site
        steps = site.grid.steps_to(spot.square)
        first = second = i64(FARTHEST_FRIEND)
        for place, friend in enumerate(self.friends):
            away = steps[friend.square]
            first, second = min(first, away), min(second, max(first, away))
            if _is_ward(friend) and away <= COMPANY and not self.is_ward:
                spot.to_ward = min(spot.to_ward or FAR, int(away))
            close = distance(spot.square, friend.square) <= SUPPORT_RANGE
            if close and site.sight.is_possible(spot.square, friend.square):
                spot.support += self._powers[place]
        spot.apart = float(first + second) / 2.0 if len(self.friends) > 1 else float(first)
        spot.apart = spot.apart if self.friends else 0.0


@final
@mypyc_attr(acyclic=True)
class Shot:
    """One attack that the actor could make."""

    def __init__(self, known: Knowledge, slot: int, target: Figure, is_burst: bool) -> None:
        play, shooter = known.play, known.play.actor()
        self.weapon = weapon = known.rules.cards[shooter.gear[slot]]
        self.target = target
        struck = shooting.in_area(play, target) if weapon.area else [target]
        self.chance = hit_chance(weapon, shooter.dial)
        self.hits = expected_hits(weapon, shooter.dial, sum(one.size for one in struck))
        self.cost = shooting.BURST_COST if is_burst else fire_cost(known.rules, shooter, weapon)
        self.steps = play.steps_to_anyone(target.square)
        self.saves_friend = any(
            one.status is Status.DOWN and play.adjacent(target.square, one.square)
            for one in play.characters
        )


def assess(known: Knowledge) -> Assessment:
    """Of the actor. It is kept, since the shortlist, the features and a teacher all want it."""
    notes = known.notes
    if not isinstance(notes, Assessment):
        notes = known.notes = Assessment(known, known.play.actor())
    return notes
