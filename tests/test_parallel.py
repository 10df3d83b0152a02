"""PettingZoo's parallel form. The conformance suite runs PettingZoo's own tests of it."""

import copy
import re
from pathlib import Path

import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import data_equivalence

import xenogym
from xenogym.envs.entries import ENTRIES

GAMES = ["escape", "aliens1989", "glorious_day", "alone", "xcom"]
EVERY_SEAT = {name: {"alien_control": "hive"} for name in ("aliens1989", "glorious_day", "xcom")}
EVERY_SEAT |= {"escape": {"scenario": "by_the_book"}, "alone": {}}


def any_legal(observations, rng):
    masks = {name: seen["action_mask"] for name, seen in observations.items()}
    return {name: rng.choice(np.flatnonzero(mask)) for name, mask in masks.items()}


@pytest.mark.parametrize("name", GAMES)
def test_it_plays_the_game_of_its_seed_and_pays_everyone_at_the_end(name):
    env_id = ENTRIES[name].env_ids()[-1]
    env = pettingzoo.make("parallel", env_id, on_illegal="raise", **EVERY_SEAT[name])
    state, seats, rng = env.game.new_state(3), env.game.seats, np.random.default_rng(0)
    observations, _ = env.reset(seed=3)
    assert np.array_equal(
        env.state(), np.concatenate([state.observe(n, 1) for n in range(len(seats))])
    )
    while not state.over:
        assert env.agents == list(seats)
        for seat, agent in enumerate(seats):
            offered = np.flatnonzero(observations[agent]["action_mask"]).tolist()
            assert offered == (state.legal_actions() if seat == state.seat else [0])
        actions = any_legal(observations, rng)
        state.apply(actions[seats[state.seat]])
        observations, rewards, terminated, truncated, infos = env.step(actions)
        assert set(terminated.values()) == {state.over} and not any(truncated.values())
        assert state.over or (not any(rewards.values()) and not any(infos.values()))
    assert list(rewards.values()) == state.returns() and env.agents == []
    assert [info["outcome"] for info in infos.values()] == state.outcomes()
    assert env.state() in env.state_space and env.step({}) == ({}, {}, {}, {}, {})


@pytest.mark.parametrize("name", GAMES)
def test_what_an_agent_is_given_is_the_same_in_any_world_that_it_cannot_tell_apart(name):
    env, rng = xenogym.parallel(name, version=1, **EVERY_SEAT[name]), np.random.default_rng(0)
    observations, _ = env.reset(seed=1)
    for step in range(40):
        observations, *_ = env.step(any_legal(observations, rng))
        if not env.agents:
            break
        seat = step % len(env.agents)
        twin, agent = copy.copy(env), env.agents[seat]
        twin._turns = copy.copy(env._turns)
        twin._turns._state = env.game_state.resample(seat, step)
        assert data_equivalence(twin._observe()[agent], observations[agent], exact=True)
    assert step > 10


def test_only_the_asked_agents_action_counts():
    env = xenogym.parallel("escape", bots={"player_0": "scripted"})
    env.reset(seed=0)
    with pytest.raises(xenogym.IllegalAction, match="one for player_1"):
        env.step({"player_2": 0})
    with pytest.warns(UserWarning, match="not legal"):
        observations, *_, infos = env.step({"player_1": 5, "player_2": 5, "player_3": None})
    assert infos == {"player_1": {"illegal_action": True}, "player_2": {}, "player_3": {}}
    assert not any(env.step(any_legal(observations, np.random.default_rng(0)))[4].values())


def test_max_cycles_counts_steps():
    env, rng = (
        pettingzoo.make("parallel", "xenogym/XCOM-v1", max_cycles=5),
        np.random.default_rng(0),
    )
    for _ in range(2):
        (observations, _), steps = env.reset(seed=0), 0
        while env.agents:
            observations, _, terminated, truncated, _ = env.step(any_legal(observations, rng))
            steps += 1
        assert steps == 5 and all(truncated.values()) and not any(terminated.values())


def test_a_game_that_the_bots_end_before_any_agent_is_asked_is_paid_at_the_first_step(tmp_path):
    (tmp_path / "zone.txt").write_text("H . A\n1 . .\n")
    game = xenogym.load("escape", scenario="beginner", zone=tmp_path / "zone.txt", players=2)
    env = xenogym.parallel(game, bots={"player_0": "scripted"})
    env.reset(seed=next(seed for seed in range(20) if game.new_state(seed).side(0) == "marines"))
    assert env.game_state.over and env.agents == ["player_1"]
    assert env.step({"player_1": 0})[1:3] == ({"player_1": -1}, {"player_1": True})


@pytest.mark.filterwarnings("ignore:PettingZoo in TorchRL")
def test_the_torchrl_example_moves_its_actors_towards_the_better_tool():
    import torch
    import torchrl_mappo

    before, after = torchrl_mappo.main(updates=1, steps=12, games=4)
    assert {before, after} <= {0, 0.25, 0.5, 0.75, 1}
    game = xenogym.load("salvage")
    network = torch.nn.Linear(game.layout.size, game.num_actions, bias=False)
    torch.nn.init.zeros_(network.weight)
    torchrl_mappo.train(game, network, updates=2, steps=200)
    # Its first two inputs are the seat's training, in the order of the tools.
    assert (network.weight[:, :2].argmax(dim=0) == torch.arange(2)).all()


@pytest.mark.filterwarnings("ignore:PettingZoo in TorchRL")
def test_the_torchrl_example_keeps_to_the_masks_of_a_shipped_game():
    """Its environment raises on an illegal action."""
    import torch
    import torchrl_mappo

    torch.manual_seed(0)
    game = xenogym.load("xcom")
    network = torch.nn.Linear(game.layout.size, game.num_actions)
    first = network.weight.clone()
    torchrl_mappo.train(game, network, updates=1, steps=20)
    assert network.weight.isfinite().all() and not torch.equal(network.weight, first)


def test_the_python_in_the_guide_runs():
    page, names = Path(__file__).parents[1] / "docs" / "multi-agent.md", {}
    for snippet in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL):
        exec(snippet, names)
    assert names["aec"].game_state.over and names["env"].game_state.over
