"""The files that an agent's parameters name, such as `w.txt` in `my:Agent(path=w.txt)`."""

import hashlib
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path

from xenogym.agents.catalogue import BUILT_ON_OTHERS, HELPERS
from xenogym.agents.spec import parse_spec
from xenogym.envs.errors import plain_name
from xenogym.envs.files.paths import leaves
from xenogym.envs.files.text import exists, locate

MOST_IN_A_FOLDER = 10_000


def named_files_digest(spec: str) -> str:
    """It is empty for an agent that names none, so the keys of its stored results do not change."""
    found = [_describe(path) for path in _named_paths(spec)]
    return hashlib.sha256(repr(found).encode()).hexdigest() if found else ""


def _named_paths(spec: str) -> Iterator[Path]:
    written = parse_spec(spec)
    for key, given in written.parameters.items():
        # A value such as "/" or "." is likelier to be a separator than a folder.
        texts = [one for _, one in leaves(given) if isinstance(one, str) and re.search(r"\w", one)]
        if plain_name(written.name) not in BUILT_ON_OTHERS:
            yield from filter(exists, map(locate, texts))
        elif plain_name(key) in HELPERS:
            yield from (path for text in texts for path in _named_paths(text))


def _describe(path: Path) -> object:
    """A folder may hold many gigabytes, so its files are told by their sizes and their times."""
    if not path.is_dir():
        return _content_digest(path.resolve(), _stamp(path)) if path.is_file() else None
    inside = (Path(folder, name) for folder, _, names in os.walk(path) for name in names)
    files = sorted(filter(Path.is_file, islice(inside, MOST_IN_A_FOLDER)))
    return [(file.relative_to(path).as_posix(), _stamp(file)) for file in files]


def _stamp(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(64)
def _content_digest(path: Path, stamp: tuple[int, int, int]) -> str:
    """A study asks again for each variant. `stamp` tells the cache that the file has changed."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""  # The agent cannot read it either.
