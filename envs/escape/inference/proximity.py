"""How close a sector is to the players on a map."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from xenogym.envs.escape.inference.ranking import Ranking
from xenogym.envs.escape.model.zone import HORIZON, Zone

FADE: Final = 0.75  # how much less a player matters for each step of distance
# A player on the horizon no longer matters at all.
_FADED: Final = vec[float]([FADE**steps for steps in range(HORIZON)] + [0.0])


def proximity(zone: Zone, players: Ranking, sector: i64) -> float:
    """1 for each player on `sector`, and less for each that is farther off."""
    return _faded_total(
        zone.near_steps(sector), players.sectors, players.chances, players.count, _FADED
    )


def _faded_total(
    steps: vec[u8], spots: vec[i16], chances: vec[float], count: i64, faded: vec[float]
) -> float:
    total = 0.0
    for rank in range(count):
        total += chances[rank] * faded[i64(steps[i64(spots[rank])])]
    return total
