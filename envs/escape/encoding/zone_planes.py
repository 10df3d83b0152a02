"""The planes of the observation that depend only on the zone and the open pods."""

from typing import Final, final

from mypy_extensions import i64

from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.model.zone_tables import most_pod_sets

MOST_POD_STEPS: Final = 40


@final
class ZonePlanes:
    """Bytes that are ready to paste, which all the states of a game share."""

    def __init__(self, variant: Variant) -> None:
        zone = variant.zone
        self._terrain = bytearray().join([zone.marks(zone.sectors(kind)) for kind in Terrain])
        self._variant = variant
        self._first = self._draw(variant.all_pods)
        self._later: dict[int, bytearray] = {}

    def planes(self, open_pods: i64) -> bytearray:
        """The pieces `terrain`, `open_pod_map` and `pod_steps`, which lie side by side."""
        if open_pods == self._variant.all_pods:
            return self._first
        planes = self._later.get(open_pods)
        if planes is None:
            if len(self._later) >= most_pod_sets(self._variant.zone):
                self._later.clear()
            planes = self._later[open_pods] = self._draw(open_pods)
        return planes

    def _draw(self, open_pods: i64) -> bytearray:
        exits = self._variant.tables.exits(open_pods)
        steps = bytearray([min(steps, MOST_POD_STEPS) for steps in exits.steps])
        return self._terrain + self._variant.zone.marks(exits.pods) + steps
