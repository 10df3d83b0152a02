"""The board as a network reads it, against the same values cut out of the flat observation."""

import numpy as np
import pytest

import xenogym
from xenogym.envs.adapters.stepping.decisions import DecisionPacker, Inputs
from xenogym.envs.core import NOWHERE, BoardForm
from xenogym.envs.core.engine import internals
from xenogym.testing.play import positions

HIVE = {"alien_control": "hive"}
VARIANTS = [
    ("escape", {"zone": "hooke", "players": 5}),
    ("aliens1989", HIVE),
    ("aliens1989", HIVE | {"scenario": "rescue_newt"}),
    ("glorious_day", HIVE),
    ("alone", {}),
    ("xcom", {}),
]


def decisions_of(game, count=150):
    for state, _ in zip(positions(game, 0, "scripted(blunder=0.1)"), range(count)):
        if len(state.legal_actions()) > 1:
            yield state


def packed(inputs, state):
    packer = DecisionPacker(inputs)
    packer.add(state, state.shortlist())
    return packer.packed()


def around(game, flat, piece, centre, radius):
    form = game.board_form
    planes = game.layout.at_version(1).read(flat, piece.name).reshape(-1, np.prod(form.grid))
    cells = (
        [None] * len(form.steps_within(radius))
        if centre == NOWHERE
        else form.cells_around(centre, radius)
    )
    return np.array([[0 if cell is None else plane[cell] for cell in cells] for plane in planes])


@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_pieces_pools_and_patches_hold_what_the_flat_observation_does(name, options):
    inputs, game = Inputs(xenogym.load(name), "board", 1), xenogym.load(name, **options)
    form, whole = game.board_form, game.layout.at_version(1)
    present = {piece.name for piece in whole.pieces}
    for state in list(map(xenogym.State.clone, decisions_of(game)))[::10]:
        flat, found = state.observe(state.seat, 1), packed(inputs, state)
        board, patches = found.board[0] / inputs.board.highs, found.patch / inputs.patch.highs
        actor, *cells = internals.board_cells(state, state.shortlist())
        for piece in form.fixed:
            expected = whole.read(flat, piece.name) if piece.name in present else 0
            assert np.allclose(inputs.board.read(board, piece.name), expected)
        for piece in (piece for piece in form.lists if piece.name in present):
            rows = whole.read(flat, piece.name).reshape(piece.shape[0], -1)
            pooled = inputs.board.read(board, f"{piece.name} pooled")
            assert np.allclose(pooled, [rows.mean(0), rows.max(0)], atol=1 / 255)
        for piece in (piece for piece in form.maps if piece.name in present):
            near = inputs.board.read(board, f"{piece.name} around")
            assert np.allclose(near, around(game, flat, piece, actor, form.actor_radius))
            for near, cell in zip(inputs.patch.read(patches, f"{piece.name} around"), cells):
                assert np.allclose(near, around(game, flat, piece, cell, form.action_radius))


@pytest.mark.parametrize(
    ("name", "plane"),
    [
        ("escape", "position"),
        ("aliens1989", "marines"),
        ("glorious_day", "people"),
        ("alone", "hero"),
    ],
)
def test_the_actor_stands_on_its_cell_and_actions_have_cells_of_their_own(name, plane):
    game, steps = xenogym.load(name), 0
    area = np.prod(game.board_form.grid)
    for state in decisions_of(game):
        actor, *cells = internals.board_cells(state, state.shortlist())
        is_there = game.layout.read(state.observe(state.seat), plane).reshape(-1, area).any(0)
        assert actor == NOWHERE or is_there[actor] or not is_there.any()
        steps += len(set(cells) - {actor, NOWHERE})
        if name == "escape":
            assert all(
                cell == action - 26
                for cell, action in zip(cells, state.shortlist())
                if action >= 26
            )
    assert steps > 20


def test_a_patch_of_hexagons_holds_the_sectors_neighbours_in_one_order():
    form = BoardForm(grid=(1, 5, 6), tiling="hexagonal")
    # In a grid 6 wide: north, north-east, north-west, itself, south-east, south-west and south.
    assert form.cells_around(14, 1) == [8, 9, 7, 14, 15, 13, 20]
    assert form.cells_around(15, 1) == [9, 16, 14, 15, 22, 20, 21]
    assert form.cells_around(0, 1) == [None, None, None, 0, 1, None, 6]


def test_an_actions_offset_says_where_it_lies_from_the_actor():
    game = xenogym.load("aliens1989")
    inputs = Inputs(game, "board", 1)
    state = next(
        state
        for state in decisions_of(game)
        if 2 in state.shortlist() and "north" in state.describe(2)
    )
    offsets = inputs.patch.read(packed(inputs, state).patch, "offset")
    assert offsets[state.shortlist().index(2)].tolist() == [4, 0, 1, 0, 0, 1]  # north-east
