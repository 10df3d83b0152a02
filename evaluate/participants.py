"""Who plays in a match, and in which role: a side, or the rivals of a free-for-all."""

from typing import Any, NamedTuple

from xenogym.envs.core import Agent, Game
from xenogym.envs.core.engine.sides import other_side

RIVALS = "rivals"


class Participant(NamedTuple):
    name: str
    agent: Agent | None
    """None for aliens that the rules play, or that the game does not have."""
    spec: Any = None
    state: str = ""
    """What tells it from others with the same details: how it was written, or its pickle."""


def opposing_role(game: Game, side: str) -> str:
    return RIVALS if game.free_for_all else other_side(side)


def facing(game: Game, side: str, player: Any, opponent: Any) -> dict[str, Any]:
    """The keywords of `match` that set `player` on `side` against `opponent`."""
    return {side: player, opposing_role(game, side): opponent}
