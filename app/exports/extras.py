"""The optional libraries that exports need."""

import importlib

from xenogym.envs.core import InputError


def require(extra: str, *modules: str) -> None:
    for module in modules:
        try:
            importlib.import_module(module)
        except ImportError:
            raise InputError(
                f"{module} is not installed: add the extra, as in '.[{extra}]'"
            ) from None
