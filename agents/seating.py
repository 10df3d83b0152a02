"""Seating a learner and its fellow players from the keywords that users give."""

from collections.abc import Sequence
from typing import Any

from xenogym.agents.catalogue import agent
from xenogym.agents.control import without_auto
from xenogym.envs.adapters.stepping.game_runner import Seating
from xenogym.envs.core import Game, InputError
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.errors import plain_name

Seats = str | int | Sequence[str | int] | None


def seat_learner(
    game: Game,
    side: str | None = None,
    opponent: Any = None,
    teammate: Any = None,
    seats: Seats = None,
) -> Seating:
    """Put a learner in `seats` of `side`: "all", "one" at random, or those named.

    By default it holds all of them, or one where roles are secret. `teammate` plays the rest.
    In a free-for-all, `opponent` does.
    """
    side = game.sides[0] if side is None else game.seated_side(side)
    rival, opponent = other_side(side), without_auto(game, opponent)
    if rival in game.sides:
        agents = {side: agent(teammate, game, side), rival: agent(opponent, game, rival)}
    elif game.free_for_all:
        if teammate is not None:
            raise InputError(f"the seats of {game.scenario!r} compete, so there is no teammate")
        agents = {side: agent(opponent, game, side)}
    elif opponent is None:
        agents = {side: agent(teammate, game, side)}
    else:
        raise game.no_seats(rival)
    if seats is None:
        return Seating(agents, side, one_seat=game.secret_roles)
    if isinstance(seats, str) and plain_name(seats) in ("one", "all"):
        return Seating(agents, side, one_seat=plain_name(seats) == "one")
    return Seating(agents, side, _named_seats(game, side, seats))


def _named_seats(game: Game, side: str, seats: str | int | Sequence[str | int]) -> list[int]:
    if game.secret_roles:
        raise InputError(f'roles in {game.name} are dealt in secret, so seats is "one" or "all"')
    names = [seats] if isinstance(seats, str | int) else seats
    chosen = sorted({game.seat_index(name) for name in names})
    if not chosen:
        raise InputError("seats names no seat")
    state = game.new_state(0)
    for seat in chosen:
        if state.starting_side(seat) != side:
            raise InputError(f"{game.seats[seat]} is not a seat of the {side}")
    return chosen
