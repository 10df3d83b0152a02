"""Hosting and playing through the JSON API."""

import json
import os
import random
import time
from itertools import pairwise

import pytest
from escape_rig import LAB

import xenogym
from xenogym.evaluate import Playback, read_replay
from xenogym.web import match_store
from xenogym.web.allowlist import Allowlist

QUICK = {"options": {"zone": "hooke"}, "seed": 4}
TWO = [{"side": "hero"}, {"side": "evil"}]


def error_of(answer):
    return answer.status_code, answer.json()["error"]


def test_a_program_plays_a_game_and_it_is_saved_as_a_replay(server):
    (seat,) = server.host(**QUICK, people=[{"side": "aliens"}], agents={"marines": "novice"})
    first = seat.view(include="text,observation")
    assert first["side"] == "aliens" and first["prompt"] and "round 1" in first["text"]
    assert len(first["observation"]) == xenogym.load("escape", zone="hooke").layout.size
    assert server.http.get("/api/replays").json() == {"replays": []}
    last = seat.play()
    replay = read_replay(server.folder / f"{last['ending']['replay']}.json")
    assert replay.events[last["seat"]] == last["log"] and Playback(replay).difference is None
    assert [player["outcome"] for player in last["ending"]["seats"]] == replay.ending.outcomes
    assert sorted(replay.players.values()) == ["novice", "novice", "person", "scripted"]
    asked = {"position": 10**6, "seat": last["seat"]}
    shown = server.http.get(f"/api/replays/{seat.match}", params=asked).json()
    assert (
        shown["position"] == len(replay.moves) and shown["ending"]["why"] == last["ending"]["why"]
    )


def test_the_others_moves_come_one_at_a_time(server):
    (seat,) = server.host(**QUICK)
    views = [seat.move(seat.view(), step=True).json()]
    while not views[-1]["latest"]:
        views.append(seat.view(after=views[-1]["moment"]))
    assert len(views) >= 4 and [bool(view["actions"]) for view in views[:-1]] == [False] * len(
        views[:-1]
    )
    assert all(len(old["log"]) + new["fresh"] == len(new["log"]) for old, new in pairwise(views))
    assert seat.send("GET", after=views[-1]["moment"]).status_code == 204


def test_stale_repeated_and_illegal_moves_change_nothing(server):
    hero, evil = server.host("alone", people=TWO, seed=1)
    old = evil.view()
    view = evil.move(old).json()
    saved = (server.folder / ".open" / f"{evil.match}.json").read_bytes()
    assert error_of(evil.move(old)) == (409, "stale")
    assert error_of(evil.move(view | {"moment": 99})) == (409, "stale")
    assert error_of(evil.move(view, 0)) == error_of(evil.move(view, 10**30)) == (422, "illegal")
    assert error_of(evil.move(view, "3")) == error_of(evil.move(view, True)) == (422, "bad_request")
    assert (
        error_of(hero.move(hero.view(), 0))
        == error_of(hero.send("GET", "/hint"))
        == (409, "not_your_turn")
    )
    assert evil.view() == view
    assert (server.folder / ".open" / f"{evil.match}.json").read_bytes() == saved


def test_two_people_take_turns_and_rivals_are_asked_even_with_no_choice(server):
    people, forced = server.host("alone", people=TWO, seed=1), 0
    rng = random.Random(0)
    while not forced:
        (asked,) = [(seat, view) for seat in people if (view := seat.view())["actions"]]
        forced += len(asked[1]["actions"]) == 1
        assert asked[0].move(asked[1], rng.choice(asked[1]["actions"])["id"]).status_code == 200
    assert [seat.view()["seat"] for seat in people] == ["marine_0", "alien_0"]


def test_people_can_share_a_side(server):
    people = [{"side": "xcom"}, {"seats": ["scientist"]}]
    rest, scientist = (seat.view()["seats"] for seat in server.host("xcom", people=people))
    assert (rest, scientist) == (["marine_0", "marine_1", "marine_3"], ["marine_2"])


@pytest.mark.parametrize("game", ["escape", "glorious_day"])
def test_a_restarted_server_goes_on_with_the_same_game(server, game):
    (steady,), (interrupted,) = server.host(game, seed=2), server.host(game, seed=2)
    expected, before = steady.play(6), interrupted.play(3)
    server.restart()
    assert interrupted.view() | {"fresh": 0} == before | {"fresh": 0}
    assert interrupted.play(3)["log"] == expected["log"]


def test_leaving_ends_the_game_for_everyone_and_keeps_its_replay(server):
    hero, evil = server.host("alone", people=TWO)
    view, waiting = evil.move(evil.view()).json(), hero.view()
    assert evil.send("DELETE").status_code == 204
    assert hero.view(after=waiting["moment"])["ending"]["cause"] is None
    server.restart()
    assert error_of(evil.move(view)) == (409, "over") and evil.view()["ending"]
    replay = read_replay(server.folder / f"{hero.match}.json")
    assert (len(replay.moves), replay.ending) == (1, None)


def test_the_clock_moves_the_game_on_and_the_replay_agrees(server, monkeypatch):
    (seat,) = server.host("xcom", options={"clock": "real"}, seed=3)
    view, now = seat.view(), time.monotonic
    monkeypatch.setattr("xenogym.web.clock.monotonic", lambda: now() + 3)
    assert view["seconds_left"] - 3 >= seat.view()["seconds_left"] > 0
    view = seat.move(view).json()
    monkeypatch.setattr("xenogym.web.clock.monotonic", lambda: now() + 10_000)
    assert error_of(seat.move(view)) == (409, "stale")
    seat.send("DELETE")
    replay = read_replay(server.folder / f"{seat.match}.json")
    assert [move.seconds >= 2.9 for move in replay.moves if move.seconds] == [True, True]
    assert Playback(replay).difference is None


def test_a_seat_needs_its_own_token(server):
    (mine,), (other,) = server.host(**QUICK), server.host(**QUICK)
    mine.token = other.token
    for _ in range(2):
        assert error_of(server.http.get(f"/api/matches/{mine.match}")) == (401, "no_token")
        for method, path in [("GET", ""), ("GET", "/hint"), ("DELETE", "")]:
            assert error_of(mine.send(method, path)) == (403, "no_seat")
        server.restart()
    assert not any(other.token in path.read_text() for path in server.folder.rglob("*.json"))
    assert error_of(server.http.get(f"/api/replays/{mine.match}")) == (404, "unknown")
    assert error_of(server.http.get(f"/api/replays/.open%2F{mine.match}")) == (404, "unknown")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "games.example"},
        {"Host": "localhost.games.example:80"},
        {"Origin": "http://games.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(server, headers):
    assert error_of(server.http.post("/api/matches", json={"game": "escape"}, headers=headers)) == (
        403,
        "foreign",
    )
    assert server.http.get("/api/replays", headers={"Origin": server.address}).status_code == 200


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"agents": {"aliens": "own_agent:Cautious"}}, "unknown agent"),
        ({"agents": {"aliens": "BOT"}}, "unknown agent"),
        ({"agents": {"aliens": "search(guide=BOT)"}}, "unknown agent"),
        ({"agents": {"aliens": "scripted(blunder=0.5)"}}, "unknown agent"),
        ({"options": {"zone": str(LAB)}}, "unknown file"),
        ({"options": {" ZONE": str(LAB)}}, "unknown file"),
        ({"options": {"zone": [str(LAB)]}}, "unknown file"),
        ({"options": {"players": 99}}, "players: should be less"),
        ({"game": "escpae"}, "Did you mean 'escape'"),
        ({"people": [{"side": "aliens"}] * 3}, "too few seats for the aliens"),
        ({"people": [{"seats": ["player_0"]}]}, "dealt in secret"),
        ({"people": []}, "people"),
        ({"game": "alone", "people": [{"seats": ["marine_0", "alien_0"]}]}, "one side"),
        ({"game": "alone", "people": [{"seats": ["marine_0"]}] * 2}, "two people"),
        ({"game": "alone", "agents": {"aliens": "auto"}}, "unknown agent"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_request_can_name_only_what_is_offered(server, alien_run, change, message):
    body = json.loads(
        json.dumps({"game": "escape"} | change).replace("BOT", str(alien_run.best_bot))
    )
    answer = server.http.post("/api/matches", json=body)
    assert error_of(answer) == (422, "bad_request") and message in answer.json()["message"]
    assert not server.folder.exists()


def test_the_users_own_bots_and_files_are_offered_and_needed_again(server, alien_run):
    bot = str(alien_run.best_bot)
    allowlist = Allowlist([bot], xenogym.load("escape", zone=LAB))
    sides = server.restart(allowlist).http.post("/api/sides", json={"game": "escape"}).json()
    assert (
        sides["aliens"]["agents"][-2:] == ["trained", bot] and bot not in sides["marines"]["agents"]
    )
    (seat,) = server.host(options={"zone": LAB.name}, agents={"aliens": bot})
    server.restart()
    assert "--bot" in seat.send("GET").json()["message"]
    server.restart(Allowlist([bot]))
    assert seat.play()["ending"]["cause"]


def test_a_request_may_name_only_the_paths_that_the_server_was_started_with(server):
    path = "cards.pod_cards.green"
    asked = {"game": "escape", "options": {path: 9}}
    assert error_of(server.http.post("/api/matches", json=asked)) == (422, "bad_request")
    server.restart(Allowlist([], xenogym.load("escape", **{path: 1})))
    (seat,) = server.host(options={path: 9, "rounds": 2})
    server.restart()
    assert seat.play()["ending"]
    assert read_replay(server.folder / f"{seat.match}.json").options[path] == 1


def test_an_adaptive_opponent_follows_a_player_from_match_to_match(server):
    allowlist = Allowlist(["adaptive(level=6,target=0.99)"])
    for _ in range(3):
        agents = {"aliens": "adaptive(level=6,target=0.99)"}
        (seat,) = server.restart(allowlist).host(options={"rounds": 2}, agents=agents)
        seat.play()  # Nobody gets out in two rounds.
    assert allowlist.agent(agents["aliens"], xenogym.load("escape"), "aliens").level == 3


def test_requests_and_open_games_are_bounded(server, monkeypatch):
    huge = json.dumps({"game": "escape", "scenario": "x" * 100_000}).encode()
    for content in (huge, iter([huge])):
        answer = server.http.post(
            "/api/matches", content=content, headers={"Content-Type": "application/json"}
        )
        assert answer.status_code == 413
    monkeypatch.setattr(match_store, "MOST_OPEN", 2)
    (first,), (second,) = server.host(**QUICK), server.host(**QUICK)
    assert error_of(server.http.post("/api/matches", json={"game": "escape"})) == (429, "full")
    os.utime(server.folder / ".open" / f"{first.match}.json", (0, 0))
    server.host(**QUICK)
    assert first.view()["ending"] and not second.view()["ending"]
    assert read_replay(server.folder / f"{first.match}.json").events
    oldest = server.folder / ".open" / f"{second.match}.json"
    oldest.write_text("{")
    os.utime(oldest, (0, 0))
    assert server.host(**QUICK) and oldest.with_suffix(".damaged").exists()


def test_a_damaged_saved_game_is_named(server):
    (seat,) = server.host(**QUICK)
    (server.folder / ".open" / f"{seat.match}.json").write_text("{")
    server.restart()
    assert error_of(seat.send("GET")) == (409, "damaged")


@pytest.mark.parametrize("name", [name for name in xenogym.games() if name != "salvage"])
def test_every_game_has_a_primer_that_explains_its_endings(server, name):
    game = xenogym.load(name)
    causes = xenogym.evaluate.match(game, "novice", games=10).causes
    assert len(game.primer.rules) >= 5 and set(causes) <= set(game.primer.endings)
    assert server.http.get(f"/api/games/{name}/picture.svg").text.startswith("<svg")


def broken(observation, mask):
    raise RuntimeError("my secret")


def test_a_failing_agent_is_named_and_its_game_can_be_ended(server, monkeypatch):
    monkeypatch.setattr(xenogym, "broken", broken, raising=False)
    server.restart(Allowlist(["xenogym:broken"]))
    (seat,) = server.host("alone", agents={"evil": "xenogym:broken"})
    answer = seat.send("GET")
    assert error_of(answer) == (500, "agent_failed") and "secret" not in answer.text
    assert seat.send("DELETE").status_code == 204 and seat.view()["ending"]


def test_an_agent_is_found_again_however_it_was_spelt(server):
    allowlist = Allowlist(["Novice(blunder=0.1)"])
    (seat,) = server.restart(allowlist).host(**QUICK, agents={"aliens": "Novice(blunder=0.1)"})
    server.restart(allowlist)
    assert seat.view()["actions"]


def undo(seat):
    return seat.send("POST", "/undo", {"moment": seat.view()["moment"]})


def first_offer(seat, label):
    offers = seat.view(include="table")["table"]["offers"]
    return next(offer for offer in offers if offer["label"].startswith(label))


def test_steps_are_taken_back_one_by_one_but_never_a_roll(server):
    (seat,) = server.host("aliens1989", seed=2)
    assert error_of(undo(seat)) == (409, "final")
    views = [seat.view()]
    for _ in range(2):
        views.append(seat.move(views[-1], first_offer(seat, "End")["action"]).json())
    assert [undo(seat).json()["prompt"] for _ in range(2)] == [
        views[1]["prompt"],
        views[0]["prompt"],
    ]
    assert error_of(seat.move(views[0])) == (409, "stale")
    seat.move(seat.view(), first_offer(seat, "Shoot")["action"])
    assert error_of(undo(seat)) == (409, "final") and len(seat.live().recorder.moves) == 1


@pytest.mark.parametrize(
    "table",
    [
        {"people": [{"seats": "one"}, {}], "options": {"per_marine": True}},
        {"people": [{"seats": "one"}], "options": {"per_marine": True}},
    ],
    ids=["another person plays", "a bot has moved"],
)
def test_a_move_is_final_once_anyone_else_is_involved(server, table):
    seats = server.host("aliens1989", seed=2, **table)
    (seat,) = [one for one in seats if one.view()["actions"]]
    view = seat.move(seat.view(), first_offer(seat, "End")["action"], include="table").json()
    assert not view["can_take_back"] and undo(seat).status_code == 409


def test_a_run_needs_a_goal_that_is_on_offer(server):
    (seat,) = server.host("aliens1989", seed=2)
    asked = {"moment": seat.view()["moment"], "goal": "the moon"}
    assert error_of(seat.send("POST", "/runs", asked)) == (422, "illegal")
    assert seat.live().recorder.moves == []


def test_a_review_blames_a_careless_player_and_not_the_bot_itself(server):
    found = {}
    for player in ("novice", "trained(greedy=true)"):
        (seat,) = server.host("xcom", seed=1)
        seat.advance(player)
        address = f"/api/replays/{seat.match}/review"
        found[player] = server.http.get(address, params={"seat": "marine_0"}).json()
    careless, best = found.values()
    assert careless["mistakes"] and not best["mistakes"] and careless["moments"]
    assert careless["chances"][-1]["chance"] < 0.2 < 0.8 < best["chances"][-1]["chance"]
