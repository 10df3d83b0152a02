"""Checks of the rules engine by itself."""

import copy
import pickle
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from xenogym.envs.core import SIDES, Game, IllegalAction, Layout, StaleView, State, derive_seed
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.sides import REWARDS
from xenogym.testing.play import future, players, positions, some_positions

CLOSE_LOOK_EVERY = 7


def random_play_is_sound(game: Game, seed: int) -> None:
    """Games end, always offer an action, and keep their invariants."""
    for number, player in enumerate(players(game)):
        for moment, state in enumerate(positions(game, derive_seed(seed, number), player)):
            if state.over:
                _check_ending(state)
                continue
            legal = state.legal_actions()
            assert legal, "a seat has no legal action"
            assert legal == sorted(set(legal)), "the legal actions are not in ascending order"
            assert legal[0] >= 0 and legal[-1] < game.num_actions, "an action id is out of range"
            assert not any(state.returns()), "a reward is paid before the end"
            if moment % CLOSE_LOOK_EVERY == 0:
                _check_decision(state, legal)


def _check_decision(state: State, legal: list[int]) -> None:
    game = state.game
    state.check_invariants()
    _check_observations(state, legal)
    assert np.flatnonzero(state.action_mask()).tolist() == legal
    assert len({state.describe(action) for action in legal}) == len(legal), "names repeat"
    shortlist = state.shortlist()
    assert 1 <= len(shortlist) <= game.max_choices, "the shortlist is empty or too long"
    assert shortlist == sorted(set(shortlist) & set(legal)), "the shortlist is not legal actions"
    for rules_version in game.old_rules_versions:
        known = internals.shortlist_for_bot(state.view(state.to_move), rules_version)
        assert known and known == sorted(set(known) & set(legal)), "an old bot has no legal move"
    kinds = {kind for action in legal for kind in state.action_kinds(action)}
    assert kinds <= set(game.action_kinds()), f"game.action_kinds() lacks one of {kinds}"


def _check_observations(state: State, legal: list[int]) -> None:
    """Every version has its shape and range, and agrees with the newest on the pieces it has."""
    game, newest = state.game, state.game.observation_version
    readers: list[tuple[Layout, tuple[int, ...], Callable[[int], Any]]] = [
        (game.layout, (), partial(state.observe, state.to_move)),
        (game.features, (len(legal),), state.action_features),
    ]
    for first_layout, rows, read in readers:
        whole_layout, whole = first_layout.at_version(newest), read(newest)
        for version in range(newest + 1):
            layout, values = first_layout.at_version(version), read(version)
            assert values.shape == (*rows, layout.size) and values.dtype == np.float32
            assert 0 <= values.min() <= values.max() <= 1
            kept = np.repeat(
                [piece.version <= version for piece in whole_layout.pieces],
                [piece.size for piece in whole_layout.pieces],
            )
            assert np.array_equal(values, whole[..., kept]), "a piece differs between versions"


def _check_ending(state: State) -> None:
    seats = range(len(state.game.seats))
    state.check_invariants()
    assert state.seat is None and not state.legal_actions()
    assert len(state.outcomes()) == len(state.returns()) == len(seats)
    assert set(state.outcomes()) <= set(REWARDS)
    assert state.result().cause and state.result().rounds >= 0
    assert {state.starting_side(seat) for seat in seats} == set(state.game.sides) <= set(SIDES)


def illegal_actions_change_nothing(game: Game, seed: int) -> None:
    for state in some_positions(game, seed, 1):
        before = state.clone()
        illegal = sorted(set(range(game.num_actions)) - set(state.legal_actions()))
        for action in [-1, game.num_actions, 2**70, None, 0.0, *illegal[:: 1 + len(illegal) // 8]]:
            require_error(IllegalAction, state.apply, action)
        assert future(state) == future(before), "a refused action changed the game"


def copies_play_on_alike(game: Game, seed: int) -> None:
    """A clone, a deep copy and a pickle each go on as the original does, and leave it alone."""
    for state in some_positions(game, seed, 1):
        twins = [state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))]
        future(state.clone(), seed=1)
        futures = [future(twin) for twin in [twins[0], state, *twins[1:]]]
        assert all(other == futures[0] for other in futures), "a copy played on differently"
    assert future(game.new_state(seed)) == future(game.new_state(seed)), "a seed is not enough"


def views_are_safe(game: Game, seed: int) -> None:
    for state in some_positions(game, seed, 1):
        views = [state.view(seat) for seat in range(len(game.seats))]
        for view in views:
            if view.seat == state.seat:
                assert view.scene().actions() <= set(view.legal_actions()), "an illegal click"
            else:
                assert not view.legal_actions() and not view.action_mask().any()
                assert len(view.action_features()) == 0
        waiting = next((view for view in views if view.seat != state.seat), None)
        assert waiting is None or not waiting.scene().actions(), "a waiting seat can click"
        if not state.over:
            state.apply(state.legal_actions()[0])
            require_error(StaleView, views[0].observe)


def require_error(kind: type[Exception], call: Callable[..., object], *arguments: object) -> str:
    try:
        call(*arguments)
    except kind as error:
        return str(error)
    raise AssertionError(f"{call.__name__}{arguments} did not raise {kind.__name__}")
