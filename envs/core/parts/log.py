"""A record of the past that is cheap to clone."""

from __future__ import annotations

from typing import Final, Generic, TypeVar, cast, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.parts.events import Event

T = TypeVar("T")

LONGEST_COPIED: Final = 128


@final
@mypyc_attr(serializable=True)
class Log(Generic[T]):
    """An append-only list. A clone shares the entries so far, and keeps its own apart.

    Example:
        from xenogym import Event, Log, only

        log = Log()
        log.add(Event())
        log.add(Event(only(0)))
        assert log.seen_by(0).size == 2 and log.seen_by(1).size == 1
    """

    def __init__(self) -> None:
        self._earlier: Log[T] | None = None
        self._first: i64 = 0  # how many entries `_earlier` holds
        self._entries: list[T] = []
        self._borrowed = False
        self.size: i64 = 0

    def clone(self) -> Log[T]:
        twin: Log[T] = Log()
        twin._earlier = self._earlier
        twin._first = self._first
        twin._entries = self._entries
        twin._borrowed = True
        twin.size = self.size
        return twin

    def add(self, entry: T) -> None:
        """Put an entry at the end."""
        if self._borrowed:
            self._branch()
        self._entries.append(entry)
        self.size += 1

    def _branch(self) -> None:
        """Copying a short run is cheaper than a link, and keeps the chain of links short."""
        if self.size - self._first > LONGEST_COPIED:
            self._earlier, self._first = self.clone(), self.size
        self._entries = self._entries[: self.size - self._first]
        self._borrowed = False

    def at(self, index: i64) -> T:
        """The entry with this number, counting from 0."""
        if not 0 <= index < self.size:
            raise IndexError(f"the log has no entry {index}")
        if index < self._first and self._earlier is not None:
            return self._earlier.at(index)
        return self._entries[index - self._first]

    def since(self, start: i64) -> list[T]:
        """The entries from the one with this number on."""
        if self._earlier is None:
            return self._entries[start : self.size]
        own = self._entries[max(start - self._first, 0) : self.size - self._first]
        return own if start >= self._first else self._earlier.since(start) + own

    def entries(self) -> list[T]:
        """Every entry, the oldest first."""
        return self.since(0)

    def seen_by(self, seat: i64) -> Log[T]:
        """A log of `Event`s as one seat saw them, with no trace of the rest."""
        seen: Log[T] = Log()
        for entry in self.entries():
            event = cast(Event, entry)
            told = event if event.is_for(seat) else event.for_others()
            if told is not None:
                seen.add(cast(T, told))
        return seen


def added(before: list[str], after: list[str]) -> list[str]:
    """The lines that a log has gained, even if it has meanwhile forgotten its oldest ones."""
    for forgotten in range(len(before)):
        kept = len(before) - forgotten
        if after[:kept] == before[forgotten:]:
            return after[kept:]
    return after
