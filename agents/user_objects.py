"""Finding the code that a user names: as `module:name`, or in a pickle."""

import logging
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from xenogym.envs.errors import InputError, quoted
from xenogym.envs.files.text import read_bytes

MAX_PICKLE_BYTES = 500_000_000

logger = logging.getLogger("xenogym")


def import_object(path: str) -> Any:
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # a console script does not look there by itself
    return pkgutil.resolve_name(path)


def read_pickle_bytes(path: Path) -> bytes:
    """Never pass a path that a replay, a bot or a request gave: only one that the user named."""
    data = read_bytes(path, MAX_PICKLE_BYTES)
    _warn_once(path.resolve())
    return data


@cache
def _warn_once(path: Path) -> None:
    logger.warning("%s is a pickle, which can run any code. Name only files that you trust.", path)


@contextmanager
def blaming(role: str, path: str) -> Iterator[None]:
    """Turn whatever the user's code raises into one message that names it."""
    try:
        yield
    except Exception as error:
        raise InputError(f"{role} {quoted(path)}: {type(error).__name__}: {error}") from error
