"""Installs the top-level folders under one import name.

Wheels hold the rules compiled with mypyc; editable installs run the same files interpreted.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

sys.path.insert(0, str(Path(__file__).parent))  # pip runs this file without its folder on the path.

from tools.compile import compile_groups
from tools.groups import CORE, games
from tools.tree import SUBPACKAGES


class CompileRules(build_ext):
    def run(self) -> None:
        for folder in compile_groups([CORE, *games()]):
            self.copy_tree(str(folder), self.build_lib)


class CompiledDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


def package_folders() -> dict[str, str]:
    roots = {"xenogym": Path("app")} | {f"xenogym.{name}": Path(name) for name in SUBPACKAGES}
    return {
        ".".join([package, *init.parent.relative_to(root).parts]): init.parent.as_posix()
        for package, root in roots.items()
        for init in sorted(root.rglob("__init__.py"))
    }


def can_compile() -> bool:
    """Try a tiny extension first: a build that fails halfway cannot be imported."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        build = probe.get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            probe.run_command("build_ext")
        except (BaseError, CCompilerError, OSError):
            print("xenogym: no working C compiler, so the rules stay interpreted", file=sys.stderr)
            return False
    return True


wanted = "bdist_wheel" in sys.argv and os.environ.get("XENOGYM_COMPILE") != "0"
compiled = wanted and can_compile()
folders = package_folders()
shipped_files = ["py.typed", "*.pyi", "*.yaml", "**/*.bot", "*.html", "data/**/*", "static/*"]
# A new folder each time keeps the modules of an earlier build, since moved, out of the wheel.
with tempfile.TemporaryDirectory() as staging:
    setup(
        packages=list(folders),
        package_dir=folders,
        package_data={"": shipped_files},
        include_package_data=False,
        distclass=CompiledDistribution if compiled else Distribution,
        cmdclass={"build_ext": CompileRules} if compiled else {},
        options={"build": {"build_base": staging}},
    )
