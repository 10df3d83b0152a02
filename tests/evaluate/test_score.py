"""The standard benchmark: its set is frozen, and its scores and intervals are sound."""

import hashlib
import json
import runpy
import sys
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from export_rig import GAMES, noisy_bot

import xenogym
from xenogym.envs.adapters.observations import Form
from xenogym.envs.files.text import read_text
from xenogym.envs.files.yaml_files import read_yaml
from xenogym.evaluate import Score, score
from xenogym.evaluate.matches import arrange, finished_games
from xenogym.evaluate.participants import facing
from xenogym.evaluate.scoring import scoring
from xenogym.evaluate.scoring.scale import Played, mean_of, on_the_scale
from xenogym.evaluate.scoring.standard_set import BLOCKS, FLOOR, PAR, StandardSet

ROOT = Path(__file__).parents[2]
SET = StandardSet(1)
SIDES = [(game, side) for game in GAMES for side in xenogym.SIDES]
NEW_VERSION = "the standard set has changed: undo that, or make a new version (see docs/scores.md)"
FILES = "c7b933da4fdc41a1"
# For each game, the digests of its rows' options and data, and of the moves of their first games
PINNED = {
    "escape": ("358fe7562a32e279", "e9adb8c927b098e4"),
    "aliens1989": ("9e909e4f9e884459", "aa2d45bf4f449739"),
    "glorious_day": ("bda8c956b7b33b1f", "44b421cebbfe481d"),
    "alone": ("93a2469ec4891db7", "af8120cdb5f3ae13"),
    "xcom": ("d1e353fd76322650", "217e433bb072f82a"),
}


def digest(values):
    return hashlib.sha256(json.dumps(values, default=str).encode()).hexdigest()[:16]


def rows_of(name):
    return [(side, row) for side in xenogym.SIDES for row in SET.rows(name, side)]


def setup_of(game):
    """Comments do not count, nor does a new option while it is off."""
    options = {key: value for key, value in game.option_values().items() if value}
    for option, file in game.options.files().items():
        kind = game.options.file_kinds()[option]
        if kind.schema:
            options[option] = kind.values(file, game.rules_version)
        else:
            lines = (file.text or read_text(kind.shipped[file.source])).splitlines()
            options[option] = [line for line in lines if not line.startswith("#")]
    return [game.rules_version, game.scenario, sorted(options.items())]


def moves_of(game, side, row):
    for player in (FLOOR, PAR):
        setup = arrange(game, row.seed, **facing(game, side, player, row.opponent))
        for _, runner in finished_games(setup, range(1), record=True):
            yield runner.seed, runner.journal, runner.state.outcomes()


def fingerprint(name):
    loaded = [(SET.load(name, row), side, row) for side, row in rows_of(name)]
    loose = sorted(Path(files(f"xenogym.envs.{name}"), "data").glob("*.yaml"))
    setups = [setup_of(game) for game, _, _ in loaded] + [read_yaml(path)[0] for path in loose]
    return digest(setups), digest([list(moves_of(*one)) for one in loaded])


def test_the_files_of_the_set_never_change():
    texts = {path.name: read_text(path) for path in sorted(SET.folder.iterdir())}
    assert digest(texts) == FILES, NEW_VERSION


@pytest.mark.parametrize("name", GAMES)
def test_the_games_of_the_set_never_change(name):
    assert fingerprint(name) == PINNED[name], NEW_VERSION


def test_one_changed_number_changes_the_fingerprint():
    edited = xenogym.load("xcom", **{"levels.levels.expert.funding": 3})
    assert setup_of(edited) != setup_of(xenogym.load("xcom"))


@pytest.mark.parametrize(("name", "side"), SIDES)
def test_each_row_sets_the_anchors_apart_and_fits_a_flat_model(name, side):
    rows = SET.rows(name, side)
    assert not rows[0].unseen and any(row.unseen for row in rows)
    for row in rows:
        floor, par = SET.anchors(name, side, row)
        assert row.opponent in (PAR, "auto") and (sum(par) - sum(floor)) / row.games > 0.15
        assert on_the_scale([Played(row.games, floor, floor, par)]).score == 0
        assert on_the_scale([Played(row.games, par, floor, par)]).score == 100
    games = [xenogym.load(name), *(SET.load(name, row) for row in rows)]
    sizes = {
        (game.num_actions, *(Form(game, "flat", v).space().shape for v in (0, 1))) for game in games
    }
    assert len(sizes) == 1


def test_no_shipped_config_trains_on_what_is_unseen():
    configs = "".join(path.read_text() for path in (ROOT / "configs").glob("*.yaml"))
    maps = {path.stem for path in SET.folder.iterdir()} - {"set", "anchors"}
    assert not [
        word for word in [*maps, "held_out", "extra_ufos", "extra_funding"] if word in configs
    ]


def test_random_scores_exactly_zero_in_the_stored_games():
    """Its wins differ from block to block, so they show that these are the games."""
    row = SET.rows("escape", "aliens")[4]
    wins = scoring.wins_in(SET.load("escape", row), "aliens", row, FLOOR)
    assert wins == SET.anchors("escape", "aliens", row)[0] and len(set(wins)) > 3


def test_the_interval_covers_the_true_score():
    """The players share some luck, as they do in games with one seed."""
    rng, rates = np.random.default_rng(0), np.array([[0.5, 0.3, 0.6], [0.2, 0.0, 0.25]])
    truth, covered = 100 * (0.2 + 0.2) / (0.3 + 0.25), 0
    for _ in range(1000):
        luck = np.where(
            rng.random((2, 3, 200)) < 0.5, rng.random((2, 1, 200)), rng.random((2, 3, 200))
        )
        wins = (luck < rates[..., None]).reshape(2, 3, -1, BLOCKS).sum(2)
        low, high = on_the_scale([Played(200, *row.tolist()) for row in wins]).interval
        covered += low <= truth <= high
    assert 930 <= covered <= 970


def test_a_mean_of_sides_has_a_narrower_interval():
    assert mean_of([Score(10, (7, 16)), Score(30, (26, 38))]) == Score(20, (17.5, 25))


@pytest.fixture
def played(monkeypatch):
    """Stands in for the matches, in which the agent wins just what `trained_v1` won."""
    calls = []

    def wins_in(game, side, row, player, workers, progress):
        calls.append((game.name, side, row.name, player, workers))
        return SET.anchors(game.name, side, row)[1]

    monkeypatch.setattr(scoring, "wins_in", wins_in)
    return calls


def test_the_command_plays_and_prints_a_row_for_each_match(cli):
    status, out, _ = cli("score", "xcom", "--side=marines", "--agent=novice")
    rows = [line.split() for line in out.splitlines() if " 400 " in line]
    gains, gaps = ([float(row[at][:-1]) - float(row[-6][:-1]) for row in rows] for at in (-7, -5))
    printed = float(out.partition("Score: ")[2].split()[0])
    assert status == 0 and len(rows) == 4 and 0 < printed < 50
    assert printed == pytest.approx(100 * sum(gains) / sum(gaps), abs=0.2)


def test_all_is_the_mean_over_the_ten_sides(cli, played):
    printed = json.loads(cli("score", "ALL", "--agent=random", "--workers=2", "--json")[1])
    assert [(one["game"], one["side"]) for one in printed["sides"]] == SIDES
    assert printed["score"] == printed["unseen"]["score"] == 100 and printed["versions"]["set"] == 1
    assert printed["interval"][0] < 100 < printed["interval"][1]
    assert len(played) == sum(len(one["rows"]) for one in printed["sides"]) == 41
    assert {call[-1] for call in played} == {2}


def test_a_row_that_the_agent_does_not_fit_counts_as_zero(played):
    bot = noisy_bot("export_rig:Raw", "aliens1989", "marines")
    with pytest.warns(UserWarning, match="does not fit aliens1989's row"):
        result = score("aliens1989", "marines", bot)
    rows = result.sides[0].rows
    assert [row.score for row in rows] == [100, 0, 100, 0] and len(played) == 2
    assert "trained on another board" in rows[1].not_played and rows[0].not_played is None
    assert result.home.score == 100 and 0 < result.score < 100


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["salvage", "--agent=random"], "unknown game of the standard set 'salvage'"),
        (["xcom", "--agent=random", "--side=both"], "unknown side 'both'"),
        (["xcom", "--agent=random", "--set-version=9"], "has version 1, and not 9"),
        (["xcom", "--agent=auto", "--side=aliens"], "unknown agent 'auto'"),
        (["all", "--agent=mine.bot", "--side=aliens"], "was made for the aliens of escape"),
    ],
)
def test_bad_input_is_refused_before_any_game(cli, played, arguments, message):
    noisy_bot("action_scorer").save(Path("mine.bot"))
    status, _, err = cli("score", *arguments)
    assert status == 2 and message in err and played == []


def test_the_docs_list_the_rows_and_the_anchors_are_never_measured_again(capsys, monkeypatch):
    script = runpy.run_path(str(ROOT / "benchmarks" / "scores.py"))
    monkeypatch.setattr(sys, "argv", ["scores.py", "rows"])
    script["main"]()
    assert capsys.readouterr().out in (ROOT / "docs" / "scores.md").read_text()
    with pytest.raises(SystemExit, match="never changes"):
        script["anchors"](SET)
