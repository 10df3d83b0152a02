"""Agents that a config from Python gives as objects, such as a model that has just learnt.

Each is frozen in a pickle, and the config then names that file. So it reaches the workers, is
copied into the run folder, and is there when the run resumes, as a bot file is.
"""

import hashlib
import os
import pickle
import tempfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from xenogym.agents.bot_file import Bot
from xenogym.agents.catalogue import agent
from xenogym.agents.spec import parse_spec, write_spec
from xenogym.envs.adapters.workers import pickled_for_worker
from xenogym.envs.core import Agent, Game, InputError
from xenogym.envs.errors import plain_name, quoted
from xenogym.envs.files.text import read_bytes
from xenogym.evaluate.out_folder import write_file

# Run folders hold this name, so it must never change.
LOADER = "xenogym.train.agent_objects:load"
MAX_BYTES = 2_000_000_000
AGENT_KEYS = ("opponents", "opponent", "teacher", "teammate")
HOLDERS = ("stages", "evaluation")


def is_agent_object(value: Any) -> bool:
    methods = ("act", "predict", "__call__")
    return isinstance(value, Bot) or any(hasattr(value, name) for name in methods)


class AgentObjects:
    """The objects in one config. Each goes by a stand-in name until its game is known."""

    def __init__(self) -> None:
        self._objects: dict[str, Any] = {}
        self._frozen: dict[str, str] = {}

    def named(self, values: Any) -> Any:
        """The values of a config, or of a part of it, with text wherever an agent goes."""
        if isinstance(values, list | tuple):
            return [self.named(value) for value in values]
        if not isinstance(values, Mapping):
            return values
        ways = dict.fromkeys(AGENT_KEYS, self._names) | dict.fromkeys(HOLDERS, self.named)
        return {
            key: way(value) if (way := ways.get(plain_name(str(key)))) else value
            for key, value in values.items()
        }

    def _names(self, values: Any) -> Any:
        if isinstance(values, os.PathLike):
            return os.fspath(values)
        if is_agent_object(values):
            known = (name for name, one in self._objects.items() if one is values)
            name = next(known, f"<{type(values).__name__} {len(self._objects) + 1}>")
            self._objects[name] = values
            return name
        if isinstance(values, Mapping):
            return {self._names(key): weight for key, weight in values.items()}
        return list(map(self._names, values)) if isinstance(values, list | tuple) else values

    def spec(self, name: str, game: Game) -> str:
        """For a stand-in, the agent that loads its pickle. Any other name stays as it is."""
        if name in self._objects and name not in self._frozen:
            self._frozen[name] = _frozen(agent(self._objects[name], game))
        return self._frozen.get(name, name)


def _frozen(player: Agent) -> str:
    try:
        data = pickled_for_worker(player)
    except InputError as error:
        cause = f"agent {quoted(player.name)} cannot be kept in the run folder: {error.__cause__}"
        raise InputError(f"{cause}. Name it as module:Class instead") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"agent {quoted(player.name)} is over the limit of {MAX_BYTES:,} bytes")
    path = Path(_scratch().name, f"{hashlib.sha256(data).hexdigest()[:16]}.pickle")
    write_file(path, data)
    return write_spec(LOADER, {"path": str(path)})


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """It lasts as long as this process, as the objects themselves may."""
    return tempfile.TemporaryDirectory(prefix="xenogym-")


def load(path: str) -> Any:
    """Only a `module:name` leads here, which no replay, bot or web request can give."""
    return pickle.loads(read_bytes(Path(path), MAX_BYTES))


def pickle_of(spec: str) -> str | None:
    """The file of a frozen object, if this agent is one."""
    is_frozen = spec.startswith(f"{LOADER}(")
    return str(parse_spec(spec).parameters.get("path")) if is_frozen else None


def with_pickle_renamed(spec: str, rename: Callable[[str], str]) -> str:
    if (path := pickle_of(spec)) is None:
        return spec
    return write_spec(LOADER, parse_spec(spec).parameters | {"path": rename(path)})
