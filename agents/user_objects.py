"""Finding what a user names as `module:name`."""

import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from xenogym.envs.errors import InputError, quoted


def import_object(path: str) -> Any:
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # a console script does not look there by itself
    return pkgutil.resolve_name(path)


@contextmanager
def blaming(role: str, path: str) -> Iterator[None]:
    """Turn whatever the user's code raises into one message that names it."""
    try:
        yield
    except Exception as error:
        raise InputError(f"{role} {quoted(path)}: {type(error).__name__}: {error}") from error
