"""A random event in words, for the person or the program that supplies it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from xenogym.envs.core.chance import CARD, DIE, PICK, Chance
from xenogym.envs.core.parts.events import EVERYONE

HOST_ONLY = 0  # This audience holds no seat.


class Wording(NamedTuple):
    """What a host is told of a `Chance`.

    Attributes:
        question: What is rolled or drawn, and what for.
        names: A name for each of the chance's options. Options of one name are one answer.
        audience: The seats that may see the answer, as for an `Event`. By default none may.
        kind: "die", "card" or "pick", if that is not the chance's own kind.

    Example:
        xenogym.Wording("Roll to hit.", ["miss"] * 4 + ["hit"] * 2, xenogym.EVERYONE)
    """

    question: str
    names: Sequence[str]
    audience: int = HOST_ONLY
    kind: str | None = None


def die(question: str, faces: Iterable[object], audience: int = EVERYONE) -> Wording:
    return Wording(question, [str(face) for face in faces], audience, DIE)


def card(question: str, names: Iterable[object], audience: int = EVERYONE) -> Wording:
    return Wording(question, [str(name) for name in names], audience, CARD)


def pick(question: str, names: Iterable[object], audience: int = EVERYONE) -> Wording:
    return Wording(question, [str(name) for name in names], audience, PICK)


def plain_wording(chance: Chance) -> Wording:
    """For a game with no wording of its own. Nothing says who may look, so only the host may."""
    count = len(chance.options)
    if chance.kind == DIE:
        return die(chance.topic or f"Roll a d{count}.", range(1, count + 1), HOST_ONLY)
    unlabelled = "Draw a card." if chance.kind == CARD else "Pick one at random."
    names = [_name_of(option, index) for index, option in enumerate(chance.options)]
    if chance.place >= 0:
        return Wording(f"{chance.topic or 'Shuffle.'} Which is in place {chance.place + 1}?", names)
    return Wording(chance.topic or unlabelled, names)


def _name_of(option: object, index: int) -> str:
    name = str(getattr(option, "name", option))
    # An address would differ when the game is loaded again.
    return f"{type(option).__name__} {index + 1}" if " at 0x" in name else name
