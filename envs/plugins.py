"""Importing the modules in which users register games of their own."""

import importlib
import sys
import warnings
from functools import cache
from pathlib import Path

from xenogym.envs.entries import ENTRIES
from xenogym.envs.errors import InputError, quoted
from xenogym.envs.files.text import exists, locate

ENTRY_POINTS = "xenogym.games"


@cache
def load_installed() -> None:
    """A package that is broken must not take the other games with it."""
    from importlib.metadata import entry_points  # slow to import

    for point in entry_points(group=ENTRY_POINTS):
        try:
            point.load()
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            warnings.warn(f"the plugin {point.name!r} was left out: {cause}", stacklevel=2)


def load_plugin(given: str) -> None:
    """A file is imported by its name, from its folder, so that workers can import it too."""
    path = locate(given)
    is_file = path.suffix.lower() == ".py" or len(path.parts) > 1
    if is_file and not exists(path):
        raise InputError(f"plugin {path}: there is no such file")
    name, folder = (path.stem, path.resolve().parent) if is_file else (given.strip(), Path.cwd())
    if not all(part.isidentifier() for part in ([name] if is_file else name.split("."))):
        raise InputError(f"plugin {quoted(given)}: Python cannot import a module of that name")
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    is_new, known = name not in sys.modules, len(ENTRIES)
    try:
        module = importlib.import_module(name)
    except Exception as error:
        raise InputError(f"plugin {quoted(given)}: {type(error).__name__}: {error}") from error
    if is_file and folder not in Path(getattr(module, "__file__", None) or "/").resolve().parents:
        raise InputError(f"plugin {path}: another module is named {name!r}, so rename the file")
    if is_new and len(ENTRIES) == known:
        raise InputError(f"plugin {quoted(given)}: it never calls xenogym.register")
