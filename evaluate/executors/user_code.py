"""The modules that a user has imported but not installed, which another machine would lack."""

import atexit
import hashlib
import io
import os
import pickle
import shutil
import site
import sys
import sysconfig
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

from xenogym.envs.core import InputError

MAX_SOURCE_BYTES = 50_000_000
NEVER_SENT = ("xenogym", "__main__", "__mp_main__")


def own_source(name: str) -> Path | None:
    file = getattr(sys.modules.get(name), "__dict__", {}).get("__file__")
    if not isinstance(file, str) or name.partition(".")[0] in NEVER_SENT:
        return None
    if not file.endswith(".py") or file.startswith(_installed_folders()):
        return None
    return Path(file) if Path(file).is_file() else None


@cache
def _installed_folders() -> tuple[str, ...]:
    folders = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    folders += [*site.getsitepackages(), site.getusersitepackages()]
    return tuple(folder + os.sep for folder in folders)


def own_modules() -> dict[str, bytes]:
    """The source of the modules that the user has imported and that are not installed."""
    sources = {}
    for name in list(sys.modules):
        if path := own_source(name):
            ending = "/__init__.py" if path.name == "__init__.py" else ".py"
            sources[name.replace(".", "/") + ending] = path.read_bytes()
    if sum(map(len, sources.values())) > MAX_SOURCE_BYTES:
        raise InputError(f"your own modules are over the limit of {MAX_SOURCE_BYTES:,} bytes")
    return sources


def code_digest(content: Any) -> str:
    """A digest of all the user's own modules, if any class or function in `content` is from one."""
    finder = _OwnCode(io.BytesIO())
    with suppress(pickle.PicklingError, TypeError, AttributeError):
        finder.dump(content)
    if not finder.found:
        return ""
    return hashlib.sha256(pickle.dumps(sorted(own_modules().items()))).hexdigest()


class _OwnCode(pickle.Pickler):
    found = False

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, type | FunctionType) and own_source(thing.__module__) is not None:
            self.found = True
        return NotImplemented


def install_modules(sources: dict[str, bytes]) -> None:
    folder = Path(tempfile.mkdtemp(prefix="xenogym-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    unpack_files(sources, folder)
    sys.path.insert(0, str(folder))


def unpack_files(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
