"""The planes of the observation that depend only on the zone and the open pods."""

from typing import final

from xenogym.envs.escape.encoding.layouts import MOST_POD_STEPS
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.model.zone_tables import Exits, most_pod_sets


@final
class PodPlanes:
    def __init__(self, zone: Zone, exits: Exits) -> None:
        self.open = zone.marks(exits.pods)
        self.steps = bytearray([min(steps, MOST_POD_STEPS) for steps in exits.steps])


@final
class ZonePlanes:
    """Bytes that are ready to paste, which all the states of a game share."""

    def __init__(self, variant: Variant) -> None:
        zone = variant.zone
        self.terrain = bytearray().join([zone.marks(zone.sectors(kind)) for kind in Terrain])
        self._variant = variant
        self._pods: dict[int, PodPlanes] = {}

    def pods(self, open_pods: int) -> PodPlanes:
        planes = self._pods.get(open_pods)
        if planes is None:
            zone = self._variant.zone
            if len(self._pods) >= most_pod_sets(zone):
                self._pods.clear()
            planes = self._pods[open_pods] = PodPlanes(zone, self._variant.tables.exits(open_pods))
        return planes
