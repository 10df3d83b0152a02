"""The assumptions and tables that beliefs are worked out from. All states of a game share them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.inference.belief import Belief, alien_on
from xenogym.envs.escape.inference.density import BlankMaps
from xenogym.envs.escape.inference.distribution import listed
from xenogym.envs.escape.inference.movement_prior import Gait, MovementPrior
from xenogym.envs.escape.inference.sector_maps import add_into, blank, evenly, ones
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.model.reach import Reach
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.model.zone import CACHED_VALUES, Zone
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.model.zone_tables import Exits, Moves, most_pod_sets

HUMAN_AIMLESS: Final = 0.2
HUMAN_HASTE: Final = 1.5
ALIEN_AIMLESS: Final = 0.5
ALIEN_HASTE: Final = 1.0
UNSEEN_TRICK: Final = 0.05  # the weight of a long move, a stay or a skipped draw kept secret


@final
class Flight:
    """How humans are expected to move while one set of pods is open.

    Each `quiet` map has the likelihood, by sector, that such a player's turn draws no card.
    """

    def __init__(self, variant: Variant, blanks: BlankMaps, open_pods: i64) -> None:
        zone, tables = variant.zone, variant.tables
        exits = tables.exits(open_pods)
        self.open_pods = open_pods
        self.pod_steps = vec[float]([float(steps) for steps in exits.steps])
        self.walk = MovementPrior(Gait(blanks, exits.walk, HUMAN_AIMLESS, HUMAN_HASTE), exits.steps)
        self.run = MovementPrior(Gait(blanks, exits.run, HUMAN_AIMLESS, HUMAN_HASTE), exits.steps)
        skips_card = UNSEEN_TRICK if variant.powers or variant.face_down_items else 0.0
        self.quiet_human = _quiet(zone, exits, exits.walk, skips_card)
        self.quiet_alien = _quiet(zone, exits, tables.prowl, 0.0)
        self.quiet_fed_alien = _quiet(zone, exits, tables.pounce, 0.0)


def _quiet(zone: Zone, exits: Exits, moves: Moves, skips_card: float) -> vec[float]:
    """A player with nowhere to go draws no card, even in a dangerous sector."""
    likelihoods = blank(zone.size)
    for sector in range(zone.size):
        likelihoods[sector] = skips_card if zone.is_dangerous(sector) else 1.0
    for pod in exits.pods:
        likelihoods[pod] = 0.0
    for dead_end in moves.dead_ends:
        likelihoods[dead_end] = 1.0
    return likelihoods


@final
class Stops:
    """An alien's moves, split by whether they draw a sector card."""

    def __init__(self, zone: Zone, moves: Moves) -> None:
        rows = [[action - SECTOR for action in actions] for actions in moves.actions]
        self.dangerous = Reach([[end for end in row if zone.is_dangerous(end)] for row in rows])
        self.safe = Reach([[end for end in row if not zone.is_dangerous(end)] for row in rows])


@final
class BeliefModel:
    """`safe`, `dangerous` and `anywhere` are weights of 1 on those sectors and 0 on the rest."""

    def __init__(self, variant: Variant) -> None:
        zone = variant.zone
        self.variant = variant
        self.blanks = blanks = BlankMaps(zone.size)
        self.safe = ones(zone.size, zone.sectors(Terrain.SAFE))
        self.dangerous = ones(zone.size, zone.sectors(Terrain.DANGEROUS))
        self.anywhere = ones(zone.size, list(range(zone.size)))
        self.at_start = _belief_at_start(variant)
        self.may_stay_put = variant.powers and Character.FIRST_OFFICER in variant.crew
        self._prowl = Gait(blanks, variant.tables.prowl, ALIEN_AIMLESS, ALIEN_HASTE)
        self._pounce = Gait(blanks, variant.tables.pounce, ALIEN_AIMLESS, ALIEN_HASTE)
        self.prowl_stops = Stops(zone, variant.tables.prowl)
        self.pounce_stops = Stops(zone, variant.tables.pounce)
        self._first_flight = Flight(variant, blanks, variant.all_pods)
        self._later_flights: dict[int, Flight] = {}
        self._forget_hunts()

    def flight(self, open_pods: i64) -> Flight:
        if open_pods == self._first_flight.open_pods:
            return self._first_flight
        flight = self._later_flights.get(open_pods)
        if flight is None:
            if len(self._later_flights) >= most_pod_sets(self.variant.zone):
                self._later_flights.clear()
            flight = self._later_flights[open_pods] = Flight(self.variant, self.blanks, open_pods)
        return flight

    def hunt(self, fed: bool, prey: i64) -> MovementPrior:
        """How an alien is expected to move towards the sector `prey`, which may be NOWHERE."""
        key = 2 * (prey - NOWHERE) + i64(fed)
        prior = self._hunts[key]
        if prior is None:
            zone = self.variant.zone
            if self._hunts_kept * zone.size > CACHED_VALUES:
                self._forget_hunts()
            steps = vec[i64]([0] * zone.size) if prey == NOWHERE else zone.steps_from(prey)
            prior = self._hunts[key] = MovementPrior(self._pounce if fed else self._prowl, steps)
            self._hunts_kept += 1
        return prior

    def _forget_hunts(self) -> None:
        self._hunts: list[MovementPrior | None] = [None] * (2 * (self.blanks.size + 1))
        self._hunts_kept: i64 = 0


def _belief_at_start(variant: Variant) -> Belief:
    size = variant.zone.size
    alien = alien_on(size, variant.starts(Character.ALIEN))
    if variant.arena:
        return alien
    human = blank(size)
    for character in variant.crew:
        add_into(human, evenly(size, variant.starts(character)), 1.0 / float(len(variant.crew)))
    return Belief(listed(human, 0, size), alien.alien, 0.5)
