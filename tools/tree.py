"""Lays out build/tree as the package is installed.

mypy, mypyc, import-linter and editors all name modules by their paths, and the top-level folders
of this repository install under the one name `xenogym`.
"""

import shutil
from pathlib import Path

TREE = Path("build/tree/xenogym")
SUBPACKAGES = ["envs", "agents", "evaluate", "train", "configs"]


def lay_out_tree() -> None:
    shutil.rmtree(TREE, ignore_errors=True)
    TREE.mkdir(parents=True)
    for source in [*Path("app").iterdir(), *map(Path, SUBPACKAGES)]:
        target = TREE / source.name
        try:
            target.symlink_to(source.resolve(), source.is_dir())
        except OSError:
            (shutil.copytree if source.is_dir() else shutil.copy)(source, target)


if __name__ == "__main__":
    lay_out_tree()
