"""Saved games, whole and damaged."""

import copy
import json
import shutil
from pathlib import Path

import pytest
from hosting_rig import by_the_odds, logs, play, steps, until

import xenogym
from xenogym import InputError
from xenogym.evaluate import Playback, Recorder, read_replay
from xenogym.hosting import Host


@pytest.mark.parametrize("name", ["escape", "aliens1989", "glorious_day", "alone", "xcom"])
def test_a_game_that_is_loaded_at_its_requests_is_the_same_game(name):
    whole = play(Host(name, 4), 12, by_the_odds(2, skipped=0.3))
    host, supply, count = Host(name, 4), by_the_odds(2, skipped=0.3), 0
    actions = [move.action for move in whole.replay().moves]
    while host.request or actions:
        if (request := host.request) is None:
            host.apply(actions.pop(0))
            continue
        if (count := count + 1) % 4 == 1:
            host = Host.from_dict(json.loads(json.dumps(host.to_dict())))
            assert host.request == request
        host.answer(supply(request))
    assert count and host.to_dict() == whole.to_dict()


def test_a_save_keeps_its_own_files_players_and_kinds(cli):
    assert cli("copy", "xcom", "mine")[0] == 0
    levels = Path("mine/levels.yaml")
    levels.write_text(levels.read_text().replace("funding: 11", "funding: 9", 1))
    host = Host(xenogym.load("xcom", levels=str(levels)), 1, ask="card")
    host.players = ["Ann", "Bo", "Cy", "Di"]
    play(host, 5, by_the_odds(1)).save("game.json")
    shutil.rmtree("mine")
    loaded = Host.load("game.json")
    assert loaded.game.variant.level.funding == 9 and logs(loaded.state) == logs(host.state)
    assert (loaded.ask, loaded.players) == (("card",), ("Ann", "Bo", "Cy", "Di"))


def test_the_commands_take_a_saved_game_and_its_replay(cli):
    host = Host("aliens1989", 1)
    for request in steps(host, 20):
        host.answer(7 if request.kind == "die" else None)
    until(host, "shot")
    host.save("saved.json")
    host.replay().save("replay.json")
    for file in ("saved.json", "replay.json"):
        moves = len(host.replay().moves)
        assert (
            cli("check", file)[1] == f"{file}: a valid replay of aliens1989, with {moves} moves\n"
        )
        assert "supplied 7" in cli("replay", file, "--text")[1]
        assert logs(Playback(read_replay(file)).state(moves)) == logs(host.state)


def test_an_ordinary_replay_can_be_carried_on(tmp_path):
    recorder = Recorder(xenogym.load("xcom"), 1)
    recorder.apply(recorder.state.legal_actions()[0])
    recorder.replay().save(tmp_path / "game.json")
    host = Host.load(tmp_path / "game.json")
    assert logs(host.state) == logs(recorder.state) and until(host, "technology").kind == "card"


def test_saving_replaces_only_a_game(tmp_path):
    host, notes = Host("escape", 1), tmp_path / "notes.json"
    notes.write_text("{}")
    with pytest.raises(InputError, match="not overwritten"):
        host.save(notes)
    host.save(tmp_path / "game.json")
    host.answer("human")
    host.save(tmp_path / "game.json")
    assert notes.read_text() == "{}" and Host.load(tmp_path / "game.json").request == host.request


@pytest.fixture(scope="module")
def saved():
    """Its set-up, some of its moves and the move that waits all have answers."""
    host = play(Host("xcom", 1), 12, by_the_odds(1))
    until(host, "XCOM die")
    host.answer("success")
    assert host.request
    return host.to_dict()


FIRST, WAITING = "moves.first.chance.0", "hosting.unfinished"


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("version", 3, "newer xenogym"),
        ("version", 1, "needs version 2"),
        ("format", "pickle", "no replay"),
        ("game", "os:system", "unknown game"),
        ("seed", 2, "cannot be made|strict=False|supplied"),
        ("seed", float("nan"), "seed"),
        ("seed", b"1", "cannot read"),
        ("players", dict.fromkeys("abcd", "x"), "seats are"),
        ("options.levels", "/etc/hostname", "unknown shipped file"),
        ("chance.0.option", 99, "chance: the supplied .* is not possible"),
        ("chance.0.name", "Tea party", "The set-up now has another name"),
        ("chance.1.at", 0, "supplied twice"),
        (f"{FIRST}.option", 10**30, "move .* cannot be made"),
        (f"{FIRST}.option", -1, "greater than or equal to 0"),
        (f"{FIRST}.at", 500, "move .* cannot be made"),
        (f"{FIRST}.name", "Tea party", "Move .* another name"),
        ("moves.1.action", 10**6, "move 2 cannot be made"),
        ("hosting.ask", ["coin"], "unknown kind of request"),
        (f"{WAITING}.move", None, "set-up is over"),
        (f"{WAITING}.move.action", -5, "unfinished move cannot be made"),
        (f"{WAITING}.chance.0.option", 6, "not possible"),
        (f"{WAITING}.chance.0.at", 500, "no die or draw calls for"),
        (f"{WAITING}.chance.0.name", "blank", "unfinished move now has another name"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(saved, place, value, cause):
    inner = document = copy.deepcopy(saved)
    first = next(number for number, move in enumerate(saved["moves"]) if "chance" in move)
    place = place.replace("first", str(first))
    *path, last = [int(key) if key.isdigit() else key for key in place.split(".")]
    for key in path:
        inner = inner[key]
    inner[last] = value
    with pytest.raises(InputError, match=f"^the saved game: .*({cause})"):
        Host.from_dict(document)


def test_a_save_that_is_only_worded_differently_loads_on_request(saved):
    document = copy.deepcopy(saved)
    document["events"]["marine_0"][0] = "Once upon a time."
    with pytest.raises(InputError, match="strict=False"):
        Host.from_dict(document)
    assert Host.from_dict(document, strict=False).to_dict() == saved
