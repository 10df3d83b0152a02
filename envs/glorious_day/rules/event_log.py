"""The events of a game, kept as numbers.

An object for each would be most of a game's memory, and each new one would miss the cache.
"""

from __future__ import annotations

from typing import Any, Final, final

from librt.strings import BytesWriter, read_i16_le, write_i16_le
from mypy_extensions import i16, i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.parts.events import is_among
from xenogym.envs.core.parts.log import Log
from xenogym.envs.glorious_day.rules.events import Event, EventKind

KINDS: Final = {kind.value: kind for kind in EventKind}
EVENT_BYTES: Final = 18  # two for each fact
PAGE_BYTES: Final = 14 * EVENT_BYTES  # This fits the buffer that a `BytesWriter` starts with.


@final
@mypyc_attr(acyclic=True)
class EventLog:
    """Full pages never change, so clones share them."""

    def __init__(self, pages: Log[bytes], last_page: bytes) -> None:
        self._pages = pages
        self._last_page = BytesWriter()
        self._last_page.write(last_page)

    def clone(self) -> EventLog:
        return EventLog(self._pages.clone(), self._last_page.getvalue())

    def __reduce__(self) -> tuple[Any, ...]:
        return EventLog, (self._pages, self._last_page.getvalue())

    @property
    def size(self) -> i64:
        return (self._pages.size * PAGE_BYTES + len(self._last_page)) // EVENT_BYTES

    def add(self, event: Event) -> None:
        page = self._last_page
        write_i16_le(page, i16(event.audience))
        write_i16_le(page, i16(event.kind._value_))  # `value` takes ten times as long.
        write_i16_le(page, i16(event.who))
        write_i16_le(page, i16(event.square))
        write_i16_le(page, i16(event.origin))
        write_i16_le(page, i16(event.seat))
        write_i16_le(page, i16(event.card))
        write_i16_le(page, i16(event.number))
        write_i16_le(page, i16(event.roll))
        self._turn_page_if_full()

    def _turn_page_if_full(self) -> None:
        if len(self._last_page) == PAGE_BYTES:
            self._pages.add(self._last_page.getvalue())
            self._last_page.truncate(0)

    def entries(self) -> list[Event]:
        return [
            _read(page, at) for page in self._all_pages() for at in range(0, len(page), EVENT_BYTES)
        ]

    def seen_by(self, seat: i64) -> EventLog:
        """The log as one seat saw it, with no trace of the rest."""
        seen = EventLog(Log(), b"")
        for page in self._all_pages():
            for at in range(0, len(page), EVENT_BYTES):
                if seat != SPECTATOR and is_among(seat, _fact(page, at, 0)):
                    seen._copy(page, at)
                else:
                    event = _read(page, at)
                    seen.add(event if event.is_for(seat) else event.for_others())
        return seen

    def _copy(self, page: bytes, start: i64) -> None:
        for at in range(start, start + EVENT_BYTES, 2):
            write_i16_le(self._last_page, read_i16_le(page, at))
        self._turn_page_if_full()

    def _all_pages(self) -> list[bytes]:
        return [*self._pages.entries(), self._last_page.getvalue()]


def _fact(page: bytes, start: i64, index: i64) -> i64:
    return i64(read_i16_le(page, start + 2 * index))


def _read(page: bytes, at: i64) -> Event:
    return Event(
        KINDS[_fact(page, at, 1)],
        who=_fact(page, at, 2),
        square=_fact(page, at, 3),
        origin=_fact(page, at, 4),
        seat=_fact(page, at, 5),
        card=_fact(page, at, 6),
        number=_fact(page, at, 7),
        roll=_fact(page, at, 8),
        audience=_fact(page, at, 0),
    )
