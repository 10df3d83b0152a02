"""Lists as people type them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from xenogym.envs.errors import plain_keys

QUOTED_VALUE = re.compile(r"""=\s*(?:"(?:[^"\\]|\\.)*"|'[^']*')""")


def split_list(text: str) -> list[str]:
    """Split at the commas that are outside brackets and quoted values.

    Args:
        text: A list as a person types it.

    Returns:
        The items that are not blank, without the spaces around them.

    Example:
        from xenogym import split_list

        assert split_list("move(worm, 2), scan") == ["move(worm, 2)", "scan"]
    """
    parts, depth = [""], 0
    for letter, bare in zip(text, without_quotes(text)):
        depth += (bare in "([") - (bare in ")]")
        if bare == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def without_quotes(text: str) -> str:
    """Blank out each quoted value, since a path may hold commas and brackets."""
    return QUOTED_VALUE.sub(lambda found: "_" * len(found[0]), text)


def split_words(given: Any) -> Any:
    """Accept `a b`, `a, b` and nothing at all in place of a list."""
    if isinstance(given, str):
        return given.replace(",", " ").split()
    return [] if given is None else given


def normalise_keys(given: Any) -> Any:
    """For a mapping whose keys are names, in which letter case does not matter."""
    if not isinstance(given, dict):
        return {} if given is None else given
    return plain_keys(given)


Words = Annotated[list[str], BeforeValidator(split_words)]
