"""Every path that fits a seat's legs, and a random one of them.

A forward pass finds the chance of each sector after each leg. Walking backwards through
those chances then gives a whole path with no retries.
"""

from typing import Final, final

from librt.vecs import vec

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.inference.belief_model import BeliefModel
from xenogym.envs.escape.inference.distribution import listed
from xenogym.envs.escape.inference.movement_prior import MovementPrior
from xenogym.envs.escape.inference.path_constraints import Leg, Stop
from xenogym.envs.escape.inference.sector_maps import (
    add_into,
    blank,
    evenly,
    ones,
    product,
    scale,
    total,
)
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules.events import EventKind

TRUE_NOISE: Final = 8.0  # how much likelier the announced sector is than another
STAY_PUT: Final = 0.05


@final
class Way:
    """One explanation of a move. With no prior, the player stayed where it was."""

    def __init__(
        self, prior: MovementPrior | None, ends: vec[float], adrenaline: bool, sedatives: bool
    ):
        self.prior = prior
        self.ends = ends
        self.adrenaline = adrenaline
        self.sedatives = sedatives
        self.card_due = False
        self.spends_power = False


@final
class Arrival:
    """Where a leg ended, and for a move, how."""

    def __init__(self, sector: int, power_spent: bool) -> None:
        self.sector = sector
        self.power_spent = power_spent
        self.way: Way | None = None


@final
class Layer:
    """The chances of each sector after a leg, with the power unspent and with it spent."""

    def __init__(self, unspent: vec[float], spent: vec[float]) -> None:
        self.unspent = unspent
        self.spent = spent

    def of(self, power_spent: bool) -> vec[float]:
        return self.spent if power_spent else self.unspent


@final
class PathSampler:
    """The paths that `character` could have taken from `starts`."""

    def __init__(
        self, model: BeliefModel, legs: list[Leg], character: Character, starts: list[int]
    ):
        self._model = model
        self._variant = model.variant
        self._legs = legs
        self._character = character
        self._starts = starts
        self._layers: list[Layer] = []
        self.has_paths = all(self._add_layer(leg) for leg in legs)

    def _add_layer(self, leg: Leg) -> bool:
        size = self._variant.zone.size
        after = Layer(blank(size), blank(size))
        if not self._layers:
            after.unspent = evenly(size, self._starts)
        else:
            for spent in (False, True):
                self._advance(leg, spent, self._layers[-1].of(spent), after)
        evidence = self._evidence(leg)
        after = Layer(product(after.unspent, evidence), product(after.spent, evidence))
        likelihood = total(after.unspent) + total(after.spent)
        if likelihood > 0.0:
            scale(after.unspent, 1.0 / likelihood)
            scale(after.spent, 1.0 / likelihood)
            self._layers.append(after)
        return likelihood > 0.0

    def _advance(self, leg: Leg, spent: bool, before: vec[float], after: Layer) -> None:
        zone, chance = self._variant.zone, total(before)
        if chance == 0.0:
            return
        if leg.kind is not EventKind.MOVED:
            starts = zone.human_starts if leg.kind is EventKind.TELEPORTED else self._starts
            add_into(after.of(spent), evenly(zone.size, starts), chance)
            return
        origins = listed(before, 0, zone.size)
        for way in self._ways(leg, spent):
            moved = origins if way.prior is None else way.prior.spread(origins, False).listed()
            moved.weighed(way.ends).add_to(after.of(spent or way.spends_power), 1.0)

    def _evidence(self, leg: Leg) -> vec[float]:
        if leg.seen_at != NOWHERE:
            weights = ones(self._variant.zone.size, [leg.seen_at])
        else:
            weights = self._model.anywhere[:]
        if leg.noise != NOWHERE:
            weights[leg.noise] *= TRUE_NOISE
        for sector in leg.not_at:
            weights[sector] = 0.0
        return weights

    def _ways(self, leg: Leg, spent: bool) -> list[Way]:
        if leg.face_down == 1 and leg.stop is Stop.QUIET and not leg.adrenaline:
            return self._moves(leg, spent, True, False) + self._moves(leg, spent, False, True)
        sedatives = leg.sedatives or (leg.face_down > 0 and leg.stop is Stop.QUIET)
        adrenaline = leg.adrenaline or leg.face_down > int(sedatives)
        ways = self._moves(leg, spent, adrenaline, sedatives)
        if adrenaline or sedatives or leg.stop is Stop.CARD or leg.stop is Stop.POD:
            return ways
        return ways + self._stays(leg, spent)

    def _moves(self, leg: Leg, spent: bool, adrenaline: bool, sedatives: bool) -> list[Way]:
        model, prior = self._model, self._prior(leg, adrenaline)
        if leg.stop is Stop.POD:
            return [Way(prior, model.anywhere, adrenaline, sedatives)]
        into_danger = Way(prior, model.dangerous, adrenaline, sedatives)
        into_danger.spends_power = self._has_power(Character.CAPTAIN) and not spent
        into_danger.card_due = not into_danger.spends_power
        if sedatives or leg.stop is Stop.CARD:
            return [into_danger] if into_danger.card_due else []
        into_safety = Way(prior, model.safe, adrenaline, sedatives)
        if leg.stop is Stop.QUIET and into_danger.card_due:
            return [into_safety]
        return [into_safety, into_danger]

    def _stays(self, leg: Leg, spent: bool) -> list[Way]:
        size, dead_ends = self._variant.zone.size, self._prior(leg, False).moves.dead_ends
        ways = [Way(None, ones(size, dead_ends), False, False)] if dead_ends else []
        if self._has_power(Character.FIRST_OFFICER) and not spent:
            ways.append(Way(None, vec[float]([STAY_PUT] * size), False, False))
            ways[-1].spends_power = True
        return ways

    def _prior(self, leg: Leg, adrenaline: bool) -> MovementPrior:
        model = self._model
        if self._character is Character.ALIEN or leg.infected:
            return model.hunt(leg.fed, NOWHERE)
        flight = model.flight(leg.open_pods)
        return flight.run if adrenaline else flight.walk

    def _has_power(self, character: Character) -> bool:
        return self._variant.powers and self._character is character

    def sample(self, rng: Rng) -> list[Arrival]:
        """One arrival for each leg."""
        if not self._legs:
            return []
        last = self._layers[-1]
        spent = rng.weighted([total(last.unspent), total(last.spent)]) == 1
        arrivals = [Arrival(rng.weighted(list(last.of(spent))), spent)]
        for index in range(len(self._legs) - 1, 0, -1):
            leg, before, arrival = self._legs[index], self._layers[index - 1], arrivals[-1]
            if leg.kind is EventKind.MOVED:
                arrivals.append(self._arrival_before(leg, before, arrival, rng))
            else:
                origin = rng.weighted(list(before.of(arrival.power_spent)))
                arrivals.append(Arrival(origin, arrival.power_spent))
        arrivals.reverse()
        return arrivals

    def _arrival_before(self, leg: Leg, before: Layer, arrival: Arrival, rng: Rng) -> Arrival:
        """Choose where the move to `arrival` came from, and note its way in `arrival`."""
        choices: list[tuple[Way, int, bool]] = []
        weights: list[float] = []
        for spent in (False, True):
            for way in self._ways(leg, spent):
                if (spent or way.spends_power) != arrival.power_spent:
                    continue
                prior = way.prior
                origins = (
                    [arrival.sector]
                    if prior is None
                    else [int(source) for source in prior.moves.sources.rows[arrival.sector]]
                )
                for origin in origins:
                    chance = 1.0 if prior is None else prior.chance(origin, arrival.sector)
                    choices.append((way, origin, spent))
                    weights.append(before.of(spent)[origin] * chance * way.ends[arrival.sector])
        arrival.way, origin, spent = choices[rng.weighted(weights)]
        return Arrival(origin, spent)
