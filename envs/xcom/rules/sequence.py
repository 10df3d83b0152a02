"""The sequence of a round, and working through the agenda up to the next question."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.xcom.model.components import ORBIT
from xenogym.envs.xcom.rules import effects
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.questions import PendingEffect, Question
from xenogym.envs.xcom.rules.resolving import resolution
from xenogym.envs.xcom.rules.steps import Step
from xenogym.envs.xcom.rules.timed import companion_app, invader, timed_phase


def run(position: Position) -> i64:
    """Play every automatic step, and return the role that decides next, or `NOBODY`."""
    secrets = position.secrets
    while position.public.cause is None:
        if secrets.asked.role != NOBODY:
            return secrets.asked.role
        step = secrets.agenda.pop()
        if isinstance(step, Question):
            position.ask(step)
        elif isinstance(step, PendingEffect):
            effects.resolve(position, step)
        else:
            step(position)
    return NOBODY


def begin_round(position: Position) -> None:
    public = position.public
    public.round += 1
    position.record(EventKind.ROUND, number=public.round)
    public.forget_calls()
    public.all_forecast = False
    public.left_in_orbit, public.defended = public.ufos_at(ORBIT), 0
    public.clock.start_round()
    push_phases(position)
    if position.variant.has_invader:
        invader.begin(position)
    else:
        companion_app.begin_timed_phase(position, companion_app.roll_orders(position))


def push_phases(position: Position) -> None:
    """A round is a timed phase and a resolution phase, and then the next one begins (XC-03)."""
    position.push_in_order(ROUND)


ROUND: Final[list[Step]] = [timed_phase.call_next, resolution.begin, begin_round]
