"""Grid references, such as D08."""

import re
from string import ascii_uppercase


def column_name(column: int) -> str:
    """A to Z, then AA, AB and so on."""
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before else "") + ascii_uppercase[letter]


def column_number(name: str) -> int:
    column = 0
    for letter in name:
        column = column * 26 + ascii_uppercase.index(letter) + 1
    return column - 1


def square_name(cell: tuple[int, int]) -> str:
    """The name of (column, row), both counted from 0."""
    return f"{column_name(cell[0])}{cell[1] + 1:02}"


def read_square(label: str) -> tuple[int, int] | None:
    """The column and the row of a name such as D08 or d8."""
    parts = re.fullmatch("([A-Z]{1,2})([0-9]{1,3})", label.strip().upper())
    return (column_number(parts[1]), int(parts[2]) - 1) if parts and int(parts[2]) else None
