"""The timed phase against a count of inputs, and against real seconds."""

import pytest
from xcom_rig import ASSAULT, NA, G, K, Rig, soldiers, zones

import xenogym
from xenogym.envs.core import NO_CARD, StaleView
from xenogym.envs.xcom.model.actions import ADD, DONE, PICK
from xenogym.envs.xcom.model.components import BASE, COMMANDER, ON_CARDS
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.testing.play import future


@pytest.mark.rule("XC-45")
def test_counted_inputs_draw_on_the_spare_ones_and_then_end_the_action():
    rig = Rig(clock="steps", difficulty="expert")
    rig.call(schedule.DEFEND_BASE, schedule.DEPLOY_INTERCEPTORS)
    rig.do(*soldiers(0, 2, 4, 6, 0, 2), DONE)
    assert rig.public.clock.spare_inputs == 1
    rig.do(*zones(0, 1, 2, 3, 4))
    assert rig.question.prompt is Prompt.FUND and rig.public.clock.inputs == 4
    assert rig.state.seconds_left() is None


@pytest.mark.rule("XC-46")
def test_half_the_time_saved_joins_the_pause_which_an_action_can_use_up():
    rig = Rig(clock="real")
    rig.call(schedule.DEPLOY_SATELLITES, schedule.DEPLOY_INTERCEPTORS)
    state = rig.state
    assert state.seconds_left() == 25 + 60
    state.let_time_pass(5)
    rig.do(DONE, *zones(NA))
    assert state.seconds_left() == 25 + 70
    view = state.view(COMMANDER)
    state.let_time_pass(90.5)
    assert (state.seconds_left(), rig.question.prompt) == (4.5, Prompt.INTERCEPTORS)
    with pytest.raises(StaleView):
        view.legal_actions()
    state.let_time_pass(1000)
    assert (state.seconds_left(), rig.count(NA, G), rig.legal) == (25, 1, [DONE, ADD])
    rig.do(ADD, ADD, DONE)
    assert rig.question.prompt is Prompt.RECRUIT and state.seconds_left() is None


@pytest.mark.rule("XC-46")
def test_an_overdue_crisis_waits_drains_the_pause_and_halves_the_next_action():
    rig = Rig(clock="real")
    rig.call(schedule.CRISIS, schedule.DEFEND_BASE)
    rig.state.let_time_pass(rig.state.seconds_left())
    assert rig.question.prompt is Prompt.CRISIS and rig.state.seconds_left() is None
    rig.do(PICK)
    assert rig.state.seconds_left() == 12.5
    rig.do(*soldiers(ASSAULT))
    rig.state.let_time_pass(12.5)
    assert rig.count(BASE, ASSAULT) == 1 and rig.state.seconds_left() == 25


@pytest.mark.rule("XC-46")
def test_the_end_is_shared_and_expiry_cuts_a_card_short():
    rig = Rig(clock="real")
    rig.give("Mission Control", "Council Lobby")
    rig.call(schedule.END)
    assert rig.state.seconds_left() == 10 + 60
    rig.use("Mission Control")
    rig.state.let_time_pass(70)
    rig.do(DONE)  # The Central Officer does not step in.
    assert (rig.question.prompt, rig.count(ON_CARDS, K), rig.public.budget) == (Prompt.FUND, 1, 0)


@pytest.mark.rule("XC-46")
def test_the_same_seconds_give_the_same_game():
    def idle():
        state = xenogym.load("xcom", clock="real").new_state(2)
        while state.position.public.round < 3:
            if state.seconds_left() is None:
                state.apply(state.legal_actions()[0])
            else:
                state.let_time_pass(7.3)
        assert state.position.public.mission == NO_CARD and "Time is up." in state.events(0)
        return future(state)

    assert idle() == idle()


@pytest.mark.parametrize(
    ("game", "options"),
    [("xcom", {}), ("xcom", {"clock": "real", "difficulty": "easy"}), ("escape", {})],
)
def test_time_does_not_touch_an_untimed_game(game, options):
    state = xenogym.load(game, **options).new_state(0)
    view, before = state.view(state.seat), state.text(state.seat)
    state.let_time_pass(1e6)
    assert state.seconds_left() is None and view.text() == before
    for seconds in (-1, float("nan"), float("inf")):
        with pytest.raises(xenogym.InputError, match="from 0 up"):
            state.let_time_pass(seconds)
