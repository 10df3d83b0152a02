"""Up to seven counts in one number, such as the UFOs in each zone of the sky.

Each count has a byte and stays below 128. Adding two tallies adds their counts.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

from xenogym.envs.xcom.model.bits import Bits

Tally: TypeAlias = i64

WIDTH: Final = 8  # the bits of each count
ONE_OF_EACH: Final = 0x01010101010101


def one(index: i64) -> Tally:
    return 1 << WIDTH * index


def one_before(index: i64) -> Tally:
    """One for each lower index."""
    return ONE_OF_EACH & (one(index) - 1)


def of(counts: list[int]) -> Tally:
    tally: Tally = 0
    for index, number in enumerate(counts):
        tally += number * one(index)
    return tally


def counting(indices: list[int]) -> Tally:
    """How often each index is in the list."""
    tally: Tally = 0
    for index in indices:
        tally += one(index)
    return tally


def count(tally: Tally, index: i64) -> i64:
    return tally >> WIDTH * index & 0xFF


def with_count(tally: Tally, index: i64, number: i64) -> Tally:
    return tally + (number - count(tally, index)) * one(index)


def total(tally: Tally) -> i64:
    """It must be below 255. This works as casting out nines does, in base 256."""
    return tally % 255


def reaching(tally: Tally, least: i64) -> Tally:
    """1 for each count of at least `least`, since topping those up carries into their top bit."""
    return (tally + (128 - least) * ONE_OF_EACH) >> 7 & ONE_OF_EACH


def number_at_least(tally: Tally, least: i64) -> i64:
    """How many of the counts are that high."""
    return total(reaching(tally, least))


def at_least(tally: Tally, least: i64) -> Bits:
    """The indices of the counts that are that high. The shifts gather a bit from each byte."""
    found = reaching(tally, least)
    found |= found >> 7
    found |= found >> 14
    found |= found >> 28
    return found & 0x7F
