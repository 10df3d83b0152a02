"""The real clock at the table: its pause, and the time that bots spend."""

from xcom_table_rig import played, seated

import xenogym
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.testing.play import positions


def test_the_pause_is_told_apart_and_is_not_frozen_on_the_table():
    state = xenogym.load("xcom", clock="real").new_state(0)
    presenter = state.game.presenter
    table = presenter.table(state, state.to_move)
    assert (state.seconds_left(), presenter.pause_left(state)) == (85, 60)
    state.let_time_pass(35)
    assert presenter.pause_left(state) == 50 and presenter.table(state, state.to_move) == table
    assert played(0)[0].game.presenter.pause_left(played(0)[0]) == 0


def test_bots_bank_next_to_no_pause_and_leave_a_person_all_their_time():
    match, session = seated([box.COMMANDER], clock="real")
    while match.state.position.question().prompt is not Prompt.INTERCEPTORS:
        match.play(session, session.count, match.state.legal_actions()[0])
    assert match.state.position.public.clock.seconds == 25
    assert 60 <= match.game.presenter.pause_left(match.state) <= 70


def test_a_bot_never_runs_the_clock_out_or_spends_the_time_of_another_role():
    game = xenogym.load("xcom", clock="real", difficulty="expert")
    bot, charged = xenogym.agent("scripted", game), set()
    for state in positions(game, 2, "scripted"):
        if not state.over and state.seconds_left() is not None:
            clock, pause = state.position.public.clock, game.presenter.pause_left(state)
            move = bot.act(state.view(state.to_move))
            if seconds := game.presenter.bot_seconds(state):
                charged.add(state.position.question().prompt)
                state.let_time_pass(seconds)
            assert clock.pause == pause and clock.seconds > 0 and move in state.legal_actions()
    assert Prompt.ASSIGN in charged
    assert not charged & {Prompt.STEP_IN, Prompt.SCAN, Prompt.LAST_CARDS, Prompt.CRISIS}
