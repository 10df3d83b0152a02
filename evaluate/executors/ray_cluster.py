"""Running tasks on a Ray cluster, whose nodes need only the same release of xenogym."""

import logging
import os
import socket
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from xenogym.envs.adapters.workers import DeadWorker
from xenogym.envs.core import InputError
from xenogym.envs.errors import quoted
from xenogym.envs.files.text import reason
from xenogym.evaluate.executors.base import TASKS_AHEAD, Executor, WorkerDied
from xenogym.evaluate.executors.payloads import Needs, Payload, PickledPayload, Task, run_pickled
from xenogym.evaluate.executors.user_code import install_modules, own_modules

CONNECT_SECONDS = 5
RETRIES = 3

_installed: set[str] = set()


class RayCluster(Executor):
    """Ray runs a task again if its worker or its node dies, and we do if its data is lost."""

    def __init__(self, address: str) -> None:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        try:
            import ray
        except ImportError:
            raise InputError("Ray is not installed: add the extra, as in '.[ray]'") from None
        self._ray = ray
        self._joined_here = not ray.is_initialized()
        if self._joined_here:
            _check_reachable(address)
            try:
                ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
            except (ConnectionError, RuntimeError, ValueError) as error:
                raise InputError(f"ray: cannot join {quoted(address)}: {error}") from None
        self._remote = ray.remote(max_retries=RETRIES)(_run_with_modules)
        self._modules = Payload(own_modules())
        self._stored: WeakKeyDictionary[Payload, Any] = WeakKeyDictionary()
        self._running: deque[tuple[Task, Any]] = deque()

    def _reference(self, payload: Payload) -> Any:
        if payload not in self._stored:
            self._stored[payload] = self._ray.put(payload.pickled)
        return self._stored[payload]

    def _submit(self, task: Task) -> Any:
        payloads = self._reference(self._modules), self._reference(task.payload)
        cpus, gpus = self._affordable(task.needs)
        remote = self._remote.options(num_cpus=cpus, num_gpus=gpus)
        return remote.remote(*payloads, task.function, task.argument, bool(gpus))

    def _affordable(self, needs: Needs) -> Needs:
        """Ray would wait for ever for a node that is large enough."""
        if needs == Needs():
            return needs
        nodes = [node["Resources"] for node in self._ray.nodes() if node["Alive"]]
        able = [int(node.get("CPU", 0)) for node in nodes if node.get("GPU", 0) >= needs.gpus]
        if not able:
            raise InputError("ray: the config asks for `device: cuda`, but no node has a GPU")
        return needs._replace(cpus=min(needs.cpus, max(*able, 1)))

    def map(self, tasks: Iterable[Task]) -> Iterator[Any]:
        try:
            yield from self._map(iter(tasks))
        except self._ray.exceptions.RayError as error:
            cause = next(iter(str(error).strip().splitlines()), "")
            raise DeadWorker(f"ray: the cluster failed ({type(error).__name__}): {cause}") from None

    def _map(self, waiting: Iterator[Task]) -> Iterator[Any]:
        running = self._running
        ahead = TASKS_AHEAD * max(int(self._ray.cluster_resources().get("CPU", 1)), 1)
        running.extend((task, self._submit(task)) for task in islice(waiting, ahead))
        while running:
            result = self._first_result()
            running.popleft()
            yield result
            running.extend((task, self._submit(task)) for task in islice(waiting, 1))

    def _first_result(self) -> Any:
        """Ray cannot make again what was `put`, so that is stored anew for each new try."""
        errors, (task, reference) = self._ray.exceptions, self._running[0]
        for _ in range(RETRIES):
            with suppress(errors.ObjectLostError, errors.LocalRayletDiedError):
                return self._result(reference)
            self._stored.clear()
            reference = self._submit(task)
            self._running[0] = task, reference
        return self._result(reference)

    def _result(self, reference: Any) -> Any:
        errors = self._ray.exceptions
        try:
            return self._ray.get(reference)
        except errors.RayTaskError as error:
            if isinstance(error.cause, ImportError):
                raise InputError(f"ray: a node lacks a module: {error.cause}") from None
            raise error.cause from error
        except (errors.WorkerCrashedError, errors.NodeDiedError, errors.OutOfMemoryError):
            return WorkerDied()

    def close(self) -> None:
        with suppress(self._ray.exceptions.RayError):  # The cluster may be gone.
            for _, reference in self._running:
                self._ray.cancel(reference, force=True)
        if self._joined_here:
            self._ray.shutdown()


def _check_reachable(address: str) -> None:
    """Ray would retry a wrong address for many minutes, and start a cluster for `local`."""
    if address == "auto":
        return
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if host is None or port is None:
        raise InputError(f"ray: an address is HOST:PORT or auto, not {quoted(address)}")
    try:
        socket.create_connection((host, port), CONNECT_SECONDS).close()
    except (OSError, UnicodeError) as error:
        raise InputError(f"ray: no cluster answers at {address}: {reason(error)}") from None


def _run_with_modules(
    modules: PickledPayload,
    pickled: PickledPayload,
    function: Callable[[Any, Any], Any],
    argument: Any,
    has_gpu: bool,
) -> Any:
    if not has_gpu:  # Ray leaves the node's GPUs in sight, though others have reserved them.
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
    if modules.digest not in _installed:
        run_pickled(lambda sources, _: install_modules(sources), modules, None)
        _installed.add(modules.digest)
    return run_pickled(function, pickled, argument)
