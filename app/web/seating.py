"""Turning a request for a match into a game, its people's seats and its agents."""

from collections.abc import Mapping

from xenogym.agents.control import is_auto, without_auto
from xenogym.envs.adapters.stepping.game_runner import SEATING
from xenogym.envs.core import ALIENS, Agent, Game, InputError, Rng, State, derive_seed
from xenogym.envs.registry import game_type
from xenogym.web.allowlist import Allowlist
from xenogym.web.requests import NewMatch, SeatRequest


def load_game(request: NewMatch, allowlist: Allowlist) -> Game:
    kind = game_type(request.game)
    sides = [kind.side_named(wanted.side) for wanted in request.people if wanted.side]
    sides += [kind.side_named(side) for side, name in request.agents.items() if not is_auto(name)]
    return allowlist.load(request, ALIENS in sides)


def make_agents(game: Game, names: Mapping[str, str], allowlist: Allowlist) -> dict[str, Agent]:
    """One for each side that has seats."""
    named = {}
    for word, name in names.items():
        if game.side_named(word) != ALIENS or without_auto(game, name) is not None:
            named[game.seated_side(word)] = name
    return {side: allowlist.agent(named.get(side), game, side) for side in game.sides}


def seat_people(state: State, requests: list[SeatRequest], seed: int) -> list[list[int]]:
    """The seats of each. Those who ask for the least choose first, so that all are served."""
    free, rng = list(range(len(state.game.seats))), Rng(derive_seed(seed, SEATING))
    taken: dict[int, list[int]] = {}
    for number, wanted in sorted(
        enumerate(requests), key=lambda item: _seating_order(state.game, item[1])
    ):
        taken[number] = _take(state, wanted, free, rng)
        free = [seat for seat in free if seat not in taken[number]]
    return [taken[number] for number in range(len(requests))]


def _seating_order(game: Game, wanted: SeatRequest) -> int:
    if game.secret_roles:
        return wanted.side is None
    return 0 if isinstance(wanted.seats, list) else 1 if wanted.seats == "one" else 2


def _take(state: State, wanted: SeatRequest, free: list[int], rng: Rng) -> list[int]:
    game = state.game
    side = game.seated_side(wanted.side) if wanted.side else None
    if game.secret_roles and wanted.seats not in (None, "one"):
        raise InputError(f"roles in {game.name} are dealt in secret, so a person holds one seat")
    if isinstance(wanted.seats, list):
        return _take_named(state, wanted.seats, side, free)
    if side is None and not game.secret_roles:
        side = game.sides[0]
    seats = [seat for seat in free if side in (None, state.starting_side(seat))]
    if not seats:
        raise InputError(f"there are too few seats{f' for the {side}' if side else ''}")
    if game.secret_roles:
        return [rng.choice(seats)]
    return seats[:1] if wanted.seats == "one" else seats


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
