"""Keeps every seat's belief up to date, reading the log only when asked."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.parts.log import Log
from xenogym.envs.escape.inference.belief import Belief, alien_on, human_on
from xenogym.envs.escape.inference.belief_model import UNSEEN_TRICK, BeliefModel, Stops
from xenogym.envs.escape.inference.distribution import RULED_OUT, Distribution, only_on
from xenogym.envs.escape.inference.movement_prior import MovementPrior
from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.model.reach import Reach
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge

WILD_LIES: Final = 0.5  # the share of lies that name any sector; the rest name a likely one


@final
@mypyc_attr(acyclic=True)
class BeliefFilter:
    """Holds no secrets, so one filter serves all seats.

    The latest move is not worked out until its belief is wanted or the next event comes. That
    event usually shows on what kind of sector the move ended, so the other ends can be skipped.
    """

    def __init__(self, model: BeliefModel, log: Log[Event], beliefs: list[Belief]) -> None:
        self.model = model
        self.log = log
        self._variant = model.variant
        self._beliefs = beliefs
        self._events_read: i64 = 0
        self._open_pods: i64 = model.variant.all_pods
        self._fed: i64 = 0  # a bit for each seat
        self._gone: i64 = 0  # a bit for each seat
        self._item: Item | None = None  # shown, and yet to take effect
        self._mover: i64 = NOBODY  # the seat whose move is yet to be worked out
        self._mover_if_drew: Belief | None = None
        # From this event on, the log has told of nobody but this seat.
        self._lone_since: i64 = 0
        self._lone_seat: i64 = NOBODY

    def clone(self, log: Log[Event]) -> BeliefFilter:
        """A copy that goes on reading `log`, which is a clone of this filter's."""
        twin = BeliefFilter(self.model, log, self._beliefs.copy())
        twin._events_read = twin._lone_since = self._events_read
        twin._open_pods = self._open_pods
        twin._fed = self._fed
        twin._gone = self._gone
        twin._item = self._item
        twin._mover = self._mover
        return twin

    def beliefs(self, but_for: i64) -> list[Belief]:
        """The belief about each seat, until the next action.

        The maps of the seat `but_for` may be a move behind, though its `human_chance` is right.
        """
        self._read_log()
        if self._mover != but_for:
            self._finish_move()
        return self._beliefs

    def belief(self, seat: i64) -> Belief:
        self._read_log()
        if self._mover == seat:
            self._finish_move()
        return self._beliefs[seat]

    def on_dangerous(self, seat: i64) -> Belief:
        """The parts of a seat's maps that fit its drawing a sector card, until the next action."""
        self._read_log()
        return self._if_drew(seat)

    def has_news_of_others(self, seat: i64, since: i64) -> bool:
        """Whether an event from number `since` on may bear on the pods or on another seat."""
        self._read_log()
        return since < self._events_read and (seat != self._lone_seat or since < self._lone_since)

    def check_allows(self, known: Knowledge) -> None:
        """Raise AssertionError if the beliefs rule out the truth about this seat."""
        me = known.me
        if known.status.aboard and me.sector != NOWHERE:
            chance = self.belief(known.seat).in_role(me.human)[me.sector]
            assert chance > 0, f"the beliefs rule out where seat {known.seat} really is"

    def _read_log(self) -> None:
        if self._events_read < self.log.size:
            self._read_news()

    def _read_news(self) -> None:
        for number in range(self._events_read, self.log.size):
            event = self.log.at(number)
            if event.kind is not EventKind.DREW and event.kind is not EventKind.ROUND:
                if event.seat != self._lone_seat:
                    self._lone_seat, self._lone_since = event.seat, number
                self._learn(event)
        self._events_read = self.log.size

    def _learn(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        if kind is EventKind.NOISE:
            self._settle(seat, after_noise(self.model, self._if_drew(seat), event.sector))
        elif kind is EventKind.SILENCE:
            drew = self._if_drew(seat)
            self._settle(seat, drew.revised(drew.human, drew.alien))
        elif kind is EventKind.NO_DRAW:
            self._settle(seat, self._after_no_draw(seat))
        elif kind is EventKind.ATTACKED:
            self._settle(seat, self._attacker(seat, event.sector))
            self._clear([event.sector], event, spared=seat)
        elif kind is not EventKind.ITEM_DRAWN and kind is not EventKind.PLACED:
            self._finish_move()
            if kind is EventKind.MOVED:
                self._mover = seat
            elif kind is EventKind.SPOTLIGHT:
                self._clear(self._variant.zone.area(event.sector), event, spared=NOBODY)
            else:
                self._beliefs[seat] = self._after_showing(self._beliefs[seat], event)
                self._note(event)

    def _settle(self, seat: i64, belief: Belief) -> None:
        """Take a belief that allows for the seat's move, and for any item that shaped it."""
        self._beliefs[seat] = belief
        self._mover, self._mover_if_drew, self._item = NOBODY, None, None

    def _after_showing(self, belief: Belief, event: Event) -> Belief:
        """Events that prove a role or a position outright."""
        kind, variant = event.kind, self._variant
        if kind is EventKind.USED or kind is EventKind.USED_FACE_DOWN:
            return belief.as_human()
        if kind is EventKind.IDENTIFIED or kind is EventKind.KILLED:
            return belief.as_alien() if event.character is Character.ALIEN else belief.as_human()
        if kind is EventKind.LIT:
            return belief.seen_on(event.sector)
        if kind is EventKind.DEFENDED or kind is EventKind.POD_FAILED or kind is EventKind.ESCAPED:
            return Belief(only_on(event.sector, 1.0), RULED_OUT, 1.0)
        if kind is EventKind.TELEPORTED:
            return human_on(variant.zone.size, variant.zone.human_starts)
        if kind is EventKind.INFECTED:
            return alien_on(variant.zone.size, [event.sector])
        return self.model.at_start if kind is EventKind.RESPAWNED else belief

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
            self._lone_seat = NOBODY

    def _finish_move(self) -> None:
        seat = self._mover
        if seat != NOBODY:
            belief = self._beliefs[seat]
            alien = (
                belief.alien if belief.alien.ruled_out else self._hunt(seat).advance(belief.alien)
            )
            self._settle(seat, Belief(self._human_map(seat), alien, belief.human_chance))

    def _if_drew(self, seat: i64) -> Belief:
        """A liar asks for this before its noise is heard, so it is kept for the noise."""
        if seat == self._mover and self._mover_if_drew is not None:
            return self._mover_if_drew
        human = self._human_map(seat).weighed(self.model.dangerous)
        alien = self._alien_map(seat, self._stops(seat).dangerous, self.model.dangerous)
        drew = Belief(human, alien, self._beliefs[seat].human_chance)
        if seat == self._mover:
            self._mover_if_drew = drew
        return drew

    def _after_no_draw(self, seat: i64) -> Belief:
        belief = self._beliefs[seat]
        if self._item is Item.SEDATIVES:
            return belief.weighed(self.model.dangerous)
        flight = self.model.flight(self._open_pods)
        if_alien = flight.quiet_fed_alien if self._is_fed(seat) else flight.quiet_alien
        human = self._human_map(seat).weighed(flight.quiet_human)
        return belief.revised(human, self._alien_map(seat, self._stops(seat).safe, if_alien))

    def _alien_map(self, seat: i64, stops: Reach, weights: vec[float]) -> Distribution:
        """The seat's map after its move, times weights of 1 on `stops` and 0 on other ends."""
        alien = self._beliefs[seat].alien
        if seat != self._mover or alien.ruled_out:
            return alien.weighed(weights)
        hunt = self._hunt(seat)
        if hunt.moves.dead_ends:
            return hunt.advance(alien).weighed(weights)
        return hunt.advance_onto(alien, stops)

    def _human_map(self, seat: i64) -> Distribution:
        """The seat's map after its move."""
        before = self._beliefs[seat].human
        if seat != self._mover or before.ruled_out:
            return before
        flight, runs_unseen = self.model.flight(self._open_pods), self._variant.face_down_items
        if self._item is Item.ADRENALINE:
            return flight.run.spread(before, stuck_stay=False).listed()
        if not runs_unseen and not self.model.may_stay_put:
            return flight.walk.advance(before)
        after = flight.walk.spread(before, stuck_stay=True)
        if runs_unseen:
            after.add(flight.run.spread(before, stuck_stay=False).listed(), UNSEEN_TRICK)
        if self.model.may_stay_put:
            after.add(before, UNSEEN_TRICK)
        return after.listed()

    def _hunt(self, seat: i64) -> MovementPrior:
        return self.model.hunt(self._is_fed(seat), self._prey(seat))

    def _stops(self, seat: i64) -> Stops:
        return self.model.pounce_stops if self._is_fed(seat) else self.model.prowl_stops

    def _is_fed(self, seat: i64) -> bool:
        return self._fed >> seat & 1 == 1

    def _prey(self, hunter: i64) -> i64:
        """The sector where the log most firmly puts a human (in the arena, anyone)."""
        best: i64 = NOBODY
        highest = 0.0
        for seat in range(self._variant.players):
            if seat != hunter and not self._gone >> seat & 1:
                belief = self._beliefs[seat]
                weight = 1.0 if self._variant.arena else belief.human_chance
                if weight > highest and (chance := weight * belief.prey_map().highest()) > highest:
                    best, highest = seat, chance
        return NOWHERE if best == NOBODY else self._beliefs[best].prey_map().peak()

    def _attacker(self, seat: i64, sector: i64) -> Belief:
        """A human shows or lays down the item first, which has ruled out the alien map."""
        belief = self._beliefs[seat]
        if belief.alien.ruled_out:
            return belief.revised(only_on(sector, self._human_map(seat)[sector]), RULED_OUT)
        if seat != self._mover:
            return belief.as_alien().seen_on(sector)
        chance = self._hunt(seat).arriving(belief.alien, sector)
        return belief.revised(RULED_OUT, only_on(sector, chance))

    def _clear(self, sectors: list[int], event: Event, spared: i64) -> None:
        """Nobody but those whom the event found is in these sectors."""
        for seat in range(self._variant.players):
            if seat != spared and not event.finds(seat) and not self._gone >> seat & 1:
                self._beliefs[seat] = self._beliefs[seat].not_on(sectors)
        self._lone_seat = NOBODY


def new_filter(model: BeliefModel, log: Log[Event]) -> BeliefFilter:
    return BeliefFilter(model, log, [model.at_start] * model.variant.players)


def after_noise(model: BeliefModel, dangerous: Belief, sector: i64) -> Belief:
    """Weigh the truth (the player is in `sector`) against a lie told from any dangerous one.

    It takes over the maps of `dangerous`, which lie wholly on such sectors.
    """
    drew = dangerous.revised(dangerous.human, dangerous.alien)
    likely = drew.chance_at(sector, drew.human_chance)
    lie = WILD_LIES / float(len(model.variant.tables.noise_actions)) + (1.0 - WILD_LIES) * likely
    drew.human.multiply(sector, (1.0 + lie) / lie)
    drew.alien.multiply(sector, (1.0 + lie) / lie)
    return drew.revised(drew.human, drew.alien)
