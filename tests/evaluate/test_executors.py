"""Worker processes."""

import multiprocessing
import operator
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import threadpoolctl

from xenogym.evaluate.executors import executor
from xenogym.evaluate.executors.payloads import Payload, Task

UNGUARDED = "import xenogym\nxenogym.evaluate.match('escape', games=1, workers=2)\n"
GUARDED = """
import xenogym
class Last:
    def act(self, view):
        return view.legal_actions()[-1]
if __name__ == "__main__":
    print(xenogym.evaluate.match("escape", Last(), games=3, workers=2).games)
"""
SLEEPER = """
import os, sys, time
def act(observation, mask):
    print(os.getpid(), file=sys.stderr, flush=True)
    time.sleep(600)
"""


def test_ctrl_c_is_left_to_the_parent_which_ends_the_busy_workers():
    before = set(multiprocessing.active_children())
    handler = Task(lambda *_: signal.getsignal(signal.SIGINT), Payload(None))
    endless = Task(lambda *_: time.sleep(10**6), Payload(None))
    with pytest.raises(KeyboardInterrupt), executor(2, None) as running:
        assert next(running.map([handler, endless, endless])) == signal.SIG_IGN
        workers = set(multiprocessing.active_children()) - before
        raise KeyboardInterrupt
    assert len(workers) == 2 and not any(worker.is_alive() for worker in workers)


def test_a_finished_job_gives_its_results_in_order_and_leaves_no_worker():
    before, payload = set(multiprocessing.active_children()), Payload(10)
    tasks = [Task(lambda base, n: (base + n, os.getpid()), payload, n) for n in range(20)]
    with executor(2, None) as running:
        sums, processes = zip(*running.map(tasks))
    assert sums == tuple(range(10, 30)) and os.getpid() not in processes
    assert set(multiprocessing.active_children()) <= before


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    ended = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
    assert ended.returncode == 1 and "the worker processes cannot start" in ended.stderr


def test_a_script_on_standard_input_can_use_workers():
    ended = subprocess.run([sys.executable, "-"], input=GUARDED, capture_output=True, text=True)
    assert ended.stdout == "3\n", ended.stderr


@pytest.mark.parametrize(
    ("command", "stop"), [("evaluate", signal.SIGKILL), ("benchmark", signal.SIGTERM)]
)
def test_no_process_outlives_a_command_that_is_killed(tmp_path, command, stop):
    Path(tmp_path, "sleeper.py").write_text(SLEEPER)
    flags = ["--marines", "sleeper:act", "--aliens", "random", "--workers", "2"]
    arguments = [sys.executable, "-m", "xenogym", command, "escape", *flags]
    with subprocess.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE) as process:
        assert int(process.stderr.readline()) != process.pid
        process.send_signal(stop)
        process.communicate(timeout=120)  # It ends once every process has let go of the pipe.
    assert process.returncode == -stop


def test_each_worker_keeps_to_one_thread(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    with executor(2, None) as running:
        task = Task(operator.call, Payload(lambda _: threadpoolctl.threadpool_info()))
        (pools,) = running.map([task])
    assert {pool["num_threads"] for pool in pools} == {1}
