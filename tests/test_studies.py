"""`benchmark`, `difficulty` and `balance`, mostly on Salvage, whose odds are known exactly."""

import base64
import csv
import json
import math
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from escape_rig import LAB
from scipy.stats import binom

import xenogym
from xenogym.evaluate import balance, benchmark, difficulty, match, verdicts
from xenogym.evaluate.ratings import ELO, fit_ratings
from xenogym.evaluate.statistics import games_for, holm
from xenogym.evaluate.studies import match_runner

RACE = {"scenario": "beginner", "zone": str(LAB), "players": 2, "rounds": 10}
DUEL = {"scenario": "ripley_vs_queen", "duel_fatigue": True}


def chance(cores, success):
    return binom.sf(cores - 1, 6, success)


class Crasher:
    """It fails in the middle of a match, when it first hears of an attack."""

    def act(self, view):
        if any("attacks" in line for line in view.events()):
            raise KeyError("no plan for this")
        return view.legal_actions()[0]


class Cheat:
    def act(self, view):
        return 9999


def test_intervals_cover_the_exact_value_of_the_duel():
    game = xenogym.load("aliens1989", **DUEL)
    found = [match(game, games=40, seed=seed).marines.interval for seed in range(200)]
    covered = sum(low <= game.duel_solution.value <= high for low, high in found)
    assert binom.ppf(0.001, 200, 0.95) <= covered < 200


def test_ratings_recover_known_strengths_and_their_intervals_cover_them():
    marines, aliens = {"a": 0.0, "b": 1.0}, {"x": 0.3, "y": -0.7}
    pairs = [(one, other) for one in marines for other in aliens]
    odds = np.array([1 / (1 + math.exp(aliens[other] - marines[one])) for one, other in pairs])
    covered = 0
    for seed in range(20):
        scores = np.random.default_rng(seed).binomial(5, odds[:, None], (4, 200)).astype(float)
        first, second = fit_ratings(pairs, np.full(200, 5.0), scores, ("a", "x"), seed)
        assert first["a"].value == 0 and second["y"].value == pytest.approx(-ELO, abs=45)
        covered += first["b"].interval[0] <= ELO <= first["b"].interval[1]
        assert 30 < first["b"].interval[1] - first["b"].interval[0] < 60
    assert covered >= 17


def test_holm_stops_at_the_first_test_that_fails():
    assert holm([0.03, 0.001, 0.026]) == [False, True, False]
    assert holm([0.04, 0.001, 0.02]) == [True, True, True]


def test_a_benchmark_pairs_everyone_and_tells_real_differences_from_chance():
    marines = ["random", "scripted", "scripted(blunder=0.001)"]
    result = benchmark("escape", marines, "random,novice", games=150, **RACE)
    assert len(result.cells) == 6 and list(result.ratings["marines"])[-1] == "random"
    alone = match("escape", "scripted", "novice", games=150, **RACE)
    assert result.cells["scripted", "novice"] == alone
    real = {frozenset((one.better, one.worse)): one.real for one in result.comparisons}
    assert real[frozenset(marines[:2])] and not real[frozenset(marines[1:])]
    assert all(0 < seconds < 1 for seconds in result.seconds_per_move["aliens"].values())


def test_auto_and_a_hive_share_a_cross_table():
    result = benchmark("aliens1989", "scripted", ["auto", "scripted"], games=30, **DUEL)
    assert [one.options["alien_control"] for one in result.cells.values()] == ["auto", "hive"]
    assert list(result.ratings["aliens"]) == ["scripted", "auto"]


def test_a_free_for_all_and_a_one_sided_game_are_benchmarked_too():
    arena = benchmark("escape", None, "random,scripted", scenario="arena", rounds=12, games=40)
    assert arena.agents == {"aliens": ["random", "scripted"], "rivals": ["random", "scripted"]}
    assert list(arena.ratings) == ["aliens"] and "scripted is best" in arena.summary
    assert "scripted is best" in benchmark("salvage", games=60).summary


def test_an_agent_that_fails_is_named_and_the_other_cells_are_kept():
    result = benchmark("escape", [Crasher(), Cheat(), "novice"], "scripted", games=60, **RACE)
    assert list(result.cells) == [("novice", "scripted")]
    crash, cheat = result.failures
    assert (crash["agent"], crash["side"]) == ("Crasher", "marines") and "no plan" in crash["error"]
    assert cheat["agent"] == "Cheat" and "action 9999 is not legal" in cheat["error"]


def test_workers_change_nothing_and_survive_an_agent_that_takes_its_process_down(
    tmp_path, monkeypatch
):
    (tmp_path / "quitter.py").write_text(
        "import os\ndef act(observation, mask):\n    os._exit(1)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    marines = ["novice", "quitter:act", lambda _, mask: int(mask.argmax())]
    spread = benchmark("escape", marines, "trained", games=120, workers=2, **RACE)
    alone = benchmark("escape", marines[::2], "trained", games=120, **RACE)
    assert spread.cells == alone.cells and spread.ratings == alone.ratings
    (failure,) = spread.failures
    assert failure["agents"]["marines"] == "quitter:act" and "died" in failure["error"]


def test_difficulty_finds_the_exact_odds_along_the_ladder_and_across_a_sweep():
    result = difficulty("salvage", sweep={"cores": [4, 6]}, precision=0.03)
    assert result.games == games_for(0.03) == 1068
    for cell in result.to_dict()["cells"]:
        success = 5 / 6 if cell["agents"]["marines"] == "scripted" else 1 / 2
        low, high = cell["marines"]["interval"]
        assert cell["marines"]["win_rate"] == pytest.approx(
            chance(cell["options"]["cores"], success), abs=0.045
        )
        assert high - low <= 0.06
    easy, hard = result.variants
    assert re.fullmatch(
        r"Very easy: skilled marines \(scripted\) win 9\d% \(9\d-9\d\); most losses .* round 3\.",
        easy.sentence,
    )
    assert hard.sentence.startswith("Hard") and result.summary.startswith("Very easy to hard")
    rates = np.array([chance(4, 1 / 2), chance(4, 5 / 6)])
    assert easy.skill == pytest.approx(rates.var() / (rates.mean() * (1 - rates.mean())), abs=0.05)


def test_the_busiest_rounds_are_the_shortest_run_with_most_of_the_losses():
    assert verdicts.busiest_rounds({1: 3, 6: 2, 7: 2, 9: 2, 30: 1}) == (6, 9)
    assert verdicts.busiest_rounds({4: 6, 5: 5}) == (4, 4)


@pytest.mark.parametrize(
    ("game", "people", "saved"), [("aliens1989", 9, "survivors"), ("escape", 2, "escaped")]
)
def test_everyone_who_is_not_saved_has_a_death_on_the_board(game, people, saved):
    (cell,) = difficulty(game, marines="novice", games=30).to_dict()["cells"]
    deaths = cell["deaths"]
    lost = round(30 * (people - cell["figures"][saved]))
    assert sum(deaths["causes"].values()) == sum(deaths["rounds"].values()) == lost
    placed = sum(place["deaths"] for place in deaths["places"])
    assert placed == lost - deaths["causes"].get("left_aboard", 0)
    assert sum(cell["losses"]["causes"].values()) == pytest.approx(
        30 * cell["marines"]["loss_rate"]
    )


def test_fine_tuning_adapts_a_bot_to_each_variant_and_keeps_it(tmp_path, monkeypatch):
    config = {"stages": [{"steps": 1e4, "ppo": {"n_envs": 32, "n_steps": 16, "batch_size": 128}}]}
    job = {"sweep": {"cores": [3, 5]}, "marines": "random", "train": config, "games": 200}
    first = difficulty("salvage", **job, out=tmp_path)
    assert [variant.best for variant in first.variants] == ["fine-tuned"] * 2
    bots = map(xenogym.agents.bot_file.read_bot, (tmp_path / "bots").iterdir())
    assert sorted(bot.header.config["options"]["cores"] for bot in bots) == [3, 5]
    monkeypatch.setattr(xenogym.train.fine_tuning, "run", None)
    assert difficulty("salvage", **job, out=tmp_path).to_dict() == first.to_dict()


def test_a_stopped_job_goes_on_from_its_finished_cells(tmp_path, monkeypatch):
    job = {"sweep": {"cores": "3,4"}, "games": 100}

    def stop(_, done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        difficulty("salvage", **job, out=tmp_path, progress=stop)
    whole = difficulty("salvage", **job).to_dict()
    played, play = [], match_runner.play_timed
    monkeypatch.setattr(match_runner, "play_timed", lambda *it: played.extend(it[1]) or play(*it))
    assert difficulty("salvage", **job, out=tmp_path).to_dict() == whole
    assert len(played) == 200
    assert json.loads((tmp_path / "difficulty.json").read_text()) == json.loads(json.dumps(whole))


def test_an_edited_map_is_another_job_and_never_overwrites_the_first(tmp_path):
    zone = tmp_path / "zone.txt"
    zone.write_text(LAB.read_text())
    job = {"marines": "novice", "zone": zone, "games": 5, "out": tmp_path / "out"}
    difficulty("escape", **job)
    before = (tmp_path / "out" / "report.html").read_bytes()
    zone.write_text(LAB.read_text() + "\n")
    with pytest.raises(xenogym.InputError, match="another job"):
        difficulty("escape", **job)
    assert (tmp_path / "out" / "report.html").read_bytes() == before


def test_balance_finds_the_whole_number_and_says_when_there_is_none():
    found = balance("salvage", tune={"cores": "1:6"}, target=0.74, games=1000)
    assert found.values == {"cores": 5} and found.reached and found.summary.startswith("Balanced")
    assert found.confirmation.seed not in {trial.match.seed for trial in found.trials}
    between = balance("salvage", tune={"cores": "1:6"}, target=0.5, games=600)
    assert not between.reached and "Out of reach: 50% falls between" in between.summary
    beyond = balance("salvage", tune={"cores": "1:4"}, target=0.2, games=200)
    assert beyond.values == {"cores": 4} and "Out of reach: 20% is outside" in beyond.summary


def test_balance_turns_the_opponents_blunder_rate():
    found = balance("aliens1989", tune={"blunder": "0:1"}, target=0.6, scenario="ripley_vs_queen")
    assert found.reached and 0 < found.values["blunder"] < 1
    again = match(found.game, aliens=f"scripted(blunder={found.values['blunder']})", games=2000)
    assert again.marines.win_rate == found.win_rate


def test_balance_tunes_several_options_with_optuna():
    tune = {"rounds": "2:14", "players": [2, 3]}
    found = balance(
        "escape", tune=tune, target=0.05, trials=12, games=200, zone=str(LAB), tolerance=0.05
    )
    assert found.reached and len({str(trial.values) for trial in found.trials}) > 5


def test_a_job_file_finds_its_files_beside_it_and_yields_to_flags(cli, alien_run):
    Path("job").mkdir()
    Path("job/zone.txt").write_text(LAB.read_text())
    Path("job/foe.bot").write_bytes(alien_run.best_bot.read_bytes())
    Path("job/job.yaml").write_bytes(
        b"\xef\xbb\xbfGame: Escape\r\nmarines: novice, random\r\naliens: foe.bot\r\n"
        b"precision: 1e-2\r\n"
        b"options: {zone: zone.txt, players: 3}\r\nsweep:\r\n  rounds: [5, 9]\r\nout: results\r\n"
    )
    assert "valid difficulty job" in cli("check", "job/job.yaml")[1]
    status, output, _ = cli("difficulty", "job/job.yaml", "--games", 6, "-o", "players=2", "--json")
    document = json.loads(output)
    assert status == 0 and document == json.loads(Path("job/results/difficulty.json").read_text())
    assert [(one["options"]["rounds"], one["games"]) for one in document["cells"]][::2] == [
        (5, 6),
        (9, 6),
    ]
    cell = document["cells"][0]
    assert cell["options"]["players"] == 2 and len(cell["files"]["zone"]) == 64
    assert cell["aliens"]["agent"]["bot"] in Path("job/results/report.html").read_text()


class Tags(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("command", ["benchmark", "difficulty", "balance"])
def test_reports_are_self_contained_and_users_names_stay_text(cli, alien_run, command):
    bot, zone = "=<script>$\\x$.bot", "@<b>zone.txt"
    Path(bot).write_bytes(alien_run.best_bot.read_bytes())
    Path(zone).write_text(LAB.read_text())
    flags = {
        "benchmark": ["--aliens", f"{bot},random", "--marines", "novice"],
        "difficulty": ["--aliens", bot, "--marines", "novice", "--sweep", f"zone={zone},hooke"],
        "balance": ["--aliens", bot, "--tune", f"zone={zone},hooke"],
    }[command]
    status, output, _ = cli(command, "escape", *flags, "--games", 30, "--out", "out")
    page = Tags(Path("out/report.html").read_text())
    assert status == 0 and bot in output and bot in page.text and not {"script", "b"} & page.tags
    assert page.sources
    for source in page.sources:
        svg = ElementTree.fromstring(
            base64.b64decode(source.removeprefix("data:image/svg+xml;base64,"))
        )
        assert not [one for one in svg.iter() if one.tag.endswith("script")]
    rows = list(csv.DictReader(Path(f"out/{command}.csv").read_text("utf-8-sig").splitlines()))
    assert rows[0]["aliens"] == f"'{bot}" and float(rows[0]["marines_mean_return"]) <= 1
    assert not [text for row in rows for text in row.values() if text.startswith(("=", "@"))]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("benchmark escpe", "Did you mean 'escape'"),
        ("benchmark missing.yaml", "cannot read it"),
        ("benchmark escape --marines novice,nobody", "marines: unknown agent 'nobody'"),
        ("benchmark escape --marines novice,Novice", "named twice"),
        ("benchmark escape --rivals novice", "for a free-for-all"),
        ("benchmark salvage --aliens random", "no seats for the aliens"),
        ("benchmark aliens1989 --aliens auto -o alien_control=hive", "needs alien_control=auto"),
        ("difficulty escape --sweep player=2,3", "Did you mean 'players'"),
        ("difficulty escape --sweep players=2,99", "sweep.players: should be less"),
        ("difficulty escape --sweep players=2,2", "given twice"),
        ("difficulty escape --sweep players=", "at least one value"),
        ("difficulty escape --sweep players", "expected OPTION=VALUES"),
        ("difficulty escape --sweep scenario=standard,arna", "Did you mean 'arena'"),
        ("difficulty escape --sweep scenario=standard,arena", "no seats for the marines"),
        ("balance escape --tune blunder=0:1 --aliens random(blunder=1)", "rate of its own"),
        ("difficulty escape --aliens random,novice", "name one opponent"),
        ("difficulty escape --games 10 --precision 0.1", "not both"),
        ("difficulty escape --precision 2", "precision: should be less"),
        ("difficulty escape --train nothing.yaml", "train: nothing.yaml: no such file"),
        ("difficulty escape --train quickstart", "its side is 'aliens'"),
        ("difficulty bad.yaml", "bad.yaml, line 3: sweep.players"),
        ("balance escape", "tune: this key is required"),
        ("balance escape --tune rounds=9:3", "from a lower number"),
        ("balance escape --tune rounds=1.5:3", "whole numbers"),
        ("balance escape --tune rounds=1:300", "tune.rounds: should be less"),
        ("balance escape --tune blunder=0:2", "blunder: should be less"),
        ("balance escape --tune rounds=1:9 --target 50", "target: should be less"),
        ("balance salvage --tune blunder=0:1", "must be an agent"),
    ],
)
def test_bad_input_is_refused_before_any_game_is_played(cli, arguments, message):
    Path("bad.yaml").write_text("game: escape\nsweep:\n  players: [4, 99]\n")
    status, output, messages = cli(*arguments.split(), "--out", "out")
    assert (status, output, messages.count("\n")) == (2, "", 1) and message in messages
    assert not Path("out").exists()


def test_kept_cells_are_not_trusted_once_a_module_of_the_agent_has_changed(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "tool_picker.py").write_text("TOOL = 0\n")
    (tmp_path / "own_marine.py").write_text(
        "import tool_picker, xenogym\nclass Own(xenogym.Agent):\n"
        "    def __init__(self): super().__init__('own')\n"
        "    def _choose(self, view): return tool_picker.TOOL\n"
    )
    job = {
        "marines": "own_marine:Own,own_marine:Own(blunder=0.5)",
        "games": 5,
        "out": tmp_path / "o",
    }
    first = benchmark("salvage", **job)
    assert len(first.cells) == 2 and benchmark("salvage", **job).job == first.job
    (tmp_path / "tool_picker.py").write_text("TOOL = 1\n")
    with pytest.raises(xenogym.InputError, match="another job"):
        benchmark("salvage", **job)


def test_the_other_sides_difficulty_is_another_job(tmp_path):
    job = {"marines": "novice", "aliens": "novice", "games": 2, "out": tmp_path}
    difficulty("escape", **job)
    with pytest.raises(xenogym.InputError, match="another job"):
        difficulty("escape", **job, side="aliens")


def test_an_agent_that_never_wins_has_a_wide_interval():
    games, scores = np.full(20, 1.0), np.array([[1.0] * 10 + [0.0] * 10, [0.0] * 20])
    ratings, _ = fit_ratings([("a", "x"), ("b", "x")], games, scores, ("a", "x"), 0)
    assert ratings["b"].interval[0] < ratings["b"].value - 400


def test_a_file_named_in_a_flag_is_sought_in_the_working_folder(cli):
    Path("job").mkdir()
    Path("job/job.yaml").write_text("game: escape\n")
    Path("job/zone.txt").write_text("not this one")
    Path("zone.txt").write_text(LAB.read_text())
    assert "valid benchmark job" in cli("check", "job/job.yaml")[1]
    for flag in ("-o", "--sweep"):
        assert cli("difficulty", "job/job.yaml", flag, "zone=zone.txt", "--games", 1)[0] == 0
