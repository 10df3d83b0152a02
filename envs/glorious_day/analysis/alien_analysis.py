"""What a careful hive works out about where its orders would lead."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.glorious_day.analysis.goals import objective
from xenogym.envs.glorious_day.analysis.marine_analysis import defensive_power
from xenogym.envs.glorious_day.model.components import ALIEN_SPEED, DEFENCE, MARINE_DIE, Prompt
from xenogym.envs.glorious_day.model.grid import FAR
from xenogym.envs.glorious_day.rules import alien_attacks, alien_moves, alien_phase
from xenogym.envs.glorious_day.rules.gear import stat
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.position import HOLDING, Play
from xenogym.envs.glorious_day.rules.spotting import is_watched

MOST_FOLLOWED: Final = 3  # of a board's blips, the nearest
PACK_RANGE: Final = 10


@final
@mypyc_attr(acyclic=True)
class Raid:
    """How the nearest of the figures in question would end their moves, given one order."""

    def __init__(self, known: Knowledge, quarry: int) -> None:
        play = known.play
        self.size = 0
        self.attackers = 0
        self.fire = 0.0  # hits to expect from defensive fire
        self.harm = 0.0  # characters expected to fall, counting those who matter most twice
        self.exposed = 0  # Aliens that would stop in sight without attacking
        self.gap: int = FAR  # steps left to the nearest character
        self.sentries = 0
        speed = play.turn.speed if known.prompt is Prompt.HIVE_BOARD else ALIEN_SPEED
        for figure in alien_phase.movers(play)[:MOST_FOLLOWED]:
            self._follow(play, figure, 0 if quarry == HOLDING else speed, quarry)

    def _follow(self, play: Play, figure: Figure, speed: int, quarry: int) -> None:
        square = figure.square
        for onward in alien_moves.route(play, square, quarry, speed) if speed else []:
            if alien_moves.within_reach(play, square) or not play.is_free(onward):
                break
            square = onward
            self.sentries += int(play.board.ammunition > 0 and play.site().arcs[square] != 0)
        self.size += figure.size
        self.gap = min(self.gap, play.steps_to_anyone(square))
        victim = alien_attacks.victim_from(play, square, quarry) if speed else None
        if victim is None:
            self.exposed += figure.size if is_watched(play, square) else 0
            return
        fire = 0.0
        for shooter in alien_attacks.defenders(play, square):
            fire += defensive_power(play.rules, shooter, figure.size)
        left = float(figure.size) * _survival(fire / float(figure.size))
        safe = float(stat(play.rules, victim, DEFENCE)) - max(left - 1.0, 0.0)
        falls = min(left, 1.0) * min(max(1.0 - safe / float(MARINE_DIE), 0.1), 1.0)
        self.attackers += figure.size
        self.fire += fire
        self.harm += falls * (2.0 if victim.wanted else 1.0)


def _survival(hits_each: float) -> float:
    """Roughly exp(-hits), in arithmetic that both builds round alike."""
    return 1.0 / (1.0 + hits_each + hits_each * hits_each)


def pack(play: Play) -> int:
    """The Aliens, in blips too, that are near enough to attack soon."""
    return sum(one.size for one in play.figures if play.steps_to_anyone(one.square) <= PACK_RANGE)


def detour(play: Play, entry: int) -> int:
    """How many steps off the squad's way an entry lies."""
    grid, least = play.site().grid, int(FAR)
    for character in play.standing()[:2]:
        goal = objective(play, character).square
        via = grid.steps(character.square, entry) + grid.steps(entry, goal)
        least = min(least, int(via - grid.steps(character.square, goal)) // 2)
    return least
