"""Finds the public names, and reads their docstrings from the sources.

The names are imported lazily and compiled modules keep no docstrings, so griffe reads the source
files and never imports them.
"""

import importlib
import re
import tempfile
import textwrap
from functools import cache
from pathlib import Path

import griffe

ROOT = Path(__file__).resolve().parents[1]
SUBPACKAGES = ("envs", "agents", "evaluate", "train")
EXAMPLE = re.compile(r"^Example:\n((?:(?:    .*)?\n?)+)", re.MULTILINE)
KEYWORD = re.compile(r"^ {8}(\w+): ", re.MULTILINE)


@cache
def tree() -> tempfile.TemporaryDirectory:
    """Links to the sources, named as they are installed. Each process has a tree of its own."""
    folder = tempfile.TemporaryDirectory()
    package = Path(folder.name, "xenogym")
    package.mkdir()
    for source in [*(ROOT / "app").iterdir(), *(ROOT / name for name in SUBPACKAGES)]:
        (package / source.name).symlink_to(source)
    return folder


@cache
def sources() -> griffe.Module:
    return griffe.load("xenogym", search_paths=[tree().name], allow_inspection=False)


@cache
def packages() -> dict[str, list[str]]:
    """The `__all__` of xenogym, and of each module directly under it that has one."""
    children = [module for module in sources().members.values() if not module.is_alias]
    exporting = [module.path for module in children if "__all__" in module.members]
    return {
        path: sorted(importlib.import_module(path).__all__, key=str.lower)
        for path in ["xenogym", *sorted(exporting)]
    }


def unshadowed(path: str) -> str:
    """Griffe takes `testing.variants` for the module, so this gives the function's own path."""
    found = sources().modules_collection[path]
    is_shadowed = found.is_module and path not in packages()
    return found.parent.imports[found.name] if is_shadowed else path


def definition(path: str) -> griffe.Object:
    """What a public name such as `xenogym.load` stands for."""
    found = sources().modules_collection[unshadowed(path)]
    return found.final_target if found.is_alias else found


def docstring(path: str) -> str:
    found = definition(path).docstring
    return found.value if found else ""


def example(text: str) -> str:
    """The code under a docstring's heading `Example:`, if it has one."""
    found = EXAMPLE.search(text)
    return textwrap.dedent(found[1]).strip() if found else ""


class AsMarkdown(griffe.Extension):
    """Marks up a docstring's example and its lists of keywords, which would run on as prose."""

    def on_instance(self, *, obj: griffe.Object, **_: object) -> None:
        if obj.docstring is None:
            return
        text = obj.docstring.value
        marked_up = KEYWORD.sub(r"\n        - `\1`: ", EXAMPLE.sub("", text))
        if code := example(text):
            marked_up += "Example:\n" + textwrap.indent(f"```python\n{code}\n```", "    ")
        obj.docstring.value = marked_up
