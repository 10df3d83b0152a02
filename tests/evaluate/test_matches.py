"""`match`."""

import json
from itertools import groupby

import pytest

from xenogym.evaluate import match


def test_a_match_finds_a_win_rate_that_is_known_exactly():
    low, high = match("salvage", "random", games=4000).marines.interval
    assert low < 22 / 64 < high and high - low < 0.04


def test_results_are_the_same_for_any_number_of_workers(alien_run):
    alone, spread = (match("escape", None, alien_run.folder, games=120, workers=n) for n in (1, 2))
    assert alone == spread != match("escape", None, alien_run.folder, games=120, seed=1)


def test_game_i_is_dealt_alike_whatever_the_agents():
    def deals(aliens):
        seen = []

        class Spy:
            def act(self, view):
                seen.append(view.events()[0])
                return view.legal_actions()[0]

        match("escape", Spy(), aliens, games=30, players=2, rounds=1, scenario="beginner")
        return [line for line, _ in groupby(seen)]

    assert deals("random") == deals("scripted") and len(set(deals("random"))) > 4


def test_the_result_is_plain_data_that_adds_up():
    result = json.loads(json.dumps(match("escape", games=60, scenario="arena").to_dict()))
    aliens = result["aliens"]
    assert result["marines"] is None and sum(result["causes"].values()) == result["games"] == 60
    assert aliens["win_rate"] + aliens["draw_rate"] + aliens["loss_rate"] == pytest.approx(1)
    assert aliens["mean_return"] == pytest.approx(aliens["win_rate"] - aliens["loss_rate"])
