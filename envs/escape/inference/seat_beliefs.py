"""The beliefs as one seat reads them, knowing its own role and how many humans are aboard."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.inference.belief import Belief
from xenogym.envs.escape.inference.distribution import RULED_OUT, Spread, blank, total_at
from xenogym.envs.escape.model.variant import Rules
from xenogym.envs.escape.model.zone import NOWHERE, Moves, Zone
from xenogym.envs.escape.rules.public import Public

NEGLIGIBLE: Final = 1e-7


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """Maps hold the expected number of other players on each sector."""

    def __init__(
        self, rules: Rules, public: Public, beliefs: list[Belief], seat: i64, human: bool
    ) -> None:
        self._rules = rules
        self._public = public
        self._seat = seat
        self._open_pods = public.open_pods
        self._seems_human = -1.0
        self._prey_next_turn: Spread | None = None
        self._threat_plane: bytearray | None = None
        self.beliefs = beliefs.copy()
        self.own = beliefs[seat]
        also_human = public.humans_aboard - i64(human and public.statuses[seat].aboard)
        self.human_chances = human_chances(public, beliefs, seat, also_human)

        humans = aliens = fed_aliens = RULED_OUT
        for other, status in enumerate(public.statuses):
            if other != seat and status.aboard:
                belief, chance = beliefs[other], self.human_chances[other]
                humans = humans.plus(belief.human, chance)
                aliens = aliens.plus(belief.alien, 1.0 - chance)
                if status.fed:
                    fed_aliens = fed_aliens.plus(belief.alien, 1.0)
        self.humans = rules.atlas.nobody if humans.ruled_out else humans
        self.aliens = rules.atlas.nobody if aliens.ruled_out else aliens
        self._fed_aliens = fed_aliens

    def catch_up(self, beliefs: list[Belief]) -> bool:
        """Take in news of this seat alone, which spares the maps. Refuse any other news."""
        for other, belief in enumerate(beliefs):
            if other != self._seat and belief is not self.beliefs[other]:
                return False
        if self._open_pods != self._public.open_pods:
            return False
        self.own = self.beliefs[self._seat] = beliefs[self._seat]
        self.human_chances[self._seat] = self.own.human_chance
        self._seems_human = -1.0
        return True

    def seems_human(self) -> float:
        """The chance that an onlooker would give to this seat's being human."""
        if self._seems_human < 0.0:
            chances = human_chances(self._public, self.beliefs, NOWHERE, self._public.humans_aboard)
            self._seems_human = chances[self._seat]
        return self._seems_human

    def prey(self) -> Spread:
        """Those whom an alien wants to find."""
        return self.aliens if self._rules.arena else self.humans

    def prey_next_turn(self) -> Spread:
        if self._prey_next_turn is None:
            atlas, arena = self._rules.atlas, self._rules.arena
            gait = atlas.hunt(False, NOWHERE) if arena else atlas.exits(self._open_pods).walk
            self._prey_next_turn = gait.advance(self.prey())
        return self._prey_next_turn

    def own_next_turn(self, human: bool) -> Spread:
        """Where others will expect this seat after its move, if they have guessed its role."""
        atlas = self._rules.atlas
        if human:
            return atlas.exits(self._open_pods).walk.advance(self.own.human)
        return atlas.hunt(self._public.statuses[self._seat].fed, NOWHERE).advance(self.own.alien)

    def threat(self, sector: i64) -> float:
        """The expected number of aliens that can reach `sector` with their next move."""
        atlas = self._rules.atlas
        near = atlas.prowl.sources[sector]
        threat = total_at(self.aliens.chances, near)
        if not self._fed_aliens.ruled_out:
            fed_aliens, far = self._fed_aliens.chances, atlas.pounce.sources[sector]
            threat += total_at(fed_aliens, far) - total_at(fed_aliens, near)
        return threat

    def threat_plane(self) -> bytearray:
        """The threat to every sector, as observations show it."""
        if self._threat_plane is None:
            atlas = self._rules.atlas
            threats = blank(len(self.aliens.chances))
            _add_reach(threats, self.aliens, atlas.prowl, 1.0)
            _add_reach(threats, self._fed_aliens, atlas.prowl, -1.0)
            _add_reach(threats, self._fed_aliens, atlas.pounce, 1.0)
            self._threat_plane = Spread(threats).plane()
        return self._threat_plane


def _add_reach(threats: vec[float], aliens: Spread, moves: Moves, sign: float) -> None:
    chances, targets = aliens.chances, moves.targets
    for origin in aliens.sectors():
        chance = chances[origin] * sign
        if abs(chance) > NEGLIGIBLE:
            for target in targets[origin]:
                threats[target] += chance


def scent(zone: Zone, players: Spread, sector: i64) -> float:
    """How close a sector is to the players on a map: 1 for each on it, fading with every step."""
    chances, faded = players.chances, zone.faded
    found = 0.0
    for spot in players.hotspots():
        steps = zone.steps_between(spot, sector)
        if steps < len(faded):
            found += chances[spot] * faded[steps]
    return found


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
    all_casts = _weight_of_casts(odds, humans, NOWHERE)
    for place, seat in enumerate(unsure):
        casts_with_seat = odds[place] * _weight_of_casts(odds, humans - 1, place)
        chances[seat] = min(casts_with_seat / all_casts, 1.0)
    return chances


def _weight_of_casts(odds: vec[float], humans: i64, skipped: i64) -> float:
    """Sum, over every way to pick `humans` of the seats, the product of their odds."""
    if humans < 0:
        return 0.0
    weights = blank(humans + 1)
    weights[0] = 1.0
    for place in range(i64(len(odds))):
        if place != skipped:
            for count in range(humans, 0, -1):
                weights[count] += weights[count - 1] * odds[place]
    return weights[humans]
