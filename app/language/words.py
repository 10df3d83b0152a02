"""Reducing names and answers to plain words, so that they can be compared."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

Words = tuple[str, ...]

WORD = re.compile(r"(?<![\w+-])[+-]\d+|[^\W_]+")
PADDING = re.compile(r"(?<!\d)0+(?=\d)")
COMPASS = re.compile(r"(north|south)[ -](east|west)")
NUMBERS = "zero one two three four five six seven eight nine ten"
DIGITS = {word: str(number) for number, word in enumerate(NUMBERS.split())}
SHORTEST_MISSPELT = 4
LIKENESS = 0.8


def words_of(text: str) -> Words:
    """`D08` is `d8`, "two" is 2, and "north-east" is one word so that "north" is no part of it."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    plain = COMPASS.sub(r"\1\2", re.sub("['\u2019]", "", plain))
    found = (PADDING.sub("", word) for word in WORD.findall(plain))
    return tuple(DIGITS.get(word, word) for word in found if word != "the")


def respelt(word: str, known: Collection[str]) -> str:
    """The one known word that this is a slip for, if there is one.

    A word with a digit is never changed, since its neighbour is another square. Nor is the first
    letter, which tells "equip" from "unequip".
    """
    if word in known or len(word) < SHORTEST_MISSPELT or not word.isalpha():
        return word
    rivals = [
        one
        for one in known
        if one.isalpha() and one[0] == word[0] and abs(len(one) - len(word)) < 2
    ]
    close = set(get_close_matches(word, rivals, n=2, cutoff=LIKENESS))
    close |= {one for one in rivals if sorted(one) == sorted(word)}
    return close.pop() if len(close) == 1 else word


def is_within(some: Words, name: Words) -> bool:
    """Whether the name has these words in this order, perhaps with others between them."""
    rest = iter(name)
    return all(word in rest for word in some)
