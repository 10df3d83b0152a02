"""What a careful hive works out about where its orders would lead."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.analysis.advice import safest_victim
from xenogym.envs.glorious_day.analysis.goals import find_objective
from xenogym.envs.glorious_day.analysis.odds import defensive_power
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    DEFENCE,
    HOLDING,
    MARINE_DIE,
    Prompt,
)
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import can_attack_from, route
from xenogym.envs.glorious_day.rules.queries.hive import movers, quarry_of
from xenogym.envs.glorious_day.rules.queries.targeting import defenders, victim_from

MOST_FOLLOWED: Final = 3  # of a board's blips, the nearest
PACK_RANGE: Final = 10
# Every entry is this far off the way of a squad in which nobody stands. Bots add it to other steps
# and round the sum, so another number would break their ties differently.
NO_WAY: Final = 999


@final
@mypyc_attr(acyclic=True)
class Raid:
    """How the nearest of the figures in question would end their moves, given one order."""

    def __init__(self, known: Knowledge, figures: list[Figure], speed: i64, quarry: i64) -> None:
        self.size: i64 = 0
        self.attackers: i64 = 0
        self.fire = 0.0  # hits to expect from defensive fire
        self.harm = 0.0  # characters expected to fall, counting those who matter most twice
        self.exposed: i64 = 0  # Aliens that would stop in sight without attacking
        self.gap: i64 = FAR  # steps left to the nearest character
        self.sentries: i64 = 0
        for figure in figures:
            self._follow(known.public, figure.square, known.size(figure), speed, quarry)

    def _follow(self, public: Public, square: i64, size: i64, speed: i64, quarry: i64) -> None:
        victim: Character | None = None
        if quarry != HOLDING:
            square = self._advance(public, square, speed, quarry)
            victim = _likely_victim(public, square, size, quarry)
        self.size += size
        self.gap = min(self.gap, public.steps_to_anyone(square))
        if victim is not None:
            self._attack(public, square, size, victim)
        elif public.is_watched(square):
            self.exposed += size

    def _advance(self, public: Public, square: i64, speed: i64, quarry: i64) -> i64:
        """Returns where the figure would stop."""
        for onward in route(public, square, quarry, speed):
            if can_attack_from(public, square) or not public.is_free(onward):
                break
            square = onward
            self.sentries += int(public.is_covered(square))
        return square

    def _attack(self, public: Public, square: i64, size: i64, victim: Character) -> None:
        fire = 0.0
        for shooter in defenders(public, square):
            fire += defensive_power(public.variant, shooter, size)
        left = float(size) * _survival(fire / float(size))
        safe = float(stat(public.variant, victim, DEFENCE)) - max(left - 1.0, 0.0)
        falls = min(left, 1.0) * min(max(1.0 - safe / float(MARINE_DIE), 0.1), 1.0)
        self.attackers += size
        self.fire += fire
        self.harm += falls * (2.0 if victim.wanted else 1.0)


def _likely_victim(public: Public, square: i64, size: i64, quarry: i64) -> Character | None:
    victim = victim_from(public, square, quarry)
    if victim is None or victim.number == quarry or public.variant.old.best_defence_is_attacked:
        return victim
    return safest_victim(public, square, size)


def _survival(hits_each: float) -> float:
    """Roughly exp(-hits), in arithmetic that both builds round alike."""
    return 1.0 / (1.0 + hits_each + hits_each * hits_each)


@final
@mypyc_attr(acyclic=True)
class AlienAnalysis:
    def __init__(self, known: Knowledge) -> None:
        public = known.public
        self._known = known
        self._movers = movers(public)[:MOST_FOLLOWED]
        self._speed = public.turn.blip_speed if known.prompt is Prompt.HIVE_BOARD else ALIEN_SPEED
        self._raids: dict[int, Raid] = {}
        # The Aliens, in blips too, that are near enough to attack soon
        self.pack = sum(
            known.size(figure)
            for figure in public.figures
            if public.steps_to_anyone(figure.square) <= PACK_RANGE
        )

    def raid(self, order: i64) -> Raid:
        """What would come of an action that orders an Alien, or the blips of a board."""
        if order not in self._raids:
            self._raids[order] = Raid(self._known, self._movers, self._speed, quarry_of(order))
        return self._raids[order]

    def detour(self, entry: i64) -> i64:
        """How many steps off the squad's way an entry lies."""
        grid, least = self._known.public.grid, NO_WAY
        for character in self._known.public.standing()[:2]:
            goal = find_objective(self._known, character).square
            via = grid.steps(character.square, entry) + grid.steps(entry, goal)
            least = min(least, int(via - grid.steps(character.square, goal)) // 2)
        return least
