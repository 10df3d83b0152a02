"""What one seat knows. Observations, text, pictures and bots read secrets through here alone."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.xcom.model.cards import Crisis, Mission, Task
from xenogym.envs.xcom.model.components import (
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    INVADER,
    NONE,
    SKIES,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.events import Event
from xenogym.envs.xcom.rules.pieces import Slot
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.schedule import Orders
from xenogym.envs.xcom.rules.steps import NO_QUESTION

SPECTATOR: Final = -2  # in place of a seat: one who is told every secret


@final
@mypyc_attr(acyclic=True)
class Knowledge:
    """Holds good until the next action (XC-48).

    The secrets are the order of the decks, the hand, the offer, face-down enemies, the queue, the
    invader's orders, and the zones and forecasts of past calls. All else in `play` is public.
    """

    def __init__(self, play: Play, seat: int) -> None:
        self.play = play
        self.rules = play.rules
        self.seat = seat
        self.is_invader = seat == INVADER
        self.deciding = NONE if play.is_over() else play.agenda[-1].role
        self.step = play.agenda[-1] if self.deciding == seat else NO_QUESTION
        self.expected = self._expected_ufos()

    def is_told(self, role: int) -> bool:
        """Whether this seat shares the secrets of `role`."""
        talking = self.rules.table_talk and not self.is_invader and role != INVADER
        return role in (NONE, self.seat) or talking or self.seat == SPECTATOR

    def events(self) -> list[Event]:
        return [event for event in self.play.log.entries() if self.is_told(event.secret_of)]

    def hand(self) -> list[int]:
        return self.play.hand if self.is_told(CHIEF_SCIENTIST) else []

    def is_offering(self, action: int) -> bool:
        return len(self.play.offer) > 0 and self.play.called[-1].action == action

    def offered_crises(self) -> list[Crisis]:
        shown = self.is_offering(schedule.CRISIS) and self.is_told(COMMANDER)
        return [self.rules.crises[card] for card in self.play.offer] if shown else []

    def offered_missions(self) -> list[Mission]:
        shown = self.is_offering(schedule.CHOOSE_MISSION) and self.is_told(SQUAD_LEADER)
        return [self.rules.missions[card] for card in self.play.offer] if shown else []

    def task(self, slot: Slot) -> Task | None:
        """None if it is done, or face down."""
        return None if slot.face_down else slot.task

    def orders(self) -> Orders:
        return self.play.orders if self.is_invader else Orders()

    def _expected_ufos(self) -> list[int]:
        """Those known to be on their way to each zone: the forecast, or the invader's own."""
        expected = [0] * SKIES
        if self.is_invader:
            for zone in self.play.orders.descents + self.play.orders.ufos:
                expected[zone] += 1
        sees_forecasts = self.is_told(CENTRAL_OFFICER)
        for call in self.play.queue:
            if self.is_invader or self.seat == SPECTATOR or (call.forecast and sees_forecasts):
                for zone in call.zones:
                    expected[zone] += 1
        return expected
