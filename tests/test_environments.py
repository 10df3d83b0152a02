import subprocess
import sys

import gymnasium
import numpy as np
import pettingzoo
import pytest
from escape_rig import LAB

import xenogym


def first_legal(env):
    return int(env.unwrapped.action_masks().argmax())


def test_the_ids_are_registered_and_take_options():
    env = gymnasium.make("xenogym/Escape-v0", side="humans", players=6, render_mode="ansi")
    _, info = env.reset(seed=0)
    assert env.unwrapped.runner.state.side(info["seat"]) == "marines" and "Kepler" in env.render()
    assert len(pettingzoo.make("aec", "xenogym/Escape-v0", players=6).possible_agents) == 6
    batch = gymnasium.make_vec("xenogym/Escape-v0", 3, observation="dict")
    assert batch.reset(seed=0)[0] in batch.observation_space
    assert type(batch).__name__ == "BatchedEnv"
    assert gymnasium.make("xenogym/Salvage-v0").action_space.n == 2


def test_the_learner_gets_one_seat_of_a_secret_side_and_only_real_choices():
    env, seats = xenogym.env("escape", side="aliens"), set()
    for seed in range(30):
        _, info = env.reset(seed=seed)
        seats.add(seat := info["seat"])
        over = False
        while not over:
            assert info["seat"] == seat and info["action_mask"].sum() > 1
            _, reward, over, _, info = env.step(first_legal(env))
        assert reward == env.runner.state.returns()[seat] and info["is_success"] == (reward > 0)
    assert seats == {0, 1, 2, 3}


def test_seats_and_teammate_choose_who_plays():
    def seats_asked(**keywords):
        env = xenogym.env("salvage", **keywords)
        return [env.reset(seed=0)[1]["seat"], env.step(0)[4]["seat"]]

    assert seats_asked() == [0, 1]
    assert seats_asked(seats="marine_1", teammate="random") == [1, 1]


def test_a_game_that_ends_before_any_choice_is_paid_and_not_dealt_again(tmp_path):
    (tmp_path / "zone.txt").write_text("H . A\n1 . .\n")
    env = xenogym.env("escape", scenario="beginner", zone=tmp_path / "zone.txt", side="aliens")
    assert env.reset(seed=0)[1]["action_mask"].nonzero()[0].tolist() == [0]
    assert env.step(0)[1:3] == (-1.0, True)
    venv = xenogym.vec_env(env.game, 2, side="aliens", observation="actions")
    assert venv.reset()["actions"][:, :2].tolist() == [[0, -1]] * 2
    assert venv.step(np.zeros(2, int))[1].tolist() == [-1, -1]


def test_an_illegal_action_is_replaced_with_one_warning():
    env = xenogym.env("escape")
    env.reset(seed=0)
    with pytest.warns(UserWarning, match="not legal") as warned:
        infos = [env.step(5)[4] for _ in range(2)]
    assert len(warned) == 1 and all(info["illegal_action"] for info in infos)


def test_strict_mode_raises_and_leaves_every_game_unchanged():
    venv = xenogym.vec_env("escape", 2, seed=0, on_illegal="raise")
    venv.reset()
    before = [view.text() for view in venv.env_method("view")]
    with pytest.raises(xenogym.IllegalAction, match="action 5 is not legal"):
        venv.step(np.array([venv.action_masks()[0].argmax(), 5]))
    assert [view.text() for view in venv.env_method("view")] == before
    aec = xenogym.aec("escape", on_illegal="raise")
    aec.reset(seed=0)
    with pytest.raises(xenogym.IllegalAction, match="action 5 is not legal"):
        aec.step(5)


def test_the_vec_env_restarts_in_the_same_step_and_returns_fresh_arrays():
    venv, env = xenogym.vec_env("escape", 1, seed=4), xenogym.env("escape")
    kept, expected = [venv.reset()], [env.reset(seed=4)[0]]
    for _ in range(80):
        action = first_legal(env)
        observation, reward, over, _, _ = env.step(action)
        batch, rewards, dones, (info,) = venv.step(np.array([action]))
        assert (rewards[0], dones[0]) == (reward, over)
        if over:
            assert (info["terminal_observation"] == observation).all()
            observation, _ = env.reset()
        kept.append(batch)
        expected.append(observation)
    assert np.array_equal(np.concatenate(kept), expected)


def test_the_actions_observation_holds_the_states_own_rows():
    env = xenogym.env("escape", side="aliens", observation="actions")
    observation, _ = env.reset(seed=0)
    view, game = env.view(), env.game
    count = len(view.legal_actions())
    assert observation["actions"].tolist() == view.legal_actions() + [-1] * (36 - count)
    assert (observation["features"][:count] / game.features.tops == view.action_features()).all()
    assert (observation["context"] / game.context.tops == view.observe()[: game.context.size]).all()


def test_aec_bots_fill_seats_and_the_critic_sees_all():
    aec = xenogym.aec("escape", bots={0: "scripted", "player_2": "random"})
    aec.reset(seed=0)
    assert aec.agents == ["player_1", "player_3"] and aec.agent_selection == "player_1"
    assert aec.state() in aec.state_space
    assert not aec.observe("player_3")["action_mask"].any()


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"side": "alein"}, "Did you mean 'aliens'"),
        ({"observation": "pixels"}, "unknown observation 'pixels'"),
        ({"on_illegal": "ignore"}, "replace, raise"),
        ({"oponent": "random"}, "unknown option 'oponent'"),
        ({"seats": [0]}, "dealt in secret"),
        ({"render_mode": "svg"}, "unknown render_mode"),
    ],
)
def test_bad_keywords_are_refused(keywords, message):
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.env("escape", **keywords)


@pytest.mark.parametrize("observation", ["flat", "dict"])
def test_stock_maskable_ppo_trains_and_its_model_is_an_agent(observation):
    from sb3_contrib import MaskablePPO

    keywords = {"zone": LAB, "observation": observation, "on_illegal": "raise"}
    env = gymnasium.make("xenogym/Escape-v0", side="aliens", **keywords)
    policy = "MlpPolicy" if observation == "flat" else "MultiInputPolicy"
    model = MaskablePPO(policy, env, n_steps=64, n_epochs=1, seed=0, device="cpu").learn(64)
    first, again = (xenogym.evaluate.match("escape", None, model, games=5, zone=LAB) for _ in "12")
    assert first == again and first.aliens.agent["greedy"] is False
    with pytest.raises(xenogym.InputError, match="not trained on"):
        xenogym.agent(model, xenogym.load("escape", players=5))


def test_playing_against_a_bot_does_not_import_torch(alien_run):
    script = f"""
import sys, gymnasium, xenogym
env = gymnasium.make("xenogym/Escape-v0", side="marines", opponent={str(alien_run.best_bot)!r})
(_, info), over = env.reset(seed=0), False
while not over:
    _, _, over, _, info = env.step(info["action_mask"].argmax())
xenogym.evaluate.match("escape", games=2)
print("torch" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
