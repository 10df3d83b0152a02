"""The released bots stay shipped as `trained_v1`, whatever `trained` comes to mean."""

import hashlib
import json
import shutil

import pytest

import xenogym
from xenogym.agents import pretrained
from xenogym.evaluate import benchmark, difficulty, match
from xenogym.train import load_config

SHA_256 = {
    "aliens1989_aliens": "f686c8d244e22860201d10026ac5b54f50366419ed28b9fa6550329b304bb439",
    "aliens1989_marines": "eddab64273dfd29e5ddf425b8dbe11b70183f5f32403e818efb2007f88c0d15a",
    "alone_aliens": "91a278ecd42fa8cb66f7c135b262ca806c6ff2151140da01996d2b8582210f33",
    "alone_marines": "df06fe34e2f7a1d41c082874d4ad0f13a8071bec4668e9b372a482179edafb67",
    "escape_aliens": "95eed25fc98fc2e5df9d4bd78bfeb6b6efb0227184c6c39b47e0ffb3924a4c73",
    "escape_marines": "2b2ddfa71e6586749cc46b5baa41a92b96cc958b0e60f4f22439e22b8b77540e",
    "glorious_day_aliens": "4f6f3854745f02e55ef4d7c0b9a235d2e59010518b444dfabba7e95b6e0e9965",
    "glorious_day_marines": "cff256297061fcfcec53576946c29413cdbfb3ab770811e00f30cdeff3592d28",
    "xcom_aliens": "fbb745cb76ceec2d2018e679c2d96481c3b02d34e398b9372a6b4524bfd10adb",
    "xcom_marines": "44b13cccb6b7c2760414a8587308c0159b1b615475c2bdd4c38d87e67e325c44",
}
SMALL = {"scenario": "beginner", "zone": "hooke", "players": 2, "rounds": 6}


def weights(spec, side):
    return xenogym.agent(spec, xenogym.load("escape"), side).details()["bot"]


@pytest.fixture
def newer_aliens(tmp_path, monkeypatch, pytestconfig):
    """Ship two more generations of Escape's aliens, and return the newest one's file."""
    folder = tmp_path / "pretrained"
    for name in ("v1", "v2"):
        shutil.copytree(pretrained.FOLDER / "v1", folder / name)
    (folder / "v10").mkdir()
    monkeypatch.setattr(pretrained, "FOLDER", folder)
    other = pytestconfig.rootpath / "tests/fixtures/escape_aliens_format1.bot"
    return shutil.copy(other, folder / "v10/escape_aliens.bot")


@pytest.mark.parametrize("name", SHA_256)
def test_a_released_bot_is_shipped_unchanged_and_plays(name):
    game_name, side = name.rsplit("_", 1)
    path = pretrained.shipped_bots(game_name, "trained_v1")[side]
    assert hashlib.sha256(path.read_bytes()).hexdigest() == SHA_256[name]
    game = xenogym.load(game_name)
    if side not in game.sides:
        game = xenogym.load(game_name, alien_control="hive")
    named, from_file = (xenogym.agent(spec, game, side).details() for spec in ("trained_v1", path))
    assert named == from_file | {"name": "trained_v1"}


def test_trained_is_the_newest_generation_of_each_side(newer_aliens):
    assert weights("trained", "aliens") == weights(newer_aliens, "aliens")
    assert weights("trained", "aliens") != weights("trained_v1", "aliens")
    assert pretrained.shipped_bots("escape")["marines"].parent.name == "v2"
    with pytest.raises(xenogym.InputError, match=r"'trained_v10' is no bot .* for the marines"):
        weights("trained_v10", "marines")


def test_it_takes_parameters_and_guides_a_search(newer_aliens):
    game = xenogym.load("escape")
    search = xenogym.agent("search(guide=trained_v1(greedy=true))", game, "aliens")
    guide = search.details()["guide"]
    assert guide["greedy"] and guide["bot"] == weights("trained_v1", "aliens")


def test_a_config_can_start_from_it(newer_aliens):
    config = {"game": "escape", "side": "aliens"}
    old, new = (load_config(config | {"start_from": name}) for name in ("trained_v1", "trained"))
    assert old.start_from == "trained_v1" and old.policy.net_arch != new.policy.net_arch


def test_a_folder_named_like_a_generation_that_is_not_shipped_is_a_folder(cli, pytestconfig):
    run = shutil.copytree(pytestconfig.rootpath / "tests/fixtures/format1/run", "trained_v77")
    assert weights(run, "aliens") == weights(f"{run}/best.bot", "aliens")


def test_the_command_line_lists_it_and_plays_it(cli):
    assert "trained_v1" in json.loads(cli("list", "escape", "--json")[1])["agents"]
    options = [f"-o{key}={value}" for key, value in SMALL.items() if key != "scenario"]
    flags = ["--scenario=beginner", "--aliens=trained_v1", "--games=2", "--no-baselines", "--json"]
    printed = json.loads(cli("evaluate", "escape", *options, *flags)[1])
    played = match("escape", aliens="trained_v1", games=2, **SMALL)
    assert printed["aliens"] == played.aliens.to_dict()


def test_the_server_seats_it_without_listing_it_twice(server):
    sides = server.http.post("/api/sides", json={"game": "escape"}).json()
    assert sides["aliens"]["agents"] == ["random", "novice", "scripted", "trained"]
    [seat] = server.host(people=[{"side": "marines"}], agents={"aliens": "trained_v1"})
    assert seat.send("GET", "/hint", agent="trained_v1").status_code == 200
    seat.send("DELETE")
    assert "trained_v1" in {one["player"] for one in seat.view()["ending"]["seats"]}


def test_it_is_on_a_ladder_only_when_it_is_named():
    cells = benchmark("escape", aliens="random", games=2, **SMALL).to_dict()["cells"]
    ladder = [cell["agents"]["marines"] for cell in cells]
    assert ladder == ["random", "novice", "scripted", "trained"]
    named = difficulty("escape", marines="trained_v1", games=2, **SMALL)
    assert "the bot trained_v1" in named.summary
