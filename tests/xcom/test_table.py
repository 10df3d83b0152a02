"""The browser's table: cards, offers, runs, the story, the endings and the clock."""

import math
from functools import cache

import pytest
from click_rig import fewest_clicks
from xcom_rig import AF, ASSAULT, EU, HEAVY, LAB_1, LAB_2, NA, SCI, G, Rig

import xenogym
from xenogym.envs.core import Circle, Label, Polygon, Rng
from xenogym.envs.xcom.analysis import odds
from xenogym.envs.xcom.display import chances, world_map
from xenogym.envs.xcom.model import actions, components as box
from xenogym.envs.xcom.rules import units
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import panic
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.schedule import Phase
from xenogym.evaluate.replays import Recorder
from xenogym.testing.play import positions
from xenogym.testing.tables import tables_are_sound
from xenogym.web.errors import ApiError
from xenogym.web.match import Match
from xenogym.web.session import Session
from xenogym.web.views import seat_view


def offers_of(state):
    return state.game.presenter.offers(state)


def offer(state, start):
    (found,) = [one for one in offers_of(state) if one.label.startswith(start)]
    return found


def run(state, start):
    """Follow a run as the server does, and return its number of actions."""
    step, steps = offer(state, start), 0
    goal = step.goal
    while step and not step.confirm:
        state.apply(step.action)
        steps += 1
        step = next((one for one in offers_of(state) if one.goal == goal), None)
    return steps


def cards_of(state, seat=0):
    return {card.title: card for card in state.game.presenter.table(state, seat).cards()}


def dice(*rolls):
    """Each roll is its faces, as H for a hit, and its alien die."""
    return [n for faces, alien in rolls for n in [*(5 * (f != "H") for f in faces), alien - 1]]


@cache
def played(seed, **options):
    game = xenogym.load("xcom", **options)
    return [state.clone() for state in positions(game, seed, "scripted")]


def seated(seats, **options):
    game = xenogym.load("xcom", **options)
    agents = {side: xenogym.agent("scripted", game, side) for side in game.sides}
    session = Session([], seats)
    match = Match("xcom", Recorder(game, 1), [session], agents)
    match.catch_up()
    return match, session


# Reading


def test_every_card_in_play_says_what_it_does_and_how_often():
    rig = Rig()
    rig.give("Fusion Lance", "Council Lobby", "Laboratory")
    rig.call()
    rig.use("Council Lobby")
    cards = cards_of(rig.state)
    lance, lobby = cards["Fusion Lance"], cards["Council Lobby"]
    assert (lance.status, lance.text) == ("Always on", ["On every roll for a continent: +1 die."])
    assert (lobby.state, lobby.facts["Works"]) == ("spent", "Once a round")
    assert cards["Laboratory"].status == "Repeatable" and "1 salvage" in cards["Laboratory"].text[0]
    assert [cards[letter].status[0] for letter in "PCFT"] == list("PCFT")


def test_a_long_text_is_whole_on_its_card_and_never_cut_on_the_board():
    rig = Rig("infiltration")
    rig.mission("Hidden Beacon", "Sectoid", "Sectoid")
    rig.research(LAB_1, "Foundry")
    rig.call()
    cards, scene = cards_of(rig.state), rig.game.presenter.table(rig.state, 0).scene
    assert cards["Mission: Hidden Beacon"].text[0].count("UFOs -1") == 2
    assert "1 salvage and 1 scientist" in cards["Lab 1: Foundry"].text[0]
    assert "emergency fund -2" in cards["The base"].text[1]
    assert not [one for one in scene.shapes if isinstance(one, Label) and one.text.endswith("..")]


def test_an_empty_orbit_holds_nothing_like_a_piece():
    rig = Rig()
    rig.call()
    _, top, width, height = world_map.ORBIT_AREA
    for scene in (rig.state.scene(0), rig.game.presenter.table(rig.state, 0).scene):
        corners = [shape.points[0] for shape in scene.shapes if isinstance(shape, Polygon)]
        assert not [(x, y) for x, y in corners if x < width and top < y < top + height]


def test_the_goal_and_the_briefing_follow_the_side_and_the_options():
    def told(side, **options):
        return xenogym.load("xcom", **options).presenter.briefing(side)

    usual = told("marines")
    assert "a round ends with 2 continents fallen" in usual["The goal"]
    assert "the moment" in told("marines", panic_loss="at_once")["The goal"]
    assert not {"The clock", "The invader"} & set(usual)
    assert "reserve of 60 seconds" in told("marines", clock="real")["The clock"]
    assert "budget is 14" in told("marines", extra_funding=3)["Money"]
    assert told("aliens", alien_control="hive")["The goal"].startswith("Stop XCOM")


def test_the_invader_has_its_own_goal_legend_reason_and_score():
    first, *_, last = played(1, alien_control="hive")
    presenter = last.game.presenter
    assert presenter.table(first, box.INVADER).goal.startswith("Stop XCOM")
    labels = [one.text for one in first.scene(box.INVADER).shapes if isinstance(one, Label)]
    assert any(text.startswith("Stop XCOM") for text in labels)
    assert "Score" in presenter.score(last, 0) and "Score" not in presenter.score(last, box.INVADER)
    assert len({presenter.reason(last, seat) for seat in (0, box.INVADER, None)}) == 3
    assert not [line for line in presenter.story(last, None) if "You" in line.text]


def test_a_win_with_fallen_continents_says_why_they_did_not_lose():
    rig = Rig()
    rig.final("Sectoid")
    rig.clear(box.FINAL_MISSION, 0, 1, 2)
    rig.put(box.FINAL_MISSION, ASSAULT)
    rig.panic = [7, 7, 7, 7, 0, 0]
    rig.resolve()
    assert "4 continents had fallen, but" in rig.game.presenter.reason(rig.state, 0)


def test_the_old_rules_have_a_table():
    tables_are_sound(type(xenogym.load("xcom")).load(rules_version=1), 0)


# Rolling


def dogfight(*cards, ufos=2):
    rig = Rig()
    rig.give(*cards)
    panic.add_ufos(rig.position, EU, ufos)
    for _ in range(2):
        units.assign(rig.position, G, EU)
    rig.resolve()
    return rig


def test_a_roll_states_its_exact_chance_and_risk():
    roll = offer(dogfight().state, "Roll 2 dice")
    assert roll.chance == pytest.approx(1 / 9) and roll.risk == "13% to lose 2 interceptors."
    for threat in range(1, 6):
        plain, burst = (chances.Roll(3, 3, 2, threat, is_burst) for is_burst in (False, True))
        assert chances.rolling_on(plain)[0] == pytest.approx(odds.clear(3, 2, threat))
        assert chances.rolling_on(burst)[0] == pytest.approx(odds.burst(3, 2, threat))


@pytest.mark.parametrize("label", ["Roll on until done", "Roll on until the threat"])
def test_the_chances_of_a_run_are_its_frequencies(label):
    rig = dogfight("Plasma Cannon", ufos=3)
    rig.use("Plasma Cannon")
    stated, trials, wins, losses = offer(rig.state, label), 500, 0, 0
    for seed in range(trials):
        state = rig.state.clone()
        state.position.rng = Rng(seed)
        run(state, label)
        this_round = "\n".join(state.events(0)).partition("Round 2")[0]
        wins += this_round.count("is destroyed") == 3
        losses += "is lost" in this_round
    assert wins / trials == pytest.approx(stated.chance, abs=0.05)
    assert 100 * losses / trials == pytest.approx(int(stated.risk.partition("%")[0]), abs=5)


def test_a_run_of_rolls_stops_at_its_threat_and_where_a_card_could_help():
    rig = dogfight("Defence Matrix")
    rig.state.rng.script(dice(*[("--", 8)] * 4, ("--", 1)))
    assert run(rig.state, "Roll on until the threat is 4") == 3 and rig.threat == 4
    assert run(rig.state, "Roll on until done") == 2 and rig.question.prompt is Prompt.AFTER_ROLL
    assert offer(rig.state, "Accept").confirm


def test_a_run_takes_one_lab_or_all_of_them():
    for label, steps, zone in [("Roll on until done", 1, LAB_2), ("Roll on for every lab", 3, EU)]:
        rig = Rig()
        rig.research(LAB_1, "Scope")
        rig.research(LAB_2, "Revive")
        rig.ufos[EU] = 1
        for place, unit in [(LAB_1, SCI), (LAB_2, SCI), (EU, G)]:
            rig.put(place, unit)
        rig.resolve()
        rig.state.rng.script(dice(("H", 8), ("-", 8), ("H", 8)))
        assert (run(rig.state, label), rig.question.zone) == (steps, zone)


def test_an_attack_stops_when_its_enemy_is_dead():
    rig = Rig()
    rig.invade("Sectoid", "Sectoid", "Sectoid")
    rig.put(box.BASE, ASSAULT)
    rig.resolve()
    rig.state.rng.script(dice(("--", 8), ("H-", 8)))
    assert run(rig.state, "Roll on to kill the Sectoid (enemy 1)") == 4
    assert rig.question.prompt is Prompt.NEXT_ENEMY and rig.public.base_row.size == 2


def test_every_roll_shows_its_dice_and_a_loss_is_worded_apart():
    rig = dogfight()
    rig.roll(1, 2)
    assert cards_of(rig.state)["The roll for Europe"].status == "Safe"
    rig.roll(0, 2)
    assert cards_of(rig.state)["The roll for Europe"].status == "A loss"
    safe, fatal = [line for line in rig.game.presenter.story(rig.state, 0) if line.dice]
    assert [die.is_hit for die in safe.dice] == [True, False, True] and "Safe" in safe.text
    assert [die.is_hit for die in fatal.dice] == [False] * 3 and "A loss" in fatal.text


# The timed phase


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


# Fewer clicks


def labels(state):
    return [one.label for one in offers_of(state)]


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


def test_rolling_through_the_round_uses_cards_and_asks_before_a_gamble():
    rig = Rig()
    rig.give("Laboratory", "Xenobiology", "Blaster")
    rig.salvage("Sectoid", "Sectoid")
    rig.research(LAB_1, "Foundry")
    rig.ufos[EU] = 1
    rig.put(LAB_1, SCI)
    rig.put(EU, G)
    rig.resolve()
    rerolled = [5, 0]
    rig.state.rng.script([*dice(("--", 8)), *rerolled, *dice(("H", 8), *[("-", 8)] * 3)])
    run(rig.state, "Roll on through the round")
    assert cards_of(rig.state)["Xenobiology"].status == "Used" and len(rig.public.salvage) == 1
    assert (rig.question.zone, rig.threat) == (EU, 4)


def test_rolling_through_the_round_keeps_cards_for_the_final_mission():
    for is_manned in (False, True):
        rig = Rig()
        rig.give("Alloy Cannon")
        rig.invade("Sectoid")
        rig.final("Sectoid")
        rig.put(box.BASE, ASSAULT)
        rig.put(box.FINAL_MISSION, *[HEAVY] * is_manned)
        rig.resolve()
        assert ("Roll on through the round, with cards" in labels(rig.state)) != is_manned


# The story


def test_the_story_only_grows_and_marks_its_key_moments():
    states = played(1, alien_control="hive")
    before = []
    for state in states[::2] + states[-1:]:
        story = state.game.presenter.story(state, box.INVADER)
        assert story[: len(before)] == before
        before = story
    assert 5 <= sum(line.weight == "key" for line in before) <= 40


def is_drawn_at(state, piece, point):
    for shape in state.game.presenter.table(state, None).scene.shapes:
        if (shape.thing or "").startswith(piece) and not isinstance(shape, Label):
            xs, ys = zip(*[shape.centre] if isinstance(shape, Circle) else shape.points)
            if math.dist(point, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)) < 2:
                return True
    return False


def test_motions_start_and_end_where_the_pieces_are_drawn():
    states, checked = played(0)[:220], set()
    stories = [state.game.presenter.story(state, None) for state in states]
    for before, after, old, new in zip(states, states[1:], stories, stories[1:]):
        motions = [one for line in new[len(old) :] for one in line.motions if one.piece]
        if motions and motions[0].kind != "appear":
            assert is_drawn_at(before, motions[0].piece, motions[0].points[0])
        is_same_round = before.position.public.round == after.position.public.round
        if motions and motions[-1].kind != "leave" and is_same_round:
            assert is_drawn_at(after, motions[-1].piece, motions[-1].points[-1])
        checked |= {(one.kind, one.piece[:4]) for one in motions[:1]}
    assert len(checked) >= 6


# The clock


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
