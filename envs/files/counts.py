"""Counts whose thousands are marked. `100.000` is a hundred to some, and 100,000 to others."""

import re
from typing import Any

from xenogym.envs.errors import InputError

GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:[.,'\N{RIGHT SINGLE QUOTATION MARK}\s]\d{3})+")
# In a list, the comma of `1,024` would make two numbers. Only the leading zero gives that away.
CUT_IN_TWO = re.compile(r"(?<![\w.])[1-9]\d{0,2}(?:,\d{3})*,0\d\d(?![\w.])")


class ThreeDecimals(float):
    """A number that was typed like `1.000`. That is plain as a rate, but not as a count."""

    @property
    def text(self) -> str:
        return f"{self:.3f}"


def as_typed(number: float, text: str) -> float:
    """The number, marked if the text that it was read from is ambiguous as a count."""
    return ThreeDecimals(number) if GROUPED.fullmatch(text.strip()) else number


def check_count(value: Any) -> None:
    """Refuse a count whose point or comma may stand for thousands or for decimals."""
    text = value.text if isinstance(value, ThreeDecimals) else value
    if isinstance(text, str) and GROUPED.fullmatch(text := text.strip()):
        whole = int(re.sub(r"[^\d-]", "", text))
        if re.fullmatch(r"[+-]?\d+[.,]\d+", text):
            doubt = f"{text} is ambiguous, since its {text[-4]!r} may mark thousands or decimals"
            raise InputError(f"{doubt}. Write a count in digits alone, such as {whole}")
        raise InputError(f"write the count {text} in digits alone, as {whole}")


def check_list(text: str) -> None:
    """Refuse a list in which a comma seems to mark the thousands of one number."""
    if found := CUT_IN_TWO.search(text):
        doubt = f"{found[0]} is ambiguous, since a comma in a list begins the next value"
        raise InputError(f"{doubt}. Write one number as {found[0].replace(',', '')}")
