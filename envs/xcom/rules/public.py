"""All that every seat may know, with the queries that need no more."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.xcom.model.cards import Plan
from xenogym.envs.xcom.model.components import (
    BASE,
    CARDS,
    CONTINENT_ASSET,
    CONTINENTS,
    DECKS,
    ENEMY_DECK,
    FALLEN,
    FINAL_MISSION,
    FIRST_LAB,
    FIRST_TECH,
    FREE_USES,
    GROUND_SLOTS,
    LABS,
    RED_PANIC,
    RESERVE,
    SKIES,
    SQUAD_LIMIT,
    TASK_LIMIT,
    UFOS,
    ZONES,
    is_lab,
    unit_for,
)
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.forces import Forces
from xenogym.envs.xcom.rules.resolving.tasks import Attempt, Slot
from xenogym.envs.xcom.rules.timed.clock import Clock
from xenogym.envs.xcom.rules.timed.schedule import BEFORE_GAPS, DEFEND_BASE, END, Phase


@final
@mypyc_attr(serializable=True, acyclic=True)
class Public:
    def __init__(self, variant: Variant, plan: Plan, hq: int) -> None:
        self.variant = variant
        self.plan = plan
        self.hq = hq
        self.cards = variant.cards_by_hq[hq]
        self.round = 0
        self.phase = Phase.TIMED
        self.cause: str | None = None  # why the game ended

        # The app, in this round
        self.called: list[int] = []  # its actions so far
        self.scrambled: list[int] = []  # those of them that came scrambled
        self.left_in_orbit = 0  # at the start of the round
        self.all_forecast = False
        self.clock = Clock(variant)

        # The board
        self.panic = [0] * CONTINENTS
        self.ufos = [0] * SKIES
        self.damage = 0
        self.forces = Forces()
        self.attempt = Attempt(NOWHERE)
        self.defended = 0  # a bit for each continent that has had its rolls this round
        self.budget = 0
        self.fund = variant.level.fund

        # Research and cards
        self.labs = [NO_CARD] * LABS
        self.markers = [0] * LABS
        self.owned: list[int] = []
        self.uses = bytearray(CARDS)  # in this round, counted up to `FREE_USES`
        self.salvage: list[int] = []

        # Crises, enemies and missions
        self.crisis_pile: list[int] = []
        self.mission = NO_CARD
        self.completed = 0
        self.ground: list[list[Slot]] = [[], [], []]

        # What anyone can see of the hidden cards, which `decks.py` keeps up to date
        self.deck_sizes = [0] * DECKS
        self.discards: list[list[int]] = [[] for _ in range(DECKS)]
        self.hand_size = 0
        self.offer_size = 0

    def clone(self) -> Public:
        twin = Public.__new__(Public)
        twin.variant, twin.plan, twin.hq, twin.cards = self.variant, self.plan, self.hq, self.cards
        twin.round, twin.phase, twin.cause = self.round, self.phase, self.cause
        twin.called, twin.scrambled = self.called.copy(), self.scrambled.copy()
        twin.left_in_orbit, twin.all_forecast = self.left_in_orbit, self.all_forecast
        twin.clock = self.clock.clone()
        twin.panic, twin.ufos, twin.damage = self.panic.copy(), self.ufos.copy(), self.damage
        twin.forces, twin.attempt = self.forces.clone(), self.attempt.clone()
        twin.defended, twin.budget, twin.fund = self.defended, self.budget, self.fund
        twin.labs, twin.markers = self.labs.copy(), self.markers.copy()
        twin.owned, twin.uses, twin.salvage = self.owned.copy(), self.uses[:], self.salvage.copy()
        twin.crisis_pile = self.crisis_pile.copy()
        twin.mission, twin.completed = self.mission, self.completed
        twin.ground = [[slot.clone() for slot in slots] for slots in self.ground]
        twin.deck_sizes = self.deck_sizes.copy()
        twin.discards = [pile.copy() for pile in self.discards]
        twin.hand_size, twin.offer_size = self.hand_size, self.offer_size
        return twin

    # The app

    def is_scrambled(self) -> bool:
        """Whether the action that the app is calling now came scrambled."""
        return self.phase is Phase.TIMED and self.called[-1] in self.scrambled

    def is_offering(self, action: int) -> bool:
        """Whether the cards of this action, a Mission or a Crisis, are being chosen from."""
        return self.offer_size > 0 and self.called[-1] == action

    def open_gap(self) -> int:
        """The first gap into which an action could still fall: past the last, if there is none."""
        passed = 0
        for action in self.called:
            if DEFEND_BASE <= action <= END and action not in self.scrambled:
                return len(BEFORE_GAPS)
            passed += int(action in BEFORE_GAPS)
        return max(0, passed - 1)

    def rounds_to_unlock(self) -> int:
        """Each round and each completed mission brings the final mission nearer (XC-34)."""
        return max(0, self.variant.level.unlock - self.round - self.completed)

    # The continents

    def has_fallen(self, zone: i64) -> bool:
        return zone < CONTINENTS and self.panic[zone] == FALLEN

    def unfallen(self) -> list[int]:
        return [zone for zone in range(CONTINENTS) if self.panic[zone] < FALLEN]

    def fallen_count(self) -> int:
        return sum(panic == FALLEN for panic in self.panic)

    def red_count(self) -> int:
        return sum(RED_PANIC <= panic < FALLEN for panic in self.panic)

    def panic_can_change(self, continent: i64, change: int, is_reward: bool) -> bool:
        """A fallen continent's panic cannot rise, and only a reward lowers it (XC-37)."""
        if self.has_fallen(continent):
            return change < 0 and is_reward
        return change > 0 or (change < 0 and self.panic[continent] > 0)

    def ufos_in_supply(self) -> int:
        left = UFOS
        for ufos in self.ufos:
            left -= ufos
        return left

    def contested(self) -> list[int]:
        """The continents with UFOs and interceptors that have yet to roll this round."""
        return [
            zone
            for zone in range(CONTINENTS)
            if self.ufos[zone] and self.forces.at(zone) and not self.defended >> zone & 1
        ]

    # The ground

    def slots(self, zone: i64) -> list[Slot]:
        return self.ground[zone - BASE]

    def next_task(self, zone: i64) -> int:
        """The index of the leftmost slot that is not done, or `NONE`."""
        for index, slot in enumerate(self.slots(zone)):
            if not slot.is_done():
                return index
        return NONE

    def final_is_open(self) -> bool:
        return len(self.slots(FINAL_MISSION)) > 0

    def enemy_can_enter(self) -> bool:
        return len(self.slots(BASE)) < GROUND_SLOTS and self.deck_sizes[ENEMY_DECK] > 0

    # Units

    def has_room(self, zone: i64) -> bool:
        if zone == BASE:
            return True
        if zone > BASE:
            return len(self.slots(zone)) > 0 and self.forces.at(zone) < SQUAD_LIMIT
        if is_lab(zone) and self.labs[zone - FIRST_LAB] == NO_CARD:
            return False
        return self.forces.at(zone) < TASK_LIMIT

    def can_assign(self, zone: i64) -> bool:
        return self.has_room(zone) and self.forces.count(RESERVE, unit_for(zone)) > 0

    def bill(self) -> int:
        """Each unit on a task costs one credit at the audit (XC-15)."""
        return sum(self.forces.at(zone) for zone in range(ZONES))

    # Cards

    def markers_missing(self, zone: i64) -> int:
        """The successes that the card in this lab still needs."""
        card = self.labs[zone - FIRST_LAB]
        return 0 if card == NO_CARD else self.cards[card].research - self.markers[zone - FIRST_LAB]

    def techs_researched(self) -> int:
        return sum(card >= FIRST_TECH for card in self.owned)

    def uses_left(self, card: i64) -> int:
        """Up to `FREE_USES`, and whether or not the cost could be paid (XC-36)."""
        if card == CONTINENT_ASSET and self.panic[self.hq] >= RED_PANIC:
            return 0  # It works only while its continent is yellow.
        if self.cards[card].exhausts:
            return 1 - self.uses[card]
        if self.cards[card].is_paid_for() and not self.variant.old.three_uses_whatever_the_cost:
            return FREE_USES
        return FREE_USES - self.uses[card]  # Or else a round could go on for ever.
