"""How a finished game went, and who died in it."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Death(NamedTuple):
    """How, when and where one of the people died.

    Example:
        from xenogym import Death

        death = Death("acid", round=3, place=41)
    """

    cause: str
    round: int
    place: int | None = None
    """A key of the board's `places`, or None if it happened off the board."""
    board: int = 0
    """An index into `game.boards()`."""


@dataclass(frozen=True)
class Result:
    """Why the game ended, in which round, and its own figures, also readable as attributes.

    Attributes:
        cause: A short name for the way in which the game ended.
        rounds: The round in which it ended.
        figures: The game's own numbers, which a match averages.

    Example:
        from xenogym import Result

        result = Result("escaped", rounds=12, figures={"survivors": 7})
        assert result.survivors == 7
    """

    cause: str
    rounds: int
    figures: dict[str, float] = field(default_factory=dict)

    def __getattr__(self, name: str) -> float:
        figures: dict[str, float] = vars(self).get("figures", {})
        if name not in figures:
            raise AttributeError(f"this result has no figure {name!r}; it has {list(figures)}")
        return figures[name]
