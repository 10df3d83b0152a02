"""How a game lets `xenogym generate` draw new maps for it."""

from abc import ABC, abstractmethod
from typing import Any

from xenogym.envs.core.engine.rng import Rng


class MapMaker(ABC):
    """Maps go in as the content of a data file, and come out as the text of one.

    A text may be invalid: the search drops any that the game refuses, and asks for another.

    Example:
        class Caves(MapMaker):
            option, suffix = "cave", ".txt"

            def new(self, rng):
                return "".join(rng.choice([".", "#"]) for _ in range(20))

            def changed(self, content, rng):
                place = rng.below(20)
                return content[:place] + rng.choice([".", "#"]) + content[place + 1 :]
    """

    option: str
    """The option that takes the map."""
    suffix: str
    """What the name of such a file ends in."""

    @abstractmethod
    def new(self, rng: Rng) -> str:
        """A map from scratch. Its difficulty should vary widely from one call to the next."""

    @abstractmethod
    def changed(self, content: Any, rng: Rng) -> str:
        """The same map with one small change."""

    def is_sensible(self, content: Any) -> bool:
        """Whether a valid map is also one that a designer would want."""
        return True
