"""How close a sector is to the players on a map."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from xenogym.envs.escape.inference.ranking import Ranking
from xenogym.envs.escape.model.zone import HORIZON

FADE: Final = 0.75  # how much less a player matters for each step of distance
# A player on the horizon no longer matters at all.
_FADED: Final = vec[float]([FADE**steps for steps in range(HORIZON)] + [0.0])


def proximity(players: Ranking, steps: vec[u8]) -> float:
    """1 for each player on a sector, and less for each farther off, by its `zone.near_steps`."""
    return _faded_total(steps, players.sectors, players.chances, _FADED)


def _faded_total(steps: vec[u8], spots: vec[i16], chances: vec[float], faded: vec[float]) -> float:
    total = 0.0
    for spot, chance in zip(spots, chances):
        total += chance * faded[i64(steps[i64(spot)])]
    return total
