"""What a new player needs to be told about a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from xenogym.envs.core.engine.sides import ALIENS, MARINES


@dataclass(frozen=True)
class Primer:
    """The short rules that the browser shows a new player.

    Attributes:
        blurb: One sentence about the game, for the lobby.

    Example:
        from xenogym import Primer

        primer = Primer(
            blurb="Find the alien before it finds you.",
            rules={"The goal": "Open the door that the alien is behind."},
            endings={"found": "The marine has found the alien."},
        )
    """

    blurb: str = ""
    sides: Mapping[str, str] = field(default_factory=lambda: {MARINES: "Marines", ALIENS: "Aliens"})
    """What the game itself calls each side."""
    rules: Mapping[str, str] = field(default_factory=dict)
    """Short paragraphs, by their headings."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """A sentence for each `result().cause`."""

    def ending(self, cause: str) -> str:
        """The sentence for a result's cause, which is made from its name if `endings` lacks it."""
        return self.endings.get(cause) or f"{cause.replace('_', ' ').capitalize()}."
