"""The beliefs as one seat reads them, knowing its own role and how many humans are aboard."""

from typing import Final, final

from mypy_extensions import i32, i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.escape.inference.belief import Belief
from xenogym.envs.escape.inference.belief_filter import BeliefFilter
from xenogym.envs.escape.inference.density import Density
from xenogym.envs.escape.inference.distribution import Distribution
from xenogym.envs.escape.inference.planes import draw_evenly
from xenogym.envs.escape.inference.roles import human_chances
from xenogym.envs.escape.rules.knowledge import Knowledge

NEGLIGIBLE: Final = 1e-7


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class SeatBeliefs:
    """`humans` and `aliens` hold the expected number of other players on each sector.

    `by_seat` has the belief about each other seat, and `own` gives this one's.
    All that is kept here is about the other seats, so it holds good until there is news of them.
    """

    def __init__(self, known: Knowledge, belief_filter: BeliefFilter) -> None:
        public, blanks = known.public, belief_filter.model.blanks
        self.model = belief_filter.model
        self._known = known
        self._filter = belief_filter
        self._prey_next_turn: Density | None = None
        self._own_chance = self._seems_human = 0.0
        # The observation keeps here what it wrote of the other seats, and in which round.
        self.observed: bytearray | None = None
        self.observed_in: i64 = 0
        self.by_seat = beliefs = belief_filter.beliefs(but_for=known.seat)
        also_human = public.humans_aboard - i64(known.me.human and known.status.aboard)
        self.human_chances = chances = human_chances(public, beliefs, known.seat, also_human)
        self.humans = humans = Density(blanks)
        self.aliens = aliens = Density(blanks)
        fed_aliens: Density | None = None
        for seat in range(known.variant.players):
            status = public.statuses[seat]
            if seat != known.seat and status.aboard:
                belief = beliefs[seat]
                humans.add(belief.human, chances[seat])
                aliens.add(belief.alien, 1.0 - chances[seat])
                if status.fed:
                    fed_aliens = Density(blanks) if fed_aliens is None else fed_aliens
                    fed_aliens.add(belief.alien, 1.0)
        self._fed_aliens = fed_aliens

    def own(self) -> Belief:
        """What the others believe of this seat."""
        return self._filter.belief(self._known.seat)

    def own_on_dangerous(self) -> Belief:
        """The parts of those maps that fit this seat's drawing a sector card."""
        return self._filter.on_dangerous(self._known.seat)

    def seems_human(self) -> float:
        """The chance that an onlooker would give to this seat's being human."""
        public, seat = self._known.public, self._known.seat
        beliefs = self._filter.beliefs(but_for=seat)
        chance = beliefs[seat].human_chance
        if chance == 0.0 or chance == 1.0:
            return chance
        if chance != self._own_chance:
            self._own_chance = chance
            self._seems_human = human_chances(public, beliefs, NOBODY, public.humans_aboard)[seat]
        return self._seems_human

    def prey(self) -> Density:
        """Those whom an alien wants to find."""
        return self.aliens if self._known.variant.arena else self.humans

    def prey_next_turn(self) -> Density:
        if self._prey_next_turn is None:
            self._prey_next_turn = self._advance_prey()
        return self._prey_next_turn

    def _advance_prey(self) -> Density:
        known, model, prey = self._known, self.model, self.prey()
        arena, open_pods = known.variant.arena, known.public.open_pods
        prior = model.hunt(False, NOWHERE) if arena else model.flight(open_pods).walk
        if not prey.is_one_map:
            return prior.spread(prey.listed(), stuck_stay=True)
        # Every hunter of a lone human shares this map, and the filter uses it for the real move.
        after = Density(model.blanks)
        after.add(prior.advance(prey.listed()), 1.0)
        return after

    def own_next_turn(self) -> Distribution:
        """Where others will expect this seat after its move, if they have guessed its role."""
        known = self._known
        if known.me.human:
            return self.model.flight(known.public.open_pods).walk.advance(self.own().human)
        return self.model.hunt(known.status.fed, NOWHERE).advance(self.own().alien)

    def threat(self, sector: i64) -> float:
        """The expected number of aliens that can reach `sector` with their next move."""
        tables, fed_aliens = self._known.variant.tables, self._fed_aliens
        near, far = tables.prowl.sources, tables.pounce.sources
        threat = self.aliens.total_within(near, sector)
        if fed_aliens is not None:
            threat += fed_aliens.total_within(far, sector) - fed_aliens.total_within(near, sector)
        return threat

    def draw_threat(self, data: bytearray, at: i32) -> None:
        """Draw the threat to every sector on the blank plane that begins at `data[at]`."""
        tables, aliens = self._known.variant.tables, self.aliens.listed()
        near, far = tables.prowl.targets, tables.pounce.targets
        if len(aliens.chances) == 1 and self._fed_aliens is None:
            draw_evenly(data, at, near.rows[i64(aliens.sectors[0])], aliens.chances[0])
            return
        threats = Density(self.model.blanks)
        threats.add_within_reach(aliens, near, 1.0, NEGLIGIBLE)
        if self._fed_aliens is not None:
            threats.add_within_reach(self._fed_aliens.listed(), near, -1.0, NEGLIGIBLE)
            threats.add_within_reach(self._fed_aliens.listed(), far, 1.0, NEGLIGIBLE)
        threats.draw(data, at)
