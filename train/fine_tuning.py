"""A bot for each variant of a difficulty study, so that a rule is judged by one who has adapted."""

import hashlib
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from xenogym.agents import catalogue
from xenogym.agents.bot_file import read_bot
from xenogym.agents.pretrained import shipped_bots
from xenogym.envs import registry
from xenogym.envs.core import Game, InputError
from xenogym.envs.files.text import exists, locate
from xenogym.envs.files.yaml_files import parse_value
from xenogym.evaluate.entrants import Entrant
from xenogym.evaluate.executors import WorkerDied
from xenogym.evaluate.grading import Variant
from xenogym.evaluate.out_folder import write_file
from xenogym.evaluate.shipping import Cargo, Task, unpack_files
from xenogym.evaluate.workshop import Workshop, describe_game, fingerprint
from xenogym.train.config import Config
from xenogym.train.config_files import check_config, load_config, read_config
from xenogym.train.copies import CONFIG, packed
from xenogym.train.recipes import adapted, best_response
from xenogym.train.runs import run

NAME = "fine-tuned"


class Lesson(NamedTuple):
    """A training run that needs nothing from the machine that asked for it."""

    files: dict[str, bytes]
    game: type[Game]
    agents: dict[str, catalogue.Maker]


class FineTuning:
    def __init__(
        self, config: Any, folder: Path | None, seed: int, variants: list[Variant]
    ) -> None:
        """`config` is a training config, or a number of steps."""
        self._variants = variants
        self._lessons = [
            _pack(_config_for(one, config, folder, seed), one.game) for one in variants
        ]
        self.keys = [_key(lesson, one) for lesson, one in zip(self._lessons, variants)]

    def run(self, workshop: Workshop) -> list[Entrant]:
        """Bots that an earlier try left in the output folder are not trained again."""
        with tempfile.TemporaryDirectory() as spare:
            paths = [Path(workshop.out or spare, "bots", f"{key}.bot") for key in self.keys]
            needed = {path: one for path, one in zip(paths, self._lessons) if not exists(path)}
            kept = len(paths) - len(needed)
            workshop.report("Fine-tuning", kept, len(paths))
            results = workshop.executor.map(Task(_learn, Cargo(one)) for one in needed.values())
            for done, (path, bot) in enumerate(zip(needed, results), kept + 1):
                if isinstance(bot, WorkerDied):
                    raise bot
                write_file(path, bot)
                workshop.report("Fine-tuning", done, len(paths))
            return [_entrant(path, one) for path, one in zip(paths, self._variants)]


def _entrant(path: Path, variant: Variant) -> Entrant:
    player = catalogue.agent(read_bot(path), variant.game, variant.side)
    player.name = NAME
    return Entrant(NAME, player)


def _config_for(variant: Variant, config: Any, folder: Path | None, seed: int) -> Config:
    opponent = variant.opponent.spec
    if not isinstance(opponent, str | None):
        raise InputError("fine-tuning needs an opponent given as a name, a path or module:Class")
    steps = (
        parse_value(config) if isinstance(config, str) and not exists(locate(config)) else config
    )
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


def _pack(config: Config, game: Game) -> Lesson:
    return Lesson(packed(config), type(game), catalogue.REGISTERED.get(game.name, {}))


def _key(lesson: Lesson, variant: Variant) -> str:
    shipped = [path.read_bytes() for path in shipped_bots(variant.game.name).values()]
    digests = [hashlib.sha256(data).hexdigest() for data in [*lesson.files.values(), *shipped]]
    opponent = variant.opponent.agent
    return fingerprint([digests, describe_game(variant.game), opponent and opponent.details()])


def _learn(lesson: Lesson, _: None) -> bytes:
    if lesson.game.name not in registry.games():
        registry.add(lesson.game)
        catalogue.REGISTERED[lesson.game.name] = lesson.agents
    with tempfile.TemporaryDirectory() as name:
        unpack_files(lesson.files, Path(name))
        return run(Path(name, CONFIG), Path(name, "run")).best_bot.read_bytes()
