"""The base of a game's variant."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

if TYPE_CHECKING:
    from xenogym.envs.core.game import Game


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseVariant:
    """A scenario, its options and its data files, flattened into plain attributes for the rules.

    All the states of a game share its variant. A pickled or copied state therefore refers to it
    through the game, which must keep it as `game.variant`.

    Args:
        game: The game that keeps this variant.

    Example:
        from xenogym import BaseVariant

        class Variant(BaseVariant):
            def __init__(self, game):
                super().__init__(game)
                self.doors = game.options.doors
    """

    def __init__(self, game: Game) -> None:
        self._game = game

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._game, "variant")
