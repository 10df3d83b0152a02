"""Installing without torch or a compiler, and the lists that must agree with pyproject.toml."""

import json
import os
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
FOR_TRAINING = {"sb3-contrib", "stable-baselines3", "tensorboard", "torch"}
# As sitecustomize.py, this reaches the server's process too.
HIDE_TORCH = f"""
import sys
from importlib.machinery import PathFinder

class Finder(PathFinder):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name.replace("_", "-") not in {FOR_TRAINING}:
            return super().find_spec(name, path, target)

sys.meta_path[sys.meta_path.index(PathFinder)] = Finder
"""


def python(*arguments, cwd=ROOT, **environment):
    command = [sys.executable, *map(str, arguments)]
    settings = os.environ | environment
    return subprocess.run(command, cwd=cwd, env=settings, capture_output=True, text=True)


def test_only_the_plain_install_brings_what_training_needs():
    lines = (ROOT / "requirements-without-torch.txt").read_text().splitlines()
    lighter = {Requirement(line) for line in lines if not line.startswith("#")}
    plain = set(map(Requirement, PROJECT["dependencies"]))
    assert lighter <= plain and {one.name for one in plain - lighter} == FOR_TRAINING


def test_without_torch_the_main_job_works_and_the_rest_says_what_to_install(alien_run, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(HIDE_TORCH)
    (folder := tmp_path / "work").mkdir()
    path = [str(tmp_path), str(ROOT / "tools"), *filter(None, [os.environ.get("PYTHONPATH")])]
    script = ROOT / "tests" / "without_torch.py"
    done = python("-P", script, alien_run.folder, cwd=folder, PYTHONPATH=os.pathsep.join(path))
    assert done.returncode == 0, done.stderr
    said = json.loads(done.stdout.splitlines()[-1])
    for attempt, message in said.items():
        assert len(message.splitlines()) == 1 and "run `pip install torch" in message, attempt
    assert said["run"].endswith("`pip install torch tensorboard`")
    assert said["vec_env"].endswith("`pip install torch stable-baselines3 sb3-contrib`")


@pytest.mark.skipif(sys.platform == "win32", reason="MSVC is not chosen by CC")
@pytest.mark.parametrize(("wanted", "status", "words"), [("", 0, "interpreted"), ("1", 1, "needs")])
def test_a_build_that_must_be_compiled_fails_without_a_compiler(wanted, status, words):
    done = python("-m", "tools.compile", CC="false", XENOGYM_COMPILE=wanted)
    assert done.returncode == status and words in done.stderr.splitlines()[-1]


def test_the_oldest_versions_are_the_bounds_and_a_package_can_be_spared():
    pins = dict(line.split("==") for line in python("-m", "tools.lowest", "Torch").stdout.split())
    assert f"\ntorch=={pins['torch']}\n" in (ROOT / "constraints.txt").read_text()
    for one in map(Requirement, PROJECT["dependencies"]):
        (bound,) = [limit.version for limit in one.specifier if limit.operator == ">="]
        assert one.name == "torch" or pins[one.name.replace(".", "-")] == bound


def test_the_tree_is_laid_out_again_only_when_its_sources_change(tmp_path, monkeypatch):
    tree = runpy.run_path(str(ROOT / "tools" / "tree.py"))
    monkeypatch.chdir(tmp_path)
    for name in ["app", *tree["SUBPACKAGES"]]:
        Path(name).mkdir()
    Path("app/old.py").touch()
    tree["lay_out_tree"]()
    (cache := tree["TREE"] / "__pycache__").mkdir()
    tree["lay_out_tree"]()
    assert cache.exists()
    Path("app/old.py").rename("app/new.py")
    tree["lay_out_tree"]()
    assert [path.name for path in tree["TREE"].glob("*.py")] == ["new.py"]
