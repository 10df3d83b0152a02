"""The budget, the emergency fund, the audit and recruiting."""

from xenogym.envs.xcom.model.cards import HIGHEST, Effect, Verb
from xenogym.envs.xcom.model.components import COMMANDER, POOL, RESERVE, UNIT_NAMES, ZONES
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import effect_steps


def bill(play: Play) -> int:
    """XC-15"""
    return sum(play.forces.at(zone) for zone in range(ZONES))


def grant(play: Play, credits: int) -> None:
    play.budget += credits
    play.tell(Kind.BUDGET, number=play.budget)


def change_fund(play: Play, change: int) -> None:
    play.fund = max(0, play.fund + change)
    play.tell(Kind.FUND, number=play.fund)


def withdraw(play: Play) -> None:
    """XC-14"""
    play.fund -= 1
    play.budget += 1
    play.tell(Kind.WITHDREW, number=play.fund)


def audit(play: Play) -> None:
    """XC-16"""
    owed = bill(play)
    play.tell(Kind.AUDIT, number=owed, limit=play.budget)
    deficit = max(0, owed - play.budget)
    play.budget = max(0, play.budget - owed)
    play.next_in_order(effect_steps([Effect(Verb.PANIC, HIGHEST)] * deficit, COMMANDER))


def recruit(play: Play, unit: int) -> None:
    play.forces.move(unit, POOL, RESERVE)
    play.tell(Kind.RECRUITED, UNIT_NAMES[unit])
