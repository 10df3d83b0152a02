"""Seeds and dice that give the same numbers in compiled and interpreted builds.

All arithmetic stays within 32-bit lanes, because compiled integers overflow at 64 bits and
Python's do not.
"""

from collections.abc import Iterable
from typing import Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")

LANE: Final = 0xFFFFFFFF
MAX_SEED: Final = 2**63 - 1
WARM_UP: Final = 4  # This many numbers are thrown away after seeding.


def _scramble(lane: i64) -> i64:
    lane = ((lane ^ (lane >> 16)) * 0x21F0AAAD) & LANE
    lane = ((lane ^ (lane >> 15)) * 0x735A2D97) & LANE
    return lane ^ (lane >> 15)


def derive_seed(seed: i64, label: i64) -> i64:
    """Make an unrelated seed for each label. It has 53 bits, so it survives JSON.

    Args:
        seed: The seed to derive from.
        label: Tells this use of the seed from the others, such as the number of a game.

    Returns:
        A seed that depends only on these two.

    Example:
        from xenogym import derive_seed

        seeds = [derive_seed(7, game) for game in range(100)]
        assert len(set(seeds)) == 100
    """
    low = _scramble(((seed & LANE) + 0x9E3779B9) & LANE)
    high = _scramble(((seed >> 32) & LANE) ^ low)
    low = _scramble((low + _scramble(high ^ (label & LANE))) & LANE)
    high = _scramble((high + _scramble(low ^ ((label >> 32) & LANE))) & LANE)
    return ((high & 0x1FFFFF) << 32) | low


def _advance(b: i64, c: i64, value: i64) -> tuple[i64, i64, i64]:
    """The generator's three lanes after it has given `value`."""
    rotated = ((c << 21) & LANE) | (c >> 11)
    return b ^ (b >> 9), (c + (c << 3)) & LANE, (rotated + value) & LANE


@final
@mypyc_attr(serializable=True, acyclic=True)
class Rng:
    """A small generator (sfc32) that each game state owns.

    Args:
        seed: Fixes every number that it gives.

    Example:
        from xenogym import Rng

        rng = Rng(1)
        die = rng.roll(6) + 1
        assert 1 <= die <= 6
    """

    def __init__(self, seed: i64) -> None:
        self._a: i64 = 0
        self._b: i64 = 0
        self._c: i64 = 0
        self._count: i64 = 1
        self._script: tuple[int, ...] = ()
        self.reseed(seed)

    def reseed(self, seed: i64) -> None:
        a = _scramble(((seed & LANE) + 0x9E3779B9) & LANE)
        b = _scramble(((seed >> 32) & LANE) ^ a)
        c = _scramble((b + 0x9E3779B9) & LANE)
        for count in range(1, WARM_UP + 1):
            a, b, c = _advance(b, c, (a + b + count) & LANE)
        self._a, self._b, self._c, self._count = a, b, c, WARM_UP + 1
        self._script = ()

    def clone(self) -> "Rng":
        twin = Rng(0)
        twin._a = self._a
        twin._b = self._b
        twin._c = self._c
        twin._count = self._count
        twin._script = self._script
        return twin

    def _next(self) -> i64:
        a, b, c, count = self._a, self._b, self._c, self._count
        value = (a + b + count) & LANE
        a, b, c = _advance(b, c, value)
        self._a, self._b, self._c, self._count = a, b, c, (count + 1) & LANE
        return value

    def below(self, limit: i64) -> i64:
        """A whole number from 0 to `limit` - 1, for limits under 2**31."""
        return (self._next() * limit) >> 32

    def random(self) -> float:
        """A number strictly between 0 and 1."""
        return (float(self._next()) + 0.5) / 4294967296.0

    def script(self, rolls: Iterable[int]) -> None:
        """Fix what the next calls of `roll` return, to play out a worked example."""
        self._script = tuple(rolls)

    def roll(self, sides: i64) -> i64:
        """Roll a die whose faces are numbered from 0."""
        if not self._script:
            return self.below(sides)
        face = self._script[0]
        if not 0 <= face < sides:
            raise ValueError(f"the scripted roll {face} is not on a die with {sides} sides")
        self._script = self._script[1:]
        return face

    def choice(self, items: list[T]) -> T:
        """One of the items, each as likely as any other."""
        return items[self.below(len(items))]

    def weighted(self, weights: list[float]) -> i64:
        """Pick an index, with odds in proportion to its weight."""
        total = 0.0
        for weight in weights:
            total += weight
        if not total > 0.0:
            raise ValueError("no weight is above zero")
        left = self.random() * total
        picked: i64 = 0
        for index, weight in enumerate(weights):
            if weight > 0.0:
                picked = index
                left -= weight
                if left < 0.0:
                    break
        return picked

    def shuffle(self, items: list[T]) -> None:
        """Shuffle a list in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
