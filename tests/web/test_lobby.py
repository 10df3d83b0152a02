"""Choosing opponents, and finding, carrying on and removing a server's open games."""

import json
import shutil

import pytest
from browser_rig import needs_chromium, settle_in, sit_down
from playwright.sync_api import expect
from web_rig import Seat

import xenogym
from xenogym.evaluate import read_replay
from xenogym.web.allowlist import Allowlist

TWO = [{"side": "hero"}, {"side": "evil"}]


def open_games(server):
    return server.http.get("/api/open").json()["open"]


def aliens(server, game="escape"):
    return server.http.post("/api/sides", json={"game": game}).json()["aliens"]


@pytest.mark.parametrize("game", [name for name in xenogym.games() if name != "salvage"])
def test_every_side_can_be_met_at_six_levels_or_at_one_that_adapts(server, game):
    sides = server.http.post("/api/sides", json={"game": game}).json()
    levels = [*(f"trained(level={level})" for level in range(1, 7)), "adaptive"]
    assert [side["levels"] for side in sides.values()] == [levels, levels]
    (seat,) = server.host(game, agents={"aliens": "adaptive"})
    assert seat.play(3)["log"]


def test_a_new_bot_is_offered_at_once_and_a_broken_one_is_named(server, alien_run, tmp_path):
    server.restart(Allowlist(runs=tmp_path / "runs"))
    new, broken = tmp_path / "runs" / "new", tmp_path / "runs" / "broken"
    assert str(new) not in aliens(server)["agents"]
    for folder in (new, broken):
        folder.mkdir(parents=True)
        shutil.copy(alien_run.best_bot, folder)
    (broken / "best.bot").write_text("not a bot")
    assert aliens(server)["agents"][-1] == str(new) and server.host(agents={"aliens": str(new)})
    (problem,) = server.http.get("/api/games").json()["problems"]
    assert str(broken) in problem


def test_a_lone_players_game_is_carried_on_with_a_new_token(server):
    (seat,) = server.host(seed=1)
    view = seat.play(2)
    (entry,) = open_games(server)
    assert (entry["match"], entry["game"], entry["people"]) == (seat.match, "escape", 1)
    token = server.http.post(f"/api/open/{seat.match}/token").json()["token"]
    server.restart()
    assert Seat(server, seat.match, token).view()["log"] == seat.view()["log"] == view["log"]


def test_nobody_is_handed_a_seat_in_a_game_with_a_rival_nor_told_who_sits_where(server):
    hosted = [server.host(people=[{}, {}], seed=seed)[0] for seed in (1, 2, 3)]
    assert server.http.post(f"/api/open/{hosted[0].match}/token").status_code == 403
    told = [entry | {"match": "", "changed": 0} for entry in open_games(server)]
    assert len({seat.view()["seat"] for seat in hosted}) > 1 and told == [told[0]] * 3


@pytest.mark.parametrize("restarts", [False, True])
def test_a_removed_game_is_over_and_leaves_its_replay(server, restarts):
    hero, evil = server.host("alone", people=TWO)
    evil.move(evil.view())
    if restarts:
        server.restart()
    assert server.http.delete(f"/api/open/{hero.match}").status_code == 204
    assert open_games(server) == [] and hero.view()["ending"]
    assert len(read_replay(server.folder / f"{hero.match}.json").moves) == 1
    assert server.http.delete(f"/api/open/{hero.match}").status_code == 404


def test_a_game_whose_bot_is_gone_can_be_removed(server, alien_run):
    bot = str(alien_run.best_bot)
    (seat,) = server.restart(Allowlist([bot])).host(agents={"aliens": bot})
    assert server.restart().http.delete(f"/api/open/{seat.match}").status_code == 204
    assert bot in read_replay(server.folder / f"{seat.match}.json").players.values()


@pytest.mark.parametrize("seats", [[99], [-1], [0, 0], []])
def test_a_save_with_seats_that_cannot_be_is_named_and_set_aside(server, seats):
    (seat,) = server.host()
    path = server.folder / ".open" / f"{seat.match}.json"
    saved = json.loads(path.read_text())
    saved["people"][0]["seats"] = seats
    path.write_text(json.dumps(saved))
    server.restart()
    assert seat.send("GET").json()["error"] == "damaged"
    assert "damaged" in open_games(server)[0]["problem"]
    assert server.http.delete(f"/api/open/{seat.match}").status_code == 204
    assert open_games(server) == [] and path.with_suffix(".damaged").exists()


@needs_chromium
def test_a_new_game_keeps_the_last_choices_and_another_browser_carries_on(new_page, server):
    page, other = new_page(), new_page()
    sit_down(page, server, "escape", "aliens", marines="trained(level=2)")
    settle_in(page)
    who = page.locator(".who").inner_text()
    page.get_by_role("link", name="Lobby").click()
    expect(page.locator("[name=marines] :checked")).to_have_text("Level 2: casual")
    expect(page.locator("[name=you-side]")).to_have_value("aliens")
    other.goto(server.address)
    expect(other.locator(".history")).to_contain_text("Level 2: casual")
    other.get_by_role("button", name="Carry on").click()
    expect(other.locator(".who")).to_have_text(who)
    settle_in(other)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Remove").click()
    expect(page.locator(".history")).to_contain_text("Unfinished")
    expect(other.locator("dialog.ending h2")).to_have_text("The game was ended")


@needs_chromium
def test_a_rivals_seat_needs_its_key_and_ending_their_game_asks_twice(new_page, server):
    (hero, evil), page, rival = server.host("alone", people=TWO), new_page(), new_page()
    rival.goto(f"{server.address}/#/table/{evil.match}/{evil.token}")
    settle_in(rival)
    page.goto(server.address)
    page.get_by_role("button", name="Carry on").click()
    for key, seen in (("a guess", "no seat of this game"), (f" {hero.token} ", "You: ")):
        page.locator("[name=key]").fill(key)
        page.get_by_role("button", name="Sit down").click()
        expect(page.locator("body")).to_contain_text(seen)
    settle_in(page)
    page.get_by_role("button", name="Leave", exact=True).click()
    expect(page.locator("dialog code")).to_have_text(hero.token)
    page.get_by_role("button", name="End it for everyone").click()
    expect(page.locator("dialog[open]")).to_contain_text("for the other player too")
    assert evil.view()["ending"] is None
    page.get_by_role("button", name="End it", exact=True).click()
    expect(rival.locator("dialog.ending h2")).to_have_text("Someone else ended the game")
