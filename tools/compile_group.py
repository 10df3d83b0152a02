"""Compiles one group of modules with mypyc. `python -m tools.compile` runs this for each group."""

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Distribution, Extension

from tools.groups import CORE, FAST_PATHS, c_modules, modules, size, toolchain
from tools.tree import TREE

# GCC's time grows faster than the code does, so these bytes of source decide how hard it tries.
SMALL, LARGE = 300_000, 450_000
# mypyc's checks make even a short function look too long for GCC to inline.
MORE_INLINING = [
    "--param=max-inline-insns-auto=150",
    "--param=inline-unit-growth=150",
    "--param=early-inlining-insns=20",
]
# With GCC, a large game runs nearly as fast with these as with -O2, and compiles sooner.
QUICK_OPTIMISATION = ["-O1", "-finline-small-functions", "-finline-functions"]
QUICK_OPTIMISATION += [
    "-foptimize-sibling-calls",
    "-falign-functions",
    "-freorder-blocks-algorithm=stc",
]
# Other libraries' types add nothing to the C code, and reading torch's takes minutes.
MYPY_FLAGS = [
    "--config-file=",
    "--follow-imports=silent",
    "--no-site-packages",
    "--ignore-missing-imports",
]
TOP_LEVEL = re.compile(r"^(?=char CPyDef_\w+___top_level__\(void\) \{)", re.MULTILINE)
OWN_HEADERS = re.compile(r'^(?=#include "__native_internal)', re.MULTILINE)
UNOPTIMISED = """\
#if defined(__clang__)
__attribute__((optnone))
#elif defined(__GNUC__)
__attribute__((optimize("O0")))
#endif
"""


def generate_c(group: str, folder: Path) -> list[Extension]:
    """Return the group's library, and then a small extension that stands for each module."""
    # A game calls the core directly, so mypyc must see both, though only the game is built.
    sources = {
        name: [str(TREE / path) for path in modules(name)] for name in dict.fromkeys([CORE, group])
    }
    # mypyc can crash on the cache that an earlier build left, so each build starts a new one.
    # Windows cannot remove the cache while mypy has its database open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        extensions = mypycify(
            [
                *MYPY_FLAGS,
                f"--cache-dir={cache}",
                *(f for files in sources.values() for f in files),
            ],
            separate=[(files, f"xenogym_{name}") for name, files in sources.items()],
            opt_level="2",
            debug_level="0",
            target_dir=str(folder),
        )
    first = [extension.name for extension in extensions].index(f"xenogym_{group}__mypyc")
    return extensions[first : first + 1 + len(sources[group])]


def c_extension(source: Path) -> Extension:
    return Extension(".".join([TREE.name, *source.with_suffix("").parts]), [source.as_posix()])


def skip_optimising_imports(source: Path) -> None:
    """A module's top level runs only once, yet is a quarter of the C code."""
    text = source.read_text(encoding="utf-8")
    source.write_text(TOP_LEVEL.sub(UNOPTIMISED, text), encoding="utf-8")


def add_fast_paths(source: Path) -> None:
    """They go between mypyc's runtime, which they call, and the code that is made from ours."""
    before, after = OWN_HEADERS.split(source.read_text(encoding="utf-8"), maxsplit=1)
    source.write_text(before + FAST_PATHS.read_text(encoding="utf-8") + after, encoding="utf-8")


def compiler_flags(group: str) -> list[str]:
    if sys.platform == "win32":
        # A game is one huge C file, which may outgrow MSVC's default object format, and which
        # gains nothing from being optimised again by the linker.
        return ["/bigobj", "/GL-"]
    # Fused multiply-adds round differently, and both builds must play the same games.
    flags = ["-ffp-contract=off"]
    # Nobody reads warnings about generated code, and GCC spends half its time looking for them.
    flags += ["-w", "-Wno-misleading-indentation"]
    if sys.platform == "linux":
        # Otherwise no function is inlined, since another library might replace it.
        flags += ["-fno-semantic-interposition", "-fno-plt"]
        if _is_gcc():
            flags += MORE_INLINING if size(group) < SMALL else []
            flags += QUICK_OPTIMISATION if size(group) > LARGE else []
    return flags


def _is_gcc() -> bool:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))
    return b"Free Software Foundation" in subprocess.check_output([*compiler, "--version"])


def c_digest(extensions: list[Extension], folder: Path) -> str:
    """A digest of all that the C compiler is given. Of the core, a game reads only the headers."""
    flags = [extension.extra_compile_args for extension in extensions]
    digest = hashlib.sha256(f"{toolchain()} {flags}".encode())
    sources = [Path(source) for extension in extensions for source in extension.sources]
    for path in [*sorted(folder.rglob("*.h")), *sources]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def build(extensions: list[Extension], output: Path, scratch: Path) -> None:
    distribution = Distribution({"ext_modules": extensions})
    command = distribution.get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(output), str(scratch)
    command.parallel = os.cpu_count()
    distribution.run_command("build_ext")


def main(group: str, output: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        extensions = generate_c(group, Path(scratch))
        library = extensions[0]
        library.extra_compile_args = [*library.extra_compile_args, *compiler_flags(group)]
        for source in library.sources:
            skip_optimising_imports(Path(source))
            add_fast_paths(Path(source))
        extensions += map(c_extension, c_modules(group))
        # Many edits, such as those to the words or the drawing, leave the C code as it was.
        stamp, digest = output.with_suffix(".c.sha256"), c_digest(extensions, Path(scratch))
        if not (output.exists() and stamp.exists() and stamp.read_text() == digest):
            stamp.unlink(missing_ok=True)
            shutil.rmtree(output, ignore_errors=True)
            build(extensions, output, Path(scratch))
            stamp.write_text(digest)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
