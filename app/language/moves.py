"""The legal moves, each with a name of its own and what a player should know of it."""

from collections import Counter
from typing import NamedTuple

from xenogym.envs.core import State
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import percent
from xenogym.language.guides import without_screen
from xenogym.language.limits import clipped
from xenogym.language.words import words_of

LONGEST_NAME = 100


class Move(NamedTuple):
    action: int
    name: str
    alias: str = ""
    """What `describe` calls it, which is also understood."""
    notes: str = ""
    is_featured: bool = False
    """Whether it keeps a line of its own when many like it are folded into one."""


def named_moves(state: State) -> list[Move]:
    """One for each legal action. A run of several actions is a shortcut for the mouse alone."""
    offers = state.game.presenter.offers(state)
    single = {one.action: one for one in offers if one.action is not None and not one.is_run}
    moves = [
        Move(
            action,
            clipped(" ".join(offer.label.split()), LONGEST_NAME),
            state.describe(action),
            without_screen(state.game, _notes(offer)),
            offer.is_listed,
        )
        for action, offer in single.items()
    ]
    return _told_apart(moves)


def _notes(offer: Offer) -> str:
    parts = [
        "" if offer.chance is None else f"Chance {percent(offer.chance)}.",
        offer.cost and f"Costs {offer.cost}.",
        offer.effect,
        offer.risk,
        offer.confirm and f"Warning: {offer.confirm}",
    ]
    return " ".join(" ".join(parts).split())


def _told_apart(moves: list[Move]) -> list[Move]:
    """A user's game may give two actions the same words, or none at all."""
    keys = [words_of(move.name) for move in moves]
    uses = Counter(keys)
    return [
        move if key and uses[key] == 1 else move._replace(name=f"{move.name} (id {move.action})")
        for move, key in zip(moves, keys)
    ]
