"""`xenogym check`."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from xenogym.agents.bot_file import MAX_BOT_BYTES, read_bot
from xenogym.agents.networks import network_of
from xenogym.cli import flags, output
from xenogym.cli.replaying import play_back
from xenogym.envs import registry
from xenogym.envs.core import InputError
from xenogym.envs.files.data_files import FileKind
from xenogym.envs.files.reference import file_kind
from xenogym.envs.files.text import read_bytes, read_text
from xenogym.evaluate.replays.files import FORMAT, MAX_REPLAY_BYTES, read_replay
from xenogym.evaluate.studies.balance import Balancer
from xenogym.evaluate.studies.benchmark import plan_benchmark
from xenogym.evaluate.studies.difficulty import plan_difficulty
from xenogym.evaluate.studies.jobs import (
    BalanceJob,
    BenchmarkJob,
    DifficultyJob,
    Job,
    SensitivityJob,
    read_job,
)
from xenogym.evaluate.studies.sensitivity import Nudger
from xenogym.evaluate.studies.variant_loader import locating_errors

YAML_SUFFIXES = (".yaml", ".yml")
# Each kind of job, and what sets it up without playing
JOBS: dict[type[Job], Callable[..., object]] = {
    BenchmarkJob: plan_benchmark,
    DifficultyJob: plan_difficulty,
    BalanceJob: Balancer,
    SensitivityJob: Nudger,
}


class Reader(NamedTuple):
    keys: set[str]
    """The top-level keys that files of this kind use."""
    is_yaml: bool
    check: Callable[[Path], str]
    words: frozenset[str] = frozenset()
    """The keys at any depth, which tell apart two games' files of the same name."""


def check_command(
    file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: flags.Json = False
) -> None:
    is_bot = file.suffix.lower() == ".bot" or file.is_dir() or _is_safetensors(file)
    if is_bot:
        verdict = _check_bot(file)
    else:
        verdict = _check_replay(file) if _is_replay(file) else _likeliest_reader(file).check(file)
    if as_json:
        output.print_json({"file": str(file), "valid": True, "about": verdict})
    else:
        print(f"{file}: {verdict}")


def _check_bot(path: Path) -> str:
    bot = read_bot(path)
    header = bot.header
    try:
        game = registry.load(header.game)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    network_of(bot, game)
    return f"a valid bot for the {header.side} of {header.game}, after {header.steps:,} steps"


def _is_replay(path: Path) -> bool:
    return f'"{FORMAT}"' in read_text(path, MAX_REPLAY_BYTES)


def _check_replay(path: Path) -> str:
    replay = read_replay(path)
    verdict = f"a valid replay of {replay.game}, with {len(replay.moves):,} moves"
    difference = play_back(replay, path).difference
    return f"{verdict}. {difference}" if difference else verdict


def _check_config(path: Path) -> str:
    from xenogym.train import load_config

    config = load_config(path)
    return f"a valid config: {config.steps:,} steps for the {config.side} of {config.game}"


def _check_job(kind: type[Job], path: Path) -> str:
    job, origin = read_job(kind, path, {})
    with locating_errors(origin):
        JOBS[kind](job, origin)
    return f"a valid {kind.__name__.removesuffix('Job').lower()} job for {origin.game.name}"


def _check_data(game: str, option: str, kind: FileKind, path: Path) -> str:
    kind.read(path)
    return f"a valid file for the {option} option of {game}"


def _likeliest_reader(path: Path) -> Reader:
    """Tell a file's kind by its keys, so that a broken one gets the right kind of message."""
    from xenogym.train import Config

    if not read_text(path).strip():
        raise InputError(f"{path}: the file is empty")
    readers = [Reader(set(Config.model_fields), True, _check_config)]
    readers += [Reader(set(kind.model_fields), True, partial(_check_job, kind)) for kind in JOBS]
    for game in registry.games():
        for option, field in registry.game_type(game).options_type.model_fields.items():
            if kind := file_kind(field):
                examples = list(kind.shipped.values())
                keys = set().union(*map(_top_keys, examples))
                is_yaml = examples[0].suffix in YAML_SUFFIXES
                check = partial(_check_data, game, option, kind)
                readers.append(Reader(keys, is_yaml, check, _all_keys(*examples)))
    found, is_yaml = _top_keys(path), path.suffix.lower() in YAML_SUFFIXES
    if found >= {"game"} and not found & {"side", "stages"}:
        readers.append(readers.pop(0))  # a config must have a side, so a job is likelier
    words = frozenset() if "game" in found else _all_keys(path)
    return max(
        readers,
        key=lambda reader: (
            len(found & reader.keys),
            reader.is_yaml == is_yaml,
            len(words & reader.words),
        ),
    )


def _all_keys(*paths: Path) -> frozenset[str]:
    return frozenset(re.findall(r"(\w+) ?:", " ".join(read_text(path).lower() for path in paths)))


def _top_keys(path: Path) -> set[str]:
    """Of block style, flow style or JSON, without parsing a file that may be broken."""
    text = read_text(path).lower().lstrip()
    pattern = (
        r"""[{,]\s*["']?(\w+)["']? ?:""" if text.startswith("{") else r"""^["']?(\w+)["']? ?:"""
    )
    return set(re.findall(pattern, text, re.MULTILINE)) - {"version", "name"}


def _is_safetensors(path: Path) -> bool:
    return read_bytes(path, MAX_BOT_BYTES)[5:9] == b"\0\0\0{"
