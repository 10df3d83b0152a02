"""Everything on the table and in the app, secrets included."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log
from xenogym.envs.xcom.model.cards import Plan
from xenogym.envs.xcom.model.components import (
    BASE,
    CARDS,
    CONTINENTS,
    FALLEN,
    FINAL_MISSION,
    LABS,
    NONE,
    RED_PANIC,
    SKIES,
)
from xenogym.envs.xcom.model.variant import Rules
from xenogym.envs.xcom.rules.clock import Clock
from xenogym.envs.xcom.rules.events import Event, Kind
from xenogym.envs.xcom.rules.pieces import Attempt, Deck, Forces, Slot
from xenogym.envs.xcom.rules.schedule import Call, Orders
from xenogym.envs.xcom.rules.steps import Phase, Step


@final
@mypyc_attr(serializable=True, acyclic=True)
class Play:
    def __init__(self, rules: Rules, rng: Rng, plan: Plan, hq: int) -> None:
        self.rules = rules
        self.rng = rng
        self.plan = plan
        self.hq = hq
        self.cards = rules.cards_by_hq[hq]
        self.log: Log[Event] = Log()
        self.agenda: list[Step] = []  # the next step is last
        self.round = 0
        self.phase = Phase.TIMED
        self.cause = ""  # why the game ended

        # The app
        self.orders = Orders()  # while the invader plans
        self.queue: list[Call] = []
        self.called: list[Call] = []
        self.left_in_orbit = 0  # at the start of the round
        self.all_forecast = False
        self.clock = Clock(rules)

        # The board
        self.panic = [0] * CONTINENTS
        self.ufos = [0] * SKIES
        self.damage = 0
        self.forces = Forces.empty()
        self.attempt = Attempt(NONE)
        self.budget = 0
        self.fund = rules.fund

        # Research and cards
        self.techs = Deck([])
        self.hand: list[int] = []
        self.labs = [NONE] * LABS
        self.markers = [0] * LABS
        self.owned: list[int] = []
        self.uses = [0] * CARDS
        self.salvage: list[int] = []

        # Crises, enemies and missions
        self.crises = Deck([])
        self.crisis_pile: list[int] = []
        self.enemies = Deck([])
        self.missions = Deck([])
        self.offer: list[int] = []  # the crises or missions that are being chosen from
        self.mission = NONE
        self.completed = 0
        self.ground: list[list[Slot]] = [[], [], []]

    def clone(self) -> Play:
        twin = Play.__new__(Play)  # all that `__init__` makes would be thrown away
        twin.rules, twin.rng, twin.plan = self.rules, self.rng.clone(), self.plan
        twin.hq, twin.cards = self.hq, self.cards
        twin.log, twin.agenda = self.log.clone(), self.agenda.copy()
        twin.round, twin.phase, twin.cause = self.round, self.phase, self.cause
        twin.orders, twin.clock = self.orders.clone(), self.clock.clone()
        twin.queue, twin.called = self.queue.copy(), self.called.copy()
        twin.left_in_orbit, twin.all_forecast = self.left_in_orbit, self.all_forecast
        twin.panic, twin.ufos, twin.damage = self.panic.copy(), self.ufos.copy(), self.damage
        twin.forces, twin.attempt = self.forces.clone(), self.attempt.clone()
        twin.budget, twin.fund = self.budget, self.fund
        twin.techs, twin.hand = self.techs.clone(), self.hand.copy()
        twin.labs, twin.markers = self.labs.copy(), self.markers.copy()
        twin.owned, twin.uses = self.owned.copy(), self.uses.copy()
        twin.salvage = self.salvage.copy()
        twin.crises, twin.crisis_pile = self.crises.clone(), self.crisis_pile.copy()
        twin.enemies, twin.missions = self.enemies.clone(), self.missions.clone()
        twin.offer, twin.mission, twin.completed = self.offer.copy(), self.mission, self.completed
        twin.ground = [[slot.clone() for slot in slots] for slots in self.ground]
        return twin

    def tell(
        self, kind: Kind, name: str = "", zone: int = NONE, number: int = 0, limit: int = 0
    ) -> None:
        self.log.add(Event(kind, name, zone, number, limit))

    def whisper(self, role: int, kind: Kind, name: str = "", zone: int = NONE) -> None:
        self.log.add(Event(kind, name, zone, secret_of=role))

    def next(self, step: Step) -> None:
        """Do this before anything else on the agenda."""
        self.agenda.append(step)

    def next_in_order(self, steps: list[Step]) -> None:
        self.agenda.extend(steps[::-1])

    def is_over(self) -> bool:
        return self.cause != ""

    def slots(self, zone: int) -> list[Slot]:
        return self.ground[zone - BASE]

    def final_is_open(self) -> bool:
        return len(self.slots(FINAL_MISSION)) > 0

    def has_fallen(self, zone: int) -> bool:
        return zone < CONTINENTS and self.panic[zone] == FALLEN

    def unfallen(self) -> list[int]:
        return [zone for zone in range(CONTINENTS) if self.panic[zone] < FALLEN]

    def fallen_count(self) -> int:
        return sum(panic == FALLEN for panic in self.panic)

    def red_count(self) -> int:
        return sum(RED_PANIC <= panic < FALLEN for panic in self.panic)
