"""Running tasks on a Ray cluster, whose nodes need only the same release of xenogym."""

import logging
import os
import socket
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from xenogym.envs.core import InputError
from xenogym.envs.errors import quoted
from xenogym.envs.files.text import reason
from xenogym.evaluate.executors.base import TASKS_AHEAD, Executor, WorkerDied
from xenogym.evaluate.executors.payloads import Payload, PickledPayload, Task, run_pickled
from xenogym.evaluate.executors.user_code import install_modules, own_modules

CONNECT_SECONDS = 5
RETRIES = 3

_installed: set[str] = set()


class RayCluster(Executor):
    """Ray itself runs a task again if its worker or its node dies."""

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
        self._remote = ray.remote(num_cpus=1, max_retries=RETRIES)(_run_with_modules)
        self._modules = Payload(own_modules())
        self._stored: WeakKeyDictionary[Payload, Any] = WeakKeyDictionary()
        self._running: deque[Any] = deque()

    def _reference(self, payload: Payload) -> Any:
        if payload not in self._stored:
            self._stored[payload] = self._ray.put(payload.pickled)
        return self._stored[payload]

    def _submit(self, task: Task) -> Any:
        payloads = self._reference(self._modules), self._reference(task.payload)
        return self._remote.remote(*payloads, task.function, task.argument)

    def map(self, tasks: Iterable[Task]) -> Iterator[Any]:
        waiting, running = iter(tasks), self._running
        ahead = TASKS_AHEAD * max(int(self._ray.cluster_resources().get("CPU", 1)), 1)
        running.extend(map(self._submit, islice(waiting, ahead)))
        while running:
            result = self._result(running[0])
            running.popleft()
            yield result
            running.extend(map(self._submit, islice(waiting, 1)))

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
        for reference in self._running:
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
) -> Any:
    if modules.digest not in _installed:
        run_pickled(lambda sources, _: install_modules(sources), modules, None)
        _installed.add(modules.digest)
    return run_pickled(function, pickled, argument)
