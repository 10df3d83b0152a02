"""Where the pieces stand, and how near each Alien is to the Marines."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import Hold
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.graph import FAR


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Standoff:
    """It is gathered in one pass, so that later loops read plain numbers and not the pieces."""

    def __init__(self, known: Knowledge) -> None:
        count = i64(len(known.aliens))
        squares = vec[i64]([0] * count)
        for index in range(count):
            squares[index] = known.aliens[index].square
        # These have an entry for each of `known.aliens`, and count in Actions.
        self.squares = squares
        self.to_comrades = vec[i64]([FAR] * count)  # the nearest free Marine who is not acting
        self.to_others = vec[i64]([FAR] * count)  # the nearest of the rest who are on their feet
        # These are about the Marines.
        self.grabbed: i64 = 0  # a bit for each who is on his feet, but grabbed
        self.lying: i64 = 0  # how many wait to be picked up
        self.posts = vec[i64]([NOWHERE] * len(known.marines))  # for each who is fighting
        for marine in known.marines:
            if known.is_fighting(marine):
                self._add(known, marine)
            elif marine.is_lying():
                self.lying += 1

    def _add(self, known: Knowledge, marine: Marine) -> None:
        number, hold, squares = marine.number, marine.hold, self.squares
        self.posts[number] = marine.square
        if hold is Hold.GRABBED:
            self.grabbed |= 1 << number
        costs = known.alien_grid.costs_to(marine.square)
        nearest = (
            self.to_comrades if hold is Hold.FREE and number != known.actor else self.to_others
        )
        for index in range(len(squares)):
            nearest[index] = min(nearest[index], i64(costs[squares[index]]))
