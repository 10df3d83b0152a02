"""The base of every game's events, each of which knows who is told of it."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.pickling import reduce_fields, restore_fields
from xenogym.envs.core.engine.sentinels import SPECTATOR

# An audience has a bit for each seat, so `|` joins two of them and `~` gives all the other seats.
EVERYONE: Final = -1
"""The audience of an event that every seat is told of."""


def only(seat: i64) -> i64:
    """The audience of one seat.

    Args:
        seat: The index of that seat.

    Returns:
        An audience for an `Event`. `|` joins two audiences, and `~` gives all the other seats.

    Example:
        from xenogym import Event, only

        whisper = Event(only(0) | only(2))
        assert whisper.is_for(2) and not whisper.is_for(1)
    """
    return 1 << seat


def is_among(seat: i64, audience: i64) -> bool:
    """Whether `seat` belongs to `audience`. A spectator belongs to every audience."""
    return seat == SPECTATOR or audience >> seat & 1 == 1


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True, acyclic=True)
class Event:
    """Something that happened. A game adds its facts, and words them in its display layer.

    An event never changes once it is in the log, because clones share it.

    Args:
        audience: The seats that are told of it, from `only` or `EVERYONE`.

    Example:
        from xenogym import Event, only

        class Drew(Event):
            def __init__(self, seat, card):
                super().__init__(only(seat))
                self.card = card
    """

    def __init__(self, audience: i64 = EVERYONE) -> None:
        self.audience = audience

    def is_for(self, seat: i64) -> bool:
        """Whether `seat` is told of this event in full."""
        return is_among(seat, self.audience)

    def for_others(self) -> Event | None:
        """What the seats outside the audience notice, such as that some card was drawn."""
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_fields(self)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        restore_fields(self, fields)
