"""How close a sector is to the players on a map."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u16

from xenogym.envs.escape.inference.ranking import Ranking
from xenogym.envs.escape.model.zone import HORIZON

FADE: Final = 0.75  # how much less a player matters for each step of distance
BYTE_VALUES: Final = 256
# A player on the horizon no longer matters at all. With every byte here, no index needs a check.
_FADED: Final = vec[float](
    [FADE**steps if steps < HORIZON else 0.0 for steps in range(BYTE_VALUES)]
)


def proximity(players: Ranking, steps: vec[u8]) -> float:
    """1 for each player on a sector, and less for each farther off, by its `zone.near_steps`."""
    return _faded_total(steps, players.sectors, players.chances, _FADED)


def _faded_total(steps: vec[u8], spots: vec[u16], chances: vec[float], faded: vec[float]) -> float:
    assert len(steps) > 0 and len(faded) == BYTE_VALUES
    total = 0.0
    for spot, chance in zip(spots, chances):
        total += chance * faded[i64(steps[i64(spot)])]
    return total
