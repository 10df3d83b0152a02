"""What users of Gymnasium, stable-baselines3, PettingZoo and Minari expect of any environment."""

import copy
import pickle

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import data_equivalence

import xenogym
from xenogym.envs.drawing.pixels import to_array
from xenogym.envs.entries import ENTRIES

ESCAPE = "xenogym/Escape-v1"
SMALL = {"scenario": "beginner", "zone": "hooke", "players": 2, "rounds": 6}
GAMES = ["escape", "aliens1989", "glorious_day", "alone", "xcom"]


@pytest.mark.parametrize(
    ("name", "scenario"),
    [("aliens1989", "movie"), ("aliens1989", "complete_movie"), ("glorious_day", "campaign")],
)
def test_frames_keep_one_size_though_the_scenes_do_not(name, scenario):
    env = xenogym.env(name, scenario=scenario, render_mode="rgb_array")
    bot, frames, over = xenogym.agent("scripted", env.game), {}, False
    env.reset(seed=0)
    for step in range(10_000):
        scene = env.view().scene() if step % 40 == 0 else None
        if scene and (scene.width, scene.height) not in frames:
            frames[scene.width, scene.height] = env.render()
        if over or len(frames) == 2:
            break
        over = env.step(bot.act(env.view()))[2]
    first, later = frames.values()
    assert first.shape == later.shape and not np.array_equal(first, later)


def test_a_scene_is_shrunk_or_padded_to_a_frame_and_never_cropped():
    corner = xenogym.Polygon(xenogym.rectangle(80, 30, 20, 20), "#ffffff")
    scene = xenogym.Scene(100, 50, "#000000", [corner])
    for size, last in {(50, 50): (24, 49), (200, 60): (49, 99)}.items():
        frame = to_array(scene, size)
        assert frame.shape == (size[1], size[0], 3)
        assert tuple(np.argwhere(frame[..., 0] > 128).max(axis=0)) == last


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore:.*out of date")
@pytest.mark.parametrize("version", [0, 1])
def test_minari_records_the_infos_with_its_own_seeds(version, tmp_path, monkeypatch):
    import minari

    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))
    monkeypatch.setattr("secrets.randbits", lambda bits: 2**bits - 1)
    env = minari.DataCollector(
        gymnasium.make(f"xenogym/Escape-v{version}", **SMALL), record_infos=True
    )
    _, info = env.reset()
    _, _, over, _, info = env.step(info["action_mask"].argmin())
    while not over:
        _, _, over, _, info = env.step(info["action_mask"].argmax())
    (episode,) = env.create_dataset("escape/habits-v0")
    assert episode.infos["action_mask"].shape == (len(episode) + 1, env.action_space.n)
    assert np.array_equal(episode.infos["action_mask"][-1], info["action_mask"])
    assert list(episode.infos["seat"]) == [info["seat"]] * (len(episode) + 1)
    if version:
        assert np.flatnonzero(episode.infos["illegal_action"]).tolist() == [1]
        assert list(episode.infos["cause"]) == [b""] * len(episode) + [info["cause"].encode()]


def test_version_0_still_gives_a_key_only_when_it_applies():
    env = xenogym.env("escape", **SMALL)
    (_, info), over = env.reset(seed=0), False
    while not over:
        assert set(info) == {"action_mask", "seat"}
        _, _, over, _, info = env.step(info["action_mask"].argmax())
    assert set(pickle.loads(pickle.dumps(info))) == {"action_mask", "seat", "cause", "is_success"}


@pytest.mark.parametrize("name", GAMES)
def test_an_unseeded_game_is_dealt_again_by_np_random_seed(name):
    env_id = ENTRIES[name].env_ids()[-1]
    for env in (gymnasium.make(env_id), gymnasium.make_vec(env_id, 2)):
        env.action_space.seed(0)
        first = env.reset()
        action = env.action_space.sample(env.unwrapped.action_masks())
        steps = env.step(action), env.reset()
        assert data_equivalence(env.reset(seed=env.np_random_seed), first, exact=True)
        assert data_equivalence((env.step(action), env.reset()), steps, exact=True)


def test_a_generator_that_the_user_sets_fixes_the_first_game():
    envs = [xenogym.env("escape") for _ in range(3)]
    for env, seed in zip(envs, [1, 1, 2]):
        env.np_random = np.random.default_rng(seed)
        env.reset()
    assert envs[0].runner.seed == envs[1].runner.seed != envs[2].runner.seed


def test_every_adapter_folds_a_large_seed_and_refuses_a_negative_one():
    large = 2**127 + 5
    assert data_equivalence(*(xenogym.vec_env("xcom", 2, one).reset() for one in (large, 5)))
    assert data_equivalence(*(xenogym.parallel("xcom").reset(one) for one in (large, 5)))
    with pytest.raises(xenogym.InputError, match="a seed is a whole number"):
        xenogym.env("escape").reset(seed=-1)


def test_the_action_spaces_sample_with_the_masks_that_their_envs_give():
    env, batch = xenogym.env("escape"), gymnasium.make_vec(ESCAPE, 3)
    venv = xenogym.vec_env("escape", 1, seed=0)
    env.reset(seed=0), batch.reset(seed=0), venv.reset()
    for space, mask in [
        (env.action_space, env.action_masks()),
        (copy.deepcopy(env).action_space, env.action_masks()),
        (venv.action_space, venv.action_masks()[0]),
    ]:
        space.seed(0)
        assert {space.sample(mask) for _ in range(200)} == set(np.flatnonzero(mask))
    for masks in (batch.action_masks(), tuple(batch.action_masks().astype(np.int8))):
        assert batch.action_masks()[range(3), batch.action_space.sample(masks)].all()
    saved = pickle.dumps(env.action_space)
    assert b"xenogym" not in saved and pickle.loads(saved) == env.action_space


@pytest.mark.parametrize("observation", ["flat", "actions"])
def test_a_batch_truncates_as_gymnasiums_own_time_limit_does(observation):
    keywords = {"max_episode_steps": 5, "observation": observation, "cores": 3}
    ours, theirs = (
        gymnasium.make_vec("xenogym/Salvage-v0", 4, mode, **keywords)
        for mode in ("vector_entry_point", "sync")
    )
    ours.reset(seed=0), theirs.reset(seed=0), ours.action_space.seed(0)
    flags = set()
    for _ in range(60):
        actions = ours.action_space.sample(ours.action_masks())
        step = ours.step(actions)[:4]
        assert data_equivalence(step, theirs.step(actions)[:4], exact=True)
        flags |= set(zip(*step[2:]))
    assert len(flags) == 4


def test_the_vec_env_truncates_and_keeps_the_last_observation():
    venv, env = xenogym.vec_env("xcom", 1, seed=0, max_episode_steps=3), xenogym.env("xcom")
    venv.reset(), env.reset(seed=0)
    for step in (1, 2, 3):
        action = env.action_masks().argmax()
        observations, rewards, dones, (info,) = venv.step(np.array([action]))
        last = env.step(action)[0]
        assert (rewards[0], dones[0]) == (0, step == 3)
    assert info["TimeLimit.truncated"] and info["episode"] == {"r": 0, "l": 3}
    assert np.array_equal([info["terminal_observation"], *observations], [last, env.reset()[0]])


def test_the_aec_env_truncates_after_max_cycles():
    aec, moves, cut = pettingzoo.make("aec", ESCAPE, max_cycles=5), 0, []
    aec.reset(seed=0)
    for name in aec.agent_iter():
        observation, reward, terminated, truncated, _ = aec.last()
        assert (reward, terminated) == (0, False)
        moves, cut = moves + (not truncated), cut + [name] * truncated
        aec.step(None if truncated else observation["action_mask"].argmax())
    assert moves == 5 * 4 and sorted(cut) == aec.possible_agents


@pytest.mark.parametrize("limit", [0, 2.5, "5", True])
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(xenogym.InputError, match="max_episode_steps should be a whole number"):
        gymnasium.make_vec(ESCAPE, 2, max_episode_steps=limit)
    with pytest.raises(xenogym.InputError, match="max_cycles should be a whole number"):
        xenogym.parallel("escape", max_cycles=limit)


def test_calls_out_of_order_get_pettingzoos_own_messages(caplog):
    aec, parallel = xenogym.aec("escape", **SMALL), xenogym.parallel("escape", **SMALL)
    for ask in (aec.last, lambda: aec.agents, lambda: aec.num_agents):
        with pytest.raises(AttributeError, match="cannot be accessed before reset"):
            ask()
    early = [lambda: aec.step(0), lambda: aec.observe("player_0"), aec.agent_iter, aec.render]
    for call in [*early, aec.state, parallel.state, lambda: parallel.step({})]:
        with pytest.raises(AssertionError, match=r"reset\(\) needs to be called before"):
            call()
    aec.reset(seed=0)
    for _ in aec.agent_iter():
        observation, _, over, _, _ = aec.last()
        aec.step(None if over else observation["action_mask"].argmax())
    aec.step(None)
    assert "step() called after all agents are terminated" in caplog.text
    with pytest.raises(gymnasium.error.ResetNeeded):
        aec.last()


def test_reset_never_ignores_an_option_in_silence():
    game = xenogym.load("escape")
    envs = [xenogym.env(game), gymnasium.make_vec(ESCAPE, 2), xenogym.aec(game)]
    resets = [env.reset for env in [*envs, xenogym.parallel(game)]]
    for reset in [*resets, xenogym.vec_env(game, 2).set_options]:
        for key, value in {"state": game.new_state(0), "players": 6, "scenario": "arena"}.items():
            with pytest.raises(xenogym.InputError, match=f"does not take the option '{key}'"):
                reset(options={key: value})
        with pytest.warns(UserWarning, match="ignores the option 'my_wrappers'"):
            reset(options={"my_wrappers": 1})
