"""A group of units as one number, with four bits for the count of each kind.

Adding two groups joins them, and the empty group is 0. A squad or a team is a group of soldiers.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.components import UNITS

Group: TypeAlias = i64

# `group & SOLDIERS` is the soldiers of a group, and so on.
SOLDIERS: Final = 0xFFFFFFFF
ELITES: Final = 0xF0F0F0F0
EVEN_KINDS: Final = 0x0F0F0F0F0F0F


def one(unit: i64) -> Group:
    return 1 << 4 * unit


def of(units: list[int]) -> Group:
    group: Group = 0
    for unit in units:
        group += one(unit)
    return group


def count(group: Group, unit: i64) -> i64:
    return group >> 4 * unit & 0xF


def size(group: Group) -> i64:
    """Each two counts are added into a byte, and the remainder by 255 is the sum of the bytes."""
    return ((group & EVEN_KINDS) + (group >> 4 & EVEN_KINDS)) % 255


def soldier_kinds(group: Group) -> Bits:
    """No kind has more than three soldiers. The shifts gather a bit from each count."""
    kinds = (group | group >> 1) & 0x11111111
    kinds = (kinds | kinds >> 3) & 0x03030303
    kinds = (kinds | kinds >> 6) & 0x000F000F
    return (kinds | kinds >> 12) & 0xFF


def members(group: Group) -> list[int]:
    """An entry for each unit, in ascending order."""
    units: list[int] = []
    for unit in range(i64(UNITS)):
        for _ in range(count(group, unit)):
            units.append(unit)
    return units
