"""The beliefs as one seat reads them, knowing its own role and how many humans are aboard."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE
from xenogym.envs.escape.inference.belief import Belief
from xenogym.envs.escape.inference.belief_model import BeliefModel
from xenogym.envs.escape.inference.distribution import (
    Distribution,
    Tally,
    as_plane,
    blank,
    total_at,
)
from xenogym.envs.escape.model.zone_tables import Moves
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Public

NEGLIGIBLE: Final = 1e-7
NOT_WORKED_OUT: Final = -1.0


@final
@mypyc_attr(acyclic=True)
class SeatBeliefs:
    """`humans` and `aliens` hold the expected number of other players on each sector.

    `by_seat` has the belief about each seat, and `own` is what the others believe of this one.
    """

    def __init__(self, model: BeliefModel, known: Knowledge, beliefs: list[Belief]) -> None:
        public, seat = known.public, known.seat
        self.model = model
        self._variant = known.variant
        self._public = public
        self._seat = seat
        self._open_pods = public.open_pods
        self._seems_human = NOT_WORKED_OUT
        self._prey_next_turn: Distribution | None = None
        self._threat_plane: bytearray | None = None
        self.by_seat = beliefs
        self.own = beliefs[seat]
        also_human = public.humans_aboard - i64(known.me.human and known.status.aboard)
        self.human_chances = human_chances(public, beliefs, seat, also_human)

        humans, aliens, fed_aliens = Tally(), Tally(), Tally()
        for other_seat, status in enumerate(public.statuses):
            if other_seat != seat and status.aboard:
                belief, chance = beliefs[other_seat], self.human_chances[other_seat]
                humans.add(belief.human, chance)
                aliens.add(belief.alien, 1.0 - chance)
                if status.fed:
                    fed_aliens.add(belief.alien, 1.0)
        self.humans = model.nobody if humans.total.ruled_out else humans.total
        self.aliens = model.nobody if aliens.total.ruled_out else aliens.total
        self._fed_aliens = fed_aliens.total

    def catch_up(self, beliefs: list[Belief]) -> bool:
        """Take in news of this seat alone, which spares the maps. Refuse any other news."""
        for other_seat, belief in enumerate(beliefs):
            if other_seat != self._seat and belief is not self.by_seat[other_seat]:
                return False
        if self._open_pods != self._public.open_pods:
            return False
        self.by_seat, self.own = beliefs, beliefs[self._seat]
        self.human_chances[self._seat] = self.own.human_chance
        self._seems_human = NOT_WORKED_OUT
        return True

    def seems_human(self) -> float:
        """The chance that an onlooker would give to this seat's being human."""
        if self._seems_human == NOT_WORKED_OUT:
            chances = human_chances(self._public, self.by_seat, NOBODY, self._public.humans_aboard)
            self._seems_human = chances[self._seat]
        return self._seems_human

    def prey(self) -> Distribution:
        """Those whom an alien wants to find."""
        return self.aliens if self._variant.arena else self.humans

    def prey_next_turn(self) -> Distribution:
        if self._prey_next_turn is None:
            model, arena = self.model, self._variant.arena
            prior = model.hunt(False, NOWHERE) if arena else model.flight(self._open_pods).walk
            self._prey_next_turn = prior.advance(self.prey())
        return self._prey_next_turn

    def own_next_turn(self, human: bool) -> Distribution:
        """Where others will expect this seat after its move, if they have guessed its role."""
        if human:
            return self.model.flight(self._open_pods).walk.advance(self.own.human)
        fed = self._public.statuses[self._seat].fed
        return self.model.hunt(fed, NOWHERE).advance(self.own.alien)

    def threat(self, sector: i64) -> float:
        """The expected number of aliens that can reach `sector` with their next move."""
        tables = self._variant.tables
        near = tables.prowl.sources[sector]
        threat = total_at(self.aliens.chances, near)
        if not self._fed_aliens.ruled_out:
            fed_aliens, far = self._fed_aliens.chances, tables.pounce.sources[sector]
            threat += total_at(fed_aliens, far) - total_at(fed_aliens, near)
        return threat

    def proximity(self, players: Distribution, sector: i64) -> float:
        """How close a sector is to the players on a map: 1 for each on it, fading with distance."""
        return self.model.proximity.of(players, sector)

    def threat_plane(self) -> bytearray:
        """The threat to every sector, as observations show it."""
        if self._threat_plane is None:
            tables = self._variant.tables
            threats = blank(len(self.aliens.chances))
            _add_reach(threats, self.aliens, tables.prowl, 1.0)
            _add_reach(threats, self._fed_aliens, tables.prowl, -1.0)
            _add_reach(threats, self._fed_aliens, tables.pounce, 1.0)
            self._threat_plane = as_plane(threats)
        return self._threat_plane


def _add_reach(threats: vec[float], aliens: Distribution, moves: Moves, sign: float) -> None:
    chances, targets = aliens.chances, moves.targets
    for origin in aliens.sectors():
        chance = chances[origin] * sign
        if abs(chance) > NEGLIGIBLE:
            for target in targets[origin]:
                threats[target] += chance


def human_chances(public: Public, beliefs: list[Belief], left_out: i64, humans: i64) -> vec[float]:
    """Each seat's chance of being human, given that `humans` of those aboard are.

    The seat `left_out` is not counted among them.
    """
    chances = vec[float]([belief.human_chance for belief in beliefs])
    unsure = vec[i64]()
    for seat, status in enumerate(public.statuses):
        if seat != left_out and status.aboard:
            if chances[seat] == 1.0:
                humans -= 1
            elif chances[seat] > 0.0:
                unsure = append(unsure, seat)
    if not len(unsure):
        return chances
    odds = vec[float]([chances[seat] / (1.0 - chances[seat]) for seat in unsure])
    all_casts = _weight_of_casts(odds, humans, NONE)
    for index, seat in enumerate(unsure):
        casts_with_seat = odds[index] * _weight_of_casts(odds, humans - 1, index)
        chances[seat] = min(casts_with_seat / all_casts, 1.0)
    return chances


def _weight_of_casts(odds: vec[float], humans: i64, skipped: i64) -> float:
    """Sum, over every way to pick `humans` of the seats, the product of their odds."""
    if humans < 0:
        return 0.0
    weights = blank(humans + 1)
    weights[0] = 1.0
    for index in range(i64(len(odds))):
        if index != skipped:
            for count in range(humans, 0, -1):
                weights[count] += weights[count - 1] * odds[index]
    return weights[humans]
