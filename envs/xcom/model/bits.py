"""Sets of small numbers, such as zones or cards, with a bit for each.

`|` joins two sets, `&` keeps what they share, and the empty set is 0.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

Bits: TypeAlias = i64

# Each bit leaves a different remainder by this prime, so a short table can name it.
PRIME: Final = 67
REMAINDERS: Final = [pow(2, number, PRIME) for number in range(PRIME - 1)]
NUMBER_BY_REMAINDER: Final = bytes([0, *[REMAINDERS.index(left) for left in range(1, PRIME)]])


def only(number: i64) -> Bits:
    return 1 << number


def below(limit: i64) -> Bits:
    return (1 << limit) - 1


def of(numbers: list[int]) -> Bits:
    found: Bits = 0
    for number in numbers:
        found |= only(number)
    return found


def has(numbers: Bits, number: i64) -> bool:
    return numbers >> number & 1 == 1


def has_several(numbers: Bits) -> bool:
    return numbers & (numbers - 1) != 0


def first(numbers: Bits) -> i64:
    """The lowest number of a set that is not empty."""
    return NUMBER_BY_REMAINDER[(numbers & -numbers) % PRIME]


def take_first(numbers: Bits) -> tuple[i64, Bits]:
    """The lowest number and the rest, to go through a set without making a list."""
    return first(numbers), numbers & (numbers - 1)


def nth(numbers: Bits, index: i64) -> i64:
    """The same as `members(numbers)[index]`."""
    for _ in range(index):
        numbers &= numbers - 1
    return first(numbers)


def size(numbers: Bits) -> i64:
    count: i64 = 0
    while numbers:
        count += 1
        numbers &= numbers - 1
    return count


def members(numbers: Bits) -> list[int]:
    """In ascending order."""
    found: list[int] = []
    while numbers:
        number, numbers = take_first(numbers)
        found.append(number)
    return found
