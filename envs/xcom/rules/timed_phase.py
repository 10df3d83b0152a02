"""The timed phase, in which the app calls one action at a time (XC-03)."""

from typing import Final

from xenogym.envs.xcom.model.components import (
    BASE,
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    FIRST_LAB,
    HAND_SIZE,
    ORBIT,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules import (
    base,
    companion_app,
    crises,
    missions,
    money,
    panic,
    research,
    schedule,
)
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.schedule import Call
from xenogym.envs.xcom.rules.steps import Do, Phase, Prompt, Step, question

LAST_TURNS: Final = [CHIEF_SCIENTIST, SQUAD_LEADER, CENTRAL_OFFICER, COMMANDER]


def call_next(play: Play) -> None:
    call = play.queue.pop(0)
    play.called.append(call)
    play.next(Step(Do.NEXT_ACTION))
    if call.action != schedule.DESCENT or call.zones:
        kind = Kind.SCRAMBLED if call.scrambled else Kind.CALLED
        play.tell(kind, schedule.ACTION_NAMES[call.action])
    if schedule.CHOOSE_MISSION <= call.action <= schedule.END:
        play.clock.start_action(is_end=call.action == schedule.END)
        play.next(Step(Do.END_ACTION))
        _begin_xcom_action(play, call.action)
        if call.scrambled and call.action != schedule.DEPLOY_SATELLITES:
            # Or else a card that forecasts could hardly ever be used in time (XC-36).
            play.next(question(Prompt.SCAN, CENTRAL_OFFICER))
    else:
        _carry_out(play, call)


def _carry_out(play: Play, call: Call) -> None:
    if call.action == schedule.NEW_TECH:
        research.draw(play, HAND_SIZE - len(play.hand))
    elif call.action == schedule.BUDGET:
        money.grant(play, companion_app.budget(play))
        companion_app.announce(play, [wave for wave in play.queue if wave.forecast])
    elif call.action == schedule.DESCENT:
        for continent in call.zones:
            panic.descend(play, continent)
    elif call.action == schedule.WAVE:
        _wave_arrives(play, call)
    elif call.action == schedule.ENEMY:
        base.enemy_enters(play)
    else:
        crises.offer(play)


def _wave_arrives(play: Play, wave: Call) -> None:
    if wave.forecast:
        play.whisper(CENTRAL_OFFICER, Kind.AS_FORECAST)
    for zone in wave.zones:
        panic.add_ufos(play, zone, 1)


def _begin_xcom_action(play: Play, action: int) -> None:
    if action == schedule.CHOOSE_MISSION:
        missions.offer(play)
    elif action <= schedule.LAB_3:
        play.next(question(Prompt.RESEARCH, CHIEF_SCIENTIST, FIRST_LAB + action - schedule.LAB_1))
    elif action == schedule.DEPLOY_SQUAD:
        missions.deploy(play)
    elif action == schedule.DEFEND_BASE:
        play.next(question(Prompt.ASSIGN, SQUAD_LEADER, BASE))
    elif action == schedule.DEPLOY_SATELLITES:
        play.next(question(Prompt.ASSIGN, CENTRAL_OFFICER, ORBIT))
    elif action == schedule.DEPLOY_INTERCEPTORS:
        play.next(question(Prompt.INTERCEPTORS, COMMANDER))
    elif action == schedule.EMERGENCY_FUND:
        play.next(question(Prompt.FUND, COMMANDER))
    else:
        play.next_in_order([question(Prompt.LAST_CARDS, role) for role in LAST_TURNS])


def seconds_left(play: Play) -> float | None:
    """An overdue crisis has none left to count: it waits for its answer."""
    is_timed = play.rules.counts_seconds and play.phase is Phase.TIMED
    return play.clock.seconds_left() if is_timed and not play.clock.has_run_out() else None


def let_time_pass(play: Play, seconds: float) -> None:
    """XC-46. Once the clock has run out, an XCOM action can only be ended."""
    clock = play.clock
    clock.charge(seconds)
    if play.agenda[-1].prompt is Prompt.CRISIS:
        if clock.seconds == 0.0 and not clock.hurried:
            clock.hurried = True
            play.tell(Kind.OVERDUE)
    elif clock.has_run_out():
        play.tell(Kind.TIME_UP)
        while not play.agenda[-1].is_xcom_action():
            play.agenda.pop()  # what a card had still to do
