"""Which moves a short phrase can mean, such as "I will move to d8, because it is safe"."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from xenogym.language.moves import Move
from xenogym.language.words import Words, is_within, respelt, words_of

LONGEST_PHRASE = 400
MOST_CUTS = 8

# Only these may come before a move. A list of what is allowed keeps out every "not" and "avoid".
CHOOSING = "i ill id im we well lets let choose chose pick select answer choice decision best final"
FILLING = (
    "will shall would should want like am to us me my is be so ok okay sure therefore thus hence "
    "now think it its this option number next here just"
)
COMMITTING = frozenset(CHOOSING.split())
NEUTRAL = COMMITTING | frozenset(FILLING.split())
# These may belong to a move that is not legal, so "use medkit" is never "Recycle medkit".
VERBS = frozenset({"move", "action", "play", "take", "make", "do", "use", "go"})
IDIOMS = re.compile(r"\b(go(ing)? (with|for)|going to|(move|action|play) (is|would be|will be))\b")
SECOND_THOUGHTS = frozenset({"or", "and", "then", "but", "no", "not", "never", "unless", "if"})

NUMBERED = re.compile(r"\W{0,6}(?:(?:option|move|number) )?#?(?<![+-])(\d{1,6})\b[\W_]+(.+)", re.I)
REASON = re.compile(r",? (?:because|since|as|so that|in order to) ", re.I)
REMARK = re.compile(rf"{REASON.pattern}| - |[(,;:\u2013\u2014]|\. | to ", re.I)


class Reading(NamedTuple):
    action: int | None
    problem: str = ""


class Firmness(IntEnum):
    REMARKED_ON = 0
    BARE = 1
    CHOSEN = 2


class Meaning(NamedTuple):
    moves: Sequence[Move] = ()
    firmness: Firmness = Firmness.BARE


class Names:
    """The names and numbers by which the moves of one decision are known."""

    def __init__(self, moves: Sequence[Move], numbered: Sequence[Move]) -> None:
        self.moves = moves
        self._by_number = {str(number): move for number, move in enumerate(numbered, 1)}
        self._names = {words_of(move.name): move for move in reversed(moves)}
        self._aliases = [(words_of(move.alias), move) for move in moves if move.alias]
        self._spellings = [*reversed(self._names.items()), *self._aliases]
        self._known = {word for words, _ in self._spellings for word in words}

    def named(self, text: str) -> Move | None:
        """The move whose whole name this is."""
        return self._names.get(words_of(text)) if len(text) <= LONGEST_PHRASE else None

    def mentioned(self, text: str) -> list[Move]:
        """The moves whose whole names are anywhere in a text."""
        joined = f" {' '.join(words_of(text))} "
        return [move for words, move in self._names.items() if f" {' '.join(words)} " in joined]

    def nearest(self, text: str) -> list[str]:
        spelt = {move.name.casefold(): move.name for move in self.moves}
        return [spelt[name] for name in get_close_matches(text.casefold()[:100], spelt, n=2)]

    def meaning(self, text: str, is_marked: bool = False) -> Meaning:
        """`is_marked` says that the writer called this their answer."""
        text = text[:LONGEST_PHRASE]
        if (whole := self._plain(text, may_be_part=True)).moves:
            return whole
        if (numbered := NUMBERED.match(text)) and numbered[1] in self._by_number:
            found = self._number_and_name(self._by_number[numbered[1]], numbered[2], is_marked)
            if found.moves:
                return found
        return self._remarked_on(text)

    def _number_and_name(self, move: Move, rest: str, is_marked: bool) -> Meaning:
        named = self._plain(rest, may_be_part=True)
        named = named if named.moves else self._remarked_on(rest)
        if named.moves:
            return named._replace(moves=[move] if move in named.moves else [move, *named.moves])
        first = words_of(rest)[:1]
        is_a_move = any(words[:1] == first for words, _ in self._spellings)
        is_a_remark = not is_a_move and SECOND_THOUGHTS.isdisjoint(first)
        return Meaning([move] if is_marked and is_a_remark else [])

    def _remarked_on(self, text: str) -> Meaning:
        """A move that is followed by a reason, or by the notes that were listed with it."""
        for cut in reversed(list(REMARK.finditer(text))[:MOST_CUTS]):
            head, tail = text[: cut.start()], text[cut.end() :]
            is_reason = bool(REASON.fullmatch(cut[0]))
            found = self._plain(head, may_be_part=is_reason)
            is_list_mark = not is_reason and "".join(words_of(head)).isdigit()
            if not found.moves or is_list_mark:
                continue
            is_harmless = is_reason or found.moves[0].notes.startswith(tail.strip()[:20])
            if not is_harmless and not SECOND_THOUGHTS.isdisjoint(words_of(tail)[:1]):
                return Meaning()
            others = [] if is_reason else self._plain(tail, may_be_part=True).moves
            if others and found.moves[0] not in others:
                return Meaning([*found.moves, *others])
            is_chosen = found.firmness is Firmness.CHOSEN
            return found if is_chosen else found._replace(firmness=Firmness.REMARKED_ON)
        return Meaning()

    def _plain(self, text: str, may_be_part: bool) -> Meaning:
        """A name, a number or a part of a name, with nothing else but a lead-in."""
        if move := self.named(text):
            return Meaning([move])
        spelt = tuple(
            word if word in NEUTRAL else respelt(word, self._known) for word in words_of(text)
        )
        words = tuple(IDIOMS.sub("choose", " ".join(spelt)).split())
        finders = [(self._whole, NEUTRAL | VERBS), *[(self._part, NEUTRAL)] * may_be_part]
        for find, lead_in in finders:
            for said in (spelt, words):
                for start, word in enumerate(said):
                    if moves := find(said, start):
                        is_bare = COMMITTING.isdisjoint(said[:start])
                        return Meaning(moves, Firmness.BARE if is_bare else Firmness.CHOSEN)
                    if word not in lead_in:
                        break
        return Meaning()

    def _whole(self, said: Words, start: int) -> list[Move]:
        words = said[start:]
        if words in self._names:
            return [self._names[words]]
        if len(words) == 1 and words[0] in self._by_number:
            # "Take 5" is not the fifth move in a game that has "Take 2".
            is_amount = start > 0 and any(
                first == said[start - 1] and second.isdigit()
                for name, _ in self._spellings
                for first, second in pairwise(name)
            )
            return [] if is_amount else [self._by_number[words[0]]]
        return [move for alias, move in self._aliases if alias == words]

    def _part(self, said: Words, start: int) -> list[Move]:
        words = said[start:]
        if all(word in NEUTRAL or word.isdigit() or len(word) == 1 for word in words):
            return []
        return list(dict.fromkeys(move for name, move in self._spellings if is_within(words, name)))
