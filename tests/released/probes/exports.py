"""The exported names and their signatures, printed as JSON by a fresh interpreter.

mypyc reports wrong signatures, so this imports the sources that are installed beside its libraries.
"""

import functools
import importlib
import importlib.util
import inspect
import json
import os
import subprocess
import sys
from importlib.machinery import FileFinder, SourceFileLoader

from pydantic import BaseModel

PACKAGES = ("", ".envs.core", ".evaluate", ".evaluate.replays", ".testing", ".train")
PARTS = ("agents", "environments", "evaluate", "testing", "train", "__version__")
"""What `import xenogym` alone gives, beside its `__all__`."""
MADE_BY_XENOGYM = ("Piece",)
"""A program gets these from `Layout.add`, so their constructors are no part of the interface."""
HOOKS = {
    "Game": "_new_state",
    "Agent": "_choose",
    "State": "_legal_actions _apply _describe _starting_side _outcomes _result _write_context"
    " _write_features _events _board_text _redraw_secrets _write_board _scene _side _returns"
    " _prompt _potential _deaths _seconds_left _let_time_pass _shortlist _duplicate",
}


def describe():
    command = [sys.executable, "-P", __file__]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def exported():
    """Each exported object, by its public path."""
    packages = [importlib.import_module(f"xenogym{name}") for name in PACKAGES]
    return {
        f"{package.__name__}.{name}": getattr(package, name)
        for package in packages
        for name in package.__all__
    }


def own_names(kind):
    """The public names that a class gets from xenogym, and not from another library."""
    own = [base for base in kind.__mro__ if base.__module__.startswith("xenogym")]
    names = {name for base in own for name in vars(base) if not name.startswith("_")}
    return names - set(dir(BaseModel)) if issubclass(kind, BaseModel) else names


def public_names(thing):
    names = own_names(type(thing)) | set(getattr(thing, "__dict__", ()))
    return {"$includes": sorted(name for name in names if not name.startswith("_"))}


def _describe(path, value):
    if isinstance(value, type):
        return _class(value, path.rpartition(".")[2])
    if callable(value):
        return _signature(value)
    if isinstance(value, dict):
        return {"$includes": list(value)}
    return "a flag" if isinstance(value, bool) else value


def _class(kind, exported_as):
    bases = [
        base.__name__ for base in kind.__mro__ if base.__module__ in ("builtins", "pydantic.main")
    ]
    found = {"bases": {"$includes": bases}}
    if not issubclass(kind, BaseModel | Exception) and exported_as not in MADE_BY_XENOGYM:
        found["constructor"] = _signature(kind)
    for name in sorted(own_names(kind)):
        if callable(method := getattr(kind, name)) and not isinstance(method, type):
            found[name] = _signature(_bound(kind, name, method))
    hooks = HOOKS.get(exported_as, "").split()
    # xenogym calls a user's hooks by position, so even an optional new parameter would break them.
    return found | {name: _hook(getattr(kind, name)) for name in hooks if hasattr(kind, name)}


def _hook(method):
    return f"a hook of {len(inspect.signature(method).parameters) - 1} parameters"


def _bound(kind, name, method):
    takes_self = inspect.isfunction(inspect.getattr_static(kind, name))
    return functools.partial(method, None) if takes_self else method


def _signature(function):
    parameters = [
        one.replace(annotation=one.empty, default=_literal(one.default))
        for one in inspect.signature(function).parameters.values()
    ]
    return {"$signature": str(inspect.Signature(parameters)).replace("=Ellipsis", "=...")}


def _literal(default):
    is_plain = type(default) in (type(None), bool, int, float, str, tuple)
    return default if is_plain or default is inspect.Parameter.empty else ...


def _prefer_sources():
    [root] = importlib.util.find_spec("xenogym").submodule_search_locations
    for folder, _, _ in os.walk(root, followlinks=True):
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))


if __name__ == "__main__":
    _prefer_sources()
    import xenogym

    parts = {"xenogym": {"$includes": [name for name in PARTS if hasattr(xenogym, name)]}}
    print(json.dumps(parts | {path: _describe(path, one) for path, one in exported().items()}))
