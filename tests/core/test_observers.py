import pickle

import numpy as np
import pytest

import xenogym
from xenogym import Layout, Log
from xenogym.envs.core.engine.scaling import scale


def test_an_observer_reuses_one_read_only_array():
    game = xenogym.load("escape")
    state, observer = game.new_state(1), game.observer("flat")
    first = observer.write(state, 0)
    assert np.array_equal(first, state.observe(0)) and first.dtype == np.float32
    assert observer.write(state, 1) is first and np.array_equal(first, state.observe(1))
    with pytest.raises(ValueError, match="read-only"):
        first[0] = 1
    assert np.array_equal(observer.write_view(state.view(2)), state.observe(2))


def test_an_observer_takes_a_pickled_state_but_not_another_variants():
    game = xenogym.load("escape")
    state, observer = game.new_state(1), pickle.loads(pickle.dumps(game.observer()))
    assert np.array_equal(observer.write(pickle.loads(pickle.dumps(state)), 0), state.observe(0))
    with pytest.raises(xenogym.InputError, match="this observer is for"):
        observer.write(xenogym.load("escape", players=6).new_state(1), 0)
    with pytest.raises(IndexError, match="no seat 4"):
        observer.write(state, 4)
    with pytest.raises(xenogym.InputError, match="Did you mean 'raw'"):
        game.observer("rwa")


@pytest.mark.parametrize("runs", [[(0, 200)], [(3, 4), (10, 77), (77, 77), (100, 196)]])
def test_scaling_gives_numpys_quotients_whatever_has_changed(runs):
    rng, kept = np.random.default_rng(0), np.concatenate([np.arange(*run) for run in runs])
    highs, written = rng.integers(1, 256, len(kept), np.uint8), bytearray(200)
    last, floats = bytearray(len(kept)), bytearray(4 * len(kept))
    for changes in [0, 1, 1, 3, 200] * 20:
        for at in rng.integers(0, 200, changes):
            written[at] = rng.integers(0, 256)
        scale(written, np.array(runs, np.int32).tobytes(), highs.tobytes(), last, floats)
        assert floats == (np.array(written, np.float32)[kept] / highs).tobytes()


@pytest.mark.parametrize("run", [(0, 3), (0, 5), (6, 10), (3, 1)])
def test_scaling_refuses_runs_that_do_not_fit(run):
    with pytest.raises(ValueError):
        scale(bytearray(8), np.int32(run).tobytes(), b"\1" * 4, bytearray(4), bytearray(16))


def test_derived_pieces_columns_and_planes_are_left_out():
    layout = Layout()
    layout.add("round", "")
    layout.add_fraction("odds", "", (2,), derived=True)
    layout.add("squad", "", 9, (2,), columns=("wounds", "steps", "ammo"), derived=["steps"])
    layout.add("map", "", 3, (2,), planes=("path", "walls"), derived=["path"])
    facts, kept = layout.without_derived()
    assert [(piece.name, piece.shape) for piece in facts.pieces] == [
        ("round", (1,)),
        ("squad", (2, 2)),
        ("map", (1, 2)),
    ]
    assert kept.tolist() == [0, 3, 5, 6, 8, 11, 12]
    assert facts.read(kept, "squad.ammo").tolist() == [5, 8]
    with pytest.raises(ValueError, match="no column or plane 'paths'"):
        layout.add("more", "", planes=("path", "walls"), derived=["paths"])


@pytest.mark.parametrize("name", xenogym.games())
def test_every_adapter_gives_the_raw_observation(name):
    game = xenogym.load(name)
    observer = game.observer("raw")
    env = xenogym.env(game, observation="raw")
    observation, _ = env.reset(seed=4)
    assert observation in env.observation_space and observation.flags.writeable
    assert np.array_equal(observation, observer.write_view(env.view()))
    batch = xenogym.environments.batched_env(game, 2, observation="raw")
    assert np.array_equal(batch.reset(seed=3)[0][1], observation)
    aec = xenogym.aec(game, observation="raw")
    aec.reset(seed=4)
    assert aec.last()[0] in aec.observation_space(aec.agent_selection)
    seen = observer.write_view(aec.view(aec.agent_selection))
    assert np.array_equal(aec.last()[0]["observation"], seen)


def test_long_logs_that_branch_keep_their_own_entries():
    log, wanted, kept = Log(), [], []
    for entry in range(700):
        if entry % 170 == 0 or (entry % 61 == 60 and entry > 500):
            kept.append((log, wanted.copy()))
            log = log.clone()
        log.add(entry)
        wanted.append(entry)
    for old, entries in [*kept, (log, wanted)]:
        old.add("last")
        for start in (0, 100, 170, 339, old.size - 1, old.size):
            assert old.since(start) == [*entries, "last"][start:]
        assert [old.at(index) for index in range(old.size)] == [*entries, "last"]
        with pytest.raises(IndexError, match="no entry"):
            old.at(old.size)
