"""Packing what a job needs, for a process or a machine that has only xenogym."""

import hashlib
import pickle
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from xenogym.envs.adapters.workers import pickled_for_worker
from xenogym.envs.build import VERSION
from xenogym.envs.core import InputError

KEPT_OPEN = 4

_opened: dict[str, Any] = {}


class PickledPayload(NamedTuple):
    digest: str
    data: bytes
    version: str = VERSION


class Payload:
    """What many tasks share. A pickled game holds its maps, and a pickled bot its weights."""

    def __init__(self, content: Any) -> None:
        self.content = content

    @cached_property
    def pickled(self) -> PickledPayload:
        data = pickled_for_worker(self.content)
        return PickledPayload(hashlib.sha256(data).hexdigest(), data)


class Needs(NamedTuple):
    """What a task keeps busy, which a cluster must set aside for it."""

    cpus: int = 1
    gpus: int = 0


class Task(NamedTuple):
    """A call of `function(payload.content, argument)`."""

    function: Callable[[Any, Any], Any]
    payload: Payload
    argument: Any = None
    needs: Needs = Needs()


def run_pickled(function: Callable[[Any, Any], Any], pickled: PickledPayload, argument: Any) -> Any:
    """Run a task in a worker. Each payload is unpickled only once, since a game is slow to load."""
    if pickled.version != VERSION:
        raise InputError(f"a worker has xenogym {VERSION}, but this job needs {pickled.version}")
    if pickled.digest not in _opened:
        if len(_opened) == KEPT_OPEN:
            del _opened[next(iter(_opened))]
        _opened[pickled.digest] = pickle.loads(pickled.data)
    return function(_opened[pickled.digest], argument)
