"""How close a sector is to the players on a map."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from xenogym.envs.escape.inference.distribution import Distribution
from xenogym.envs.escape.model.zone import CACHED_VALUES, Zone

FADE: Final = 0.75  # how much less a player matters for each step of distance
HORIZON: Final = 64  # A player this many steps away no longer matters at all.


@final
class Proximity:
    """Keeps its own steps between sectors as bytes, which suit the processor's cache."""

    def __init__(self, zone: Zone) -> None:
        self._zone = zone
        self._faded = vec[float]([FADE**steps for steps in range(HORIZON)] + [0.0])
        self._forget_steps()

    def of(self, players: Distribution, sector: i64) -> float:
        """1 for each player on `sector`, and less for each that is farther off."""
        chances, faded = players.chances, self._faded
        found = 0.0
        for spot in players.hotspots():
            if not len(self._steps[spot]):
                self._measure_from(spot)
            found += chances[spot] * faded[i64(self._steps[spot][sector])]
        return found

    def _measure_from(self, origin: i64) -> None:
        if self._steps_kept > CACHED_VALUES:
            self._forget_steps()
        distances = self._zone.steps_from(origin)
        self._steps[origin] = vec[u8]([u8(min(steps, HORIZON)) for steps in distances])
        self._steps_kept += len(distances)

    def _forget_steps(self) -> None:
        self._steps = vec[vec[u8]]([vec[u8]() for _ in range(self._zone.size)])
        self._steps_kept = 0
