"""The settings that the environment and the agent share, and cutting text down to size."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from xenogym.envs.files.settings import Settings

MAX_CHARS = 20_000
RETRIES = 2
NOTICE_CHARS = 300  # Every prompt leaves this much room for the reason why it is asked again.
SHORTEST_PART = 200  # Less of a line than this is not worth showing.


class Limits(Settings):
    max_chars: int = Field(MAX_CHARS, ge=2_000, le=10_000_000)
    retries: int = Field(RETRIES, ge=0, le=100)
    fallback: Literal["random", "raise"] = "random"


def clipped(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[: room - 3]}..."


def size(lines: Sequence[str]) -> int:
    """Counts a line break after each line."""
    return sum(map(len, lines)) + len(lines)


def leading(lines: Sequence[str], room: int, note: str) -> list[str]:
    """As many of the first lines as fit, and then the note if any were left out."""
    if size(lines) <= room:
        return list(lines)
    room -= size([note])
    if room < 0:
        return []
    kept = []
    for line in lines:
        if len(line) >= room:
            kept += [clipped(line, room - 1)] if room > SHORTEST_PART else []
            break
        kept.append(line)
        room -= size([line])
    return [*kept, note]
