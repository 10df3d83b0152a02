"""How well the scripted players do."""

import pytest

import xenogym
from xenogym.evaluate import difference, match
from xenogym.evaluate.usage import Usage


def test_the_levels_are_in_order_and_within_their_ranges():
    ranges = {
        "easy": (0.75, 0.95),
        "normal": (0.45, 0.75),
        "hard": (0.2, 0.5),
        "expert": (0.05, 0.25),
    }
    rates = [match("xcom", difficulty=level, games=400).marines.win_rate for level in ranges]
    assert rates == sorted(rates, reverse=True)
    assert all(low <= rate <= high for rate, (low, high) in zip(rates, ranges.values()))


def test_random_play_hardly_wins_and_passing_never_does():
    assert match("xcom", "random", games=200).marines.win_rate < 0.02
    passing = match("xcom", lambda _, mask: mask.argmax(), games=20, difficulty="easy")
    assert passing.marines.win_rate == 0


def test_the_scripted_invader_is_harder_than_the_app():
    app, invader = (match("xcom", aliens=name, games=100) for name in ("auto", "scripted"))
    assert difference(app, invader, "marines").interval[0] > 0


@pytest.mark.parametrize("name", ["scripted", "novice"])
@pytest.mark.parametrize("rules_version", [1, 2])
def test_the_agents_play_under_all_rules_and_each_move_is_of_a_listed_kind(name, rules_version):
    options = {"alien_control": "hive", "difficulty": "easy"}
    game = type(xenogym.load("xcom")).load(None, options, rules_version=rules_version)
    usage, agents = Usage(), {side: xenogym.agent(name, game, side) for side in game.sides}
    for seed in range(5):
        usage.play(game, agents, seed)
    assert set(usage.offered) == set(game.action_kinds())
    assert (usage.offered["step in"] > 0) == (rules_version == 2)
