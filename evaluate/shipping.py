"""Packing what a job needs, for a process or a machine that has only xenogym."""

import atexit
import hashlib
import pickle
import shutil
import site
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle

from xenogym.envs.build import VERSION
from xenogym.envs.core import InputError

KEPT_OPEN = 4
MAX_SOURCE_BYTES = 50_000_000

_opened: dict[str, Any] = {}


class Crate(NamedTuple):
    digest: str
    data: bytes
    version: str = VERSION


class Cargo:
    """What many tasks share. A pickled game holds its maps, and a pickled bot its weights."""

    def __init__(self, content: Any) -> None:
        self.content = content

    @cached_property
    def crate(self) -> Crate:
        try:
            data = cloudpickle.dumps(self.content)
        except (pickle.PicklingError, TypeError, AttributeError) as error:
            raise InputError(f"an agent or game cannot be sent to a worker: {error}") from error
        return Crate(hashlib.sha256(data).hexdigest(), data)


class Task(NamedTuple):
    """A call of `function(cargo.content, argument)`."""

    function: Callable[[Any, Any], Any]
    cargo: Cargo
    argument: Any = None


def run_crated(function: Callable[[Any, Any], Any], crate: Crate, argument: Any) -> Any:
    """Run a task in a worker, which unpacks each crate once since a game builds its tables anew."""
    if crate.version != VERSION:
        raise InputError(f"a worker has xenogym {VERSION}, but this job needs {crate.version}")
    if crate.digest not in _opened:
        if len(_opened) == KEPT_OPEN:
            del _opened[next(iter(_opened))]
        _opened[crate.digest] = pickle.loads(crate.data)
    return function(_opened[crate.digest], argument)


def own_modules() -> dict[str, bytes]:
    """The source of the modules that the user has imported and that are not installed."""
    installed = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    installed += [*site.getsitepackages(), site.getusersitepackages()]
    sources = {}
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if not isinstance(file, str) or name.partition(".")[0] in ("xenogym", "__main__"):
            continue
        path = Path(file)
        if path.suffix == ".py" and not any(map(path.is_relative_to, installed)) and path.is_file():
            ending = "/__init__.py" if path.name == "__init__.py" else ".py"
            sources[name.replace(".", "/") + ending] = path.read_bytes()
    if sum(map(len, sources.values())) > MAX_SOURCE_BYTES:
        raise InputError(f"your own modules are over the limit of {MAX_SOURCE_BYTES:,} bytes")
    return sources


def install_modules(sources: dict[str, bytes]) -> None:
    folder = Path(tempfile.mkdtemp(prefix="xenogym-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    unpack_files(sources, folder)
    sys.path.insert(0, str(folder))


def unpack_files(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
