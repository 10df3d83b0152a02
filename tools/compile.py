"""Compiles the core and the games, or only those whose sources have changed since the last time.

    python -m tools.compile [GROUP ...]

Each group's extension modules are kept in build/compiled, from where `setup.py` takes them.
XENOGYM_COMPILE=0 compiles nothing, and XENOGYM_COMPILE=1 fails if there is no C compiler.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

from tools.groups import CORE, fingerprint, games, size
from tools.tree import lay_out_tree

# Each Python has its own folder, so that building for one keeps what was built for another.
OUTPUT = Path("build/compiled", sys.implementation.cache_tag)


def can_compile() -> bool:
    """Try a tiny extension first: a build that fails halfway cannot be imported."""
    wanted = os.environ.get("XENOGYM_COMPILE")
    if wanted == "0":
        return False
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        build = probe.get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            probe.run_command("build_ext")
        except (BaseError, CCompilerError, OSError) as error:
            if wanted == "1":
                sys.exit(f"xenogym: XENOGYM_COMPILE=1 needs a working C compiler: {error}")
            print("xenogym: no working C compiler, so the rules stay interpreted", file=sys.stderr)
            return False
    return True


def compile_groups(groups: list[str]) -> list[Path]:
    """Bring these groups up to date, and return the folder of each one's extension modules."""
    lay_out_tree()
    # The largest go first, so that the cores finish at about the same time.
    stale = sorted(filter(_is_stale, groups), key=size, reverse=True)
    if stale:
        print(f"xenogym: compiling {', '.join(stale)}", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = {pool.submit(_compile, group): group for group in stale}
        for count, job in enumerate(as_completed(jobs), 1):
            if job.exception():
                pool.shutdown(cancel_futures=True)
            seconds = job.result()
            print(f"xenogym: [{count}/{len(stale)}] {jobs[job]} took {seconds:.0f} s", flush=True)
    return [OUTPUT / group for group in groups]


def _stamp(group: str) -> Path:
    return OUTPUT / f"{group}.sha256"


def _is_stale(group: str) -> bool:
    is_built = _stamp(group).exists() and (OUTPUT / group).exists()
    return not is_built or _stamp(group).read_text() != fingerprint(group)


def _compile(group: str) -> float:
    """The stamp is written last, so a build that fails or is interrupted is never reused."""
    started, digest = time.monotonic(), fingerprint(group)
    _stamp(group).unlink(missing_ok=True)
    command = [sys.executable, "-m", "tools.compile_group", group, str(OUTPUT / group)]
    if subprocess.run(command).returncode:
        sys.exit(f"xenogym: {group} did not compile")
    _stamp(group).write_text(digest)
    return time.monotonic() - started


if __name__ == "__main__":
    known = [CORE, *games()]
    if unknown := set(sys.argv[1:]) - set(known):
        sys.exit(f"xenogym: no group is named {', '.join(unknown)}; choose from {', '.join(known)}")
    if can_compile():
        compile_groups(sys.argv[1:] or known)
