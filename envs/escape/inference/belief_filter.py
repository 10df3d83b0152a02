"""Keeps every seat's belief up to date, reading the log only when asked."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.parts.log import Log
from xenogym.envs.escape.inference.belief import Belief, alien_on, human_on
from xenogym.envs.escape.inference.belief_model import BeliefModel
from xenogym.envs.escape.inference.distribution import Distribution, ones
from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.model.zone_tables import Moves
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge

UNSEEN_TRICK: Final = 0.05  # the weight of a long move, a stay or a skipped draw kept secret
WILD_LIES: Final = 0.5  # the share of lies that name any sector; the rest name a likely one


@final
@mypyc_attr(acyclic=True)
class BeliefFilter:
    """Holds no secrets, so one filter serves all seats."""

    def __init__(self, model: BeliefModel, log: Log[Event]) -> None:
        self.model = model
        self.log = log
        self._variant = model.variant
        self._beliefs = model.at_start
        self._events_read: i64 = 0
        self._open_pods: i64 = model.variant.all_pods
        self._fed: i64 = 0  # a bit for each seat
        self._gone: i64 = 0  # a bit for each seat
        self._item: Item | None = None  # shown, and yet to take effect

    def clone(self, log: Log[Event]) -> BeliefFilter:
        """A copy that goes on reading `log`, which is a clone of this filter's."""
        twin = BeliefFilter(self.model, log)
        twin._beliefs = self._beliefs
        twin._events_read = self._events_read
        twin._open_pods = self._open_pods
        twin._fed = self._fed
        twin._gone = self._gone
        twin._item = self._item
        return twin

    def beliefs(self) -> list[Belief]:
        """The belief about each seat. The list never changes, because clones share it."""
        if self._events_read < self.log.size:
            self._beliefs = self._beliefs.copy()
            for event in self.log.since(self._events_read):
                self._learn(event)
            self._events_read = self.log.size
        return self._beliefs

    def check_allows(self, known: Knowledge) -> None:
        """Raise AssertionError if the beliefs rule out the truth about this seat."""
        me = known.me
        if known.status.aboard and me.sector != NOWHERE:
            chance = self.beliefs()[known.seat].chance_at(me.sector, float(me.human))
            assert chance > 0, f"the beliefs rule out where seat {known.seat} really is"

    def _learn(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        belief = self._beliefs[seat]
        if kind is EventKind.MOVED:
            self._beliefs[seat] = self._after_move(belief, seat)
        elif kind is EventKind.NO_DRAW:
            self._beliefs[seat] = self._after_no_draw(belief, seat)
        elif kind is EventKind.NOISE:
            self._beliefs[seat] = after_noise(self.model, belief, event.sector)
        elif kind is EventKind.SILENCE:
            self._beliefs[seat] = belief.weighed(self.model.dangerous)
        elif kind is EventKind.ATTACKED:
            # A human shows or lays down the item first, which has ruled out the alien map.
            attacker = belief if belief.alien.ruled_out else belief.as_alien()
            self._beliefs[seat] = self._seen(attacker, event.sector)
            self._clear([event.sector], event, spared=seat)
        elif kind is EventKind.SPOTLIGHT:
            self._clear(self._variant.zone.area(event.sector), event, spared=NOBODY)
        elif kind is not EventKind.DREW and kind is not EventKind.ROUND:
            self._beliefs[seat] = self._after_showing(belief, event)
            self._note(event)

    def _after_showing(self, belief: Belief, event: Event) -> Belief:
        """Events that prove a role or a position outright."""
        kind, variant = event.kind, self._variant
        if kind is EventKind.USED or kind is EventKind.USED_FACE_DOWN:
            return belief.as_human()
        if kind is EventKind.IDENTIFIED or kind is EventKind.KILLED:
            return belief.as_alien() if event.character is Character.ALIEN else belief.as_human()
        if kind is EventKind.LIT:
            return self._seen(belief, event.sector)
        if kind is EventKind.DEFENDED or kind is EventKind.POD_FAILED or kind is EventKind.ESCAPED:
            return human_on(variant.zone.size, [event.sector])
        if kind is EventKind.TELEPORTED:
            return human_on(variant.zone.size, variant.zone.human_starts)
        if kind is EventKind.INFECTED:
            return alien_on(variant.zone.size, [event.sector])
        return self.model.at_start[event.seat] if kind is EventKind.RESPAWNED else belief

    def _note(self, event: Event) -> None:
        """Events that change how later ones are read."""
        kind, bit = event.kind, 1 << event.seat
        if event.item is Item.ADRENALINE:
            self._item = Item.ADRENALINE
        elif event.item is Item.SEDATIVES:
            self._item = Item.SEDATIVES
        elif kind is EventKind.FED:
            self._fed |= bit
        elif kind is EventKind.KILLED or kind is EventKind.ESCAPED:
            self._gone |= bit
        elif kind is EventKind.INFECTED or kind is EventKind.RESPAWNED:
            self._gone &= ~bit
        if kind is EventKind.ESCAPED or kind is EventKind.POD_FAILED:
            self._open_pods &= ~(1 << self._variant.zone.pods.index(event.sector))

    def _after_move(self, belief: Belief, seat: i64) -> Belief:
        alien = belief.alien
        if not alien.ruled_out:
            hunt = self.model.hunt(self._fed >> seat & 1 == 1, self._prey(seat))
            alien = hunt.advance(alien)
        human = belief.human if belief.human.ruled_out else self._human_move(belief.human)
        self._item = None
        return Belief(human, alien, belief.human_chance)

    def _human_move(self, before: Distribution) -> Distribution:
        variant = self._variant
        flight = self.model.flight(self._open_pods)
        if self._item is Item.ADRENALINE:
            return flight.run.advance(before, stuck_stay=False)
        after = flight.walk.advance(before)
        if variant.face_down_items:
            after = after.plus(flight.run.advance(before, stuck_stay=False), UNSEEN_TRICK)
        if variant.powers and Character.FIRST_OFFICER in variant.crew:
            after = after.plus(before, UNSEEN_TRICK)
        return after

    def _prey(self, hunter: i64) -> int:
        """The sector where the log most firmly puts a human (in the arena, anyone)."""
        best: int = NOWHERE
        highest = 0.0
        for seat, belief in enumerate(self._beliefs):
            weight = 1.0 if self._variant.arena else belief.human_chance
            if seat != hunter and not self._gone >> seat & 1 and weight > highest:
                chance = weight * belief.prey_map()[belief.prey_sector()]
                if chance > highest:
                    best, highest = belief.prey_sector(), chance
        return best

    def _after_no_draw(self, belief: Belief, seat: i64) -> Belief:
        model, tables = self.model, self._variant.tables
        if self._item is Item.SEDATIVES:
            self._item = None
            return belief.weighed(model.dangerous)
        flight = model.flight(self._open_pods)
        human, alien = belief.human.weighed(flight.quiet), belief.alien.weighed(flight.quiet)
        if self._variant.powers or self._variant.face_down_items:
            belief.human.weighed(model.dangerous).add_to(human.chances, UNSEEN_TRICK)
        _keep_stuck(human, belief.human, flight.walk.moves)
        _keep_stuck(alien, belief.alien, tables.alien_moves(self._fed >> seat & 1 == 1))
        return belief.revised(human, alien)

    def _seen(self, belief: Belief, sector: int) -> Belief:
        return belief.weighed(ones(self._variant.zone.size, [sector]))

    def _clear(self, sectors: list[int], event: Event, spared: i64) -> None:
        """Nobody but those whom the event found is in these sectors."""
        elsewhere = self.model.anywhere[:]
        for sector in sectors:
            elsewhere[sector] = 0.0
        for seat, belief in enumerate(self._beliefs):
            if seat != spared and not event.finds(seat) and not self._gone >> seat & 1:
                self._beliefs[seat] = belief.weighed(elsewhere)


def _keep_stuck(after: Distribution, before: Distribution, moves: Moves) -> None:
    """A player with nowhere to go draws no card, even in a dangerous sector."""
    if not after.ruled_out:
        for sector in moves.dead_ends:
            after.chances[sector] = before[sector]


def after_noise(model: BeliefModel, before: Belief, sector: int) -> Belief:
    """Weigh the truth (the player is in `sector`) against a lie told from any dangerous one."""
    drew = before.weighed(model.dangerous)
    likely = drew.chance_at(sector, drew.human_chance)
    lie = WILD_LIES / float(len(model.variant.tables.noise_actions)) + (1.0 - WILD_LIES) * likely
    # These maps were made just above, so nobody shares them yet.
    if not drew.human.ruled_out:
        drew.human.chances[sector] *= (1.0 + lie) / lie
    if not drew.alien.ruled_out:
        drew.alien.chances[sector] *= (1.0 + lie) / lie
    return drew.revised(drew.human, drew.alien)
