"""`sweep`."""

import csv
import json

import pytest
from training_rig import PPO

import xenogym
from xenogym.envs.files.yaml_files import to_yaml
from xenogym.train import sweep
from xenogym.train.sweeps.statistics import interquartile_mean

CONFIG = {"game": "salvage", "side": "marines", "evaluation": {"games": 20, "every": 2048}}
CONFIG["stages"] = [{"steps": 4096, "ppo": PPO}]
RATES = {"ppo.learning_rate": [1e-9, 1e-2]}
QUICK = {"seeds": 2, "games": 100}


def figures(result):
    return [(one.values, one.win_rate, one.curve) for one in result.settings]


def test_the_interquartile_mean_ignores_outliers_and_resamples_within_each_stratum():
    assert interquartile_mean([[0, 0.4, 0.6, 1]]).value == pytest.approx(0.5)
    assert interquartile_mean([[0.1, 0.1, 0.1], [0.9, 0.9, 0.9]]) == pytest.approx((0.5, 0.5, 0.5))
    _, low, high = interquartile_mean([[0.1, 0.1, 0.1, 0.9, 0.9, 0.9]])
    assert low < 0.2 and high > 0.8
    assert interquartile_mean([[0.3]]) == (0.3, None, None)


def test_a_grid_is_ranked_over_seeds_and_tasks_and_reported(cli, tmp_path):
    (tmp_path / "my.yaml").write_text(to_yaml(CONFIG))
    grid = ["--grid", "PPO.learning-rate=1e-9, 1e-2", "--grid", "options.cores=3,4"]
    status, printed, _ = cli(
        "sweep", "my.yaml", "seed=5", *grid, "--seeds=2", "--games=200", "--out=s"
    )
    assert status == 0 and "With ppo.learning_rate=0.01" in printed and "above all" in printed
    best, worst = json.loads((tmp_path / "s/sweep.json").read_text())["settings"]
    assert best["win_rate"]["low"] > worst["win_rate"]["high"]
    runs = [(run["task"]["options.cores"], run["seed"]) for run in best["runs"]]
    assert runs == [(3, 5), (3, 6), (4, 5), (4, 6)] and best["curve"]["steps"] == [0, 2048, 4096]
    assert xenogym.evaluate.match("salvage", best["runs"][0]["folder"], games=1).games == 1
    assert len(list(csv.reader((tmp_path / "s/sweep.csv").read_text().splitlines()))) == 9
    assert "image/svg+xml" in (tmp_path / "s/report.html").read_text()


def test_a_stopped_sweep_goes_on_and_comes_out_as_on_workers(tmp_path):
    def stop(label, done, total):
        if done == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sweep(CONFIG, tmp_path / "here", grid=RATES, progress=stop, **QUICK)
    stored = {path: path.stat().st_mtime_ns for path in tmp_path.glob("here/runs/*/*")}
    told = []
    here = sweep(
        CONFIG, tmp_path / "here", grid=RATES, progress=lambda *now: told.append(now[1:]), **QUICK
    )
    assert told == [(3, 4), (4, 4)] and {path: path.stat().st_mtime_ns for path in stored} == stored
    assert figures(here) == figures(
        sweep(CONFIG, tmp_path / "there", grid=RATES, workers=2, **QUICK)
    )
    with pytest.raises(xenogym.InputError, match="from another job"):
        sweep(CONFIG, tmp_path / "here", ["steps=256"], grid=RATES, **QUICK)


def test_a_search_keeps_to_its_ranges_and_asks_the_same_when_it_is_run_again(tmp_path):
    search = {"ppo.learning_rate": "1e-6:1e-2", "ppo.n_epochs": "1:3", "optimizer": "adam,muon"}
    job = {"search": search, "trials": 5, "seeds": 1, "games": 20}
    first = sweep(CONFIG, tmp_path, ["steps=256"], **job)
    rates, epochs, optimizers = zip(*(one.values.values() for one in first.settings))
    assert 1e-6 <= min(rates) < 1e-3 and max(rates) <= 1e-2 and len(rates) == 5
    assert set(epochs) <= {1, 2, 3} and set(optimizers) <= {"adam", "muon"}
    assert first.to_dict() == sweep(CONFIG, tmp_path, ["steps=256"], **job).to_dict()
    assert len(list(tmp_path.glob("runs/*"))) == 5


def test_a_setting_that_fails_is_named_and_edited_code_is_trained_again(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    code = "def good(view, action): return 0\ndef bad(view, action): return '<b>'\n"
    (tmp_path / "swept.py").write_text(code)
    job = {"grid": {"bonus": ["swept:good", "swept:bad"]}, "seeds": 1, "games": 1}
    result = sweep(CONFIG, tmp_path / "s", ["steps=1"], **job)
    assert [one.values for one in result.settings] == [{"bonus": "swept:good"}]
    assert "finite number" in result.failures[0]["error"]
    assert "&lt;b&gt;" in (tmp_path / "s/report.html").read_text()
    (tmp_path / "swept.py").write_text(code.replace("0", "1"))
    with pytest.raises(xenogym.InputError, match="from another job"):
        sweep(CONFIG, tmp_path / "s", ["steps=1"], **job)


@pytest.mark.parametrize(
    ("job", "message"),
    [
        ({"grid": {"ppo.gama": [1]}}, "Did you mean 'gamma'"),
        ({"grid": {"ppo.gamma": "0.9,2"}}, "ppo.gamma: should be less than"),
        ({"grid": {"ppo.gamma": "1,1.0"}}, "a value is given twice"),
        ({"grid": {"ppo.gamma": ""}}, "at least one value"),
        ({"grid": {"seed": [1, 2]}}, "give `seeds` instead"),
        ({"grid": {"steps": range(1, 300)}}, "limit of 256"),
        ({"grid": {"steps": [1, 2]}, "search": {"ppo.gamma": "0.9:1"}}, "beside a search"),
        ({"grid": {"steps": [1]}, "search": {"Steps": "1:9"}}, "steps is given twice"),
        ({"search": {"ppo.gamma": "1:0.9"}}, "search ppo.gamma: a range runs from a lower"),
        ({"search": {"ppo.gamma": "0.9:2"}}, "ppo.gamma: should be less than"),
        ({"seeds": 0}, "seeds: should be greater"),
    ],
)
def test_a_bad_sweep_is_refused_before_anything_is_written(tmp_path, job, message):
    with pytest.raises(xenogym.InputError, match=message):
        sweep(CONFIG, tmp_path / "s", **job)
    assert not any(tmp_path.iterdir())
