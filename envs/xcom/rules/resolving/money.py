"""The budget, the emergency fund, the audit and recruiting."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model.cards import HIGHEST, Effect, Verb
from xenogym.envs.xcom.model.components import COMMANDER, POOL, RESERVE
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position

MISSING_CREDIT: Final = Effect(Verb.PANIC, where=HIGHEST)


def grant(position: Position, credits: i64) -> None:
    position.public.budget += credits
    position.record(EventKind.BUDGET, number=position.public.budget)


def change_fund(position: Position, change: i64) -> None:
    public = position.public
    public.fund = max(0, public.fund + change)
    position.record(EventKind.FUND, number=public.fund)


def withdraw(position: Position) -> None:
    """At the Fund action, credits move from the emergency fund to the budget (XC-14)."""
    public = position.public
    public.fund -= 1
    public.budget += 1
    position.record(EventKind.WITHDREW, number=public.fund)


def audit(position: Position) -> None:
    """Each missing credit adds one panic to the most panicked continent (XC-16)."""
    public, owed = position.public, position.public.bill()
    position.record(EventKind.AUDIT, number=owed, limit=public.budget)
    deficit = max(0, owed - public.budget)
    public.budget = max(0, public.budget - owed)
    position.push_effects([MISSING_CREDIT] * deficit, COMMANDER)


def recruit(position: Position, unit: i64) -> None:
    position.public.forces.move(unit, POOL, RESERVE)
    position.record(EventKind.RECRUITED, unit)
