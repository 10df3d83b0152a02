"""What a click does in the timed phase, and how many clicks a round takes."""

import pytest
from click_rig import fewest_clicks
from xcom_rig import AF, ASSAULT, EU, HEAVY, LAB_1, LAB_2, NA, SCI, G, Rig
from xcom_table_rig import labels, offer, offers_of, played, run, seated

from xenogym.envs.xcom.model import actions, components as box
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.schedule import Phase
from xenogym.web.errors import ApiError
from xenogym.web.views import seat_view


def test_units_and_credits_go_several_at_once():
    rig = Rig()
    rig.invade("Muton")
    rig.ufos[EU], rig.ufos[AF], rig.ufos[NA] = 3, 1, 1
    rig.call(schedule.DEFEND_BASE, schedule.DEPLOY_SATELLITES, schedule.DEPLOY_INTERCEPTORS)
    assert offer(rig.state, "Send one Heavy").repeats
    run(rig.state, "Send Heavy, and finish")
    run(rig.state, "Send 2 satellites")
    assert run(rig.state, "Send 3 interceptors to Europe") == 3
    run(rig.state, "Send one for each UFO")
    assert [rig.forces.at(zone) for zone in (box.ORBIT, EU, AF, NA)] == [2, 3, 1, 1]
    assert (
        rig.soldiers(box.BASE) == [HEAVY]
        and "8 credits short" in offer(rig.state, "Take no").confirm
    )
    run(rig.state, "Take 8 credits")
    assert (rig.public.fund, rig.public.phase) == (2, Phase.RESOLUTION)


def test_one_pass_serves_for_every_role():
    rig = Rig()
    rig.give("Council Lobby", "Skyranger", "Wreck Recovery")
    rig.call(schedule.END)
    assert run(rig.state, "Pass until") == 3 and rig.public.calling == schedule.EMERGENCY_FUND


def test_only_giving_up_the_base_asks_again():
    rig = Rig()
    rig.invade("Chryssalid")
    rig.put(box.BASE, ASSAULT)
    rig.resolve()
    assert not offer(rig.state, "Stop").confirm and "2 damage" in offer(rig.state, "Stop").risk
    rig.public.damage = 6
    assert "you lose" in offer(rig.state, "Stop").confirm


def test_a_move_that_may_end_an_action_cannot_be_taken_back():
    rig = Rig()
    rig.research(LAB_1, "Scope")
    rig.call(schedule.LAB_1)
    assert offer(rig.state, "Send nothing").reveals and not offer(rig.state, "Send one").reveals
    rig.do(actions.ADD, actions.ADD)
    assert offer(rig.state, "Send one").reveals


def test_the_bot_does_one_step_and_no_more():
    match, session = seated([0, 1, 2, 3])
    while match.state.position.public.calling != schedule.LAB_1:
        match.start_run(session, session.count, offer(match.state, "Let the bot").goal)
    assert match.state.position.public.labs == 0
    match.start_run(session, session.count, offer(match.state, "Let the bot").goal)
    public = match.state.position.public
    assert public.calling != schedule.LAB_1 and public.labs and not public.markers_missing(LAB_2)


def test_runs_halve_the_clicks_with_no_help_from_a_bot():
    games = [played(seed) for seed in range(4)]
    clicks = [fewest_clicks(states) for states in games]
    decisions = sum(len(states) - 1 for states in games)
    assert sum(paid for game in clicks for _, _, paid in game) < 0.5 * decisions
    match, session = seated([0, 1, 2, 3])
    for _, click, _ in clicks[1]:
        assert click.action is not None
        if click.is_run:
            match.start_run(session, session.count, click.goal)
        else:
            match.play(session, session.count, click.action)
    assert match.state.over and match.state.events(0) == games[1][-1].events(0)


def test_the_buttons_stay_few():
    for state in played(0)[:-1] + played(1)[:-1]:
        assert sum(one.is_listed or not one.on for one in offers_of(state)) <= 8


@pytest.mark.parametrize("others", [0, 1])
def test_a_click_on_a_continent_lifts_just_one_ufo(others):
    rig = Rig()
    rig.give("Satellite Nexus")
    rig.ufos[EU], rig.ufos[AF] = 3, others
    rig.call(schedule.DEPLOY_SATELLITES)
    run(rig.state, "Satellite Nexus: lift a UFO from Europe")
    assert (rig.ufos[EU], rig.ufos[box.ORBIT], rig.question.zone) == (2, 1, box.ORBIT)


def last_cards():
    rig = Rig()
    rig.give("Research Center", "Skyranger", "Mission Control", "Officer Training")
    rig.deal("Scope", "Revive", "Foundry")
    rig.research(LAB_1, "Blaster")
    rig.put(LAB_1, SCI)
    rig.call(schedule.END)
    return rig


def test_the_last_cards_of_every_role_are_used_by_clicking_their_targets():
    rig = last_cards()
    run(rig.state, "Research Center: discard Revive")
    assert sorted(labels(rig.state))[:2] == ["Discard Foundry", "Discard Scope"]
    rig.do("discard Scope")
    assert "pass" in offer(rig.state, "Mission Control: send one scientist").risk
    run(rig.state, "Mission Control: send one scientist to lab 1")
    assert (rig.forces.at(LAB_1), rig.forces.count(box.ON_CARDS, box.SATELLITE)) == (2, 1)
    run(rig.state, "Officer Training: make one Heavy elite")
    assert rig.forces.count(box.ON_CARDS, HEAVY + 1) == rig.forces.elites() == 1


def test_a_later_roles_card_is_used_once_even_if_it_asks_nothing():
    rig = Rig()
    rig.give("Skyranger", "Satellite Nexus")
    rig.ufos[EU] = 3
    rig.call(schedule.END)
    assert (run(rig.state, "Use Satellite Nexus"), rig.ufos[EU]) == (2, 2)


def test_a_card_is_not_offered_for_a_role_that_will_not_be_asked():
    rig = Rig()
    rig.give("Skyranger", "Mission Control")
    rig.call(schedule.DEPLOY_SATELLITES)
    rig.do(actions.DONE)
    assert rig.question.prompt is Prompt.STEP_IN and "Use Mission Control" not in labels(rig.state)


def test_another_players_cards_are_not_offered():
    match, session = seated([box.CHIEF_SCIENTIST])
    while match.state.position.question().prompt is not Prompt.LAST_CARDS:
        match.play(session, session.count, match.state.legal_actions()[0])
    theirs = offer(match.state, "Use Officer Training")
    sent = seat_view(match, session, session.snapshots[-1], ["table"])["table"]["offers"]
    assert theirs.label not in [one["label"] for one in sent]
    with pytest.raises(ApiError, match="not the goal"):
        match.start_run(session, session.count, theirs.goal)


def test_passing_and_drawing_on_the_fund_are_one_click():
    rig = Rig()
    rig.give("Skyranger", "Mission Control")
    rig.put(EU, G, G)
    rig.ufos[EU] = 1
    rig.call()
    run(rig.state, "Pass, and take 2 credits")
    assert (rig.public.fund, rig.public.phase) == (8, Phase.RESOLUTION)


def test_interceptors_and_recruits_go_as_their_button_says():
    rig = Rig()
    rig.ufos[EU], rig.ufos[AF] = 3, 1
    rig.call(schedule.DEPLOY_INTERCEPTORS)
    run(rig.state, "Send one to each continent")
    assert [rig.forces.at(EU), rig.forces.at(AF), rig.question.prompt] == [1, 1, Prompt.FUND]
    for unit in (ASSAULT, HEAVY, HEAVY, G):
        rig.forces.move(unit, box.RESERVE, box.POOL)
    pooled = rig.forces.clone()
    rig.resolve(budget=rig.public.bill() + 2)
    bought = offer(rig.state, "Buy back 2").effect
    run(rig.state, "Buy back 2")
    for name, unit in [("Assault", ASSAULT), ("Heavy", HEAVY), ("interceptor", G)]:
        assert pooled.count(box.POOL, unit) - rig.forces.count(box.POOL, unit) == bought.count(name)
    assert rig.forces.at(box.POOL) == pooled.at(box.POOL) - 2
