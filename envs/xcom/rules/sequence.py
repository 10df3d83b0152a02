"""Working through the agenda, up to the next question."""

from xenogym.envs.xcom.model.components import ORBIT
from xenogym.envs.xcom.rules import (
    base,
    companion_app,
    crises,
    effects,
    invader,
    money,
    panic,
    resolution,
    rolls,
    timed_phase,
)
from xenogym.envs.xcom.rules.clock import Clock
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Do, Step


def run(play: Play) -> None:
    while not play.is_over() and play.agenda[-1].do is not Do.ASK:
        _perform(play, play.agenda.pop())


def _perform(play: Play, step: Step) -> None:
    do = step.do
    if do is Do.ROUND:
        _begin_round(play)
    elif do is Do.PLAN:
        invader.go_on(play)
    elif do is Do.NEXT_ACTION and play.queue:
        timed_phase.call_next(play)
    elif do is Do.NEXT_ACTION:
        resolution.begin(play)
    elif do is Do.END_ACTION:
        play.clock.end_xcom_action()
    elif do is Do.EFFECT:
        effects.resolve(play, step)
    else:
        _resolve(play, step)


def _resolve(play: Play, step: Step) -> None:
    do = step.do
    if do is Do.AUDIT:
        money.audit(play)
    elif do is Do.CRISES:
        crises.resolve_next(play)
    elif do is Do.TASKS:
        rolls.begin(play, step.zone)
    elif do is Do.NEXT_ROLL:
        rolls.go_on(play)
    elif do is Do.ORBIT_PANIC:
        resolution.panic_from_orbit(play)
    elif do is Do.GLOBAL_DEFENCE:
        resolution.offer_continents(play, step.number)
    elif do is Do.CONTINENT_PANIC:
        panic.spread_panic(play)
    elif do is Do.BASE_DAMAGE:
        base.survivors_strike(play)
    elif do is Do.SUMMARY:
        resolution.sum_up(play)
    else:
        resolution.refresh(play)


def _begin_round(play: Play) -> None:
    play.round += 1
    play.tell(Kind.ROUND, number=play.round)
    play.called, play.all_forecast = [], False
    play.left_in_orbit = play.ufos[ORBIT]
    play.clock = Clock(play.rules)
    if play.rules.has_invader:
        invader.begin(play)
    else:
        companion_app.begin_timed_phase(play, companion_app.roll_orders(play))
