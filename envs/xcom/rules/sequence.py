"""The sequence of a round, and working through the agenda up to the next question."""

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.xcom.model.components import ORBIT
from xenogym.envs.xcom.rules import effects
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.questions import PendingEffect, Question
from xenogym.envs.xcom.rules.resolving import resolution
from xenogym.envs.xcom.rules.timed import companion_app, invader, timed_phase
from xenogym.envs.xcom.rules.timed.clock import Clock


def run(position: Position) -> int:
    """Play every automatic step, and return the role that decides next, or `NOBODY`."""
    agenda = position.secrets.agenda
    while position.public.cause is None:
        step = agenda.peek()
        if isinstance(step, Question):
            return step.role
        agenda.pop()
        if isinstance(step, PendingEffect):
            effects.resolve(position, step)
        else:
            step(position)
    return NOBODY


def begin_round(position: Position) -> None:
    public = position.public
    public.round += 1
    position.record(EventKind.ROUND, number=public.round)
    public.called, public.scrambled, public.all_forecast = [], [], False
    public.left_in_orbit, public.defended = public.ufos[ORBIT], 0
    public.clock = Clock(position.variant)
    push_phases(position)
    if position.variant.has_invader:
        invader.begin(position)
    else:
        companion_app.begin_timed_phase(position, companion_app.roll_orders(position))


def push_phases(position: Position) -> None:
    """A round is a timed phase and a resolution phase, and then the next one begins (XC-03)."""
    position.push_in_order([timed_phase.call_next, resolution.begin, begin_round])
