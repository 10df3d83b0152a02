"""A bot's strength levels, its chance of winning, and the agent that moves between the levels."""

import json
import pickle
import shutil
from collections import Counter

import numpy as np
import pytest

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.agents.catalogue import anchor, find_bot
from xenogym.agents.levels import FallibleAgent, without_threats
from xenogym.evaluate import balance, difficulty, match
from xenogym.evaluate.forecasts import forecasts
from xenogym.evaluate.matches import arrange
from xenogym.testing.play import positions


@pytest.fixture(scope="module")
def escape():
    return xenogym.load("escape")


def decisions(game, side, seeds=(0,)):
    for seed in seeds:
        for state in positions(game, seed, "scripted"):
            is_its_turn = not state.over and state.starting_side(state.seat) == side
            if is_its_turn and len(state.shortlist()) > 1:
                yield state.clone().view(state.seat)


def test_a_higher_level_wins_more():
    rates = [
        match("escape", aliens=f"trained(level={level})", games=300).aliens.win_rate
        for level in (1, 3, 6)
    ]
    assert rates[0] + 0.08 < rates[1] < rates[2] - 0.08


def test_the_top_level_is_the_bot_itself():
    full, top = (match("escape", name, games=50) for name in ("trained", "trained(level=6)"))
    assert (top.mean_rounds, top.causes) == (full.mean_rounds, full.causes)


def test_a_weak_level_errs_by_the_next_best_moves_and_not_at_random(escape):
    full, weak = (
        xenogym.agent(name, escape, "marines") for name in ("trained", "trained(level=1)")
    )
    ranks = Counter()
    for view in decisions(escape, "marines", range(20)):
        if len(scores := full.scores(view)) >= 8:
            ranks[sum(score > scores[weak.act(view)] for score in scores.values())] += 1
    mistakes = ranks.total() - ranks[0]
    assert mistakes > 15
    assert ranks[1] + ranks[2] + ranks[3] > 0.6 * mistakes  # At random, it would be under 3 in 7.


@pytest.mark.parametrize("name", ["escape", "aliens1989", "glorious_day", "alone", "xcom"])
def test_a_bot_that_misses_threats_reads_all_else(name):
    game = xenogym.load(name)
    bot = find_bot("trained", game, "marines")
    changed = (
        without_threats(bot, game).weights["features.weight"] != bot.weights["features.weight"]
    )
    pieces = np.repeat(*zip(*bot.header.features))
    assert set(pieces[changed.any(0)]) == set(game.threat_features) & set(pieces) != set()
    assert game.features.at_version(1).named(" ".join(game.threat_features))


def test_a_level_plays_alike_alone_and_in_a_batch_and_as_its_probabilities_say(escape):
    weak = FallibleAgent("weak", 0, find_bot("trained", escape, "aliens"), escape, 0.7)
    views = list(decisions(escape, "aliens", range(3)))
    assert weak.act_together([weak] * len(views), views) == list(map(weak.act, views))
    moves = Counter()
    for seed in range(1000):
        weak.reset(views[5].seat, seed)
        moves[weak.act(views[5])] += 1
    assert len(moves) > 1
    for move, chance in weak.probabilities(views[5]).items():
        assert moves[move] / 1000 == pytest.approx(chance, abs=0.05)


def test_the_chance_of_winning_comes_true(escape):
    setup = arrange(escape, 5, marines="trained")
    told, bot = forecasts(setup, "marines", 400), setup.agents["marines"]
    chances = np.array(list(map(bot.network.calibration.win_chance, told.values)))
    for held in (chances < 0.35, chances > 0.65):
        assert chances[held].mean() == pytest.approx(told.won[held].mean(), abs=0.08)
    view = next(decisions(escape, "marines"))
    assert bot.win_chance(view) == bot.network.calibration.win_chance(bot.value(view))


def test_values_are_the_same_in_a_batch(escape):
    bot, views = xenogym.agent("trained", escape, "aliens"), list(decisions(escape, "aliens"))
    assert bot.values(views) == pytest.approx(list(map(bot.value, views)), abs=1e-4)


def test_calibrate_gives_a_users_bot_levels_and_leaves_its_weights(alien_run, cli, escape):
    shutil.copytree(alien_run.best_bot.parent, "run")
    with pytest.raises(xenogym.InputError, match="`xenogym calibrate` adds them"):
        xenogym.agent("run(level=2)", escape)
    with pytest.raises(xenogym.InputError, match="`xenogym calibrate` adds them"):
        xenogym.agent("run", escape).win_chance(next(decisions(escape, "aliens")))
    status, out, _ = cli("calibrate", "run", "--games", 10, "--json")
    assert status == 0
    found, before = json.loads(out), read_bot(alien_run.best_bot)
    assert found["lapses"] == sorted(found["lapses"], reverse=True)
    assert np.diff(found["win_rates"], 2) == pytest.approx(0, abs=1e-3)
    assert xenogym.agent("run(level=2)", escape).details()["bot"] == before.digest()
    assert 0 < xenogym.agent("run", escape).win_chance(next(decisions(escape, "aliens"))) < 1
    assert xenogym.agent(anchor("adaptive(bot=run)", "escape", None), escape, "aliens").level == 3


def test_calibrate_refuses_what_it_cannot_measure(alien_run, cli, escape):
    old, shipped = (find_bot(name, escape, "aliens").source for name in ("trained_v1", "trained"))
    for arguments, message in [
        ([old], "format 1 has no critic"),
        ([shipped], "calibrate a copy"),
        ([alien_run.best_bot, "--side", "humans"], "plays the aliens, not the marines"),
        ([alien_run.best_bot, "--games", 1], "games: should be greater than or equal to 10"),
        (["nothing.bot"], "nothing.bot"),
    ]:
        status, _, error = cli("calibrate", *arguments)
        assert status == 2 and message in error


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("trained(level=7)", "less than or equal to 6"),
        ("trained(level=2,greedy=true)", "a level sets how it picks moves"),
        ("trained_v1(level=2)", "has no levels"),
        ("scripted(level=2)", "unknown parameter"),
        ("adaptive(target=1)", "less than 1"),
        ("adaptive(bot=scripted)", "no bot or run folder"),
        ("search(opponent=adaptive)", "imagined games"),
    ],
)
def test_a_bad_level_is_refused(spec, message, escape):
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.agent(spec, escape, "aliens")


@pytest.mark.parametrize("target", [0.38, 0.5])
def test_adaptive_holds_a_player_near_its_target(target):
    played = match("escape", "scripted", f"adaptive(target={target})", games=200)
    assert played.marines.win_rate == pytest.approx(target, abs=0.04)


def test_adaptive_eases_off_for_a_weak_player(escape):
    opponent = xenogym.agent("adaptive(level=6)", escape, "aliens")
    assert opponent.level == 6
    match(escape, "random", opponent, games=20)
    assert opponent.level == pickle.loads(pickle.dumps(opponent)).level == 1


def test_adaptive_as_a_team_mate_tries_harder_when_the_team_loses():
    game = xenogym.load("xcom", difficulty="expert", extra_funding=-10)
    team = xenogym.agent("adaptive(level=1)", game)
    match(game, team, games=6)
    assert team.level == 4


def test_adaptive_is_refused_where_games_are_not_played_in_order():
    with pytest.raises(xenogym.InputError, match="use one worker"):
        match("escape", aliens="adaptive(blunder=0.1)", games=10, workers=2)
    with pytest.raises(xenogym.InputError, match="can measure nothing"):
        difficulty("escape", aliens="adaptive", games=10)


def test_a_study_takes_the_levels_as_its_ladder_or_tunes_the_opponents():
    (variant,) = difficulty("escape", marines=["novice", "levels"], games=10).variants
    assert list(variant.matches) == ["novice", *(f"trained(level={n})" for n in range(1, 7))]
    tune = {"opponent_level": "1:6"}
    easy, hard = (balance("escape", tune=tune, target=rate, games=100) for rate in (0.9, 0.05))
    assert easy.values["opponent_level"] <= 2 and hard.values["opponent_level"] >= 5
    with pytest.raises(xenogym.InputError, match="a level of its own"):
        balance("escape", aliens="trained(level=2)", tune=tune)
