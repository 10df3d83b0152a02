"""What the Ray executor asks for and survives, on a stand-in cluster with Ray's own errors."""

import os
import sys
from types import SimpleNamespace

import pytest
from ray import exceptions

from xenogym import InputError
from xenogym.envs.adapters.workers import DeadWorker
from xenogym.evaluate.executors import executor, ray_cluster
from xenogym.evaluate.executors.payloads import Needs, Payload, Task
from xenogym.train import load_config
from xenogym.train.packed_runs import pack

LOST = exceptions.ObjectLostError("0" * 56, None, "")
TASK = Task(lambda base, n: base + n, Payload(10), 1)


@pytest.fixture
def cluster(monkeypatch):
    """It runs each task in this process, after raising the errors that are in `failures`."""

    def get(call):
        if ray.failures:
            raise ray.failures.pop()
        function, arguments = call
        return function(*arguments)

    def remote(function):
        def options(**asked):
            ray.asked.append(asked)
            return SimpleNamespace(remote=lambda *arguments: (function, arguments))

        return SimpleNamespace(options=options)

    ray = SimpleNamespace(exceptions=exceptions, get=get, remote=lambda **_: remote)
    ray.failures, ray.asked, ray.stored, ray.resources = [], [], [], {"CPU": 4.0, "GPU": 1.0}
    ray.put = lambda value: ray.stored.append(value) or value
    ray.is_initialized, ray.cancel = lambda: True, lambda *_, **__: None
    ray.cluster_resources = lambda: ray.resources
    ray.nodes = lambda: [{"Alive": True, "Resources": ray.resources}]
    monkeypatch.setitem(sys.modules, "ray", ray)
    monkeypatch.setattr(ray_cluster, "own_modules", dict)
    monkeypatch.setattr(ray_cluster, "install_modules", lambda _: None)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0")
    return ray


def results(*tasks):
    with executor(1, "auto") as running:
        return list(running.map(tasks))


@pytest.mark.parametrize("error", [LOST, exceptions.LocalRayletDiedError()], ids=type)
def test_a_task_whose_data_is_lost_is_sent_again_and_then_given_up_in_one_line(cluster, error):
    cluster.failures = [error]
    assert results(TASK, TASK._replace(argument=2)) == [11, 12]
    assert cluster.stored.count(TASK.payload.pickled) == 2
    cluster.failures = [error] * 10
    with pytest.raises(DeadWorker, match=rf"the cluster failed \({type(error).__name__}\)") as end:
        results(TASK)
    assert "\n" not in str(end.value) and len(cluster.failures) == 6


def test_a_task_asks_for_what_it_uses_and_sees_no_other_gpu(cluster):
    look = Task(lambda *_: os.environ["CUDA_VISIBLE_DEVICES"], Payload(None))
    needs = pack(load_config("quickstart", ["device=cuda", "workers=8"])).needs
    assert needs == Needs(8, 1) and results(look._replace(needs=needs), look) == ["0", ""]
    assert cluster.asked == [{"num_cpus": 4, "num_gpus": 1}, {"num_cpus": 1, "num_gpus": 0}]
    del cluster.resources["GPU"]
    with pytest.raises(InputError, match="no node has a GPU"):
        results(look._replace(needs=needs))
