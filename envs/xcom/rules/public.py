"""All that every seat may know, with the queries that need no more."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.xcom.model import bits, tallies
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import Plan, Slot
from xenogym.envs.xcom.model.components import (
    BASE,
    CONTINENT_ASSET,
    CONTINENTS,
    DECKS,
    ENEMY_DECK,
    EVERY_CONTINENT,
    FALLEN,
    FINAL_MISSION,
    FIRST_LAB,
    FIRST_TECH,
    FREE_USES,
    GROUND_SLOTS,
    MISSION,
    RED_PANIC,
    RESERVE,
    SKIES,
    SQUAD_LIMIT,
    TASK_LIMIT,
    UFOS,
    unit_for,
)
from xenogym.envs.xcom.model.tallies import Tally
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.forces import Forces
from xenogym.envs.xcom.rules.resolving.tasks import EMPTY_ROW, Attempt, Row
from xenogym.envs.xcom.rules.timed.clock import Clock
from xenogym.envs.xcom.rules.timed.schedule import (
    AFTER_THE_GAPS,
    AMONG_THE_GAPS,
    GAPS,
    NEW_TECH,
    WAVE,
    Call,
    Phase,
)

EMPTY_LAB: Final = 0  # No technology has this number.


@final
@mypyc_attr(serializable=True, acyclic=True)
class Public:
    """Most of it is packed into numbers, which are quick to copy and to fetch from memory."""

    def __init__(self, variant: Variant, plan: Plan, hq: i64) -> None:
        self.variant = variant
        self.plan = plan
        self.hq = hq
        self.cards = variant.cards_by_hq[hq]
        self.round: i64 = 0
        self.phase = Phase.TIMED
        self.cause: str | None = None  # why the game ended

        # The app, in this round
        self.called: Bits = 0  # its actions so far
        self.scrambled: Bits = 0  # those of them that came scrambled
        self.arrived: Tally = 0  # its waves, its enemies and its crises
        self.calling: i64 = NEW_TECH  # its latest action
        self.called_before: i64 = NEW_TECH  # the action before that one
        self.left_in_orbit: i64 = 0  # at the start of the round
        self.all_forecast = False
        self.clock = Clock(variant)

        # The board
        self.panic: Tally = 0
        self.ufos: Tally = 0
        self.damage: i64 = 0
        self.forces = Forces()
        self.attempt = Attempt()
        self.defended: Bits = 0  # the continents that have had their rolls this round
        self.budget: i64 = 0
        self.fund: i64 = variant.level.fund

        # Research and cards. The three sets of uses count up to `FREE_USES`.
        self.labs: Tally = 0  # the card in each
        self.lab_needs: Tally = 0  # the successes that each of those still needs
        self.owned: Bits = 0
        self.used_once: Bits = 0  # or more often, in this round
        self.used_twice: Bits = 0
        self.used_thrice: Bits = 0
        self.salvage: tuple[int, ...] = ()

        # Crises, enemies and missions
        self.crisis_pile: tuple[int, ...] = ()
        self.mission: i64 = NO_CARD
        self.completed: i64 = 0
        self.base_row = self.mission_row = self.final_row = EMPTY_ROW
        # `lay_out` keeps these two, which spare most decisions from fetching the rows.
        self._laid_out: Bits = 0  # the zones whose row is not empty
        self.ground_needs: Tally = 0

        # What anyone can see of the hidden cards, which `decks.py` keeps up to date
        self.deck_sizes = [0] * DECKS
        self.discards: list[list[int]] = [[] for _ in range(DECKS)]
        self.hand_size: i64 = 0
        self.offer_size: i64 = 0

    def clone(self) -> Public:
        twin: Public = Public.__new__(Public)
        twin.variant, twin.plan, twin.hq, twin.cards = self.variant, self.plan, self.hq, self.cards
        twin.round, twin.phase, twin.cause = self.round, self.phase, self.cause
        twin.called, twin.scrambled, twin.arrived = self.called, self.scrambled, self.arrived
        twin.calling, twin.called_before = self.calling, self.called_before
        twin.left_in_orbit, twin.all_forecast = self.left_in_orbit, self.all_forecast
        twin.clock = self.clock.clone()
        twin.panic, twin.ufos, twin.damage = self.panic, self.ufos, self.damage
        twin.forces, twin.attempt = self.forces.clone(), self.attempt.clone()
        twin.defended, twin.budget, twin.fund = self.defended, self.budget, self.fund
        twin.labs, twin.lab_needs, twin.owned = self.labs, self.lab_needs, self.owned
        twin.used_once, twin.used_twice = self.used_once, self.used_twice
        twin.used_thrice, twin.salvage = self.used_thrice, self.salvage
        twin.crisis_pile = self.crisis_pile
        twin.mission, twin.completed = self.mission, self.completed
        twin.base_row, twin.mission_row = self.base_row, self.mission_row
        twin.final_row = self.final_row
        twin._laid_out, twin.ground_needs = self._laid_out, self.ground_needs
        twin.deck_sizes = self.deck_sizes.copy()
        twin.discards = [pile.copy() for pile in self.discards]
        twin.hand_size, twin.offer_size = self.hand_size, self.offer_size
        return twin

    # The app

    def forget_calls(self) -> None:
        self.called = self.scrambled = self.arrived = 0
        self.calling = self.called_before = NEW_TECH

    def note_call(self, call: Call) -> None:
        self.called_before, self.calling = self.calling, call.action
        self.called |= bits.only(call.action)
        if call.scrambled:
            self.scrambled |= bits.only(call.action)
        if call.action >= WAVE:
            self.arrived += tallies.one(call.action - WAVE)

    def was_called(self, action: i64) -> bool:
        return bits.has(self.called, action)

    def times_called(self, alien_action: i64) -> i64:
        return tallies.count(self.arrived, alien_action - WAVE)

    def is_scrambled(self) -> bool:
        """Whether the action that the app is calling now came scrambled."""
        return self.phase is Phase.TIMED and bits.has(self.scrambled, self.calling)

    def is_offering(self, action: i64) -> bool:
        """Whether the cards of this action, a Mission or a Crisis, are being chosen from."""
        return self.offer_size > 0 and self.calling == action

    def open_gap(self) -> i64:
        """The first gap into which an action could still fall: past the last, if there is none."""
        if self.called & AFTER_THE_GAPS & ~self.scrambled:
            return GAPS
        return max(0, bits.size(self.called & AMONG_THE_GAPS) - 1)

    def rounds_to_unlock(self) -> i64:
        """Each round and each completed mission brings the final mission nearer (XC-34)."""
        return max(0, self.variant.level.unlock - self.round - self.completed)

    # The continents

    def panic_at(self, continent: i64) -> i64:
        return tallies.count(self.panic, continent)

    def ufos_at(self, zone: i64) -> i64:
        return tallies.count(self.ufos, zone)

    def add_ufos(self, zone: i64, number: i64) -> None:
        self.ufos += number * tallies.one(zone)

    def has_fallen(self, zone: i64) -> bool:
        return zone < CONTINENTS and self.panic_at(zone) == FALLEN

    def unfallen(self) -> Bits:
        return EVERY_CONTINENT & ~tallies.at_least(self.panic, FALLEN)

    def fallen_count(self) -> i64:
        return tallies.number_at_least(self.panic, FALLEN)

    def red_count(self) -> i64:
        return tallies.number_at_least(self.panic, RED_PANIC) - self.fallen_count()

    def where_panic_can_change(self, change: i64, is_reward: bool) -> Bits:
        """A fallen continent's panic cannot rise, and only a reward lowers it (XC-37)."""
        if change == 0:
            return 0
        if change > 0:
            return self.unfallen()
        panicked = tallies.at_least(self.panic, 1)
        return panicked if is_reward else panicked & self.unfallen()

    def ufos_in_supply(self) -> i64:
        return UFOS - tallies.total(self.ufos)

    def with_ufos(self) -> Bits:
        return tallies.at_least(self.ufos, 1)

    def contested(self) -> Bits:
        """The continents with UFOs and interceptors that have yet to roll this round."""
        return EVERY_CONTINENT & self.with_ufos() & self.forces.manned() & ~self.defended

    # The ground

    def row(self, zone: i64) -> Row:
        return (
            self.base_row
            if zone == BASE
            else self.mission_row
            if zone == MISSION
            else self.final_row
        )

    def slots(self, zone: i64) -> list[Slot]:
        """A fresh list, which changes nothing until it is laid out."""
        return self.row(zone).slots()

    def lay_out(self, zone: i64, slots: list[Slot]) -> None:
        row = Row(slots) if slots else EMPTY_ROW
        if zone == BASE:
            self.base_row = row
        elif zone == MISSION:
            self.mission_row = row
        else:
            self.final_row = row
        self._laid_out = self._laid_out & ~bits.only(zone) | (bits.only(zone) if slots else 0)
        self.ground_needs = tallies.with_count(self.ground_needs, zone - BASE, row.need)

    def has_tasks(self, zone: i64) -> bool:
        return bits.has(self._laid_out, zone)

    def ground_need(self, zone: i64) -> i64:
        """The successes that the face-up tasks of the base or of a mission still need."""
        return tallies.count(self.ground_needs, zone - BASE)

    def final_is_open(self) -> bool:
        return self.has_tasks(FINAL_MISSION)

    def enemy_can_enter(self) -> bool:
        return self.base_row.size < GROUND_SLOTS and self.deck_sizes[ENEMY_DECK] > 0

    # Units

    def open_zones(self) -> Bits:
        """Those that take units at all: a lab needs a card, and a mission its tasks."""
        labs = tallies.at_least(self.labs, 1) << FIRST_LAB
        return bits.below(SKIES) | labs | bits.only(BASE) | self._laid_out

    def has_room(self, zone: i64) -> bool:
        if zone == BASE:
            return True
        limit: i64 = SQUAD_LIMIT if zone > BASE else TASK_LIMIT
        return bits.has(self.open_zones(), zone) and self.forces.at(zone) < limit

    def can_assign(self, zone: i64) -> bool:
        return self.has_room(zone) and self.forces.count(RESERVE, unit_for(zone)) > 0

    def bill(self) -> i64:
        """Each unit on a task costs one credit at the audit (XC-15)."""
        return self.forces.on_tasks()

    # The labs

    def card_in_lab(self, zone: i64) -> i64:
        card = tallies.count(self.labs, zone - FIRST_LAB)
        if card == EMPTY_LAB:
            return NO_CARD
        return card

    def markers_missing(self, zone: i64) -> i64:
        """The successes that the card in this lab still needs."""
        return tallies.count(self.lab_needs, zone - FIRST_LAB)

    def markers(self, zone: i64) -> i64:
        card = self.card_in_lab(zone)
        if card == NO_CARD:
            return 0
        return self.cards[card].research - self.markers_missing(zone)

    def put_in_lab(self, zone: i64, card: i64, markers: i64) -> None:
        self._set_lab(zone, card, self.cards[card].research - markers)

    def clear_lab(self, zone: i64) -> None:
        self._set_lab(zone, EMPTY_LAB, 0)

    def _set_lab(self, zone: i64, card: i64, need: i64) -> None:
        self.labs = tallies.with_count(self.labs, zone - FIRST_LAB, card)
        self.lab_needs = tallies.with_count(self.lab_needs, zone - FIRST_LAB, need)

    # Cards

    def techs(self) -> Bits:
        return self.owned & ~bits.below(FIRST_TECH)

    def techs_researched(self) -> i64:
        return bits.size(self.techs())

    def note_use(self, card: i64) -> None:
        used = bits.only(card)
        self.used_thrice |= self.used_twice & used
        self.used_twice |= self.used_once & used
        self.used_once |= used

    def refresh_cards(self) -> None:
        self.used_once = self.used_twice = self.used_thrice = 0

    def ready_cards(self) -> Bits:
        """The owned cards that have a use left, whether or not its cost could be paid (XC-36).

        A card that costs nothing has a limit too, or else a round could go on for ever.
        """
        sets = self.variant.card_sets
        spent = self.used_once & sets.exhausting | self.used_thrice & ~sets.unlimited
        if self.panic_at(self.hq) >= RED_PANIC:
            spent |= bits.only(CONTINENT_ASSET)  # It works only while its continent is yellow.
        return self.owned & ~spent

    def cards_with_uses(self, least: i64) -> Bits:
        """The owned cards that have at least this many uses left, from 1 to `FREE_USES`."""
        ready, sets = self.ready_cards(), self.variant.card_sets
        if least == 1:
            return ready
        worn = self.used_twice if least == 2 else self.used_once
        return ready & ~sets.exhausting & (sets.unlimited | ~worn)

    def uses_left(self, card: i64) -> i64:
        """Up to `FREE_USES`, for an owned card."""
        uses: i64 = 0
        while uses < FREE_USES and bits.has(self.cards_with_uses(uses + 1), card):
            uses += 1
        return uses
