"""Intervals, paired differences and ratings, against values that are known exactly."""

import math

import numpy as np
import pytest
from scipy.stats import binom

import xenogym
from xenogym.evaluate import match
from xenogym.evaluate.ratings import ELO, fit_ratings
from xenogym.evaluate.statistics import Mean, holm, share_interval, wilson

DUEL = {"scenario": "ripley_vs_queen", "duel_fatigue": True}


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


def test_intervals_cover_the_exact_value_of_the_duel():
    game = xenogym.load("aliens1989", **DUEL)
    found = [match(game, games=40, seed=seed).marines.interval for seed in range(200)]
    covered = sum(low <= game.duel_solution.value <= high for low, high in found)
    assert binom.ppf(0.001, 200, 0.95) <= covered < 200


def test_ratings_recover_known_strengths_and_their_intervals_cover_them():
    marines, aliens = {"a": 0.0, "b": 1.0}, {"x": 0.3, "y": -0.7}
    pairs = [(marine, alien) for marine in marines for alien in aliens]
    odds = np.array(
        [1 / (1 + math.exp(aliens[alien] - marines[marine])) for marine, alien in pairs]
    )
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


def test_an_agent_that_never_wins_has_a_wide_interval():
    games, scores = np.full(20, 1.0), np.array([[1.0] * 10 + [0.0] * 10, [0.0] * 20])
    ratings, _ = fit_ratings([("a", "x"), ("b", "x")], games, scores, ("a", "x"), 0)
    assert ratings["b"].interval[0] < ratings["b"].value - 400
