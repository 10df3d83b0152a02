"""Old rules and old observations, which stay beside the newest."""

import pickle
from typing import Annotated

import gymnasium
import numpy as np
import pettingzoo
import pytest
from salvage import CONTEXT, FEATURES, Salvage, SalvageOptions, SalvageState

import xenogym
from xenogym import DataFile, FileKind, InputError, Layout, ObservationWriter, shipped
from xenogym.evaluate import Playback, Recorder
from xenogym.evaluate.usage import Usage
from xenogym.testing.blind_spots import blind_spots

VERSIONED = [name for name in xenogym.games() if xenogym.load(name).observation_version]


def test_a_writer_skips_the_pieces_of_later_versions():
    first, second = Layout(), Layout()
    ammo, doors = first.add("ammo", "", high=9), second.add("doors", "")
    smoke = first.next_version().add("smoke", "", columns=("here", "there"))
    written = []
    for version in (0, 1):
        writer = ObservationWriter(first.followed_by(second).at_version(version).size, version)
        writer.count(ammo, 7)
        writer.flag(smoke.column("there"))
        writer.add_one(smoke.column("there"))
        writer.paste(smoke, b"\1")
        writer.next_row(first)
        writer.flag(doors)
        written.append(list(writer.data))
    assert written == [[7, 1], [7, 1, 1, 1]]
    with pytest.raises(ValueError, match="next version"):
        first.add("late", "")


@pytest.mark.parametrize("name", VERSIONED)
def test_each_id_observes_its_own_version(name):
    game = xenogym.load(name)
    for version in (0, 1):
        env_id, size = f"{game.env_id[:-1]}{version}", game.layout.at_version(version).size
        env = gymnasium.make(env_id, disable_env_checker=True)
        observation, _ = env.reset(seed=1)
        assert np.array_equal(observation, env.unwrapped.view().observe(version))
        assert env.observation_space.shape == observation.shape == (size,)
        aec = pettingzoo.make("aec", env_id)
        aec.reset(seed=1)
        assert aec.last()[0]["observation"].shape == (size,)
        rows = xenogym.env(game, observation="actions", version=version).reset(seed=1)[0]
        assert rows["features"].shape[1] == game.features.at_version(version).size


@pytest.mark.parametrize("name", VERSIONED)
def test_a_function_is_given_the_version_that_it_asks_for(name):
    game, sizes = xenogym.load(name), []

    def policy(observation, mask):
        sizes.append(len(observation))
        return mask.argmax()

    state = game.new_state(0)
    while len(state.legal_actions()) == 1:
        state.apply(state.legal_actions()[0])
    for keywords in ({}, {"version": 1}):
        xenogym.agent(policy, game, **keywords).act(state.view(state.seat))
    assert sizes == [game.layout.size, game.layout.at_version(1).size]


@pytest.mark.parametrize("version", [2, -1, "1", True, 0.5])
def test_an_unknown_version_of_the_observation_is_refused(version):
    for make in (xenogym.env, xenogym.aec):
        with pytest.raises(InputError, match="version: xcom has 0, 1, and not"):
            make("xcom", version=version)


class Revised(Salvage):
    rules_version = 3
    old_rules_versions = (1, 2)


def test_a_game_keeps_its_old_rules_through_pickles_and_replays(monkeypatch):
    monkeypatch.setattr("xenogym.evaluate.replays.files.game_type", lambda name: Revised)
    old = pickle.loads(pickle.dumps(Revised.load(rules_version=1)))
    replay = Recorder(old, 0).replay()
    assert (old.rules_version, Revised.load().rules_version) == (1, 3)
    assert Playback(replay).game.rules_version == 1
    assert Playback(replay.model_copy(update={"rules_version": 0})).game.rules_version == 3
    with pytest.raises(InputError, match="no version 4"):
        Revised.load(rules_version=4)


def test_old_rules_read_a_shipped_file_as_it_was(tmp_path):
    (tmp_path / "until_rules_2").mkdir()
    (tmp_path / "until_rules_2" / "base.txt").write_text("old")
    (tmp_path / "base.txt").write_text("new")
    kind = FileKind(tmp_path, "*.txt", lambda path: path.read_text())

    class WithFile(SalvageOptions):
        cards: Annotated[DataFile[str], kind] = shipped("base")

    game = type("Filed", (Revised,), {"options_type": WithFile})
    read = [game.load(rules_version=version).options.cards.content for version in (1, 2, 3)]
    assert read == ["old", "old", "new"]


class Alarmed(SalvageState):
    """The board tells of an alarm, and the observation does so only if the game is `heard`."""

    def __init__(self, game, rng):
        super().__init__(game, rng)
        self.alarm = False

    def _apply(self, action):
        super()._apply(action)
        self.alarm = not self.alarm

    def _board_text(self, seat):
        return super()._board_text(seat) + " Alarm!" * self.alarm

    def _write_context(self, seat, writer):
        super()._write_context(seat, writer)
        writer.flag(self.game.context.at_version(1).piece("alarm"), self.alarm and self.game.heard)

    def _action_kinds(self, action):
        return ["drill" if action == 0 else "torch"]


class Alarm(Salvage):
    context, features = CONTEXT.followed_by(Layout()), FEATURES
    context.next_version().add("alarm", "")
    observation_version, heard = 1, False

    def _new_state(self, rng):
        return Alarmed(self, rng)

    def action_kinds(self):
        return ["drill", "torch", "saw"]


def test_the_suite_finds_what_is_shown_and_not_observed(monkeypatch):
    assert ("alarm", "marines") in blind_spots(Alarm.load(), 0)
    with pytest.raises(AssertionError, match=r"neither observed nor in game\.unobserved: alarm"):
        xenogym.testing.check(Alarm.load(), only="observations")
    monkeypatch.setattr(Alarm, "unobserved", {"alarm": "It does nothing.", "tools_used": "Old."})
    assert xenogym.testing.check(Alarm.load(), only=["observations", "engine"])
    monkeypatch.setattr(Alarm, "heard", True)
    assert ("alarm", "marines") not in blind_spots(Alarm.load(), 0)


def test_usage_counts_what_is_offered_and_what_is_taken():
    game, usage = Alarm.load(options={"cores": 6}), Usage()
    usage.play(game, {"marines": xenogym.agent(lambda observation, mask: 0, game)}, 0)
    assert usage.offered == {"drill": 6, "torch": 6, "saw": 0} and usage.taken == {"drill": 6}
    assert usage.never_taken() == ["torch", "saw"]
