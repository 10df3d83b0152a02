"""Listing the legal moves in the room that there is, so that every one of them can be played."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from xenogym.language.limits import size
from xenogym.language.moves import Move
from xenogym.language.words import words_of

MOST_LINES = 80  # More moves than this are folded, even where there is room for them all.
SMALLEST_FAMILY = 8
TURN_PAGE = Move(-1, "Show more moves", "next page")
PAGE_NOTE = 'This is page {} of {}. Answer "Show more moves" to see the next.'

Families = Mapping[str, Sequence[Move]]


class Menu(NamedTuple):
    pages: list[list[str]]
    numbered: Sequence[Move]
    """The moves that are shown with numbers, from 1."""


def menu(moves: Sequence[Move], room: int) -> Menu:
    """The fullest list that fits. Failing that, it is the bare names on several pages."""
    # If a name is itself a number, then a number in front of another would be ambiguous.
    has_numbers = not any("".join(words_of(move.name)).isdigit() for move in moves)
    for lines, listed in _layouts(moves, has_numbers):
        if size(lines) <= room:
            return Menu([lines], listed if has_numbers else [])
    pages = _pages(_lines(moves, has_numbers, has_notes=False), room)
    return Menu(pages, moves if has_numbers else [])


def _layouts(
    moves: Sequence[Move], has_numbers: bool
) -> Iterator[tuple[list[str], Sequence[Move]]]:
    if len(moves) <= MOST_LINES:
        yield _lines(moves, has_numbers, has_notes=True), moves
    families = _families(moves)
    folded = {move for family in families.values() for move in family[1:] if not move.is_featured}
    listed = [move for move in moves if move not in folded]
    for has_notes, has_family_notes in ((True, True), (True, False), (False, False)):
        lines = _lines(listed, has_numbers, has_notes)
        yield [*lines, *_folded(families, has_family_notes)], listed


def _lines(moves: Sequence[Move], has_numbers: bool, has_notes: bool) -> list[str]:
    return [
        (f"{number}. " if has_numbers else "- ")
        + (f"{move.name} - {move.notes}" if has_notes and move.notes else move.name)
        for number, move in enumerate(moves, 1)
    ]


def _families(moves: Sequence[Move]) -> Families:
    """Moves whose names differ only in their last word, by the words that they share."""
    by_stem = defaultdict(list)
    for move in moves:
        by_stem[move.name.rpartition(" ")[0]].append(move)
    return {
        stem: found for stem, found in by_stem.items() if stem and len(found) >= SMALLEST_FAMILY
    }


def _folded(families: Families, has_notes: bool) -> Iterator[str]:
    for stem, family in families.items():
        yield f'You may answer "{stem} X", with any of these in place of X:'
        by_notes = defaultdict(list)
        for move in family:
            by_notes[move.notes if has_notes else ""].append(move.name.rpartition(" ")[2])
        for notes, endings in by_notes.items():
            yield f"  {' '.join(endings)}{f' - {notes}' if notes else ''}"


def _pages(lines: Sequence[str], room: int) -> list[list[str]]:
    room -= size([PAGE_NOTE.format(len(lines), len(lines))])
    pages: list[list[str]] = []
    left = 0
    for line in lines:
        if len(line) >= left:
            pages.append([])
            left = room
        pages[-1].append(line)
        left -= size([line])
    return [[*page, PAGE_NOTE.format(number, len(pages))] for number, page in enumerate(pages, 1)]
