import copy
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import xenogym


def any_legal(masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(axis=1)


def children(parent):
    """The workers among a process's children, which also include resource trackers."""
    listed = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return [
        int(pid) for pid in listed if b"popen_loky" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")


@pytest.mark.parametrize("observation", ["actions", "raw"])
def test_any_number_of_workers_gives_the_same_steps(observation):
    def steps(workers):
        keywords = {"side": "aliens", "opponent": "trained", "observation": observation}
        with closing(xenogym.vec_env("escape", 7, seed=3, workers=workers, **keywords)) as env:
            rng, seen = np.random.default_rng(0), [env.reset()]
            seen += [env.step(any_legal(env.action_masks(), rng)) for _ in range(90)]
            return [*seen, env.env_method("view", indices=6)[0].text(), env.reset()]

    alone = steps(1)
    assert sum(step[2].sum() for step in alone[1:-2]) >= 4
    np.testing.assert_equal(steps(3), alone)


def test_gymnasium_makes_workers_and_they_need_no_import_of_the_game():
    def steps(workers):
        with closing(gymnasium.make_vec("xenogym/Salvage-v0", 5, workers=workers)) as env:
            rng, seen = np.random.default_rng(0), [env.reset(seed=1)]
            return seen + [env.step(any_legal(env.action_masks(), rng)) for _ in range(40)]

    assert data_equivalence(steps(2), steps(1), exact=True)


def test_a_refused_action_changes_no_game_in_any_worker():
    with closing(xenogym.vec_env("escape", 4, seed=0, workers=2, on_illegal="raise")) as env:
        env.reset()
        masks, texts = env.action_masks(), [view.text() for view in env.env_method("view")]
        actions = masks.argmax(axis=1)
        with pytest.raises(xenogym.IllegalAction, match="not legal for player"):
            env.step(np.array([*actions[:3], masks[3].argmin()]))
        assert [view.text() for view in env.env_method("view")] == texts
        assert np.array_equal(env.action_masks(), masks)
        with pytest.raises(TypeError, match="with workers cannot be copied"):
            copy.deepcopy(env)


def test_an_agents_error_comes_back_from_its_worker():
    here = os.getpid()

    class Broken:
        def act(self, view):
            if os.getpid() != here:
                raise KeyError("no plan")
            return view.legal_actions()[0]

    with closing(xenogym.vec_env("escape", 6, seed=0, workers=3, opponent=Broken())) as env:
        for _ in range(2):  # The second worker's unread reply must not answer the next call.
            with pytest.raises(KeyError, match="no plan") as caught:
                env.reset()
                env.step(env.action_masks().argmax(axis=1))
            assert "in act" in caught.value.__notes__[0]


@pytest.mark.parametrize("workers", [0, 5, 1.5, "two"])
def test_workers_must_be_no_more_than_the_games(workers):
    with pytest.raises(xenogym.InputError, match="workers should be from 1 to 4"):
        gymnasium.make_vec("xenogym/Salvage-v0", 4, workers=workers)


@on_linux
def test_a_dead_worker_is_named_and_closing_ends_the_rest():
    before = children(os.getpid())
    env = gymnasium.make_vec("xenogym/Salvage-v0", 6, workers=3)
    env.reset(seed=0)
    first, second = [pid for pid in children(os.getpid()) if pid not in before]
    os.kill(second, signal.SIGKILL)
    with pytest.raises(RuntimeError, match=r"played games 4 to 5 died \(Killed\)"):
        env.step(np.zeros(6, int))
    env.close()
    assert not is_running(first)


SCRIPT = """
import time, gymnasium, xenogym

def dawdle(observation, mask):
    print("thinking", flush=True)
    time.sleep(600)

env = gymnasium.make_vec("xenogym/Escape-v0", 3, workers=3, opponent=dawdle)
env.reset(seed=0)
env.step(env.action_masks().argmax(axis=1))
"""


@on_linux
def test_busy_workers_end_when_an_unguarded_script_is_killed(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    with subprocess.Popen(
        [sys.executable, tmp_path / "script.py"], stdout=subprocess.PIPE
    ) as script:
        assert script.stdout.read(len("thinking\n") * 3).count(b"thinking") == 3
        workers = children(script.pid)
        script.kill()
    deadline = time.monotonic() + 60
    while any(map(is_running, workers)) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert len(workers) == 2 and not any(map(is_running, workers))
