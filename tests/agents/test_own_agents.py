"""Agents that users write."""

import copy
import sys
from pathlib import Path

import numpy as np
import own_agent
import pytest
import stock_sb3

import xenogym
from xenogym.evaluate import difference, match


@pytest.fixture(scope="module")
def game():
    return xenogym.load("escape")


@pytest.fixture
def view(game):
    states = map(game.new_state, range(20))
    return next(state for state in states if state.side(0) == "aliens").view(0)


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


class Hoarder(Loyal):
    def act(self, view):
        self.last = view
        return super().act(view)


def test_an_env_can_be_copied_while_an_agent_keeps_a_view():
    env = xenogym.env("escape", opponent=Hoarder())
    env.reset(seed=0)
    action = env.step(env.action_masks().argmax())[4]["action_mask"].argmax()
    assert (copy.deepcopy(env).step(action)[0] == env.step(action)[0]).all()


def test_the_stock_sb3_example_trains_a_model_and_then_plays_against_it():
    result = stock_sb3.main(steps=256, games=4)
    assert result.games == 4 and result.aliens.agent["name"] == "MaskablePPO"


def test_the_example_agent_beats_novice():
    runner, novice = (match("escape", spec, games=200) for spec in ("own_agent:Runner", "novice"))
    assert difference(runner, novice, "marines").interval[0] > 0
    assert (
        match("escape", own_agent.Runner(), games=200).marines.win_rate == runner.marines.win_rate
    )


def test_a_model_that_was_trained_on_raw_is_given_raw():
    from sb3_contrib import MaskablePPO

    env = xenogym.env("escape", observation="raw")
    model = MaskablePPO("MlpPolicy", env, seed=0, policy_kwargs={"net_arch": [8]})
    bot = xenogym.agent(model, env.game, "marines", greedy=True)
    observation, _ = env.reset(seed=0)
    for _ in range(5):
        action, _ = model.predict(observation, action_masks=env.action_masks(), deterministic=True)
        assert bot.act(env.view()) == action
        observation, *_ = env.step(action)
