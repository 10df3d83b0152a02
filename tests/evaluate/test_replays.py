"""Recording games, and playing them back."""

import io
import json
from pathlib import Path

import pytest
from escape_rig import LAB
from PIL import Image

import xenogym
from xenogym.envs.core.parts.log import added
from xenogym.evaluate import Playback, Recorder, match, read_replay
from xenogym.testing.play import positions


def record(game, seed=1):
    recorder, bot = Recorder(game, seed), xenogym.agent("scripted", game)
    while not recorder.state.over:
        recorder.apply(bot.act(recorder.state.view(recorder.state.seat)))
    return recorder


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "game.json"
    record(xenogym.load("escape", zone="hooke")).replay().save(path)
    return path


def edit(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))


@pytest.mark.parametrize("name", xenogym.games())
def test_recorded_games_are_the_games_of_the_match(name, tmp_path):
    result = match(name, "random", games=3, seed=5, record=tmp_path)
    replays = [read_replay(path) for path in sorted(tmp_path.iterdir())]
    assert result.to_dict() == match(name, "random", games=3, seed=5).to_dict()
    assert sorted(replay.ending.cause for replay in replays) == sorted(
        cause for cause, count in result.causes.items() for _ in range(count)
    )
    playback = Playback(replays[-1])
    assert playback.difference is None and playback.length == len(replays[-1].moves)
    for position in (0, playback.length // 2, playback.length):
        assert playback.scene(position, None).shapes
    assert playback.log(playback.length, 0) == next(iter(replays[-1].events.values()))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("escape", {}),
        ("aliens1989", {"fog_of_war": True}),
        ("glorious_day", {}),
        ("alone", {}),
        ("xcom", {}),
    ],
)
def test_the_open_scene_shows_secrets(name, options):
    states = (state for state in positions(xenogym.load(name, **options), 1, "scripted"))
    assert any(state.open_scene() != state.resample(0, 1).open_scene() for state in states)


def test_a_seats_steps_skip_what_it_did_not_notice():
    playback = Playback(record(xenogym.load("alone")).replay())
    stops = list(playback.stops(0))
    skipped = set(range(playback.length + 1)) - set(stops)
    assert skipped and all(
        playback.log(position, 0) == playback.log(position - 1, 0) for position in skipped
    )
    assert [playback.step(stop, 0, -1) for stop in stops[1:]] == stops[:-1]


def test_a_replay_carries_the_users_files_and_reads_no_other(tmp_path, saved):
    zone = tmp_path / "mine.txt"
    zone.write_text(LAB.read_text())
    record(xenogym.load("escape", zone=zone)).replay().save(saved)
    zone.unlink()
    assert (
        str(tmp_path) not in saved.read_text() and Playback(read_replay(saved)).difference is None
    )
    edit(saved, lambda replay: replay.update(files={}, options={"ZONE": str(LAB)}))
    with pytest.raises(xenogym.InputError, match="unknown shipped file"):
        Playback(read_replay(saved))


def test_playing_back_names_the_first_move_that_differs(saved, cli):
    replay = read_replay(saved)
    line = len(Playback(replay).state(20).events(replay.moves[20].seat))
    log = f"player_{replay.moves[20].seat}"
    edit(saved, lambda replay: replay["moves"][30].update(action=10**6))
    playback = Playback(read_replay(saved))
    assert playback.length == 30 and playback.difference.startswith("Move 31 (player_")
    assert len(cli("replay", saved, "--text")[1].splitlines()) == len(replay.moves)
    edit(saved, lambda replay: replay["moves"][25].update(name="dance"))
    assert "Move 26" in cli("check", saved)[1]
    edit(saved, lambda replay: replay["events"][log].insert(line, "A cat appears."))
    difference = Playback(read_replay(saved)).difference
    assert difference.startswith("Move 21 ") and "in place of 'A cat appears.'" in difference
    assert "A cat appears." in cli("replay", saved, "--text", "--seat", log)[1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "needs a newer xenogym"),
        ({"format": "other"}, "no replay"),
        ({"game": "chess"}, "can still be read"),
        ({"seed": -1}, "seed: should be"),
        ({"moves": [{"seat": 9, "action": 1}]}, "moves.0: there is no seat 9"),
        ({"scenario": "\ud800"}, "cannot read"),
        ({"moves": [{"seat": 0}]}, "either an action or seconds"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(saved, cli, change, message):
    edit(saved, lambda replay: replay.update(change))
    status, _, errors = cli("replay", saved, "--gif", "out.gif")
    assert status == 2 and message in errors and not Path("out.gif").exists()


def test_the_commands_record_and_animate_without_overwriting(cli):
    evaluate = ["evaluate", "escape", "-o", f"zone={LAB}", "--games", 2, "--record", "games"]
    animate = ["replay", "games/game_00001.json", "--gif", "out.gif", "--seat", "player_0"]
    assert [cli(*command)[0] for command in (evaluate, evaluate, animate, animate)] == [0, 2, 0, 2]
    stops = list(Playback(read_replay("games/game_00001.json")).stops(0))
    with Image.open("out.gif") as gif:
        assert gif.n_frames == len(stops) > 2


def test_a_game_in_the_terminal_is_saved_even_if_it_is_left(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nquit\n"))
    assert cli("play", "escape", "--terminal")[0] == 0
    (replay,) = map(read_replay, Path("replays").iterdir())
    assert replay.ending is None and Playback(replay).difference is None
    assert "person" in [list(replay.players.values())[move.seat] for move in replay.moves]


def test_new_lines_are_found_in_a_log_that_forgets():
    assert added([], ["a"]) == added(["x"], ["x", "a"]) == added(["w", "x"], ["x", "a"]) == ["a"]
    assert added(["x", "x"], ["x", "x"]) == []
