"""A group of units as one number, with four bits for the count of each kind.

Adding two groups joins them, and the empty group is 0. A squad or a team is a group of soldiers.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.components import UNITS

Group: TypeAlias = i64

WIDTH: Final = 4  # the bits of each count

# `group & SOLDIERS` is the soldiers of a group, and so on.
SOLDIERS: Final = 0xFFFFFFFF
ELITES: Final = 0xF0F0F0F0
EVEN_KINDS: Final = 0x0F0F0F0F0F0F


def one(unit: i64) -> Group:
    return 1 << WIDTH * unit


def of(units: list[int]) -> Group:
    group: Group = 0
    for unit in units:
        group += one(unit)
    return group


def count(group: Group, unit: i64) -> i64:
    return group >> WIDTH * unit & 0xF


def from_kind(group: Group, unit: i64) -> Group:
    """The counts from this kind on, moved down so that it comes first."""
    return group >> WIDTH * unit


def size(group: Group) -> i64:
    """Each two counts are added into a byte, and the remainder by 255 is the sum of the bytes."""
    return ((group & EVEN_KINDS) + (group >> 4 & EVEN_KINDS)) % 255


def kinds(group: Group) -> Bits:
    """The kinds that it has any of. The shifts gather a bit from each count."""
    found = group | group >> 2
    found = (found | found >> 1) & 0x111111111111
    found = (found | found >> 3) & 0x030303030303
    found = (found | found >> 6) & 0x000F000F000F
    found = (found | found >> 12) & 0x000F000000FF
    return (found | found >> 24) & 0xFFF


def members(group: Group) -> list[int]:
    """An entry for each unit, in ascending order."""
    units: list[int] = []
    for unit in range(i64(UNITS)):
        for _ in range(count(group, unit)):
            units.append(unit)
    return units
