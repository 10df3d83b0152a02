"""Models of stable-baselines3 as agents."""

import copy
import json
import pickle
import shutil
import threading
import zipfile
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import torch
from sb3_contrib import ARS, QRDQN, TRPO, MaskablePPO, RecurrentPPO
from stable_baselines3 import A2C, DQN, PPO
from stable_baselines3.common.vec_env import VecNormalize

import xenogym
from xenogym.agents.catalogue import anchor
from xenogym.evaluate import match
from xenogym.web.allowlist import Allowlist

pytestmark = pytest.mark.filterwarnings("ignore:action .* was not legal")

SMALL = {"scenario": "beginner", "zone": "hooke", "players": 2, "rounds": 12}
FLAGS = ["--scenario", "beginner", "-o", "zone=hooke", "-o", "players=2", "-o", "rounds=12"]
GAME = xenogym.load("escape", **SMALL)
ON_POLICY = {"n_steps": 8, "batch_size": 16}
OFF_POLICY = {"buffer_size": 64, "learning_starts": 8}
SETTINGS = {
    MaskablePPO: ON_POLICY | {"n_epochs": 1},
    PPO: ON_POLICY | {"n_epochs": 1},
    RecurrentPPO: ON_POLICY | {"n_epochs": 1},
    TRPO: ON_POLICY,
    A2C: {},
    DQN: OFF_POLICY,
    QRDQN: OFF_POLICY,
    ARS: {"n_delta": 2, "zero_policy": False},
}
SIZES = {RecurrentPPO: {"lstm_hidden_size": 8}, QRDQN: {"n_quantiles": 3}}


def trained(algorithm=MaskablePPO, game=GAME, normalise=None, side="aliens", **keywords):
    venv = xenogym.vec_env(game, 1 if algorithm is ARS else 2, seed=0, side=side, **keywords)
    venv = venv if normalise is None else VecNormalize(venv, **normalise)
    is_dict = isinstance(venv.observation_space, gymnasium.spaces.Dict)
    policy = ("MultiInput" if is_dict else "Mlp") + "Lstm" * (algorithm is RecurrentPPO) + "Policy"
    sizes = {"net_arch": [8], **SIZES.get(algorithm, {})}
    settings = SETTINGS[algorithm] | {"policy_kwargs": sizes, "seed": 0, "device": "cpu"}
    return algorithm(policy, venv, **settings).learn(32)


def moves(spec, game=GAME, side="aliens", **parameters):
    env, bot = xenogym.env(game, side=side), xenogym.agent(spec, game, side, **parameters)
    return [move for move, *_ in decisions(env, bot)]


def decisions(env, bot):
    """Each of the bot's moves in two games, with what the env showed, and whether it was first."""
    for seed in range(2):
        observation, info = env.reset(seed=seed)
        bot.reset(info["seat"], seed)
        for step in range(12):
            yield (move := bot.act(env.view())), observation, env.action_masks(), step == 0
            observation, _, over, _, _ = env.step(move)
            if over:
                break


def last_layer(policy):
    """The module whose output scores the actions, to watch what the model's own `predict` does."""
    name = next(name for name in ("q_net", "quantile_net", "action_net") if hasattr(policy, name))
    return getattr(policy, name)


@pytest.mark.parametrize("algorithm", SETTINGS, ids=lambda algorithm: algorithm.__name__)
def test_every_algorithm_plays_its_best_legal_move_in_memory_and_from_its_zip(algorithm, tmp_path):
    model, outputs, memory, played = trained(algorithm, normalise={}), [], None, []
    statistics = model.get_vec_normalize_env()
    hook = last_layer(model.policy).register_forward_hook(lambda *call: outputs.append(call[2]))
    env, bot = xenogym.env(GAME, side="aliens"), xenogym.agent(model, GAME, greedy=True)
    for move, observation, mask, is_first in decisions(env, bot):
        assert bot.act(env.view()) == move
        seen = statistics.normalize_obs(observation)
        _, memory = model.predict(seen, None if is_first else memory)
        assert torch.allclose(outputs[-1], outputs[-2], atol=1e-5)
        scores = outputs[-1].reshape(-1, GAME.num_actions).mean(dim=0).numpy()
        assert mask[move] and scores[move] == pytest.approx(scores[mask].max(), abs=1e-5)
        played.append(move)
    hook.remove()
    model.save(tmp_path / "model.zip")
    statistics.save(tmp_path / "stats.pkl")
    saved = f"{tmp_path}/model.zip(greedy=true, vec_normalize={tmp_path}/stats.pkl)"
    assert moves(saved) == played
    for forgetful in (tmp_path / "model.zip", algorithm.load(tmp_path / "model.zip")):
        with pytest.raises(xenogym.InputError, match="trained under VecNormalize"):
            xenogym.agent(forgetful, GAME)


@pytest.mark.parametrize(
    ("name", "observation", "version", "normalise"),
    [
        ("escape", "dict", 0, {"norm_obs_keys": ["observation"]}),
        ("aliens1989", "raw", 0, {"clip_obs": 1.0}),
        ("glorious_day", "actions", 1, {}),
        ("alone", "flat", 1, {"epsilon": 0.1}),
        ("xcom", "dict", 1, {}),
    ],
)
def test_a_normalised_model_plays_as_in_its_own_env(name, observation, version, normalise):
    game = GAME if name == "escape" else xenogym.load(name)
    keywords = {"side": "marines", "observation": observation, "version": version}
    model = trained(game=game, normalise=normalise, **keywords)
    env, bot = xenogym.env(game, **keywords), xenogym.agent(model, game, greedy=True)
    played = []
    for move, seen, mask, _ in decisions(env, bot):
        seen = model.get_vec_normalize_env().normalize_obs(seen)
        assert move == model.predict(seen, action_masks=mask, deterministic=True)[0]
        played.append(move)
    assert played != moves(model, game, "marines", greedy=True, vec_normalize=False)


@pytest.mark.parametrize("algorithm", [PPO, DQN])
@pytest.mark.parametrize("normalise", [None, {"norm_obs": False}])
def test_a_model_that_saw_plain_observations_needs_no_statistics(algorithm, normalise, tmp_path):
    model = trained(algorithm, normalise=normalise)
    model.save(tmp_path / "model.zip")
    assert moves(tmp_path / "model.zip") == moves(model) == moves(model.policy)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder, model = tmp_path_factory.mktemp("my models"), trained(normalise={})
    model.save(folder / "model.zip")
    model.get_vec_normalize_env().save(folder / "stats.pkl")
    return folder, model


def test_a_model_that_is_loaded_onto_a_plain_env_still_asks_for_its_statistics(saved):
    folder, model = saved
    loaded = MaskablePPO.load(folder / "model.zip", xenogym.env(GAME, side="aliens"))
    with pytest.raises(xenogym.InputError, match="trained under VecNormalize"):
        xenogym.agent(loaded, GAME)
    statistics = pickle.loads((folder / "stats.pkl").read_bytes())
    bot = xenogym.agent(loaded, GAME, vec_normalize=statistics)
    assert moves(pickle.loads(pickle.dumps(bot))) == moves(model)
    assert bot.details() == xenogym.agent(model, GAME).details()
    assert bot.details() != xenogym.agent(model, GAME, vec_normalize=False).details()


def test_a_zip_plays_from_the_command_line_which_says_that_it_is_a_pickle(cli, saved, caplog):
    folder, model = saved
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    spec = "model.zip(vec_normalize=stats.pkl)"
    size = ["--games", 6, "--workers", 1, "--no-baselines", "--json"]
    status, out, said = cli("evaluate", "escape", *FLAGS, "--aliens", spec, *size)
    expected = match(GAME, None, model, games=6).to_dict()["aliens"]
    assert status == 0 and "model.zip is a pickle" in said + caplog.text
    assert json.loads(out)["aliens"] == expected | {"agent": expected["agent"] | {"name": spec}}


def test_a_study_or_a_config_finds_the_statistics_beside_itself(saved):
    folder, model = saved
    assert moves(anchor("model.zip(vec_normalize=stats.pkl)", "escape", folder)) == moves(model)


def test_files_that_are_not_what_they_should_be_are_named(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(saved[0], ".", dirs_exist_ok=True)
    Path("cut.zip").write_bytes(Path("model.zip").read_bytes()[:999])
    Path("cut.pkl").write_bytes(Path("stats.pkl").read_bytes()[:999])
    Path("list.pkl").write_bytes(pickle.dumps([]))
    zipfile.ZipFile("photos.zip", "w").close()
    VecNormalize(xenogym.vec_env("xcom", 1)).save("xcom.pkl")
    for spec, message in {
        "cut.zip": "cut.zip: not a zip archive",
        "photos.zip": "not a model that stable-baselines3 saved",
        "model.zip(vec_normalize=lost.pkl)": "lost.pkl: cannot read it",
        "model.zip(vec_normalize=cut.pkl)": "'cut.pkl': UnpicklingError",
        "model.zip(vec_normalize=list.pkl)": "should be a VecNormalize",
        "model.zip(vec_normalize=xcom.pkl)": r"statistics are for .*\(902,\)",
    }.items():
        with pytest.raises(xenogym.InputError, match=message):
            xenogym.agent(spec, GAME)


def test_only_a_zip_that_the_user_names_is_ever_unpickled(saved, tmp_path, monkeypatch, server):
    monkeypatch.chdir(tmp_path)
    loads = []
    monkeypatch.setattr("cloudpickle.loads", loads.append)
    for name in ("runs/model.zip", "runs/model.zip /best.bot", "runs/run.zip/best.bot", "a.bot"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(saved[0] / "model.zip", name)
    Path("link.bot").symlink_to("runs/model.zip")
    for spec in ("a.bot", anchor("link.bot", "escape", None), "adaptive(bot=runs/model.zip)"):
        with pytest.raises(xenogym.InputError, match="a zip archive, and not a bot"):
            xenogym.agent(spec, GAME, "aliens")
    lobby = Allowlist(runs=Path("runs"))
    assert not [name for name in lobby.agent_names(GAME, "aliens") if "zip" in name]
    assert len(lobby.broken_runs()) == 2
    for name in ("runs/model.zip", "search(guide=runs/model.zip)"):
        request = {"game": "escape", "people": [{"side": "marines"}], "agents": {"aliens": name}}
        assert "unknown agent" in server.http.post("/api/matches", json=request).text
    assert loads == []


def test_the_lobby_offers_a_zip_that_the_server_was_started_with(saved):
    spec = anchor("model.zip(vec_normalize=stats.pkl)", "escape", saved[0])
    assert spec in Allowlist([spec]).agent_names(GAME, "aliens")


def test_a_model_of_another_zone_is_told_both_sizes(saved):
    other = xenogym.load("escape")
    ours, theirs = (f"{game.layout.size:,} values" for game in (GAME, other))
    with pytest.raises(xenogym.InputError, match=f"reads {ours} .* gives {theirs} .flat, vers"):
        xenogym.agent(saved[1], other)
    with pytest.raises(xenogym.InputError, match=f"reads {ours}"):
        xenogym.agent(saved[1], GAME).act(other.new_state(0).view(0))


def test_a_model_for_continuous_actions_is_refused():
    with pytest.raises(xenogym.InputError, match="not discrete"):
        xenogym.agent(PPO("MlpPolicy", "Pendulum-v1", device="cpu"), GAME)


class Holder:
    def __init__(self, model):
        self.policy, self.model, self.asked = model.policy, model, []
        self.loss = torch.ones(1, requires_grad=True) * 2

    def act(self, view):
        self.asked.append(view.seat)
        mask = view.action_mask()
        return self.model.predict(view.observe(), deterministic=True, action_masks=mask)[0]


def test_an_object_that_holds_a_model_that_has_just_learnt_plays():
    holder = Holder(model := trained())
    with pytest.raises(RuntimeError, match="deepcopy"):
        copy.deepcopy(model)
    twin = xenogym.agent(holder, GAME).for_seat().player
    assert twin.model is model and twin.asked is not holder.asked and twin.loss == 2
    assert match(GAME, None, holder, games=2).games == 2 and holder.asked == []


@pytest.mark.parametrize("wrap", [Holder, lambda model: model])
def test_an_env_can_be_copied_while_its_opponent_is_a_model_that_has_just_learnt(wrap):
    env = xenogym.env(GAME, opponent=wrap(trained()))
    assert np.array_equal(copy.deepcopy(env).reset(seed=0)[0], env.reset(seed=0)[0])


class Locked:
    def __init__(self):
        self.lock, self.seats = threading.Lock(), set()

    def act(self, view):
        self.seats.add(view.seat)
        return view.legal_actions()[0]


def test_an_agent_that_cannot_be_copied_is_named_and_can_say_how():
    with pytest.raises(xenogym.InputError, match=r"agent Locked cannot be copied.*for_seat\(\)"):
        match(GAME, Locked(), games=1)
    shared = Locked()
    shared.for_seat = lambda: shared
    assert match(GAME, shared, games=6).games == 6 and shared.seats == {0, 1}
    shared.for_seat = lambda: None
    with pytest.raises(xenogym.InputError, match=r"for_seat\(\) gave None"):
        match(GAME, shared, games=1)
