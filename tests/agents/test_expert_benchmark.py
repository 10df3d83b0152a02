"""The estimate of a gain that benchmarks/expert.py makes from the moves that were changed."""

import runpy
import statistics
from pathlib import Path

import pytest
from salvage import Salvage

import xenogym
from xenogym.evaluate import difference, match

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "expert.py"))


def trial(player, guide):
    game = Salvage.load()
    guides = {side: xenogym.agent(guide, game, side) for side in game.sides}
    return SCRIPT["Trial"](game, "marines", xenogym.agent(player, game, "marines"), guides)


@pytest.mark.parametrize("pair", [("scripted", "random"), ("random", "scripted")])
def test_the_changes_add_up_to_the_gain_that_counting_wins_finds(pair):
    played = SCRIPT["play_games"](trial(*pair), 150, None)
    counted = difference(*(match("salvage", name, games=3000) for name in pair), "marines").value
    assert abs(counted) > 0.2
    assert statistics.fmean(one.gain for one in played) == pytest.approx(counted, abs=0.06)


def test_a_run_goes_on_from_its_log_as_if_it_had_not_stopped(tmp_path):
    play_games, log = SCRIPT["play_games"], tmp_path / "games.jsonl"
    begun = play_games(trial("scripted", "random"), 2, log)
    resumed = play_games(trial("scripted", "random"), 4, log)
    straight = play_games(trial("scripted", "random"), 4, None)
    assert resumed[:2] == begun and len(log.read_text().splitlines()) == 4
    assert [one.gain for one in resumed] == [one.gain for one in straight]
