"""Seeds and dice that give the same numbers in compiled and interpreted builds.

All arithmetic stays within 32-bit lanes, because compiled integers overflow at 64 bits and
Python's do not.
"""

from collections.abc import Iterable
from typing import Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.chance import CARD, DIE, PICK, Chance, ask, ask_fraction, ask_number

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

    In a hosted game, the host may replace what the seed gives. A method's `topic` and `about` then
    tell `Game.word_chance` what the luck is for. The seed's number is drawn either way, so a host
    that supplies nothing gets the seed's own game.

    Args:
        seed: Fixes every number that it gives.

    Example:
        from xenogym import Rng

        rng = Rng(1)
        die = rng.roll(6) + 1
        assert 1 <= die <= 6
    """

    hosted: bool = False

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
        self.hosted = False

    def clone(self) -> "Rng":
        twin = Rng(0)
        twin._a = self._a
        twin._b = self._b
        twin._c = self._c
        twin._count = self._count
        twin._script = self._script
        twin.hosted = self.hosted
        return twin

    def _next(self) -> i64:
        a, b, c, count = self._a, self._b, self._c, self._count
        value = (a + b + count) & LANE
        a, b, c = _advance(b, c, value)
        self._a, self._b, self._c, self._count = a, b, c, (count + 1) & LANE
        return value

    def by_seed(self, limit: i64) -> i64:
        """Like `below`, but a host is never asked."""
        return (self._next() * limit) >> 32

    def below(self, limit: i64, topic: str = "", about: object = None) -> i64:
        """A whole number from 0 to `limit` - 1, for limits under 2**31."""
        number = self.by_seed(limit)
        if self.hosted:
            return ask_number(PICK, topic, about, limit, number)
        return number

    def _fraction(self) -> float:
        return (float(self._next()) + 0.5) / 4294967296.0

    def random(self, topic: str = "", about: object = None) -> float:
        """A number strictly between 0 and 1."""
        fraction = self._fraction()
        return ask_fraction(topic, about, fraction) if self.hosted else fraction

    def happens(self, odds: float, topic: str = "", about: object = None) -> bool:
        """True with this probability."""
        happened = self._fraction() < odds
        if self.hosted and 0.0 < odds < 1.0:
            weights = [1.0 - odds, odds]
            return ask(Chance(PICK, topic, about, ["no", "yes"], int(happened), weights)) == 1
        return happened

    def script(self, rolls: Iterable[int]) -> None:
        """Fix what the next calls of `roll` return, to play out a worked example."""
        self._script = tuple(rolls)

    def roll(self, sides: i64, topic: str = "", about: object = None) -> i64:
        """Roll a die whose faces are numbered from 0."""
        if self._script:
            return self._scripted_roll(sides)
        face = self.by_seed(sides)
        if self.hosted:
            return ask_number(DIE, topic, about, sides, face)
        return face

    def _scripted_roll(self, sides: i64) -> i64:
        face = self._script[0]
        if not 0 <= face < sides:
            raise ValueError(f"the scripted roll {face} is not on a die with {sides} sides")
        self._script = self._script[1:]
        return face

    def index_in(self, items: list[T], topic: str = "", about: object = None) -> i64:
        """The index of a random item, as for taking one from a pile that is kept in no order."""
        index = self.by_seed(len(items))
        if self.hosted:
            return ask(Chance(PICK, topic, about, items, index))
        return index

    def choice(self, items: list[T], topic: str = "", about: object = None) -> T:
        """One of the items, each as likely as any other."""
        index = self.by_seed(len(items))
        if self.hosted:
            index = ask(Chance(PICK, topic, about, items, index))
        return items[index]

    def weighted(self, weights: list[float], topic: str = "", about: object = None) -> i64:
        """Pick an index, with odds in proportion to its weight."""
        total = 0.0
        for weight in weights:
            total += weight
        if not total > 0.0:
            raise ValueError("no weight is above zero")
        left = self._fraction() * total
        picked: i64 = 0
        for index, weight in enumerate(weights):
            if weight > 0.0:
                picked = index
                left -= weight
                if left < 0.0:
                    break
        if self.hosted:
            return ask(Chance(PICK, topic, about, range(len(weights)), picked, weights))
        return picked

    def shuffle(self, items: list[T], topic: str = "", about: object = None) -> None:
        """A host is asked for the whole order at once. For a pile of cards, see `mix`."""
        self.mix(items)
        if self.hosted:
            self.settle(items, len(items), topic, about)

    def mix(self, items: list[T]) -> None:
        """Shuffle face down. A host is asked only as `draw` or `settle` turns the items over."""
        for last in range(len(items) - 1, 0, -1):
            other = self.by_seed(last + 1)
            items[last], items[other] = items[other], items[last]

    def settle(self, items: list[T], count: i64, topic: str = "", about: object = None) -> None:
        """Let a host say what lies in each of the first `count` places of a mixed list."""
        if self.hosted:
            for place in range(min(int(count), len(items))):
                other = place + ask(Chance(PICK, topic, about, items[place:], 0, None, place))
                items[place], items[other] = items[other], items[place]

    def draw(self, pile: list[T], topic: str = "", about: object = None) -> T:
        """Take the last card of a mixed pile. A host may name any card in it."""
        if self.hosted:
            other = ask(Chance(CARD, topic, about, pile, len(pile) - 1))
            pile[-1], pile[other] = pile[other], pile[-1]
        return pile.pop()

    def fork(self) -> "Rng":
        """A stream of its own, which is hosted if this one is."""
        stream = Rng((self.by_seed(2**26) << 26) | self.by_seed(2**26))
        stream.hosted = self.hosted
        return stream
