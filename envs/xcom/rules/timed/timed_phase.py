"""The timed phase, in which the app calls one action at a time (XC-03)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model.components import (
    BASE,
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    FIRST_LAB,
    HAND_SIZE,
    ORBIT,
)
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import ASSIGNING, Prompt, Question, xcom_action
from xenogym.envs.xcom.rules.resolving import base, crises, missions, money, panic, research
from xenogym.envs.xcom.rules.steps import Step
from xenogym.envs.xcom.rules.timed import companion_app, schedule, stepping_in
from xenogym.envs.xcom.rules.timed.schedule import Call, Phase

LAST_TURNS: Final[list[Step]] = [
    xcom_action(Prompt.LAST_CARDS, role) for role in stepping_in.TURN_ORDER
]
RESEARCH: Final = [
    xcom_action(Prompt.RESEARCH, CHIEF_SCIENTIST, lab) for lab in range(FIRST_LAB, BASE)
]
INTERCEPTORS: Final = xcom_action(Prompt.INTERCEPTORS, COMMANDER)
FUND: Final = xcom_action(Prompt.FUND, COMMANDER)
SCAN: Final = xcom_action(Prompt.SCAN, CENTRAL_OFFICER)


def call_next(position: Position) -> None:
    """Call the next action, and come back for another until the queue is empty."""
    if not position.secrets.queue:
        return
    call = position.secrets.take_next_call()
    position.push(call_next)
    position.public.note_call(call)
    if call.scrambled:
        position.record(EventKind.SCRAMBLED, call.action)
    elif call.action != schedule.DESCENT or call.zones:
        position.record(EventKind.CALLED, call.action)
    if schedule.CHOOSE_MISSION <= call.action <= schedule.END:
        _begin_xcom_action(position, call)
    else:
        _carry_out(position, call)


def _carry_out(position: Position, call: Call) -> None:
    if call.action == schedule.NEW_TECH:
        research.draw(position, HAND_SIZE - position.public.hand_size)
    elif call.action == schedule.BUDGET:
        money.grant(position, companion_app.budget(position.public))
        companion_app.announce(position, [wave for wave in position.secrets.queue if wave.forecast])
    elif call.action == schedule.DESCENT:
        for continent in call.zones:
            panic.descend(position, continent)
    elif call.action == schedule.WAVE:
        _wave_arrives(position, call)
    elif call.action == schedule.ENEMY:
        base.enemy_enters(position)
    else:
        assert call.action == schedule.CRISIS
        crises.offer(position)
        if position.public.offer_size:
            stepping_in.invite(position)


def _wave_arrives(position: Position, wave: Call) -> None:
    if wave.forecast:
        position.record(EventKind.AS_FORECAST, secret_of=CENTRAL_OFFICER)
    for zone in wave.zones:
        panic.add_ufos(position, zone, 1)


def _begin_xcom_action(position: Position, call: Call) -> None:
    if position.variant.has_clock:
        position.public.clock.start_action(is_end=call.action == schedule.END)
        position.push(_end_xcom_action)
    _ask(position, call.action)
    stepping_in.invite(position)
    if call.scrambled and call.action != schedule.DEPLOY_SATELLITES:
        # Or else a card that forecasts could hardly ever be used in time (XC-36).
        position.ask(SCAN)


def _ask(position: Position, action: i64) -> None:
    if action == schedule.CHOOSE_MISSION:
        missions.offer(position)
    elif action <= schedule.LAB_3:
        position.ask(RESEARCH[action - schedule.LAB_1])
    elif action == schedule.DEPLOY_SQUAD:
        missions.deploy(position)
    elif action == schedule.DEFEND_BASE:
        position.ask(ASSIGNING[BASE])
    elif action == schedule.DEPLOY_SATELLITES:
        position.ask(ASSIGNING[ORBIT])
    elif action == schedule.DEPLOY_INTERCEPTORS:
        position.ask(INTERCEPTORS)
    elif action == schedule.EMERGENCY_FUND:
        position.ask(FUND)
    else:
        assert action == schedule.END
        position.push_in_order(LAST_TURNS)


def _end_xcom_action(position: Position) -> None:
    position.public.clock.end_xcom_action()


def seconds_left(public: Public) -> float | None:
    """An overdue crisis has none left to count: it waits for its answer."""
    is_timed = public.variant.limits.counts_seconds and public.phase is Phase.TIMED
    return public.clock.seconds_left() if is_timed and not public.clock.has_run_out() else None


def let_time_pass(position: Position, seconds: float) -> None:
    """Once the clock has run out, an XCOM action can only be ended (XC-46)."""
    clock = position.public.clock
    clock.charge(seconds)
    if position.public.is_offering(schedule.CRISIS) and clock.seconds == 0.0 and not clock.hurried:
        clock.hurried = True
        position.record(EventKind.OVERDUE)
    if position.question().prompt is not Prompt.CRISIS and clock.has_run_out():
        position.record(EventKind.TIME_UP)
        _cut_card_short(position)


def _cut_card_short(position: Position) -> None:
    """Drop whatever a card had still to do, down to the XCOM action in which it was used."""
    while not position.question().is_xcom_action:
        position.drop_question()
        if isinstance(step := position.secrets.agenda.pop(), Question):
            position.ask(step)
