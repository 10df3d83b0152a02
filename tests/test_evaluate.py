import json
from itertools import groupby

import numpy as np
import pytest

import xenogym
from xenogym.evaluate import match
from xenogym.evaluate.statistics import Mean, share_interval, wilson


def test_wilson_matches_a_textbook_value():
    assert wilson(0.8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson(0.0, 10)[0] == 0 and wilson(1.0, 10)[1] == 1


@pytest.mark.parametrize("together", [0.0, 0.5, 1.0])
def test_intervals_cover_the_truth_however_the_seats_wins_are_linked(together):
    rng, covered = np.random.default_rng(0), 0
    for _ in range(500):
        wins = rng.random((100, 3)) < 0.3
        shares = Mean()
        for share in np.where(rng.random(100) < together, wins[:, 0], wins.mean(axis=1)):
            shares.add(share)
        low, high = share_interval(shares, 3)
        covered += low <= 0.3 <= high
    assert 0.92 < covered / 500 < 0.98


def test_a_match_finds_a_win_rate_that_is_known_exactly():
    low, high = match("salvage", "random", games=4000).marines.interval
    assert low < 22 / 64 < high and high - low < 0.04


def test_results_are_the_same_for_any_number_of_workers(alien_run):
    one, two = (match("escape", None, alien_run.folder, games=120, workers=n) for n in (1, 2))
    assert one == two != match("escape", None, alien_run.folder, games=120, seed=1)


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


def test_a_paired_difference_agrees_with_scipy_and_needs_shared_seeds():
    from scipy.stats import ttest_rel

    first, second = (match("salvage", name, games=150) for name in ("scripted", "random"))
    expected = ttest_rel(first.marines.blocks.wins, second.marines.blocks.wins)
    gain = xenogym.evaluate.difference(first, second, "marines")
    assert gain.value == pytest.approx(first.marines.win_rate - second.marines.win_rate)
    assert gain.interval == pytest.approx(tuple(expected.confidence_interval()))
    assert gain.p_value == pytest.approx(expected.pvalue)
    with pytest.raises(xenogym.InputError, match="paired only if"):
        xenogym.evaluate.difference(first, match("salvage", games=150, seed=1), "marines")
