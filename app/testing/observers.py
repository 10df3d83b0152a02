"""A check of the observers, which write over what they wrote before."""

import numpy as np
from numpy.typing import NDArray

from xenogym.envs.core import Game, Layout, Rng
from xenogym.testing.play import some_positions

POSITIONS_A_GAME = 8


def observers_agree(game: Game, seed: int) -> None:
    """`flat` is `observe`, and `raw` has the same facts, whatever was observed before."""
    rng, newest = Rng(seed), game.observation_version
    flats = [game.observer("flat", version) for version in range(newest + 1)]
    raw = game.observer("raw", newest)
    facts = _shared_facts(raw.layout, game.evidence)
    for state in some_positions(game, seed, POSITIONS_A_GAME):
        for seat in (max(state.to_move, 0), rng.below(len(game.seats))):
            # A clone has worked nothing out, so `raw` cannot lean on what `flat` left behind.
            plain = raw.write(state.clone(), seat)
            for version, flat in enumerate(flats):
                whole = flat.write(state, seat)
                assert np.array_equal(whole, state.observe(seat, version)), "flat is not observe"
            for name in facts:
                same = _values(raw.layout, plain, name) == _values(flat.layout, whole, name)
                assert same, f"{name} differs between raw and flat"


def _shared_facts(raw: Layout, evidence: Layout) -> list[str]:
    """Where a piece has named parts, `raw` may lack some, so they are compared one by one."""
    only_raw = {piece.name for piece in evidence.pieces}
    return [
        name
        for piece in raw.pieces
        if piece.name not in only_raw
        for name in [f"{piece.name}.{part}" for part in piece.planes or piece.columns]
        or [piece.name]
    ]


def _values(layout: Layout, observation: NDArray[np.float32], name: str) -> bytes:
    return layout.read(observation, name).tobytes()
