"""The combat tables in the forms that are quickest to read."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import DIE, Health
from xenogym.envs.core.parts.graph import FAR

BLANK: Final = -100  # a hit number that no roll can meet
LONGEST_AIM: Final = 8  # a runner's Actions, and all the aim that can be carried over
LONG_RANGE: Final = 7  # Every range from here on is in the last band.
CHANCES: Final = vec[float]([faces / DIE for faces in range(DIE + 1)])


def kill_chance(needed: i64) -> float:
    return CHANCES[min(max(needed + 1, 0), DIE)]


@final
@mypyc_attr(acyclic=True)
class Rolls:
    """The highest roll that kills, for one Marine in one state of health with one weapon."""

    def __init__(self) -> None:
        self._needed = vec[i64]([BLANK] * _cell(LONGEST_AIM + 1, 0, False))
        self.farthest = vec[i64]([-1] * (LONGEST_AIM + 1))
        """By aim, the range beyond which no roll kills."""
        self.longest: i64 = -1
        """The same for any aim."""

    def needed(self, aim: i64, distance: i64, shared: bool) -> i64:
        """It is negative if no roll kills. `shared` says that the Alien is in a Marine's square."""
        return self._needed[_cell(aim, distance, shared)]

    def set(self, aim: i64, distance: i64, shared: bool, needed: i64) -> None:
        self._needed[_cell(aim, distance, shared)] = needed
        if needed >= 0:
            reach = i64(FAR) if distance == LONG_RANGE else distance
            self.farthest[aim] = max(self.farthest[aim], reach)
            self.longest = max(self.longest, reach)


def _cell(aim: i64, distance: i64, shared: bool) -> i64:
    return (2 * aim + i64(shared)) * (LONG_RANGE + 1) + min(distance, LONG_RANGE)


@final
@mypyc_attr(acyclic=True)
class Harm:
    """The share of a life that a roll on one row of a harm table is expected to cost."""

    def __init__(self, row: str) -> None:
        dead, down, wounded = float(row.count("D")), float(row.count("I")), float(row.count("W"))
        self._if_healthy = 0.1 * dead + 0.06 * down + 0.025 * wounded
        self._if_wounded = 0.1 * dead + 0.06 * down + 0.06 * wounded
        self._if_down = 0.06 * (dead + down)

    def to(self, health: Health) -> float:
        if health is Health.INCAPACITATED:
            return self._if_down
        return self._if_wounded if health is Health.WOUNDED else self._if_healthy


NO_SHOT: Final = Rolls()
NO_HARM: Final = Harm("")
