"""Lays out build/tree as the package is installed.

mypy, mypyc, import-linter and editors all name modules by their paths, and the top-level folders
of this repository install under the one name `xenogym`.
"""

import shutil
from collections.abc import Iterable
from pathlib import Path

TREE = Path("build/tree/xenogym")
SUBPACKAGES = ["envs", "agents", "evaluate", "train", "configs"]


def lay_out_tree() -> None:
    """Links that are already right are left alone, since a compiler may be reading them."""
    sources = _by_name([*Path("app").iterdir(), *map(Path, SUBPACKAGES)])
    if _by_name(TREE.glob("*")) == sources:
        return
    shutil.rmtree(TREE, ignore_errors=True)
    TREE.mkdir(parents=True)
    for name, source in sources.items():
        try:
            (TREE / name).symlink_to(source, source.is_dir())
        except OSError:  # Windows allows links only to some users.
            (shutil.copytree if source.is_dir() else shutil.copy)(source, TREE / name)


def _by_name(paths: Iterable[Path]) -> dict[str, Path]:
    return {path.name: path.resolve() for path in paths if path.name != "__pycache__"}


if __name__ == "__main__":
    lay_out_tree()
