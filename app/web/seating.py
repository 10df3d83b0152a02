"""Turning a request for a match into a game, its people's seats and its agents."""

from collections.abc import Mapping

from xenogym.agents.control import is_auto, without_auto
from xenogym.envs.adapters.stepping.game_runner import SEATING
from xenogym.envs.core import ALIENS, Agent, Game, InputError, Rng, State, derive_seed
from xenogym.envs.registry import game_type
from xenogym.web.offer import Offer
from xenogym.web.requests import NewMatch, Place


def load_game(request: NewMatch, offer: Offer) -> Game:
    kind = game_type(request.game)
    sides = [kind.side_named(place.side) for place in request.people if place.side]
    sides += [kind.side_named(side) for side, name in request.agents.items() if not is_auto(name)]
    return offer.load(request, ALIENS in sides)


def make_agents(game: Game, names: Mapping[str, str], offer: Offer) -> dict[str, Agent]:
    """One for each side that has seats."""
    named = {}
    for word, name in names.items():
        if game.side_named(word) != ALIENS or without_auto(game, name) is not None:
            named[game.seated_side(word)] = name
    return {side: offer.agent(named.get(side), game, side) for side in game.sides}


def seat_people(state: State, places: list[Place], seed: int) -> list[list[int]]:
    """The seats of each. Those who ask for the least choose first, so that all are served."""
    free, rng = list(range(len(state.game.seats))), Rng(derive_seed(seed, SEATING))
    taken: dict[int, list[int]] = {}
    for number, place in sorted(enumerate(places), key=lambda one: _greed(state.game, one[1])):
        taken[number] = _take(state, place, free, rng)
        free = [seat for seat in free if seat not in taken[number]]
    return [taken[number] for number in range(len(places))]


def _greed(game: Game, place: Place) -> int:
    if game.secret_roles:
        return place.side is None
    return 0 if isinstance(place.seats, list) else 1 if place.seats == "one" else 2


def _take(state: State, place: Place, free: list[int], rng: Rng) -> list[int]:
    game = state.game
    side = game.seated_side(place.side) if place.side else None
    if game.secret_roles and place.seats not in (None, "one"):
        raise InputError(f"roles in {game.name} are dealt in secret, so a person holds one seat")
    if isinstance(place.seats, list):
        return _take_named(state, place.seats, side, free)
    if side is None and not game.secret_roles:
        side = game.sides[0]
    seats = [seat for seat in free if side in (None, state.starting_side(seat))]
    if not seats:
        raise InputError(f"there are too few seats{f' for the {side}' if side else ''}")
    if game.secret_roles:
        return [rng.choice(seats)]
    return seats[:1] if place.seats == "one" else seats


def _take_named(state: State, names: list[str], side: str | None, free: list[int]) -> list[int]:
    seats = sorted({state.game.seat_index(name) for name in names})
    sides = {state.starting_side(seat) for seat in seats}
    if len(sides) != 1 or side not in (None, *sides):
        raise InputError(
            f"name at least one seat, and only seats of {f'the {side}' if side else 'one side'}"
        )
    if twice := [state.game.seats[seat] for seat in seats if seat not in free]:
        raise InputError(f"two people have asked for {twice[0]}")
    return seats
