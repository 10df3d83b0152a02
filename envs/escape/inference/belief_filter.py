"""Keeps every seat's belief up to date, reading the public record only when asked."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.parts.log import Log
from xenogym.envs.escape.inference.belief import Belief, alien_on, human_on
from xenogym.envs.escape.inference.distribution import Spread, add_into, blank, evenly, ones
from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.model.variant import Rules
from xenogym.envs.escape.model.zone import NOWHERE, Moves
from xenogym.envs.escape.rules.events import Event, Kind

UNSEEN_TRICK: Final = 0.05  # the weight of a long move, a stay or a skipped draw kept secret
WILD_LIES: Final = 0.5  # the share of lies that name any sector; the rest name a likely one


@final
@mypyc_attr(acyclic=True)
class Tracker:
    """Holds no secrets, so one tracker serves all seats."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._beliefs: list[Belief] = []
        self._read: i64 = 0
        self._open_pods: i64 = rules.all_pods
        self._fed: i64 = 0  # a bit for each seat
        self._gone: i64 = 0
        self._item: Item | None = None  # shown, and yet to take effect

    def clone(self) -> Tracker:
        twin = Tracker(self._rules)
        twin._beliefs = self._beliefs.copy()
        twin._read = self._read
        twin._open_pods = self._open_pods
        twin._fed = self._fed
        twin._gone = self._gone
        twin._item = self._item
        return twin

    def beliefs(self, log: Log[Event]) -> list[Belief]:
        if not self._beliefs:
            self._beliefs = [self._prior()] * self._rules.players
        if self._read < log.size:
            for event in log.since(self._read):
                self._learn(event)
            self._read = log.size
        return self._beliefs

    def _prior(self) -> Belief:
        rules, size = self._rules, self._rules.zone.size
        alien = alien_on(size, rules.starts(Character.ALIEN))
        if rules.arena:
            return alien
        human = blank(size)
        for character in rules.crew:
            add_into(human, evenly(size, rules.starts(character)), 1.0 / float(len(rules.crew)))
        return Belief(Spread(human), alien.alien, 0.5)

    def _learn(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        belief = self._beliefs[seat]
        if kind is Kind.MOVED:
            self._beliefs[seat] = self._after_move(belief, seat)
        elif kind is Kind.NO_DRAW:
            self._beliefs[seat] = self._after_no_draw(belief, seat)
        elif kind is Kind.NOISE:
            self._beliefs[seat] = after_noise(self._rules, belief, event.sector)
        elif kind is Kind.SILENCE:
            self._beliefs[seat] = belief.weighed(self._rules.atlas.dangerous)
        elif kind is Kind.ATTACKED:
            # A human shows or lays down the item first, which has ruled out the alien map.
            attacker = belief if belief.alien.ruled_out else belief.as_alien()
            self._beliefs[seat] = self._seen(attacker, event.sector)
            self._clear([event.sector], event, spared=seat)
        elif kind is Kind.SPOTLIGHT:
            self._clear(self._rules.zone.area(event.sector), event, spared=NOWHERE)
        elif kind is not Kind.DREW and kind is not Kind.ROUND:
            self._beliefs[seat] = self._after_showing(belief, event)
            self._note(event)

    def _after_showing(self, belief: Belief, event: Event) -> Belief:
        """Events that prove a role or a position outright."""
        kind, rules = event.kind, self._rules
        if kind is Kind.USED or kind is Kind.USED_FACE_DOWN:
            return belief.as_human()
        if kind is Kind.IDENTIFIED or kind is Kind.KILLED:
            return belief.as_alien() if event.shown is Character.ALIEN else belief.as_human()
        if kind is Kind.LIT:
            return self._seen(belief, event.sector)
        if kind is Kind.DEFENDED or kind is Kind.POD_FAILED or kind is Kind.ESCAPED:
            return human_on(rules.zone.size, [event.sector])
        if kind is Kind.TELEPORTED:
            return human_on(rules.zone.size, rules.zone.human_starts)
        if kind is Kind.INFECTED:
            return alien_on(rules.zone.size, [event.sector])
        return self._prior() if kind is Kind.RESPAWNED else belief

    def _note(self, event: Event) -> None:
        """Events that change how later ones are read."""
        kind, bit = event.kind, 1 << event.seat
        if event.shown is Item.ADRENALINE:
            self._item = Item.ADRENALINE
        elif event.shown is Item.SEDATIVES:
            self._item = Item.SEDATIVES
        elif kind is Kind.FED:
            self._fed |= bit
        elif kind is Kind.KILLED or kind is Kind.ESCAPED:
            self._gone |= bit
        elif kind is Kind.INFECTED or kind is Kind.RESPAWNED:
            self._gone &= ~bit
        if kind is Kind.ESCAPED or kind is Kind.POD_FAILED:
            self._open_pods &= ~(1 << self._rules.zone.pods.index(event.sector))

    def _after_move(self, belief: Belief, seat: i64) -> Belief:
        alien = belief.alien
        if not alien.ruled_out:
            hunt = self._rules.atlas.hunt(self._fed >> seat & 1 == 1, self._prey(seat))
            alien = hunt.advance(alien)
        human = belief.human if belief.human.ruled_out else self._human_move(belief.human)
        self._item = None
        return Belief(human, alien, belief.human_chance)

    def _human_move(self, before: Spread) -> Spread:
        rules = self._rules
        exits = rules.atlas.exits(self._open_pods)
        if self._item is Item.ADRENALINE:
            return exits.run.advance(before, stuck_stay=False)
        after = exits.walk.advance(before)
        if rules.face_down_items:
            after = after.plus(exits.run.advance(before, stuck_stay=False), UNSEEN_TRICK)
        if rules.powers and Character.FIRST_OFFICER in rules.crew:
            after = after.plus(before, UNSEEN_TRICK)
        return after

    def _prey(self, hunter: i64) -> int:
        """The sector where the public record most firmly puts a human (in the arena, anyone)."""
        best: int = NOWHERE
        highest = 0.0
        for seat, belief in enumerate(self._beliefs):
            weight = 1.0 if self._rules.arena else belief.human_chance
            if seat != hunter and not self._gone >> seat & 1 and weight > highest:
                chance = weight * belief.prey_map()[belief.prey_sector()]
                if chance > highest:
                    best, highest = belief.prey_sector(), chance
        return best

    def _after_no_draw(self, belief: Belief, seat: i64) -> Belief:
        atlas = self._rules.atlas
        if self._item is Item.SEDATIVES:
            self._item = None
            return belief.weighed(atlas.dangerous)
        exits = atlas.exits(self._open_pods)
        human, alien = belief.human.weighed(exits.quiet), belief.alien.weighed(exits.quiet)
        if self._rules.powers or self._rules.face_down_items:
            belief.human.weighed(atlas.dangerous).add_to(human.chances, UNSEEN_TRICK)
        _keep_stuck(human, belief.human, exits.walk.moves)
        _keep_stuck(alien, belief.alien, atlas.alien_moves(self._fed >> seat & 1 == 1))
        return belief.revised(human, alien)

    def _seen(self, belief: Belief, sector: int) -> Belief:
        return belief.weighed(ones(self._rules.zone.size, [sector]))

    def _clear(self, sectors: list[int], event: Event, spared: i64) -> None:
        """Nobody but those whom the event found is in these sectors."""
        elsewhere = self._rules.atlas.anywhere[:]
        for sector in sectors:
            elsewhere[sector] = 0.0
        for seat, belief in enumerate(self._beliefs):
            if seat != spared and not event.includes(seat) and not self._gone >> seat & 1:
                self._beliefs[seat] = belief.weighed(elsewhere)


def _keep_stuck(after: Spread, before: Spread, moves: Moves) -> None:
    """A player with nowhere to go draws no card, even in a dangerous sector."""
    if not after.ruled_out:
        for sector in moves.dead_ends:
            after.chances[sector] = before[sector]


def after_noise(rules: Rules, before: Belief, sector: int) -> Belief:
    """Weigh the truth (the player is in `sector`) against a lie told from any dangerous one."""
    drew = before.weighed(rules.atlas.dangerous)
    likely = drew.chance_at(sector, drew.human_chance)
    lie = WILD_LIES / float(len(rules.atlas.noise_actions)) + (1.0 - WILD_LIES) * likely
    # These maps were made just above, so nobody shares them yet.
    if not drew.human.ruled_out:
        drew.human.chances[sector] *= (1.0 + lie) / lie
    if not drew.alien.ruled_out:
        drew.alien.chances[sector] *= (1.0 + lie) / lie
    return drew.revised(drew.human, drew.alien)
