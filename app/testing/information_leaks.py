"""Checks that no seat is shown, and no bot is swayed by, what it may not know."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from xenogym.agents.catalogue import agent, ladder
from xenogym.envs.adapters.stepping.decisions import DecisionPacker, Inputs
from xenogym.envs.core import Game, Rng, State, derive_seed
from xenogym.testing.play import future, require_same, sight, some_positions

FORKS = 8
MOST_STEPS_APART = 200


def resampling_keeps_what_a_seat_knows(game: Game, seed: int) -> None:
    """`resample` is a true determinisation: it redraws all the secrets, and nothing else."""
    rng = Rng(seed)
    varied = False
    for state in some_positions(game, seed, 3):
        anyone = rng.below(len(game.seats))
        for seat in {anyone, anyone if state.over else state.to_move}:
            world = state.resample(seat, seed)
            world.check_invariants()
            require_same(_shown(state, seat), _shown(world, seat), "only secrets were redrawn")
            second = future(state.resample(seat, seed + 1))
            assert future(world.resample(seat, seed + 1)) == second, "resampling keeps a secret"
            varied |= future(world) != second
            world.check_invariants()
    has_luck = any(future(game.new_state(seed + n)) != future(game.new_state(seed)) for n in (1, 2))
    assert varied or not has_luck, "every seed gives the same resampled world"


def secrets_do_not_show(game: Game, seed: int) -> int:
    """Two real games that told a seat the same things look the same. Returns the pairs found."""
    pairs = 0
    for first, second, seat in _twin_games(game, seed):
        pairs += 1
        require_same(_shown(first, seat), _shown(second, seat), "the seat was told the same")
        worlds = [future(state.resample(seat, seed)) for state in (first, second)]
        assert worlds[0] == worlds[1], "a resampled world depends on the true secrets"
    return pairs


def _shown(state: State, seat: int) -> dict[str, Any]:
    shown = sight(state, seat)
    presenter = state.game.presenter
    shown |= {"table": presenter.table(state, seat), "story": presenter.story(state, seat)}
    if state.seat == seat:
        shown["offers"] = presenter.question(state), presenter.offers(state)
        shown["shortlist"] = state.shortlist()
        shown["the board as a network reads it"] = _board_inputs(state)
        side = state.starting_side(seat)
        # A search sees only its guide's move and resampled worlds, which are both checked here.
        for name in ladder(state.game, side):
            bot = agent(name, state.game, side)
            shown[f"the move of {name}"] = bot.act(state.view(seat))
    return shown


def _board_inputs(state: State) -> bytes:
    packer = DecisionPacker(_inputs(state.game))
    packer.add(state, state.shortlist())
    packed = packer.packed()
    return packed.board.tobytes() + packed.patch.tobytes()


@lru_cache(maxsize=2)
def _inputs(game: Game) -> Inputs:
    return Inputs(game, "board", game.observation_version)


def _twin_games(game: Game, seed: int) -> Iterator[tuple[State, State, int]]:
    """Pairs that part at the deal, or at one decision of another seat."""
    rng = Rng(seed)
    forks = [
        (game.new_state(derive_seed(seed, 0)), game.new_state(derive_seed(seed, n)), None)
        for n in range(1, FORKS)
    ]
    for first, second, parted_by in [*forks, *_forks(game, seed, rng)]:
        seat = _play_to_next_seat(first, second, parted_by, rng)
        if seat is not None and first.events(seat) == second.events(seat):
            yield first, second, seat


def _forks(game: Game, seed: int, rng: Rng) -> Iterator[tuple[State, State, int]]:
    for state in some_positions(game, seed, FORKS):
        while len(state.legal_actions()) == 1:
            state.apply(state.legal_actions()[0])
        if not state.over:
            legal, seat, twin = state.legal_actions(), state.to_move, state.clone()
            rng.shuffle(legal)
            state.apply(legal[0])
            twin.apply(legal[1])
            yield state, twin, seat


def _play_to_next_seat(first: State, second: State, mover: int | None, rng: Rng) -> int | None:
    """Let `mover` play on in both games, alike where it can. Return who decides next in both."""
    for _ in range(MOST_STEPS_APART):
        moving = [state for state in (first, second) if mover is not None and state.seat == mover]
        if not moving:
            break
        wish = rng.choice(moving[0].legal_actions())
        for state in moving:
            state.apply(
                wish if wish in state.legal_actions() else rng.choice(state.legal_actions())
            )
    return first.seat if first.seat == second.seat != mover else None
