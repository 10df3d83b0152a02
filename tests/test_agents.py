import copy
import dataclasses
import json
import sys
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.agents.spec import parse_spec, split_list
from xenogym.evaluate import match

OLD_BOT = Path(__file__).parent / "fixtures" / "escape_aliens_format1.bot"


@pytest.fixture(scope="module")
def game():
    return xenogym.load("escape")


@pytest.fixture
def view(game):
    states = map(game.new_state, range(20))
    return next(state for state in states if state.side(0) == "aliens").view(0)


def test_the_grammar():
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


class Loyal:
    """Fails if one copy is ever asked to play two seats."""

    def __init__(self, pick=0):
        self.pick = pick

    def reset(self, seat, seed):
        self.seat = seat

    def act(self, view):
        assert view.seat == self.seat
        return np.int64(view.legal_actions()[self.pick])


def test_a_users_agent_is_copied_for_each_seat_and_game():
    venv = xenogym.vec_env("escape", 4, seed=0, opponent=(mine := Loyal()))
    venv.reset()
    venv.step(venv.action_masks().argmax(axis=1))
    assert not hasattr(mine, "seat")


def test_a_class_is_found_in_the_working_folder_and_takes_arguments(tmp_path, monkeypatch, view):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())
    Path("my_bots.py").write_text(
        "class Nth:\n"
        "    def __init__(self, n): self.n = n\n"
        "    def act(self, view): return view.legal_actions()[self.n]\n"
    )
    assert xenogym.agent("my_bots:Nth(n=2)", view.game).act(view) == view.legal_actions()[2]


def test_a_callable_gets_the_observation_and_the_mask(game, view):
    def last_legal(observation, mask):
        assert observation.shape == (game.layout.size,)
        return mask.nonzero()[0][-1]

    assert xenogym.agent(last_legal, game).act(view) == view.legal_actions()[-1]


def test_an_agent_that_cheats_is_named():
    with pytest.raises(xenogym.IllegalAction, match="agent <lambda>: action 5 is not legal"):
        match("escape", lambda observation, mask: 5, games=1)


def test_built_in_names_outrank_paths_and_paths_may_hold_brackets(tmp_path, monkeypatch, game):
    monkeypatch.chdir(tmp_path)
    for name in ("random", "copy (2)"):
        Path(name).write_bytes(OLD_BOT.read_bytes())
    assert "bot" not in xenogym.agent("random", game).details()
    assert xenogym.agent("copy (2)", game).details()["greedy"] is False
    assert xenogym.agent("copy (2)(greedy=true)", game).details()["greedy"] is True


def test_a_bot_of_format_1_still_gives_the_same_odds(game, view):
    expected = json.loads(OLD_BOT.with_suffix(".json").read_text())
    found = xenogym.agent(OLD_BOT, game, "aliens").probabilities(view)
    assert {str(action): chance for action, chance in found.items()} == pytest.approx(
        expected, 1e-3
    )


@pytest.mark.parametrize("variant", [{"zone": "hooke", "players": 9}, {"scenario": "arena"}])
def test_a_bot_plays_any_variant(variant):
    assert match("escape", aliens=OLD_BOT, games=3, **variant).games == 3


def test_a_bot_binds_its_inputs_by_name(game, view):
    """A bot that lacks a piece plays as one that gives the piece no weight."""
    bot, dropped = read_bot(OLD_BOT), game.features.pieces[0].size
    matrix = bot.weights["features.weight"]
    header = bot.header.model_copy(update={"features": bot.header.features[1:]})
    older = dataclasses.replace(
        bot, header=header, weights=bot.weights | {"features.weight": matrix[:, dropped:].copy()}
    )
    matrix[:, :dropped] = 0
    odds = [xenogym.agent(one, game).probabilities(view) for one in (bot, older)]
    assert odds[0] == odds[1]
    unknown = bot.header.model_copy(update={"features": [("radar", 11), *header.features]})
    with pytest.raises(xenogym.InputError, match="reads 'radar'"):
        xenogym.agent(dataclasses.replace(bot, header=unknown), game)


def rewritten(header_changes=None, weight_changes=None):
    bot = read_bot(OLD_BOT)
    header = json.dumps(bot.header.model_dump() | (header_changes or {}))
    return safetensors.numpy.save(bot.weights | (weight_changes or {}), {"xenogym": header})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "not a bot file"),
        (lambda: OLD_BOT.read_bytes()[:-100], "cut short"),
        (lambda: safetensors.numpy.save({"a": np.zeros(1)}), "not a xenogym bot"),
        (lambda: rewritten({"format": 2}), "needs a newer xenogym"),
        (lambda: rewritten({"side": "robots"}), "header: side"),
        (lambda: rewritten(None, {"mix.bias": np.zeros(3, np.float32)}), "'mix.bias' should be"),
        (lambda: rewritten(None, {"score.bias": np.full(1, np.nan, np.float32)}), "not finite"),
    ],
)
def test_a_broken_bot_is_refused(tmp_path, game, content, message):
    (tmp_path / "bad.bot").write_bytes(content())
    with pytest.raises(xenogym.InputError, match=rf"bad\.bot.*{message}"):
        xenogym.agent(tmp_path / "bad.bot", game)


def test_a_bot_is_refused_on_the_wrong_side_however_it_gets_there(game):
    made = xenogym.agent(OLD_BOT, game, "aliens", blunder=0.1)
    with pytest.raises(xenogym.InputError, match="made for the aliens"):
        match(game, marines=made)
    with pytest.raises(xenogym.InputError, match="made for the aliens"):
        xenogym.aec(game, bots={0: OLD_BOT})
    aec = xenogym.aec(game, bots={0: {"aliens": OLD_BOT}})
    aec.reset(seed=0)
    assert aec.agent_selection == "player_1"


class Hoarder(Loyal):
    def act(self, view):
        self.last = view
        return super().act(view)


def test_an_env_can_be_copied_while_an_agent_keeps_a_view():
    env = xenogym.env("escape", opponent=Hoarder())
    env.reset(seed=0)
    action = env.step(env.action_masks().argmax())[4]["action_mask"].argmax()
    assert (copy.deepcopy(env).step(action)[0] == env.step(action)[0]).all()
