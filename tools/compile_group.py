"""Compiles one group of modules with mypyc. `python -m tools.compile` runs this for each group."""

import os
import re
import sys
import tempfile
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Distribution, Extension

from tools.groups import CORE, modules
from tools.tree import TREE

OPT_LEVEL = os.environ.get("OPT", "2")
# Other libraries' types add nothing to the C code, and reading torch's takes minutes.
MYPY_FLAGS = [
    "--config-file=",
    "--follow-imports=silent",
    "--no-site-packages",
    "--ignore-missing-imports",
]
TOP_LEVEL = re.compile(r"^(?=char CPyDef_\w+___top_level__\(void\) \{)", re.MULTILINE)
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
    with tempfile.TemporaryDirectory() as cache:
        extensions = mypycify(
            [
                *MYPY_FLAGS,
                f"--cache-dir={cache}",
                *(f for files in sources.values() for f in files),
            ],
            separate=[(files, f"xenogym_{name}") for name, files in sources.items()],
            opt_level=OPT_LEVEL,
            debug_level="0",
            target_dir=str(folder),
        )
    return extensions[-1 - len(sources[group]) :]


def skip_optimising_imports(source: Path) -> None:
    """A module's top level runs only once, yet is a quarter of the C code."""
    text = source.read_text(encoding="utf-8")
    source.write_text(TOP_LEVEL.sub(UNOPTIMISED, text), encoding="utf-8")


def compiler_flags() -> list[str]:
    # Fused multiply-adds round differently, and both builds must play the same games.
    flags = [] if sys.platform == "win32" else ["-ffp-contract=off"]
    if sys.platform == "linux":
        # Otherwise no function is inlined, since another library might replace it.
        flags += ["-fno-semantic-interposition", "-fno-plt"]
    return flags + os.environ.get("XF", "").split()


def build(extensions: list[Extension], output: Path, scratch: Path) -> None:
    distribution = Distribution({"ext_modules": extensions})
    command = distribution.get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(output), str(scratch)
    command.parallel = os.cpu_count()
    distribution.run_command("build_ext")


def main(group: str, output: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        library, *shims = generate_c(group, Path(scratch))
        print(os.times())
        library.extra_compile_args = [*library.extra_compile_args, *compiler_flags()]
        for source in library.sources:
            skip_optimising_imports(Path(source))
        build([library, *shims], output, Path(scratch))
        print(os.times())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
