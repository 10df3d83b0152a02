"""Where the pieces stand, and how near each Alien is to the Marines."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import Hold
from xenogym.envs.aliens1989.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Squad:
    """It is gathered in one pass, so that later loops read plain numbers and not the Marines."""

    def __init__(self, known: Knowledge) -> None:
        posts = vec[i64](capacity=len(known.marines))
        acting = free = grabbed = lying = i64(0)
        for marine in known.marines:
            if known.is_fighting(marine):
                bit = i64(1) << len(posts)
                posts = append(posts, marine.square)
                if marine.number == known.actor:
                    acting = bit
                if marine.hold is Hold.FREE:
                    free |= bit
                elif marine.hold is Hold.GRABBED:
                    grabbed |= bit
            elif marine.is_lying():
                lying += 1
        self.posts: Final = posts  # the square of each Marine who is fighting
        self.lying = lying  # how many wait to be picked up
        # These have a bit for each place in `posts`.
        self.acting = acting
        self.free = free
        self.grabbed = grabbed

    def free_comrades(self) -> vec[i64]:
        """The squares of those who are neither acting nor under attack."""
        squares, wanted = vec[i64](capacity=len(self.posts)), self.free & ~self.acting
        for place in range(len(self.posts)):
            if wanted >> place & 1:
                squares = append(squares, self.posts[place])
        return squares


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Standoff:
    """For each of `known.aliens`, its square and the Actions to the nearest free comrade."""

    def __init__(self, known: Knowledge, squad: Squad) -> None:
        count, comrades = i64(len(known.aliens)), squad.free_comrades()
        squares, to_comrades = vec[i64]([0] * count), vec[i64]([0] * count)
        for index in range(count):
            squares[index] = known.aliens[index].square
            to_comrades[index] = known.alien_grid.least_cost(squares[index], comrades)
        self.squad: Final = squad
        self.squares: Final = squares
        self.to_comrades: Final = to_comrades
