"""Who sees which secret (XC-48)."""

from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.xcom.model.components import (
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.schedule import Call


def is_told(variant: Variant, seat: int, role: int) -> bool:
    """Whether `seat` shares the secrets of `role`."""
    return seat == SPECTATOR or variant.audience(role) >> seat & 1 == 1


def sees_offer(public: Public, seat: int) -> bool:
    chooser = COMMANDER if public.is_offering(schedule.CRISIS) else SQUAD_LEADER
    return is_told(public.variant, seat, chooser)


def knowledge(position: Position, seat: int) -> Knowledge:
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
