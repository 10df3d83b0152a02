"""Deep copies of users' agents, which may hold models that `copy.deepcopy` cannot copy."""

import copy
import gc
import sys
from collections.abc import Iterator
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, TypeVar

Copied = TypeVar("Copied")

NEVER_COPIED = (type, ModuleType, FunctionType, BuiltinFunctionType)


def deep_copy(thing: Copied, memo: dict[int, Any]) -> Copied:
    """Like `copy.deepcopy`, but for two things.

    The models and vector environments of stable-baselines3 are shared, since they hold buffers,
    files and processes. A tensor that is still part of a graph, as learning leaves some, is
    copied without that graph.
    """
    if "torch" in sys.modules:
        import torch

        shared = _shared_types()
        for part in _parts(thing, shared):
            if part is not thing and isinstance(part, shared):
                memo.setdefault(id(part), part)
            elif isinstance(part, torch.Tensor) and not part.is_leaf:
                memo.setdefault(id(part), part.detach().clone())
    return copy.deepcopy(thing, memo)


def _shared_types() -> tuple[type, ...]:
    if "stable_baselines3" not in sys.modules:
        return ()
    from stable_baselines3.common.base_class import BaseAlgorithm
    from stable_baselines3.common.policies import BasePolicy
    from stable_baselines3.common.vec_env import VecEnv

    return BaseAlgorithm, BasePolicy, VecEnv


def _parts(thing: Any, shared: tuple[type, ...]) -> Iterator[Any]:
    """All that a deep copy may come to, short of what is inside objects that copy themselves."""
    seen, waiting = {id(thing)}, [thing]
    while waiting:
        yield (part := waiting.pop())
        is_closed = isinstance(part, NEVER_COPIED + shared) or hasattr(type(part), "__deepcopy__")
        if part is thing or not is_closed:
            inner = {id(one): one for one in gc.get_referents(part) if gc.is_tracked(one)}
            waiting += [one for key, one in inner.items() if key not in seen]
            seen.update(inner)
