"""`difficulty`, mostly on Salvage, whose odds are known exactly."""

import re
import subprocess
import sys

import numpy as np
import pytest
from scipy.stats import binom

import xenogym
from xenogym.evaluate import difficulty, verdicts
from xenogym.evaluate.statistics import games_for


def chance(cores, success):
    return binom.sf(cores - 1, 6, success)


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
        r"Very easy: as the marines, the bot scripted wins 9\d% \(9\d-9\d\) of 1,068 games; "
        r"most losses come in round 3\.",
        easy.sentence,
    )
    assert hard.sentence.startswith("Hard") and "cores=6 is harder" in result.summary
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
    monkeypatch.setattr(xenogym.train.fine_tuning, "train_packed", None)
    assert difficulty("salvage", **job, out=tmp_path).to_dict() == first.to_dict()


def test_the_trainer_needs_no_import_and_is_loaded_only_when_it_is_asked_for():
    script = """
import sys
from xenogym.evaluate import difficulty
job = {"marines": "random", "games": 1, "rounds": 1}
difficulty("escape", **job)
print("xenogym.train" in sys.modules)
try:
    difficulty("escape", **job, train="quickstart")
except ValueError as error:
    print(error)
print("torch" in sys.modules)
"""
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert lines == ["False", "train: its side is 'aliens', but the study's is marines", "False"]
