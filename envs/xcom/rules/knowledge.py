"""What one seat knows, which is all that encoders, heuristics, display and bots are handed."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.xcom.model.cards import Crisis, Mission
from xenogym.envs.xcom.model.components import INVADER, SKIES
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.orders import NO_ORDERS
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import NO_QUESTION

NO_CARDS: Final[list[int]] = []  # It is shared, so it must never change.


@final
@mypyc_attr(acyclic=True)
class Knowledge:
    """The public facts, and one seat's share of the secrets. It holds good until the next action.

    It begins with no secret at all, and `visibility.knowledge` adds those that the seat is told.
    """

    def __init__(self, public: Public, seat: int) -> None:
        self.variant = public.variant
        self.public = public
        self.seat = seat
        self.is_invader = seat == INVADER
        self.deciding = NOBODY
        self.question = NO_QUESTION
        self.hand = NO_CARDS
        self.offer = NO_CARDS
        self.orders = NO_ORDERS
        self.expected = [0] * SKIES  # the UFOs that are known to be on their way to each zone

    def offered_crises(self) -> list[Crisis]:
        if not self.public.is_offering(schedule.CRISIS):
            return []
        return [self.variant.crises[card] for card in self.offer]

    def offered_missions(self) -> list[Mission]:
        if not self.public.is_offering(schedule.CHOOSE_MISSION):
            return []
        return [self.variant.missions[card] for card in self.offer]
