"""Looking inside the objects of a game, whether they are compiled or not."""

import enum
import types
from collections.abc import Mapping

import numpy as np

from xenogym import BaseVariant, Game, Graph, Layout, Log

# These hold nothing that changes during play, or nothing at all.
LEAVES = (BaseVariant, Game, Graph, Layout, enum.Enum, type, types.ModuleType, np.ndarray)
PLAIN = (int, float, str, bytes, bytearray, range, types.NoneType)


def contents(value):
    """All that an object refers to, by attribute, key or index."""
    if isinstance(value, LEAVES + PLAIN):
        return {}
    if isinstance(value, Log):
        return dict(enumerate(value.entries()))
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset):
        return {item: item for item in value}
    if isinstance(value, list | tuple) or type(value).__name__.startswith("vec"):
        return dict(enumerate(value))
    if isinstance(value, types.FunctionType):
        return dict(enumerate(cell.cell_contents for cell in value.__closure__ or ()))
    if isinstance(value, types.MethodType):
        return {"self": value.__self__}
    names = [*getattr(type(value), "__mypyc_attrs__", ()), *getattr(value, "__dict__", ())]
    own = [name for name in names if not name.startswith("__") and hasattr(value, name)]
    return {name: getattr(value, name) for name in own}


def reachable(root):
    """Every object that can be reached from `root`, with one way to it."""
    found, waiting = {}, [("", root)]
    for path, value in waiting:
        if not isinstance(value, PLAIN) and id(value) not in found:
            found[id(value)] = path, value
            waiting += [(f"{path}.{key}", inner) for key, inner in contents(value).items()]
    return list(found.values())


def differences(first, second, path="", compared=None):
    """The paths at which two objects hold different values."""
    compared = {} if compared is None else compared
    if first is second or (id(first), id(second)) in compared:
        return []
    if type(first) is not type(second):
        return [path]
    if isinstance(first, LEAVES + PLAIN):
        return [] if np.array_equal(first, second) else [path]
    compared[id(first), id(second)] = first, second  # This keeps their ids from being reused.
    ours, theirs = contents(first), contents(second)
    found = [f"{path}.{key}" for key in ours.keys() ^ theirs.keys()]
    for key in ours.keys() & theirs.keys():
        found += differences(ours[key], theirs[key], f"{path}.{key}", compared)
    return found
