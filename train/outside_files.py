"""What a run depends on that its folder has no copy of: the user's code, and the files it reads."""

import ast
import hashlib
import importlib.util
import pickletools
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from xenogym.agents.spec import CLASS_PATH
from xenogym.envs.registry import game_type
from xenogym.evaluate.executors.user_code import own_source
from xenogym.evaluate.studies.named_files import named_files_digest
from xenogym.train.agent_objects import pickle_of
from xenogym.train.config import Config


def outside_digests(config: Config) -> list[str]:
    """A digest of each such module, and then of the files that each of the user's agents names."""
    named = [config.teammate, config.evaluation.opponent]
    named += [name for one in config.stages for name in (one.teacher, *one.weighted_opponents)]
    agents = [name for name in dict.fromkeys(named) if name and CLASS_PATH.search(name)]
    modules = [name.partition(":")[0] for name in re.findall(CLASS_PATH, config.model_dump_json())]
    modules += [name for path in filter(None, map(pickle_of, agents)) for name in _texts_in(path)]
    sources = _with_their_imports([*modules, game_type(config.game).__module__])
    files = [named_files_digest(name) for name in agents if not pickle_of(name)]
    digests = [hashlib.sha256(sources[name].read_bytes()).hexdigest() for name in sorted(sources)]
    return [*digests, *filter(None, files)]


def _texts_in(pickle: str) -> set[str]:
    """Among them is each module that the pickle imports."""
    operations = pickletools.genops(Path(pickle).read_bytes())
    return {argument for _, argument, _ in operations if isinstance(argument, str)}


def _with_their_imports(modules: list[str]) -> dict[str, Path]:
    """The files of those that are the user's own, and of the user's that they import in turn."""
    waiting = [(name, own_source(name)) for name in modules]
    found: dict[str, Path] = {}
    while waiting:
        name, path = waiting.pop()
        if path is not None and name not in found:
            found[name] = path
            package = name if path.name == "__init__.py" else name.rpartition(".")[0]
            root = (path.parent / "/".join(".." for part in package.split(".") if part)).resolve()
            waiting += [
                (one, own_source(one) or _file(root, one)) for one in _imports(path, package)
            ]
    return found


def _file(root: Path, module: str) -> Path | None:
    """An import inside a function may not have run yet."""
    stem = root.joinpath(*module.split("."))
    return next(filter(Path.is_file, [stem / "__init__.py", stem.with_suffix(".py")]), None)


def _imports(path: Path, package: str) -> Iterator[str]:
    """Each name that may be a module which this file imports."""
    with suppress(SyntaxError, ImportError):  # The file may be in the middle of an edit.
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
