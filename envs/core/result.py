"""How a finished game went, and who died in it."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Death(NamedTuple):
    """How, when and where one of the people died."""

    cause: str
    round: int
    place: int | None = None
    """A key of the board's `places`, or None if it happened off the board."""
    board: int = 0
    """An index into `game.boards()`."""


@dataclass(frozen=True)
class Result:
    """Why the game ended, in which round, and its own figures, also readable as attributes."""

    cause: str
    rounds: int
    figures: dict[str, float] = field(default_factory=dict)

    def __getattr__(self, name: str) -> float:
        figures: dict[str, float] = vars(self).get("figures", {})
        if name not in figures:
            raise AttributeError(f"this result has no figure {name!r}; it has {list(figures)}")
        return figures[name]
