"""The assumptions and tables that beliefs are worked out from. All states of a game share them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.inference.belief import Belief, alien_on
from xenogym.envs.escape.inference.distribution import Distribution, add_into, blank, evenly, ones
from xenogym.envs.escape.inference.movement_prior import MovementPrior
from xenogym.envs.escape.inference.proximity import Proximity
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.model.zone import CACHED_VALUES, Zone
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.model.zone_tables import Exits, most_pod_sets

HUMAN_AIMLESS: Final = 0.2
HUMAN_HASTE: Final = 1.5
ALIEN_AIMLESS: Final = 0.5
ALIEN_HASTE: Final = 1.0


@final
class Flight:
    """How humans are expected to move while one set of pods is open."""

    def __init__(self, zone: Zone, exits: Exits) -> None:
        self.walk = MovementPrior(exits.walk, exits.steps, HUMAN_AIMLESS, HUMAN_HASTE)
        self.run = MovementPrior(exits.run, exits.steps, HUMAN_AIMLESS, HUMAN_HASTE)
        # A turn that ends on a quiet sector draws neither a sector card nor a pod card.
        no_card = [sector for sector in range(zone.size) if not zone.is_dangerous(sector)]
        self.quiet = ones(zone.size, [sector for sector in no_card if sector not in exits.pods])


@final
class BeliefModel:
    """`safe`, `dangerous` and `anywhere` are weights of 1 on those sectors and 0 on the rest."""

    def __init__(self, variant: Variant) -> None:
        zone = variant.zone
        self.variant = variant
        self.safe = ones(zone.size, zone.sectors(Terrain.SAFE))
        self.dangerous = ones(zone.size, zone.sectors(Terrain.DANGEROUS))
        self.anywhere = ones(zone.size, list(range(zone.size)))
        self.nobody = Distribution(blank(zone.size))
        self.at_start = [_belief_at_start(variant)] * variant.players
        self.proximity = Proximity(zone)
        self._flights: dict[int, Flight] = {}
        self._hunts: dict[int, MovementPrior] = {}

    def flight(self, open_pods: int) -> Flight:
        flight = self._flights.get(open_pods)
        if flight is None:
            zone = self.variant.zone
            if len(self._flights) >= most_pod_sets(zone):
                self._flights.clear()
            flight = self._flights[open_pods] = Flight(zone, self.variant.tables.exits(open_pods))
        return flight

    def hunt(self, fed: bool, prey: int) -> MovementPrior:
        """How an alien is expected to move towards the sector `prey`, which may be NOWHERE."""
        key = 2 * prey + int(fed)
        prior = self._hunts.get(key)
        if prior is None:
            zone, moves = self.variant.zone, self.variant.tables.alien_moves(fed)
            if len(self._hunts) * zone.size > CACHED_VALUES:
                self._hunts.clear()
            steps = vec[i64]([0] * zone.size) if prey == NOWHERE else zone.steps_from(prey)
            prior = self._hunts[key] = MovementPrior(moves, steps, ALIEN_AIMLESS, ALIEN_HASTE)
        return prior


def _belief_at_start(variant: Variant) -> Belief:
    size = variant.zone.size
    alien = alien_on(size, variant.starts(Character.ALIEN))
    if variant.arena:
        return alien
    human = blank(size)
    for character in variant.crew:
        add_into(human, evenly(size, variant.starts(character)), 1.0 / float(len(variant.crew)))
    return Belief(Distribution(human), alien.alien, 0.5)
