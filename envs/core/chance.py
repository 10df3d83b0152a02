"""The door through which a host's dice and cards reach the rules.

A state never holds its host. It only marks its `Rng` and its shuffled cards as hosted, and they ask
whoever is dealing in this thread. Somebody deals only while one move is being made, so a clone or
a resampled world, which is played at other times, gets all its luck from the seed.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Final, NamedTuple

DIE: Final = "die"
CARD: Final = "card"
PICK: Final = "pick"
CHANCE_KINDS: Final = (DIE, CARD, PICK)
MOST_NUMBERS: Final = 1000  # A number from a wider range is a seed, and not a die.


class Chance(NamedTuple):
    """One random event, as the rules state it. `Game.word_chance` puts it into words.

    Attributes:
        kind: "die", "card" or "pick".
        topic: The label that the rules gave to the `Rng` or the `Deck`.
        about: Whatever else they gave, such as the seat that draws.
        options: The faces from 0, the numbers, the cards or the items, with any repeats.
        seeded: The index of the option that the seed chose.
        weights: The odds of each option, unless all are equal.
        place: The place that is being filled in a shuffled list, or else -1.

    Example:
        def word_chance(self, chance):
            return xenogym.Wording("Draw a card.", [NAMES[card] for card in chance.options])
    """

    kind: str
    topic: str
    about: Any
    options: Sequence[Any]
    seeded: int = 0
    weights: Sequence[float] | None = None
    place: int = -1

    def odds(self, option: int) -> float:
        return 1 if self.weights is None else self.weights[option]


Dealer = Callable[[Chance], int]
_dealer: ContextVar[Dealer | None] = ContextVar("dealer", default=None)


@contextmanager
def dealing(dealer: Dealer) -> Iterator[None]:
    """Within this block, `dealer` gives the index of an option for each hosted chance."""
    token = _dealer.set(dealer)
    try:
        yield
    finally:
        _dealer.reset(token)


def ask(chance: Chance) -> int:
    dealer = _dealer.get()
    return chance.seeded if dealer is None or len(chance.options) < 2 else dealer(chance)


def ask_number(kind: str, topic: str, about: object, limit: int, seeded: int) -> int:
    return seeded if limit > MOST_NUMBERS else ask(Chance(kind, topic, about, range(limit), seeded))


def ask_fraction(topic: str, about: object, seeded: float) -> float:
    """The host gives the hundredth, and the seed the digits after it."""
    hundredth = int(seeded * 100)
    options = [f"0.{number:02}" for number in range(100)]
    answer = ask(Chance(PICK, topic, about, options, hundredth))
    return seeded + (answer - hundredth) / 100
