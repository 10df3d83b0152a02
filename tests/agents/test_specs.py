"""Naming agents, and their parameters."""

from pathlib import Path

import pytest

import xenogym
from xenogym.agents.spec import parse_spec
from xenogym.envs.files.lists import split_list

OLD_BOT = Path(__file__).parents[1] / "fixtures" / "escape_aliens_format1.bot"


@pytest.fixture(scope="module")
def game():
    return xenogym.load("escape")


@pytest.fixture
def view(game):
    states = map(game.new_state, range(20))
    return next(state for state in states if state.side(0) == "aliens").view(0)


def test_a_spec_is_split_into_its_name_and_its_parameters():
    assert split_list("a(x=1,y=b(z=2)), c,") == ["a(x=1,y=b(z=2))", "c"]
    spec = parse_spec(" search( budget=1e3, guide=run(greedy=true), greedy=True ) ")
    assert spec[:2] == ("search", {"budget": 1000, "guide": "run(greedy=true)", "greedy": True})


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("scriptd", "Did you mean 'scripted'"),
        ("scripted(blunder=2)", "blunder: should be less than or equal to 1"),
        ("scripted(blundr=0.1)", "Did you mean 'blunder'"),
        ("scripted(greedy=true)", "unknown parameter 'greedy'"),
        ("scripted(blunder=0.1", "NAME\\(KEY=VALUE"),
        ("scripted(0.1)", "expected KEY=VALUE"),
        ("runs/none.bot", "no such bot file"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("", "needs a name"),
        (42, "is no agent"),
    ],
)
def test_bad_agents_are_refused(game, spec, message):
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.agent(spec, game)


def test_a_move_depends_on_the_seeds_and_not_on_earlier_calls(game, view):
    bot = xenogym.agent("random", game)
    assert len({bot.act(view) for _ in range(9)}) == 1
    assert len({xenogym.agent("random", game, seed=seed).act(view) for seed in range(30)}) > 4
    assert len({bot.reset(0, episode) or bot.act(view) for episode in range(30)}) > 4


def test_blunders_come_at_the_rate_asked_for():
    view = xenogym.load("salvage").new_state(0).view(0)
    best = xenogym.agent("scripted", view.game).act(view)
    bots = (xenogym.agent("Scripted(blunder=0.4)", view.game, seed=seed) for seed in range(1000))
    assert sum(bot.act(view) != best for bot in bots) == pytest.approx(200, abs=40)


def test_built_in_names_outrank_paths_and_paths_may_hold_brackets(tmp_path, monkeypatch, game):
    monkeypatch.chdir(tmp_path)
    for name in ("random", "copy (2)"):
        Path(name).write_bytes(OLD_BOT.read_bytes())
    assert "bot" not in xenogym.agent("random", game).details()
    assert xenogym.agent("copy (2)", game).details()["greedy"] is False
    assert xenogym.agent("copy (2)(greedy=true)", game).details()["greedy"] is True
