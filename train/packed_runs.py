"""A training run that needs nothing from the machine that asked for it."""

import hashlib
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from xenogym.agents import catalogue
from xenogym.agents.pretrained import shipped_bots
from xenogym.envs import registry
from xenogym.envs.build import VERSION
from xenogym.envs.core import Game
from xenogym.envs.files.text import exists
from xenogym.evaluate.executors.payloads import Needs
from xenogym.evaluate.executors.user_code import unpack_files
from xenogym.train.bundled_files import CONFIG, packed
from xenogym.train.config import Config
from xenogym.train.outside_files import outside_digests
from xenogym.train.rollouts.crew import count_workers
from xenogym.train.run_folder import RunFolder
from xenogym.train.runs import RunResult, resume, run


class PackedRun(NamedTuple):
    files: dict[str, bytes]
    game: type[Game]
    agents: dict[str, catalogue.Maker]
    outside: list[str]
    """Digests of the user's own code, and of the files that it is given."""
    needs: Needs

    def identity(self) -> list[Any]:
        """All that the result depends on: the files, the shipped bots and the user's own code."""
        shipped = [path.read_bytes() for path in shipped_bots(self.game.name).values()]
        contents = [*self.files.values(), *shipped]
        digests = [hashlib.sha256(data).hexdigest() for data in contents]
        return [VERSION, self.game.rules_version, *digests, *self.outside]


def pack(config: Config) -> PackedRun:
    """Several train side by side, so each has one worker unless its config names a number."""
    if config.workers == "auto":
        config = config.model_copy(update={"workers": 1})
    agents = catalogue.REGISTERED.get(config.game, {})
    needs = Needs(count_workers(config), int(config.device == "cuda"))
    game = registry.game_type(config.game)
    return PackedRun(packed(config), game, agents, outside_digests(config), needs)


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
