"""A training run that needs nothing from the machine that asked for it."""

import hashlib
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from xenogym.agents import catalogue
from xenogym.agents.pretrained import shipped_bots
from xenogym.agents.spec import CLASS_PATH
from xenogym.envs import registry
from xenogym.envs.build import VERSION
from xenogym.envs.core import Game
from xenogym.envs.files.text import exists
from xenogym.evaluate.executors.user_code import own_modules, unpack_files
from xenogym.train.bundled_files import CONFIG, packed
from xenogym.train.config import Config
from xenogym.train.run_folder import RunFolder
from xenogym.train.runs import RunResult, resume, run


class PackedRun(NamedTuple):
    files: dict[str, bytes]
    game: type[Game]
    agents: dict[str, catalogue.Maker]

    def identity(self) -> list[Any]:
        """All that the result depends on: the files, the shipped bots and the user's own code."""
        shipped = [path.read_bytes() for path in shipped_bots(self.game.name).values()]
        contents = [*self.files.values(), *shipped, *self._own_code()]
        digests = [hashlib.sha256(data).hexdigest() for data in contents]
        return [VERSION, self.game.rules_version, *digests]

    def _own_code(self) -> Iterator[bytes]:
        named = re.findall(CLASS_PATH, self.files[CONFIG].decode())
        modules = {name.partition(":")[0] for name in named} | {self.game.__module__}
        for path, source in sorted(own_modules().items()):
            if path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in modules:
                yield source


def pack(config: Config) -> PackedRun:
    """Several train side by side, so each has one worker unless its config names a number."""
    if config.workers == "auto":
        config = config.model_copy(update={"workers": 1})
    agents = catalogue.REGISTERED.get(config.game, {})
    return PackedRun(packed(config), registry.game_type(config.game), agents)


def train_packed(packed_run: PackedRun, out: Path) -> RunResult:
    """A run that has begun in `out` is carried on."""
    if packed_run.game.name not in registry.games():
        registry.add(packed_run.game)
        catalogue.REGISTERED[packed_run.game.name] = packed_run.agents
    folder = RunFolder(out)
    if exists(folder.checkpoint) or folder.is_just_created():
        return resume(out)
    with tempfile.TemporaryDirectory() as name:
        unpack_files(packed_run.files, Path(name))
        run(Path(name, CONFIG), out)
    return resume(out)  # Its config then names the folder's own copies of the files.
