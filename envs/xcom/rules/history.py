"""The events of a game so far, kept as numbers, since most games are never read."""

from __future__ import annotations

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr

from xenogym.envs.core.parts.events import is_among
from xenogym.envs.xcom.rules.events import EventKind, XcomEvent

KINDS: Final = list(EventKind)
USUAL_EVENTS: Final = 400

# An event is three words: a heading, its number and its limit.
WORDS: Final = 3
# The heading has the kind in its lowest bits, and these begin at later ones.
AUDIENCE_BIT: Final = 7
ZONE_BIT: Final = 12
SUBJECT_BIT: Final = 17
FIVE_BITS: Final = 0x1F


@final
@mypyc_attr(acyclic=True)
class History:
    def __init__(self, words: vec[i32]) -> None:
        self._words = words

    def clone(self) -> History:
        return History(self._words[:])

    def add(
        self, kind: i64, subject: i64, zone: i64, number: i64, limit: i64, audience: i64
    ) -> None:
        """The subject and the zone are stored one higher, since -1 stands for none."""
        about = (zone + 1) << ZONE_BIT | (subject + 1) << SUBJECT_BIT
        heading = kind | (audience & FIVE_BITS) << AUDIENCE_BIT | about
        self._words = append(append(append(self._words, i32(heading)), i32(number)), i32(limit))

    def seen_by(self, seat: i64) -> History:
        """The events that one seat was told of, with no trace of the rest."""
        words, seen = self._words, vec[i32](capacity=len(self._words))
        for first in range(0, len(words), WORDS):
            if is_among(seat, i64(words[first]) >> AUDIENCE_BIT & FIVE_BITS):
                for at in range(first, first + WORDS):
                    seen = append(seen, words[at])
        return History(seen)

    def events(self) -> list[XcomEvent]:
        return [self._event(first) for first in range(0, len(self._words), WORDS)]

    def _event(self, first: i64) -> XcomEvent:
        heading = i64(self._words[first])
        kind = KINDS[heading & ((1 << AUDIENCE_BIT) - 1)]
        subject, zone = (heading >> SUBJECT_BIT) - 1, (heading >> ZONE_BIT & FIVE_BITS) - 1
        number, limit = i64(self._words[first + 1]), i64(self._words[first + 2])
        return XcomEvent(kind, subject, zone, number, limit)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (list(self._words),)


def new_history() -> History:
    return History(vec[i32](capacity=USUAL_EVENTS * WORDS))


def _unpickled(words: list[i32]) -> History:
    return History(vec[i32](words))
