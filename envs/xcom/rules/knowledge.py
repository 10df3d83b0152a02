"""What one seat knows, which is all that encoders, heuristics, display and bots are handed."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY, SPECTATOR
from xenogym.envs.xcom.model import bits, tallies
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import Card, Crisis, Effect, Mission
from xenogym.envs.xcom.model.components import (
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    INVADER,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.model.tallies import Tally
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import NO_QUESTION
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.orders import NO_ORDERS

NO_CARDS: Final[list[int]] = []  # It is shared, so it must never change.


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Knowledge:
    """The public facts, and one seat's share of the secrets. It holds good until the next action.

    It begins with no secret at all, and `knowledge_of` adds those that the seat is told.
    """

    def __init__(self, public: Public, seat: i64) -> None:
        self.variant = public.variant
        self.public = public
        self.seat = seat
        self.is_invader = seat == INVADER
        self.deciding: i64 = NOBODY
        self.question = NO_QUESTION
        self.hand: Bits = 0
        self.offer = NO_CARDS
        self.orders = NO_ORDERS
        self.expected: Tally = 0  # the UFOs that are known to be on their way to each zone

    def card_in_hand(self, index: i64) -> Card:
        return self.public.cards[bits.nth(self.hand, index)]

    def expected_at(self, zone: i64) -> i64:
        return tallies.count(self.expected, zone)

    def offered_crises(self) -> list[Crisis]:
        if not self.public.is_offering(schedule.CRISIS):
            return []
        return [self.variant.crises[card] for card in self.offer]

    def offered_effects(self, index: i64) -> list[Effect]:
        """What an offered crisis does, or the rewards of an offered mission."""
        if self.public.is_offering(schedule.CRISIS):
            return self.variant.crises[self.offer[index]].effects
        return self.variant.missions[self.offer[index]].rewards

    def offered_missions(self) -> list[Mission]:
        if not self.public.is_offering(schedule.CHOOSE_MISSION):
            return []
        return [self.variant.missions[card] for card in self.offer]


def is_told(variant: Variant, seat: i64, role: i64) -> bool:
    """Whether `seat` shares the secrets of `role`."""
    return seat == SPECTATOR or variant.audience(role) >> seat & 1 == 1


def sees_offer(public: Public, seat: i64) -> bool:
    chooser: i64 = COMMANDER if public.is_offering(schedule.CRISIS) else SQUAD_LEADER
    return is_told(public.variant, seat, chooser)


def knowledge_of(position: Position, seat: i64) -> Knowledge:
    """Give a seat the secrets that its role is told, and no others (XC-48)."""
    public, secrets = position.public, position.secrets
    known = Knowledge(public, seat)
    if public.cause is None:
        question = position.question()
        known.deciding = question.role
        if question.role == seat:
            known.question = question
    if is_told(position.variant, seat, CHIEF_SCIENTIST):
        known.hand = secrets.held
    if public.offer_size and sees_offer(public, seat):
        known.offer = secrets.offer.cards()
    if known.is_invader:
        known.orders = secrets.orders
        known.expected = tallies.counting(secrets.orders.descents + secrets.orders.ufos)
    # The invader knows all that it has sent, and XCOM only what has been forecast.
    if known.is_invader or seat == SPECTATOR:
        known.expected += secrets.sent
    elif is_told(position.variant, seat, CENTRAL_OFFICER):
        known.expected = secrets.foreseen
    return known
