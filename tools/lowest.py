"""Prints the oldest versions that pyproject.toml accepts, as requirements for pip.

    python -m tools.lowest [PACKAGE ...]

Each package that is named gets its version in constraints.txt instead.
"""

import re
import sys
import tomllib
from pathlib import Path

# `make test-lowest` runs no test of the other extras, and Minari needs a newer NumPy.
EXTRAS = ["testing", "optuna"]


def lowest_versions() -> dict[str, str]:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for extra in EXTRAS for line in project["optional-dependencies"][extra]]
    bounds = (line.split(",")[0].split(">=") for line in [*project["dependencies"], *extras])
    return {_plain(name): version for name, version in bounds}


def tested_versions() -> dict[str, str]:
    text = Path("constraints.txt").read_text(encoding="utf-8")
    return {_plain(name): version for name, version in re.findall(r"(?m)^(\S+)==(\S+)$", text)}


def _plain(name: str) -> str:
    return re.sub(r"[_.]", "-", name.lower())


def main(kept: list[str]) -> None:
    lowest, tested = lowest_versions(), tested_versions()
    for name in map(_plain, kept):
        if name not in lowest:
            sys.exit(f"xenogym: {name} is not a dependency; choose from {', '.join(lowest)}")
        lowest[name] = tested[name]
    print(*(f"{name}=={version}" for name, version in lowest.items()), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
