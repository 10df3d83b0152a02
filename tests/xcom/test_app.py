"""The app, the clocks, the invader, and who knows what."""

from collections import Counter

import pytest
from xcom_rig import AF, ASSAULT, EU, NA, SA, G, K, Rig, soldiers, zones

import xenogym
from xenogym.envs.core import StaleView
from xenogym.envs.xcom.model.actions import ADD, BUY_CRISIS, BUY_ENEMY, DONE, PICK
from xenogym.envs.xcom.model.components import (
    BASE,
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    INVADER,
    NONE,
    ON_CARDS,
    ORBIT,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules import companion_app, schedule
from xenogym.envs.xcom.rules.schedule import Call
from xenogym.envs.xcom.rules.steps import Do, Prompt, Step
from xenogym.testing.play import future, positions, sight


def new_round(rig, number=1, in_orbit=0):
    """Begin it, and return all its calls."""
    play = rig.play
    play.round, play.agenda = number - 1, [Step(Do.ROUND)]
    play.ufos = [0] * ORBIT + [in_orbit]
    play.missions.cards = play.missions.cards + play.offer
    rig.state.settle()
    return play.called + play.queue


def of(calls, action):
    return [call for call in calls if call.action == action]


def new_ufos(calls):
    return [zone for wave in of(calls, schedule.WAVE) for zone in wave.zones]


@pytest.mark.rule("XC-13", "XC-40")
def test_red_and_fallen_continents_cut_the_budget():
    rig = Rig(extra_funding=14 - Rig().play.rules.funding)
    rig.play.panic = [5, 6, 7, 4, 0, 0]
    assert companion_app.budget(rig.play) == 10


@pytest.mark.rule("XC-07")
def test_ufos_beyond_the_supply_are_ignored():
    rig = Rig()
    rig.play.ufos[ORBIT] = 23
    rig.call(Call(schedule.WAVE, [SA, NA, EU]))
    assert rig.play.ufos == [0, 1, 0, 0, 0, 0, 23]


@pytest.mark.rule("XC-41")
def test_ufos_grow_with_the_rounds_and_follow_the_weights():
    rig = Rig()
    rig.play.panic[NA] = 7
    rounds = [new_round(rig, 5) for _ in range(400)]
    assert {len(new_ufos(calls)) for calls in rounds} == {5, 6, 7}
    assert {len(wave.zones) for calls in rounds for wave in of(calls, schedule.WAVE)} == {1, 2, 3}
    found = Counter(zone for calls in rounds for zone in new_ufos(calls))
    shares = [14 * found[zone] / found.total() for zone in range(ORBIT + 1)]
    assert shares == pytest.approx([0, 2, 3, 2, 2, 2, 3], abs=0.35)


@pytest.mark.rule("XC-44")
@pytest.mark.parametrize(
    ("plan", "number", "enemies", "crises"),
    [
        ("occupation", 2, 1, 1),
        ("occupation", 4, 2, 2),
        ("infiltration", 1, 1, 2),
        ("onslaught", 1, 1, 1),
        ("onslaught", 2, 2, 1),
        ("onslaught", 8, 3, 2),
    ],
)
def test_enemies_and_crises_follow_the_round_and_the_plan(plan, number, enemies, crises):
    calls = new_round(Rig(plan), number)
    assert (len(of(calls, schedule.ENEMY)), len(of(calls, schedule.CRISIS))) == (enemies, crises)


@pytest.mark.rule("XC-03", "XC-42")
def test_alien_actions_fall_into_every_gap_of_a_fixed_queue():
    rig, follows = Rig(), set()
    for _ in range(50):
        order = [call.action for call in new_round(rig)]
        assert [one for one in order if one <= schedule.END] == [
            0,
            1,
            2,
            3,
            4,
            5,
            7,
            6,
            *range(8, 13),
        ]
        before = order[: order.index(schedule.CRISIS)]
        follows.add([one for one in before if one <= schedule.END][-1])
    assert follows == set(schedule.BEFORE_GAPS)


@pytest.mark.rule("XC-23", "XC-42", "XC-43")
@pytest.mark.parametrize(("in_orbit", "scrambled"), [(0, 0), (2, 0.4), (6, 0.9)])
def test_ufos_left_in_orbit_descend_scramble_and_jam_the_forecast(in_orbit, scrambled):
    rig, count = Rig(), 0
    rig.play.panic[NA] = 7
    for _ in range(200):
        calls = new_round(rig, in_orbit=in_orbit)
        assert sum(rig.play.ufos[SA:ORBIT]) == in_orbit == sum(rig.play.ufos)
        assert sum(call.forecast for call in calls) == max(0, 3 - in_orbit)
        count += sum(call.scrambled for call in calls)
    assert count / 800 == pytest.approx(scrambled, abs=0.05)


@pytest.mark.rule("XC-43", "XC-48")
@pytest.mark.parametrize("table_talk", [False, True])
def test_each_secret_is_its_roles_unless_the_table_talks(table_talk):
    state = xenogym.load("xcom", alien_control="hive", table_talk=table_talk).new_state(0)
    state.apply(*zones(AF))
    while state.seat == INVADER:
        state.apply(DONE)
    secrets = {"In hand": CHIEF_SCIENTIST, "On offer": SQUAD_LEADER, "forecast": CENTRAL_OFFICER}
    for words, role in secrets.items():
        told = [seat for seat in range(5) if words in state.text(seat)]
        assert told == ([0, 1, 2, 3] if table_talk else [role])
    assert [seat for seat in range(5) if "You buy" in state.text(seat)] == [INVADER]


@pytest.mark.rule("XC-48")
@pytest.mark.parametrize("control", ["auto", "hive"])
def test_at_every_decision_each_seat_sees_the_same_in_a_redrawn_world(control):
    game = xenogym.load("xcom", alien_control=control, table_talk=False, difficulty="hard")
    for moment, state in enumerate(positions(game, 1, "scripted(blunder=0.1)")):
        for seat in range(len(game.seats)):
            world = state.resample(seat, moment)
            assert world.observe(seat).tobytes() == state.observe(seat).tobytes()
            assert world.board_text(seat) == state.board_text(seat)
        world.check_invariants()


@pytest.mark.rule("XC-06", "XC-48")
def test_a_redrawn_world_has_new_secrets_but_keeps_what_went_under_a_deck():
    game = xenogym.load("xcom", table_talk=False)
    state = next(one for one in positions(game, 0, "scripted") if one.play.round == 2)
    worlds = [state.resample(COMMANDER, seed).play for seed in range(8)]
    assert {tuple(world.crises.cards[:2]) for world in worlds} == {(*state.play.crises.cards[:2],)}
    for secret in (
        lambda play: play.hand,
        lambda play: play.offer,
        lambda play: play.enemies.cards,
        lambda play: new_ufos(play.queue),
        lambda play: [call.action for call in play.queue],
    ):
        assert len({tuple(secret(world)) for world in worlds}) > 4


@pytest.mark.rule("XC-47")
def test_the_invader_orders_descents_purchases_and_scrambles():
    rig = Rig(alien_control="hive", extra_ufos=6)
    rig.play.panic[NA] = 7
    new_round(rig, in_orbit=2)
    rig.play.orders.scrambles, points = 1, rig.play.orders.points
    assert (rig.state.seat, rig.legal) == (INVADER, zones(1, 2, 3, 4, 5))
    rig.do(*zones(SA, SA), *zones(AF, AF, AF), BUY_ENEMY, BUY_ENEMY)
    assert rig.legal == [DONE, *zones(1, 2, 4, 5, ORBIT), BUY_CRISIS]
    assert rig.play.orders.points == points - 7
    rig.do(DONE, "scramble: Deploy interceptors")
    calls = rig.play.queue
    assert rig.play.ufos[SA] == 2 and new_ufos(calls) == [AF] * 3
    assert (len(of(calls, schedule.ENEMY)), len(of(calls, schedule.CRISIS))) == (2, 0)
    assert [call.action for call in calls if call.scrambled] == [schedule.DEPLOY_INTERCEPTORS]


@pytest.mark.rule("XC-47", "XC-48")
def test_xcom_cannot_see_the_invader_plan():
    state = xenogym.load("xcom", alien_control="hive").new_state(0)
    before = sight(state, CENTRAL_OFFICER)
    state.apply(BUY_ENEMY)
    state.apply(*zones(AF))
    assert state.seat == INVADER and sight(state, CENTRAL_OFFICER) == before


@pytest.mark.rule("XC-45")
def test_counted_inputs_draw_on_the_spare_ones_and_then_end_the_action():
    rig = Rig(clock="steps", difficulty="expert")
    rig.call(schedule.DEFEND_BASE, schedule.DEPLOY_INTERCEPTORS)
    rig.do(*soldiers(0, 2, 4, 6, 0, 2), DONE)
    assert rig.play.clock.spare_inputs == 1
    rig.do(*zones(0, 1, 2, 3, 4))
    assert rig.step.prompt is Prompt.FUND and rig.play.clock.inputs == 4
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
    assert (state.seconds_left(), rig.step.prompt) == (4.5, Prompt.INTERCEPTORS)
    with pytest.raises(StaleView):
        view.legal_actions()
    state.let_time_pass(1000)
    assert (state.seconds_left(), rig.count(NA, G), rig.legal) == (25, 1, [DONE, ADD])
    rig.do(ADD, ADD, DONE)
    assert rig.step.prompt is Prompt.RECRUIT and state.seconds_left() is None


@pytest.mark.rule("XC-46")
def test_an_overdue_crisis_waits_drains_the_pause_and_halves_the_next_action():
    rig = Rig(clock="real")
    rig.call(schedule.CRISIS, schedule.DEFEND_BASE)
    rig.state.let_time_pass(rig.state.seconds_left())
    assert rig.step.prompt is Prompt.CRISIS and rig.state.seconds_left() is None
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
    assert (rig.step.prompt, rig.count(ON_CARDS, K), rig.play.budget) == (Prompt.FUND, 1, 0)


@pytest.mark.rule("XC-46")
def test_the_same_seconds_give_the_same_game():
    def idle():
        state = xenogym.load("xcom", clock="real").new_state(2)
        while state.play.round < 3:
            if state.seconds_left() is None:
                state.apply(state.legal_actions()[0])
            else:
                state.let_time_pass(7.3)
        assert state.play.mission == NONE and "Time is up." in state.events(0)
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
