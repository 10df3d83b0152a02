"""Which modules are compiled, and into which shared library. The folders decide both."""

import hashlib
import os
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

CORE = "core"
CORE_FOLDERS = ["envs/core/engine", "envs/core/parts", "envs/adapters/stepping", "agents/common"]
FAST_PATHS = Path("tools/fast_paths.h")
# Of the tools, only these shape the libraries.
COMPILING_TOOLS = [Path("tools/compile_group.py"), Path("tools/groups.py"), FAST_PATHS]
# These layers of a game run at every decision. Reading files and drawing stay interpreted.
GAME_LAYERS = {"model", "rules", "inference", "analysis", "encoding"}


def games() -> list[str]:
    return sorted(path.parent.name for path in Path("envs").glob("*/state.py"))


def modules(group: str) -> list[Path]:
    """The files that are compiled into the core's library, or into one game's."""
    if group == CORE:
        files = _python_files(*CORE_FOLDERS)
    else:
        files = [path for path in _python_files(f"envs/{group}") if _is_hot(path)]
        files += _python_files(f"agents/scripted/{group}")
    by_hand = {source.with_suffix(".py") for source in c_modules(group)}
    return [path for path in files if path.name != "__init__.py" and path not in by_hand]


def c_modules(group: str) -> list[Path]:
    """Modules that are written in C. Each has a Python file beside it, which does the same."""
    folders = CORE_FOLDERS if group == CORE else []
    return sorted(path for folder in folders for path in Path(folder).glob("*.c"))


def size(group: str) -> int:
    return sum(path.stat().st_size for path in modules(group))


def _is_hot(path: Path) -> bool:
    return path.name == "state.py" or not GAME_LAYERS.isdisjoint(path.parts)


def fingerprint(group: str) -> str:
    """A digest of all that a group's library depends on.

    That includes the interpreted modules that it may import, since their types and constants
    shape the C code. No game imports another, so the other games are left out.
    """
    others = {Path("envs", game) for game in games() if game != group}
    imported = [path for path in _python_files("envs") if others.isdisjoint(path.parents)]
    digest = hashlib.sha256(toolchain().encode())
    compiled = [*modules(CORE), *modules(group), *c_modules(group)]
    for path in sorted({*imported, *compiled, *COMPILING_TOOLS}):
        digest.update(path.as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()


def toolchain() -> str:
    settings = [os.environ.get(name) for name in ("CC", "CFLAGS", "LDFLAGS", "ARCHFLAGS")]
    python = [sys.version, sysconfig.get_platform(), sysconfig.get_config_var("EXT_SUFFIX")]
    return repr([*python, version("mypy"), version("librt"), *settings])


def _python_files(*folders: str) -> list[Path]:
    return sorted(path for folder in folders for path in Path(folder).rglob("*.py"))
