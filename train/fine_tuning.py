"""A bot for each variant of a difficulty study, so that a rule is judged by one who has adapted."""

import logging
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from xenogym.agents import catalogue
from xenogym.agents.bot_file import read_bot
from xenogym.agents.libraries import TRAINER, require
from xenogym.envs.core import InputError
from xenogym.envs.files.counts import check_count
from xenogym.envs.files.text import exists, locate
from xenogym.envs.files.yaml_files import parse_value
from xenogym.evaluate.executors import WorkerDied
from xenogym.evaluate.executors.payloads import Payload, Task
from xenogym.evaluate.findings import Variant
from xenogym.evaluate.out_folder import BOTS, write_file
from xenogym.evaluate.participants import Participant
from xenogym.evaluate.studies.match_runner import MatchRunner, describe_game, fingerprint
from xenogym.train.config import Config
from xenogym.train.config_files import check_config, load_config, read_config
from xenogym.train.packed_runs import PackedRun, pack, train_packed
from xenogym.train.recipes import adapted, best_response

NAME = "fine-tuned"

logger = logging.getLogger("xenogym")


class FineTuning:
    def __init__(
        self, config: Any, folder: Path | None, seed: int, variants: list[Variant]
    ) -> None:
        """`config` is a training config, or a number of steps."""
        require("training", TRAINER)
        self._variants = variants
        self._runs = [pack(_config_for(variant, config, folder, seed)) for variant in variants]
        self.keys = [_key(packed_run, variant) for packed_run, variant in zip(self._runs, variants)]

    def run(self, match_runner: MatchRunner) -> list[Participant]:
        """Bots that an earlier try left in the output folder are not trained again."""
        with tempfile.TemporaryDirectory() as spare:
            paths = [Path(match_runner.out or spare, BOTS, f"{key}.bot") for key in self.keys]
            needed = {
                path: packed_run for path, packed_run in zip(paths, self._runs) if not exists(path)
            }
            kept = len(paths) - len(needed)
            if stored := sum(map(exists, paths)):
                logger.warning("Reused %d of %d bots from %s.", stored, len(paths), paths[0].parent)
            match_runner.report("Fine-tuning", kept, len(paths))
            results = match_runner.executor.map(
                Task(_learn, Payload(one), needs=one.needs) for one in needed.values()
            )
            for done, (path, bot) in enumerate(zip(needed, results), kept + 1):
                if isinstance(bot, WorkerDied):
                    raise bot
                write_file(path, bot)
                match_runner.report("Fine-tuning", done, len(paths))
            return [_participant(path, variant) for path, variant in zip(paths, self._variants)]


def _participant(path: Path, variant: Variant) -> Participant:
    player = catalogue.agent(read_bot(path), variant.game, variant.side)
    player.name = NAME
    return Participant(NAME, player)


def _config_for(variant: Variant, config: Any, folder: Path | None, seed: int) -> Config:
    opponent = variant.opponent.spec
    steps = (
        parse_value(config) if isinstance(config, str) and not exists(locate(config)) else config
    )
    check_count(steps)
    if isinstance(steps, int | float) and not isinstance(steps, bool):
        if not 1 <= steps < 1e13:
            raise InputError(f"give a config, or a number of steps from 1 up (got {steps})")
        recipe = best_response(variant.game, variant.side, opponent, int(steps))
        return load_config(recipe | {"seed": seed})
    if not isinstance(config, str | Path | Mapping | Config):
        raise InputError(f"give a config or a number of steps (got {config!r})")
    beside = isinstance(config, str) and folder is not None and exists(folder / config)
    values, source = read_config(locate(str(config), folder) if beside else config)
    changed = adapted(values, variant.game, variant.side, opponent)
    return check_config({"seed": seed} | changed, source)


def _key(packed_run: PackedRun, variant: Variant) -> str:
    opponent = variant.opponent.agent
    game = describe_game(variant.game)
    return fingerprint([packed_run.identity(), game, opponent and opponent.details()])


def _learn(packed_run: PackedRun, _: None) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        return train_packed(packed_run, Path(name)).best_bot.read_bytes()
