"""Installs the top-level folders under one import name.

Wheels hold the rules compiled with mypyc; editable installs run the same files interpreted.
"""

import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path(__file__).parent))  # pip runs this file without its folder on the path.

from tools.compile import can_compile, compile_groups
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


compiled = "bdist_wheel" in sys.argv and can_compile()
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
