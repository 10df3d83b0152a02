"""The beliefs as one seat reads them, knowing its own role and how many humans are aboard."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.belief import Belief
from xenogym.envs.escape.chances import add_into, blank, likeliest, total_at
from xenogym.envs.escape.public import Public
from xenogym.envs.escape.rules import Rules
from xenogym.envs.escape.zone import NOWHERE, Moves, Zone

HOTSPOTS: Final = 16
NEGLIGIBLE: Final = 1e-7


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """Maps hold the expected number of other players on each sector."""

    def __init__(
        self, rules: Rules, public: Public, beliefs: list[Belief], seat: int, human: bool
    ) -> None:
        self._rules = rules
        self._public = public
        self._seat = seat
        self._seems_human = -1.0
        self.beliefs = beliefs
        self.own = beliefs[seat]
        also_human = public.humans_aboard - int(human and public.statuses[seat].aboard)
        self.human_chances = human_chances(public, beliefs, seat, also_human)

        size = rules.zone.size
        self.humans = blank(size)
        self.aliens = blank(size)
        self._fed_aliens = blank(0)
        for other, status in enumerate(public.statuses):
            if other != seat and status.aboard:
                chance = self.human_chances[other]
                add_into(self.humans, beliefs[other].human, chance)
                add_into(self.aliens, beliefs[other].alien, 1.0 - chance)
                if status.fed:
                    self._fed_aliens = self._fed_aliens if len(self._fed_aliens) else blank(size)
                    add_into(self._fed_aliens, beliefs[other].alien, 1.0)

    def seems_human(self) -> float:
        """The chance that an onlooker would give to this seat's being human."""
        if self._seems_human < 0.0:
            chances = human_chances(self._public, self.beliefs, NOWHERE, self._public.humans_aboard)
            self._seems_human = chances[self._seat]
        return self._seems_human

    def prey(self) -> vec[float]:
        """Those whom an alien wants to find."""
        return self.aliens if self._rules.arena else self.humans

    def prey_next_turn(self) -> vec[float]:
        atlas = self._rules.atlas
        if self._rules.arena:
            return atlas.hunt(False, NOWHERE).advance(self.aliens)
        return atlas.exits(self._public.open_pods).walk.advance(self.humans)

    def own_next_turn(self, human: bool) -> vec[float]:
        """Where others will expect this seat after its move, if they have guessed its role."""
        atlas = self._rules.atlas
        if human:
            return atlas.exits(self._public.open_pods).walk.advance(self.own.human)
        return atlas.hunt(self._public.statuses[self._seat].fed, NOWHERE).advance(self.own.alien)

    def threat(self, sector: i64) -> float:
        """The expected number of aliens that can reach `sector` with their next move."""
        atlas = self._rules.atlas
        near = atlas.prowl.sources[sector]
        threat = total_at(self.aliens, near)
        if len(self._fed_aliens):
            far = atlas.pounce.sources[sector]
            threat += total_at(self._fed_aliens, far) - total_at(self._fed_aliens, near)
        return threat

    def threat_map(self) -> vec[float]:
        atlas = self._rules.atlas
        threats = blank(len(self.aliens))
        _add_reach(threats, self.aliens, atlas.prowl, 1.0)
        _add_reach(threats, self._fed_aliens, atlas.prowl, -1.0)
        _add_reach(threats, self._fed_aliens, atlas.pounce, 1.0)
        return threats


def _add_reach(threats: vec[float], aliens: vec[float], moves: Moves, sign: float) -> None:
    targets = moves.targets
    for origin in range(i64(len(aliens))):
        chance = aliens[origin] * sign
        if abs(chance) > NEGLIGIBLE:
            for target in targets[origin]:
                threats[target] += chance


@final
@mypyc_attr(acyclic=True)
class Scent:
    """How close a sector is to the players on a map: 1 for each on it, fading with every step."""

    def __init__(self, zone: Zone, players: vec[float]) -> None:
        hotspots = likeliest(players, HOTSPOTS)
        self._steps = vec[vec[i64]]([zone.steps_from(sector) for sector in hotspots])
        self._weights = vec[float]([players[sector] for sector in hotspots])
        self._faded = zone.faded

    def at(self, sector: i64) -> float:
        scent = 0.0
        for spot in range(i64(len(self._weights))):
            steps = self._steps[spot][sector]
            if steps < len(self._faded):
                scent += self._weights[spot] * self._faded[steps]
        return scent


def human_chances(public: Public, beliefs: list[Belief], left_out: int, humans: int) -> list[float]:
    """Each seat's chance of being human, given that `humans` of those aboard are.

    The seat `left_out` is not counted among them.
    """
    chances = [belief.human_chance for belief in beliefs]
    unsure: list[int] = []
    for seat, status in enumerate(public.statuses):
        if seat != left_out and status.aboard:
            if chances[seat] == 1.0:
                humans -= 1
            elif chances[seat] > 0.0:
                unsure.append(seat)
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
