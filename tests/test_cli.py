import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from escape_rig import LAB, PLAIN

import xenogym
from xenogym.envs.escape.content.options import DATA
from xenogym.train import shipped_configs

TINY = ["steps=64", "ppo.n_envs=2", "ppo.batch_size=32", "evaluation.games=2"]


def test_list_shows_games_options_and_configs(cli):
    assert all(word in cli("list")[1] for word in ("escape", "by_the_book", "quickstart"))
    assert all(word in cli("list", "escape")[1] for word in ("2 to 16", "kepler", "novice"))
    assert json.loads(cli("list", "escape", "--json")[1])["options"][0]["name"] == "players"


def test_evaluate_prints_one_json_document_and_can_save_it(cli):
    arguments = ["--marines", "novice", "-o", "players=6", "--games", 20, "--json", "--out", "out"]
    status, output, _ = cli("evaluate", "escape", *arguments)
    document = json.loads(output)
    assert status == 0 and document == json.loads(Path("out/match.json").read_text())
    expected = xenogym.evaluate.match("escape", "novice", games=20, players=6).to_dict()
    assert document == expected | {"baselines": {}}
    assert cli("evaluate", "escape", *arguments)[0] == 2


def test_evaluate_sets_a_users_bot_beside_the_built_in_agents(cli, alien_run):
    Path("[bold]my.bot").write_bytes(alien_run.best_bot.read_bytes())
    _, output, _ = cli("evaluate", "escape", "--aliens", "[bold]my.bot", "--games", 5)
    assert all(word in output for word in ("[bold]my.bot", "random", "novice", "Endings"))


def test_train_finds_a_free_folder_and_says_what_to_try(cli):
    status, output, messages = cli("train", PLAIN, *TINY)
    assert (
        status == 0 and "64 steps" in messages and "--opponent runs/plain_aliens/best.bot" in output
    )
    document = json.loads(cli("train", PLAIN, *TINY, "-o", "players=2", "--json")[1])
    assert document["folder"] == "runs/plain_aliens-2"
    assert document["evaluation"]["options"]["players"] == 2


@pytest.mark.parametrize(
    ("file", "verdict"),
    [
        (LAB, "zone option of escape"),
        (DATA / "cards" / "black.yaml", "cards option of escape"),
        (shipped_configs()["quickstart"], "valid config"),
        (Path(__file__).parent / "fixtures" / "escape_aliens_format1.bot", "aliens of escape"),
    ],
)
def test_check_tells_the_kinds_of_file_apart(cli, file, verdict):
    status, output, _ = cli("check", file)
    assert status == 0 and verdict in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("list escpae", "Did you mean 'escape'"),
        ("evaluate escape --scenario infectd", "Did you mean 'infected'"),
        ("evaluate escape -o player=4", "Did you mean 'players'"),
        ("evaluate escape -o players=many", "option players: should be a valid integer"),
        ("evaluate escape -o players", "expected KEY=VALUE"),
        ("evaluate escape -o zone=keplr", "Did you mean 'kepler'"),
        ("evaluate escape -o zone=bad.txt", "bad.txt, line 1, B01: unknown code"),
        ("evaluate escape --games 0", "games: should be greater"),
        ("evaluate escape --seed -1", "seed: should be greater"),
        ("evaluate escape --marines BOT --out out", "made for the aliens of escape, but was asked"),
        ("evaluate escape --scenario arena --marines random", "no seats for the marines"),
        ("evaluate escape --aliens .", "holds no best.bot"),
        ("evaluate escape --out bad.txt/results", "a folder is needed"),
        ("train", "name a config"),
        ("train quikstart", "Did you mean 'quickstart'"),
        ("train PLAIN steps=lots", "override stages.0.steps"),
        ("train PLAIN stages.3.steps=1", "a position from 0 to 0"),
        ("train PLAIN opponents=BOT", "made for the aliens"),
        ("train PLAIN --out .", "new or empty folder"),
        ("train PLAIN --out bad.txt/run", "cannot write there"),
        ("train --resume .", "no run here"),
        ("check missing.yaml", "cannot read it"),
        ("check bad.txt", "line 1, B01"),
        ("play escape --side robots", "unknown side"),
    ],
)
def test_bad_input_exits_2_with_one_message_and_writes_nothing(cli, alien_run, arguments, message):
    Path("bad.txt").write_text("H ? 1\nA o o")
    arguments = arguments.replace("BOT", str(alien_run.best_bot)).replace("PLAIN", str(PLAIN))
    status, output, messages = cli(*arguments.split())
    assert (status, output, messages.count("\n")) == (2, "", 1) and message in messages
    assert [path.name for path in Path().iterdir()] == ["bad.txt"]


def test_play_asks_again_on_a_typo_and_takes_names_or_numbers(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("dance\n99\nmove\n\na2\n" + "1\n" * 200))
    status, output, _ = cli("play", "escape", "--terminal", "--seed", 1, "-o", f"zone={LAB}")
    assert status == 0 and output.count("No move is called") == 3 and "fits 2 moves" in output
    assert "You move to A02." in output and "Game over" in output


def test_play_shows_the_same_whatever_the_opponents_secrets(cli, monkeypatch):
    def first_screen(seed):
        monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
        return cli("play", "--terminal", "--side", "aliens", "--seed", seed)[1].split("You left")[0]

    screens = [screen for seed in range(30) if "You are player_0" in (screen := first_screen(seed))]
    assert len(screens) > 3 and len(set(screens)) == 1


def test_json_output_stays_clean_when_agents_print_in_workers(tmp_path):
    (tmp_path / "chatty.py").write_text(
        "print('hello')\ndef bot(observation, mask):\n    print('hm')\n    return mask.argmax()\n"
    )
    arguments = "evaluate escape --aliens chatty:bot --games 2 --workers 2 --no-baselines --json"
    command = [sys.executable, "-m", "xenogym", *arguments.split()]
    assert json.loads(subprocess.check_output(command, cwd=tmp_path))["games"] == 2


def test_check_goes_by_content_and_not_by_name(cli, alien_run):
    Path("config.json").write_text('{"game": "escape", "side": "aliens", "version": "1"}')
    Path("weights").write_bytes(alien_run.best_bot.read_bytes())
    assert "valid config" in cli("check", "config.json")[1]
    assert "valid bot" in cli("check", "weights")[1]
