"""The page itself, in headless Chromium."""

import re
import time
from pathlib import Path

import pytest
from browser_rig import PHONE, needs_chromium, open_table, rest, settle_in, sit_down
from escape_rig import LAB
from playwright.sync_api import expect

import xenogym
from xenogym.evaluate import Playback, Recorder, read_replay
from xenogym.web.allowlist import Allowlist

pytestmark = needs_chromium

# Short games: the opponent is strong where that ends one sooner.
TABLES = {
    "escape": ("standard", {"players": "2", "zone": "hooke"}),
    "aliens1989": ("reactor_room", {}),
    "glorious_day": ("bug_hunt_4", {"players": "1"}),
    "alone": ("random", {"difficulty": "impossible", "rounds_left": "0"}),
    "xcom": ("random", {"difficulty": "expert"}),
}
AIM = Path(__file__).with_name("aim.js").read_text()


def click_a_move(page, turn):
    """Returns whether there was one. No two clicks land on one spot, as a double click's do."""
    point = page.wait_for_function(AIM, arg=turn, polling=5).json_value()
    if point:
        page.mouse.click(*point)
    return bool(point)


def offers_of(seat):
    return seat.view(include="table")["table"]["offers"]


def target_of(page, offer):
    return page.locator(f".board [data-thing='{offer['on'][-1]}']").first


def find(seat, wanted, agent="novice"):
    """Let an agent play until such an offer is made."""
    while not (found := [offer for offer in offers_of(seat) if wanted(offer)]):
        assert not seat.live().is_closed
        seat.advance(agent, 1)
    return found[0]


@pytest.mark.parametrize("side", ["marines", "aliens"])
@pytest.mark.parametrize("game", TABLES)
def test_a_game_is_played_to_its_end_by_clicking(page, server, game, side):
    sit_down(page, server.restart(seed=1), game, side, *TABLES[game])
    settle_in(page)
    clicks = next(turn for turn in range(3000) if not click_a_move(page, turn))
    (path,) = server.folder.glob("*.json")
    replay = read_replay(path)
    mine = [seat for seat, player in enumerate(replay.players.values()) if player == "person"]
    state = Playback(replay).state(len(replay.moves))
    assert clicks >= 3 and {state.starting_side(seat) for seat in mine} == {side}
    verdict = {"win": "You won", "draw": "You drew", "loss": "You lost"}
    expect(page.locator("dialog h2")).to_have_text(verdict[replay.ending.outcomes[mine[0]]])
    assert page.locator(".why").inner_text() in [
        state.game.presenter.reason(state, s) for s in mine
    ]
    assert not re.search(r"novice|scripted|\w_\d", page.locator("dialog").inner_text())
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_card_is_read_in_full_by_pointing_by_keyboard_and_by_touch(new_page, server):
    (seat,) = server.host("glorious_day", seed=1)
    card = seat.view(include="table")["table"]["shelves"][0]["cards"][0]
    mouse, keys, finger = new_page(), new_page(), new_page(viewport=PHONE, has_touch=True)
    for page in (mouse, keys, finger):
        open_table(page, seat)
    mouse.locator(".shelves .card").first.hover()
    keys.keyboard.press("c")
    keys.locator(".shelves .card").first.focus()
    finger.get_by_role("button", name="Cards").tap()
    finger.locator(".shelves .card").first.tap()
    for page in (mouse, keys, finger):
        for text in [card["title"], *card["facts"].values(), *card["text"]]:
            expect(page.locator(".inspector:visible")).to_contain_text(text)
    assert card["text"] and seat.live().recorder.moves == []


def test_the_rules_are_those_of_the_scenario_side_and_options(page, server):
    (seat,) = server.host("escape", scenario="arena", options={"rounds": 17}, people=[{}])
    open_table(page, seat)
    page.keyboard.press("r")
    expect(page.locator("dialog")).to_contain_text("Rounds: 17.")
    expect(page.locator(".goal")).to_contain_text("kill")
    assert "pod" not in page.locator("dialog dd").first.inner_text()


def test_an_alien_is_clicked_to_shoot_it_after_its_chance_is_shown(page, server):
    (seat,) = server.host("aliens1989", seed=2)
    shot = find(seat, lambda offer: offer["label"].startswith("Shoot") and offer["chance"] < 1)
    open_table(page, seat)
    target_of(page, shot).hover(force=True)
    expect(page.locator(".inspector")).to_contain_text(f"{shot['label']}{shot['chance']:.0%}")
    target_of(page, shot).click(force=True)
    page.locator(".inspector button", has_text=shot["label"]).click()
    expect(page.locator(".log .fresh .die").first).to_be_visible()
    assert seat.live().recorder.moves[0].action == shot["action"]
    rest(page)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_walk_is_one_click_and_can_be_taken_back(page, server):
    (seat,) = server.host("aliens1989", seed=2)
    walk, before = find(seat, lambda offer: offer.get("is_run") and offer.get("path")), seat.view()
    open_table(page, seat)
    target_of(page, walk).click(force=True)
    expect(page.locator(".log .fresh")).to_have_count(len(walk["path"]) - 1)
    rest(page)
    assert len(seat.live().recorder.moves) == len(walk["path"]) - 1 > 1
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".log .fresh")).to_have_count(0)
    server.restart()
    assert [seat.view()[key] == before[key] for key in ("log", "actions")] == [True, True]


def test_a_move_that_loses_the_game_asks_again(page, server):
    (seat,) = server.host("aliens1989", scenario="hunt_queen", seed=1)
    offer = find(seat, lambda offer: "Elevator up" in offer["label"])
    open_table(page, seat)
    for answer in ("Go back", "Do it anyway"):
        assert not seat.view()["ending"]
        page.locator(".answers button", has_text="Elevator up").press("Enter")
        expect(page.locator("dialog[open]")).to_contain_text(offer["confirm"])
        page.get_by_role("button", name=answer).click()
    expect(page.locator("dialog.ending h2")).not_to_have_text("You won")


def test_a_double_click_answers_one_question_but_quick_clicks_send_a_unit_each(page, server):
    (seat,) = server.host("alone", people=[{"side": "evil"}], seed=1)
    first = find(seat, lambda offer: offer["label"] == "Pass")
    open_table(page, seat)
    made = len(seat.live().recorder.moves)
    box = page.locator(".answers button").first.bounding_box()
    click_often(page, box["x"] + 9, box["y"] + 9, 2, apart=380)
    moves = [move for move in seat.live().recorder.moves[made:] if move.seat == 1]
    assert [move.action for move in moves].count(first["action"]) == 1

    (seat,) = server.host("xcom", people=[{"side": "invader"}], seed=1)
    ufo = find(seat, lambda offer: offer.get("repeats") and offer.get("on"))
    open_table(page, seat)
    box = target_of(page, ufo).bounding_box()
    click_often(page, box["x"] + box["width"] - 9, box["y"] + 9, 3, apart=60)
    assert [move.action for move in seat.live().recorder.moves] == [ufo["action"]] * 3


def test_a_click_that_is_held_while_the_board_is_redrawn_sends_one_unit(page, server):
    (seat,), held = server.host("xcom", people=[{"side": "invader"}], seed=1), []
    ufo = find(seat, lambda offer: offer.get("repeats") and offer.get("on"))
    open_table(page, seat)
    box = target_of(page, ufo).bounding_box()
    page.route("**/moves?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/moves?*"):
        page.mouse.click(box["x"] + box["width"] - 9, box["y"] + 9)
    page.mouse.down()
    held[0].continue_()
    rest(page)
    page.mouse.up()
    page.wait_for_timeout(50)
    rest(page)
    assert [move.action for move in seat.live().recorder.moves] == [ufo["action"]] * 2


def click_often(page, x, y, times, apart):
    """The clicks carry their own times, so a slow machine does not pull them apart."""
    session, start = page.context.new_cdp_session(page), time.time()
    for click in range(times):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            session.send(
                "Input.dispatchMouseEvent", event | {"timestamp": start + click * apart / 1000}
            )
        if apart > 100:
            page.wait_for_timeout(50)
            rest(page)
    page.wait_for_timeout(50)
    rest(page)


def test_automated_aliens_move_one_at_a_time_and_leave_trails(new_page, server):
    (seat,), page = server.host("aliens1989", seed=2), new_page(reduced_motion="no-preference")
    open_table(page, seat)
    page.locator("[name=pace]").select_option("fast")
    page.evaluate(Path(__file__).with_name("walks.js").read_text())
    page.locator(".answers button", has_text="End the squad").click()
    page.get_by_role("button", name="Do it anyway").click()
    expect(page.locator(".gauges")).to_contain_text("Turn2")
    walks = page.evaluate("walks")
    news = seat.view(include="table")["table"]["news"]
    moves = [one for line in news for one in line.get("motions", []) if one["kind"] == "move"]
    assert len({walk["thing"] for walk in walks}) >= 3 and {walk["others"] for walk in walks} == {0}
    expect(page.locator(".trail.move")).to_have_count(len(moves))


def test_your_own_death_stops_the_game_to_say_so(page, server):
    table = {"options": {"players": 6}, "people": [{"side": "humans"}]}
    for seed in range(40):
        (seat,) = server.host(**table, seed=seed)
        seat.advance("novice")
        match = seat.live()
        story = match.game.presenter.story(match.state, match.sessions[0].seats[0])
        if any(line.headline == "You have been killed" for line in story[:-20]):
            break
    (seat,) = server.host(**table, seed=seed)
    seat.advance("novice", len(match._choices) - 1)
    open_table(page, seat)
    page.locator("[name=pace]").select_option("fast")
    seat.advance("novice")
    expect(page.locator("dialog h2")).to_have_text("You have been killed")
    page.get_by_role("button", name="Skip ahead").click()
    expect(page.locator("dialog.ending h2")).to_have_text("You lost")


def test_a_game_outlasts_a_reload_and_the_server_and_can_be_played_by_keyboard(page, server):
    sit_down(page, server.restart(seed=4), "escape", "marines")
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    expect(page.locator(".moves .advice")).to_contain_text("Hint: Move to")
    page.keyboard.press("ArrowUp")
    sector = page.locator(".inspector .label").inner_text().split()[2]
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text(f"You move to {sector}.")
    rest(page)
    expect(page.locator(":focus")).to_have_class(re.compile("offer"))
    log = page.locator(".log").inner_text()
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    server.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    page.reload()
    expect(page.locator(".log")).to_have_text(log, use_inner_text=True)
    beliefs = page.locator("[data-layer='Where aliens may be']").first
    expect(beliefs).to_be_visible()
    page.get_by_label("Where aliens may be").uncheck()
    expect(beliefs).to_be_hidden()


def test_two_people_play_in_two_tabs(page, server):
    sit_down(
        page,
        server.restart(seed=1),
        "alone",
        "marines",
        options={"evil_setup": "random"},
        people="2",
    )
    with page.context.expect_page() as opened:
        page.get_by_text("Open the other seat").click()
    evil = opened.value
    settle_in(evil)
    expect(evil.locator(".moves h2")).to_have_text("Waiting for the other player")
    page.bring_to_front()
    settle_in(page)
    page.get_by_role("button", name="Wait", exact=True).click()
    expect(page.locator(".moves h2")).to_have_text("Waiting for the other player")
    expect(evil.locator(".moves h2")).to_contain_text("He is about to wait.")
    evil.get_by_role("link", name="Lobby").click()
    evil.get_by_role("link", name="As the second").click()
    expect(evil.locator(".who")).to_have_text("You: Evil")


def test_the_clock_and_then_its_pause_count_down_as_the_servers_do(page, server, monkeypatch):
    (seat,), now = server.host("xcom", options={"clock": "real"}, seed=3), time.monotonic
    open_table(page, seat)
    view = seat.view(include="table")
    pause, clock = view["table"]["pause_left"], page.get_by_role("timer")
    expect(clock).to_contain_text(f"+ {pause:.0f} s of pause")
    late = view["seconds_left"] - pause + 10
    monkeypatch.setattr("xenogym.web.clock.monotonic", lambda: now() + late)
    expect(clock).to_contain_text(re.compile("^0 s"))
    assert 0 < int(clock.locator("small").inner_text().split()[1]) <= pause - 9
    server.restart()
    expect(clock).to_contain_text(f"+ {pause:.0f} s of pause")
    page.get_by_role("button", name="Leave", exact=True).click()
    expect(page.locator("dialog")).to_contain_text("The clock runs on")


def test_the_clock_waits_until_a_newcomer_has_read_the_rules(page, server, monkeypatch):
    (seat,), now = server.host("xcom", options={"clock": "real"}, seed=3), time.monotonic
    page.goto(f"{server.address}/#/table/{seat.match}/{seat.token}")
    expect(page.locator("dialog")).to_contain_text("The clock starts when you close this")
    page.wait_for_timeout(1000)  # The page would have polled by now.
    monkeypatch.setattr("xenogym.web.clock.monotonic", lambda: now() + 1000)
    waiting = seat.view(starts_clock=False)
    assert waiting["clock_waits"] and waiting["seconds_left"] is None
    page.keyboard.press("Escape")
    expect(page.get_by_role("timer")).to_contain_text("of pause")
    running = seat.view(starts_clock=False)
    assert running["moment"] == waiting["moment"] and running["seconds_left"] > 60


def test_a_replay_opens_in_your_seat_with_a_timeline_and_keeps_its_place(page, server):
    (seat,) = server.host("xcom", seed=1)
    seat.advance("novice")
    open_table(page, seat)
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator("[name=seat]")).not_to_have_value("")
    expect(page.locator(".replay")).to_contain_text(re.compile(r"gives this seat \d+%"))
    expect(page.locator(".mistake.offer").first).to_contain_text("The bot prefers")
    moment = page.locator(".moment.offer").last
    position, text = moment.inner_text().split(". ", 1)
    moment.click()
    expect(page.locator(".log")).to_contain_text(text)
    page.reload()
    expect(page.locator(".moves h2")).to_contain_text(f"Move {position} of")
    page.set_viewport_size(PHONE)
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)


def test_a_replay_is_stepped_through_and_its_text_stays_text(page, server, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    zone = tmp_path / "zone.txt"
    zone.write_text(f"name: {markup}\n" + "".join(LAB.read_text().splitlines(True)[1:]))
    recorder = Recorder(xenogym.load("escape", zone=zone, players=2), 1)
    while not recorder.state.over:
        recorder.apply(recorder.state.legal_actions()[0])
    recorder.replay([markup, "bot"]).save(server.folder / "<b>old.json")
    page.goto(server.restart(Allowlist([], recorder.game)).address)
    expect(page.locator(".history")).to_contain_text("<b>old")
    page.locator(".history a").click()
    expect(page.locator("main")).to_contain_text("Move 0")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".moves h2")).to_have_text(f"Move 1 of {len(recorder.moves)}")
    page.keyboard.press("End")
    expect(page.locator(".result")).to_contain_text(markup)
    assert not re.search(r"\byou\b", page.locator(".log").inner_text(), re.IGNORECASE)
    page.locator("[name=seat]").select_option("player_1")
    story = recorder.game.presenter.story(recorder.state, 1)
    expect(page.locator(".log li")).to_contain_text([line.text for line in story])
    assert page.locator("main img").count() == 0
