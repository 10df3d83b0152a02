"""What a new player needs to be told about a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from xenogym.envs.core.engine.sides import ALIENS, MARINES


@dataclass(frozen=True)
class Primer:
    blurb: str = ""
    sides: Mapping[str, str] = field(default_factory=lambda: {MARINES: "Marines", ALIENS: "Aliens"})
    """What the game itself calls each side."""
    rules: Mapping[str, str] = field(default_factory=dict)
    """Short paragraphs, by their headings."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """A sentence for each `result().cause`."""

    def ending(self, cause: str) -> str:
        return self.endings.get(cause) or f"{cause.replace('_', ' ').capitalize()}."
