"""Effects as designers write them on cards: a list of calls such as `move(worm, 2), scan`.

This module reads the form that all games share. Each game's effect parser gives it a meaning.
Every function raises ValueError with the cause, to which the file's reader adds the line.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from xenogym.envs.errors import pick_name, quoted

CALL = re.compile(r"([\w -]+?)\s*(?:\((.*)\))?", re.DOTALL)
NUMBER = re.compile(r"[+-]?[0-9]{1,3}")


class Call(NamedTuple):
    """One effect, taken apart."""

    verb: str
    inside: str
    """What stands between the brackets, if anything."""
    text: str
    """The whole effect as it was written, for messages."""

    def arguments(self, separator: str = ",") -> tuple[str, str]:
        """What stands before the first separator, and all that follows it."""
        first, _, rest = self.inside.partition(separator)
        return first.strip(), rest.strip()

    def require_no_arguments(self) -> None:
        if self.inside:
            raise ValueError(f"{self.verb} takes nothing in brackets")

    def number(self, argument: str, least: int, most: int, allow_zero: bool = True) -> int:
        return read_number(argument, least, most, self.text, allow_zero)


def read_call(text: str, verbs: Iterable[str], kind: str, example: str) -> Call:
    """Take one effect apart. `split_list` splits a card's text into its effects.

    Args:
        text: The effect, such as "Move(worm, 2)".
        verbs: The verbs that are allowed here.
        kind: What a message calls the verbs, such as "reaction effect".
        example: An effect to show to someone who has written something else.

    Returns:
        The effect's `verb`, and what stands `inside` its brackets.

    Example:
        from xenogym import read_call

        call = read_call("Move(worm, 2)", ["move", "scan"], "effect", "scan")
        assert call.verb == "move" and call.arguments() == ("worm", "2")
    """
    written = CALL.fullmatch(text.strip())
    if written is None:
        raise ValueError(f"{quoted(text)} is not an effect, such as {example}")
    return Call(pick_name(kind, written[1], verbs), (written[2] or "").strip(), text)


def read_number(text: str, least: int, most: int, whole: str, allow_zero: bool = True) -> int:
    """Read a whole number that is part of the text `whole`. Its minus may be a typographer's."""
    digits = NUMBER.fullmatch(text.strip().replace("\N{MINUS SIGN}", "-"))
    if digits and least <= int(digits[0]) <= most and (allow_zero or int(digits[0])):
        return int(digits[0])
    but = "" if allow_zero or least > 0 else ", but not 0"
    raise ValueError(f"{quoted(whole)} needs a whole number from {least} to {most}{but}")
