"""How a finished game went."""

from dataclasses import dataclass, field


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
