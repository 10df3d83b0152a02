"""What one seat knows, which is all that encoders, heuristics, display and bots are handed."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY, SPECTATOR
from xenogym.envs.xcom.model.cards import Crisis, Mission
from xenogym.envs.xcom.model.components import (
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    INVADER,
    SKIES,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import NO_QUESTION
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.orders import NO_ORDERS
from xenogym.envs.xcom.rules.timed.schedule import Call

NO_CARDS: Final[list[int]] = []  # It is shared, so it must never change.


@final
@mypyc_attr(acyclic=True)
class Knowledge:
    """The public facts, and one seat's share of the secrets. It holds good until the next action.

    It begins with no secret at all, and `knowledge_of` adds those that the seat is told.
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


def is_told(variant: Variant, seat: int, role: int) -> bool:
    """Whether `seat` shares the secrets of `role`."""
    return seat == SPECTATOR or variant.audience(role) >> seat & 1 == 1


def sees_offer(public: Public, seat: int) -> bool:
    chooser = COMMANDER if public.is_offering(schedule.CRISIS) else SQUAD_LEADER
    return is_told(public.variant, seat, chooser)


def knowledge_of(position: Position, seat: int) -> Knowledge:
    """Give a seat the secrets that its role is told, and no others (XC-48)."""
    public, secrets = position.public, position.secrets
    known = Knowledge(public, seat)
    if public.cause is None:
        question = position.question()
        known.deciding = question.role
        if question.role == seat:
            known.question = question
    if is_told(position.variant, seat, CHIEF_SCIENTIST):
        known.hand = secrets.hand.cards()
    if public.offer_size and sees_offer(public, seat):
        known.offer = secrets.offer.cards()
    if known.is_invader:
        known.orders = secrets.orders
        _expect(known, secrets.orders.descents + secrets.orders.ufos)
    _expect_waves(known, secrets.queue)
    return known


def _expect_waves(known: Knowledge, queue: list[Call]) -> None:
    """The invader knows all that it has sent, and XCOM only what has been forecast."""
    sees_all = known.is_invader or known.seat == SPECTATOR
    sees_forecasts = is_told(known.variant, known.seat, CENTRAL_OFFICER)
    for call in queue:
        if sees_all or (call.forecast and sees_forecasts):
            _expect(known, call.zones)


def _expect(known: Knowledge, zones: list[int]) -> None:
    for zone in zones:
        known.expected[zone] += 1
