"""Slips that people make in any kind of file or flag, and that would change its meaning."""

import json
import pkgutil
import re
from pathlib import Path
from typing import get_type_hints

import pytest
from edits import edited
from escape_rig import LAB

import xenogym
from xenogym import InputError
from xenogym.cli.main import COMMANDS
from xenogym.envs.files.paths import numbers
from xenogym.envs.files.yaml_files import parse_value, read_yaml, write_value
from xenogym.envs.registry import game_type
from xenogym.evaluate import benchmark, difficulty
from xenogym.evaluate.reports.page import short_names
from xenogym.train import load_config

CONFIG = "game: escape\nside: aliens\n"
JOB = "game: escape\nmarines: novice\n"
GAMES = ("escape", "aliens1989", "glorious_day", "alone", "xcom")
KINDS = {
    f"{game}.{option}": kind
    for game in GAMES
    for option, kind in game_type(game).options_type.file_kinds().items()
    if kind.schema is not None
}


def first_file(kind):
    return next(iter(KINDS[kind].shipped.values()))


@pytest.fixture
def check(cli):
    def run(text):
        Path("mine.yaml").write_text(text)
        status, out, messages = cli("check", "mine.yaml")
        return messages if status == 2 else out

    return run


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CONFIG + "stages:\n- steps: 100.000", r"line 4: .*100\.000 is ambiguous.*such as 100000"),
        (CONFIG + "stages:\n- steps: '100.000'", r"100\.000 is ambiguous"),
        (CONFIG + "stages:\n- steps: 100,000", "100,000 is ambiguous"),
        (CONFIG + "stages:\n- steps: 2.500", r"2\.500 is ambiguous"),
        (CONFIG + "stages:\n- steps: 1.000.000", "in digits alone, as 1000000"),
        (CONFIG + "stages:\n- steps: 100 000", "in digits alone, as 100000"),
        (CONFIG + "stages:\n- {steps: 100,000}", "line 4: 100,000 is ambiguous"),
        (CONFIG + "policy: {net_arch: [64, 1.000]}", r"net_arch\.1: 1\.000 is ambiguous"),
        (CONFIG + "policy: {net_arch: [1,024]}", "1,024 is ambiguous.* as 1024"),
        (CONFIG + "version: 2\noptions: {rounds: 20.000}", r"options\.rounds: 20\.000 is ambig"),
        (CONFIG + "version: 2\nstages: [mix: [vary: {rounds: [9, 20.000]}]]", "20.000 is ambig"),
        (CONFIG + "workers: 2.000", r"2\.000 is ambiguous"),
        (JOB + "games: 10.000", r"line 3: games: 10\.000 is ambiguous"),
        (JOB + "sweep: {rounds: [20.000]}", r"20\.000 is ambiguous"),
        (JOB + "train: 100.000", r"line 3: train: 100\.000 is ambiguous"),
        (JOB + "aliens: search(budget=100.000)", r"budget: 100\.000 is ambiguous"),
    ],
)
def test_a_count_with_its_thousands_marked_is_refused(check, text, message):
    assert re.search(message, check(text))


@pytest.mark.parametrize(
    "command",
    [
        "train quickstart steps=100.000",
        "train quickstart -o rounds=20.000",
        "evaluate escape -o cards.items.attack=2.000",
        "exploit escape --side aliens --agent novice --steps 100.000",
        "difficulty escape --train 100.000",
        "difficulty aliens1989 --sweep bonus_bugs=1,000",
        "balance escape --tune rounds=10.000:20.000",
        "balance escape --tune cards.items.attack=1.000:3.000",
        "sweep quickstart --grid steps=100.000,200.000",
        "sweep quickstart --grid policy.net_arch=[1.000],[8]",
        "sweep quickstart --search steps=100.000:200.000",
    ],
)
def test_such_a_count_is_refused_on_the_command_line_too(cli, command):
    status, _, messages = cli(*command.split())
    assert status == 2 and "is ambiguous" in messages and not any(Path().iterdir())


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_that_takes_a_whole_number_refuses_an_ambiguous_one(cli, command):
    function = pkgutil.resolve_name(f"xenogym.cli.{COMMANDS[command][0]}:{command}_command")
    for name, kind in get_type_hints(function).items():
        if kind in (int, int | None) and name != "port":
            status, _, messages = cli(command, f"--{name.replace('_', '-')}", "1.000")
            assert status == 2 and "1.000 is ambiguous" in messages, f"{name}: flags.whole_number"


def test_a_flag_reads_a_count_as_a_file_does(cli):
    assert "10 games, seed 7" in cli("evaluate", "escape", "--games", "1e1", "--seed", "007")[1]
    assert "'1.5' is not a whole number" in cli("evaluate", "escape", "--games", "1.5")[2]


def test_plain_counts_and_rates_with_three_decimals_are_read(check):
    for steps in ("100000", "100_000", "1e5", "100000.0"):
        assert "100,000 steps" in check(f"{CONFIG}stages:\n- steps: {steps}")
    changes = ["ppo.gamma=1.000", "shaping=1.500", "policy.net_arch=[64,128]"]
    config = load_config({"game": "escape", "side": "aliens"}, changes)
    assert (config.stages[0].ppo.gamma, config.stages[0].shaping) == (1, 1.5)
    assert config.policy.net_arch == [64, 128] and type(config.stages[0].shaping) is float
    assert list(numbers(parse_value("{odds: 1.500}"))) == [(("odds",), 1.5)]
    value = {"a b": [1, 0.5, None, True, "café, ☠"]}
    assert parse_value(write_value(value)) == value


@pytest.mark.parametrize("kind", KINDS)
def test_every_data_file_refuses_an_ambiguous_count_and_a_key_given_twice(kind, tmp_path):
    text, mine = first_file(kind).read_text(), tmp_path / "mine.yaml"
    *_, count = re.finditer(r"(?m)^(?! *weights)[^#\"\n]*?\b[a-z_]+: [1-9]\b(?=[,}]|$)", text)
    mine.write_text(f"{text[: count.end()]}.000{text[count.end() :]}")
    with pytest.raises(InputError, match=r"line \d+: .*\.000 is ambiguous"):
        KINDS[kind].read(mine)
    *_, key = re.finditer(r"(?m)^( *)([a-z_]+):", text)
    mine.write_text(f"{text[: key.start()]}{key[1]}{key[2].upper()}: 1\n{text[key.start() :]}")
    with pytest.raises(InputError, match=f"'{key[2]}' is given twice, first on line"):
        KINDS[kind].read(mine)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (JOB + "games: 10\nGames: 20", "line 4: 'Games' is given twice, first on line 3"),
        (JOB + "options:\n  players: 3\n  Players: 5", "line 5: 'Players' is given twice"),
        (JOB + "baseline: {cards.items.attack: 1, Cards.items.attack: 2}", "is given twice"),
        (CONFIG + "stages: [opponents: {novice: 1, Novice: 2}]", "'Novice' is given twice"),
        (CONFIG + "stages: [mix: [vary: {rounds: [8], ROUNDS: [9]}]]", "'ROUNDS' is given twice"),
        ('{"game": "escape", "games": 1, "games": 2}', "'games' is given twice"),
    ],
)
def test_a_key_that_is_given_twice_is_refused(check, text, message):
    assert message in check(text)


def test_a_key_is_not_given_twice_from_python_or_in_an_override():
    with pytest.raises(InputError, match="'Players' is given twice"):
        benchmark("escape", options={"players": 3, "Players": 5})
    with pytest.raises(InputError, match="'Players' is given twice"):
        load_config("quickstart", ["options={players: 3, Players: 5}"])


def test_merged_keys_and_paths_that_differ_in_case_are_not_given_twice(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        "a: &a {b: 1}\nc: {<<: *a, b: 2, x.bot: 1, X.bot: 1}"
    )
    assert read_yaml(path)[0]["c"] == {"b": 2, "x.bot": 1, "X.bot": 1}


def test_a_value_that_yaml_cuts_at_a_comma_is_to_be_quoted(check, tmp_path):
    cards = first_file("glorious_day.cards")
    bare = edited(tmp_path, cards, '"mod(defence, +1)"', "mod(defence, +3)").read_text()
    assert re.search(r"line \d+: put 'mod\(defence, \+3\)' in quotes", check(bare))
    agent = "search(budget=8, depth=2, blunder=0.1)"
    assert f"put '{agent}' in quotes" in check(f"{JOB}aliens: [novice, {agent}]")
    assert "a valid" in check(f"{JOB}aliens: [novice(blunder=0.1), '{agent}']")


def test_agents_between_commas_are_a_list_in_a_config_as_in_a_study(check, tmp_path, alien_run):
    def opponents(text):
        assert "a valid" in check(f"game: escape\nmarines: novice\naliens: {text}")
        (path := tmp_path / "mine.yaml").write_text(
            f"version: 2\ngame: escape\nside: marines\nstages:\n- opponents: {text}"
        )
        return load_config(path).stages[0].opponents

    (bot := tmp_path / "a, b.bot").write_bytes(alien_run.best_bot.read_bytes())
    assert opponents("scripted, novice") == {"scripted": 1, "novice": 1}
    assert opponents("search(budget=8, depth=2)") == "search(budget=8, depth=2)"
    assert opponents("a, b.bot(greedy=true)") == f"{bot}(greedy=true)"


@pytest.mark.parametrize(("symbol", "message"), [("E", r"no exit \('E'\)"), ("D", r"door \('D'\)")])
def test_a_missing_square_is_named_by_the_symbol_in_the_docs(tmp_path, symbol, message):
    head, grid = KINDS["aliens1989.map"].shipped["operations"].read_text().split("grid: |")
    (path := tmp_path / "map.yaml").write_text(f"{head}grid: |{grid.replace(symbol, '.')}")
    with pytest.raises(InputError, match=message):
        xenogym.load("aliens1989", "operations", map=path)


def test_files_of_one_name_are_told_apart_in_a_report(tmp_path):
    zones = [tmp_path / version / "m.txt" for version in ("v1", "v2")]
    for zone in zones:
        zone.parent.mkdir()
        zone.write_text(f"{LAB.read_text()}\n# {zone.parent.name}")
    result = difficulty("escape", marines="random", sweep={"zone": zones}, games=2)
    assert re.fullmatch(r"v1/m.txt \w+, v2/m.txt \w+", result.page().record["Files' hashes"])
    names = short_names(["a/x/best.bot", "b/x/best.bot", "x/last.bot", "best.bot"])
    assert list(names.values()) == ["a/x/best.bot", "b/x/best.bot", "last.bot", "best.bot"]


def test_a_replay_with_a_key_given_twice_is_refused(tmp_path):
    path = tmp_path / "game.json"
    xenogym.hosting.Host(xenogym.load("xcom"), seed=1, ask=[]).save(path)
    assert xenogym.evaluate.read_replay(path).seed == 1
    path.write_text(path.read_text().replace("{", '{"seed": 2, ', 1))
    with pytest.raises(InputError, match="'seed' is given twice"):
        xenogym.evaluate.read_replay(path)


def test_a_saved_game_whose_keys_were_sorted_keeps_each_player_in_their_seat(tmp_path):
    host, path = xenogym.hosting.Host("alone", seed=1, ask=[]), tmp_path / "game.json"
    assert sorted(host.game.seats) != list(host.game.seats)
    host.players = ("hero", "evil")
    path.write_text(json.dumps(host.to_dict(), sort_keys=True))
    assert xenogym.hosting.Host.load(path).players == ("hero", "evil")
    replay = xenogym.evaluate.Playback(xenogym.evaluate.read_replay(path)).replay
    assert list(replay.players.items()) == list(zip(host.game.seats, host.players))
