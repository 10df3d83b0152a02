"""`xenogym dataset`."""

import json
import re
import shutil
import sys
from pathlib import Path

import clone_from_minari
import minari
import numpy as np
import pytest
from export_rig import GAMES

import xenogym
from xenogym.evaluate import Recorder, match, read_replay
from xenogym.exports import dataset_from_agent, dataset_from_replays

RELEASED = Path(__file__).parents[1] / "fixtures" / "format1"
FLAGS = ["dataset", "escape", "--side=aliens", "--out=sets"]


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Minari's own default is in the home folder, where nothing may be written."""
    monkeypatch.setenv("HOME", str(folder := tmp_path_factory.mktemp("home")))
    monkeypatch.delenv("MINARI_DATASETS_PATH", raising=False)
    yield
    assert list(folder.iterdir()) == []


def arrays_of(dataset):
    return [
        [one.observations, one.actions, one.rewards, one.terminations, one.truncations, one.infos]
        for one in dataset
    ]


@pytest.mark.parametrize("form", ["flat", "raw", "dict", "actions"])
def test_an_episode_is_what_the_recovered_env_gives(form, tmp_path):
    dataset = dataset_from_agent(
        "alone", "aliens", "trained_v1", tmp_path, opponent="novice", games=1, observation=form
    )
    [episode], env = dataset, dataset.recover_environment()
    assert env.observation_space == dataset.observation_space and len(episode) > 10
    steps = [env.reset(seed=xenogym.evaluate.matches.game_seed(0, 0))]
    steps += [env.step(action) for action in episode.actions]
    for number, (seen, *_, info) in enumerate(steps):
        stored = episode.observations
        is_dict = isinstance(stored, dict)
        np.testing.assert_equal(
            {key: stored[key][number] for key in stored} if is_dict else stored[number], seen
        )
        assert np.array_equal(episode.infos["action_mask"][number], info["action_mask"])
    endings = zip(episode.rewards, episode.terminations, episode.truncations)
    assert list(endings) == [step[1:4] for step in steps[1:]]


@pytest.mark.parametrize("name", GAMES)
def test_an_episode_holds_only_what_its_seat_knew(name, tmp_path):
    """It must be the same in worlds that the seat cannot tell from the one that was played."""
    replay = read_replay(RELEASED / f"{name}.json")
    playback = xenogym.evaluate.Playback(replay)
    dataset = dataset_from_replays(name, "marines", RELEASED / f"{name}.json", tmp_path)
    for episode, noted in zip(dataset, dataset.storage.get_episode_metadata(range(len(dataset)))):
        (seat,) = set(episode.infos["seat"].tolist())
        turns = [at for at, move in enumerate(replay.moves) if move.seat == seat]
        asked = [at for at in turns if len(playback.state(at).legal_actions()) > 1]
        assert episode.actions.tolist() == [replay.moves[at].action for at in asked]
        for step in range(0, len(asked), 7):
            world = playback.state(asked[step]).resample(seat, step)
            assert np.array_equal(episode.observations[step], world.observe(seat, 1))
            assert np.array_equal(episode.infos["action_mask"][step], world.action_mask())
        assert "seed" not in noted and set(episode.infos) == {"action_mask", "seat"}


def test_the_replays_of_a_match_give_the_dataset_of_its_agent(tmp_path):
    played = match("escape", "novice", "trained_v1", games=3, seed=4, record=tmp_path / "games")
    shutil.copy(RELEASED / "xcom.json", tmp_path / "games")
    replayed = dataset_from_replays("escape", "aliens", tmp_path / "games", tmp_path / "one")
    direct = dataset_from_agent(
        "escape", "aliens", "trained_v1", tmp_path / "two", opponent="novice", games=3, seed=4
    )
    np.testing.assert_equal(arrays_of(replayed), arrays_of(direct))
    returns = [episode.rewards.sum() for episode in direct]
    assert len(returns) == 6 and np.mean(returns) == pytest.approx(played.aliens.mean_return)


def test_in_a_free_for_all_only_the_agents_seat_is_kept(tmp_path):
    arena = {"scenario": "arena", "opponent": "novice", "games": 2}
    assert len(dataset_from_agent("escape", "aliens", "random", tmp_path, **arena)) == 2


def test_an_unfinished_game_is_cut_at_each_players_own_last_decision(tmp_path):
    recorder = Recorder(game := xenogym.load("escape"), seed=1)
    state, seen = recorder.state, {seat: [] for seat in range(4)}
    for number in range(31):
        if len(state.legal_actions()) > 1:
            seen[state.seat].append(state.action_mask())
        if number < 30:
            recorder.apply(xenogym.agent("scripted", game).act(state.view(state.seat)))
    humans = [seat for seat in seen if state.starting_side(seat) == "marines"]
    for seat in humans:
        names = ["person" if other == seat else "scripted" for other in seen]
        recorder.replay(names).save(tmp_path / "open.json")
        [episode] = dataset_from_replays(
            "escape", "marines", tmp_path, tmp_path / f"seat{seat}", player="Person"
        )
        assert np.array_equal(episode.infos["action_mask"], seen[seat])
        assert episode.truncations[-1] and not episode.terminations.any()
        assert not episode.rewards.any()


def test_minari_loads_what_the_command_writes_and_it_is_never_overwritten(cli, monkeypatch):
    flags = [*FLAGS, "--agent=scripted", "--games=2", "--id=mine/aliens-v3"]
    printed = json.loads(cli(*flags, "--json")[1])
    before = {path: path.read_bytes() for path in Path("sets").rglob("*.*")}
    status, _, err = cli(*flags, "--seed=1")
    assert status == 2 and "never overwritten" in err
    assert before == {path: path.read_bytes() for path in Path("sets").rglob("*.*")}
    monkeypatch.setenv("MINARI_DATASETS_PATH", "sets")
    dataset = minari.load_dataset("mine/aliens-v3")
    assert list(minari.list_local_datasets()) == ["mine/aliens-v3"]
    assert (printed["games"], printed["episodes"]) == (2, 4) == (2, dataset.total_episodes)
    assert printed["steps"] == sum(map(len, dataset))
    assert sum(map(len, before.values())) < sum(one.observations.nbytes for one in dataset) / 4


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "either --agent or --replays"),
        (["--agent=random", "--replays=games"], "either --agent or --replays"),
        (["--agent=random", "--player=person"], "--player goes only with --replays"),
        (["--replays=games", "--seed=0"], "--seed goes only with --agent"),
        (["--agent=random", "--id=../up-v0"], "a dataset's id is like"),
        (["--agent=random", "--id=bare"], "a dataset's id is like"),
        (["--agent=random", "--games=0"], "games"),
        (["--agent=random", "--observation=pixels"], "unknown observation"),
        (["--replays=nowhere"], "nowhere: cannot read it"),
        (["--replays=games", "--player=nobody"], "no game has a decision .* played by 'nobody'"),
        (["--replays=games", "--scenario=arena"], "no game has a decision"),
    ],
)
def test_bad_flags_are_refused(cli, flags, message):
    Path("games").mkdir()
    shutil.copy(RELEASED / "escape.json", "games")
    status, _, err = cli(*FLAGS, *flags)
    assert status == 2 and re.search(message, err)
    assert not Path("sets").exists()


def test_a_bad_replay_is_named_and_leaves_no_dataset(cli):
    match("escape", games=1, record="games")
    match("escape", games=1, players=8, record="larger")
    altered = json.loads(Path("games/game_00000.json").read_text()) | {"seed": 5}
    contents = {
        "another size": Path("larger/game_00000.json").read_text(),
        "no longer holds": json.dumps(altered),
        "is no replay": "{}",
    }
    for message, content in contents.items():
        Path("games/later.json").write_text(content)
        status, _, err = cli(*FLAGS, "--replays=games")
        assert status == 2 and "later.json" in err and message in err
        assert list(Path("sets").iterdir()) == []


def test_a_game_on_a_users_own_map_has_no_env_to_recover(tmp_path):
    zone = Path(__file__).parents[2] / "benchmarks" / "unseen_zone.txt"
    dataset = dataset_from_agent("escape", "aliens", "random", tmp_path, games=1, zone=zone)
    assert dataset.spec.env_spec is None and dataset.total_steps > 0


def test_minari_is_needed_and_jax_is_not(cli, monkeypatch):
    for module in ("jax", "jax.tree_util"):
        monkeypatch.setitem(sys.modules, module, None)
    status, out, _ = cli(*FLAGS, "--agent=random", "--games=1")
    assert status == 0 and "1 game, 2 episodes" in out
    monkeypatch.setitem(sys.modules, "minari", None)
    status, _, err = cli(*FLAGS, "--agent=random", "--id=other-v0")
    assert status == 2 and "[minari]" in err


def test_the_example_learns_to_escape(tmp_path):
    before, after = clone_from_minari.main(30, tmp_path, trials=40)
    assert before < 0.05 and after >= 0.2
