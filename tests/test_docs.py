import ast
import inspect
import re
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import httpx
import pytest
import typer

import xenogym
from xenogym.cli.main import make_app

ROOT = Path(__file__).parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = sorted(DOCS.glob("*.md"))
GUIDES = ("python", "playing")
RULE = r"[A-Z][A-Z0-9]{1,2}-\d\d"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_generated_tables_are_current(page):
    refreshed = runpy.run_path(str(ROOT / "docs" / "generate.py"))["refreshed"]
    assert refreshed(page.read_text()) == page.read_text(), "run `make docs`"


def test_the_rules_in_the_docs_are_the_rules_that_tests_cite():
    defined = re.findall(rf"^\| ({RULE}) \|", "".join(map(Path.read_text, PAGES)), re.MULTILINE)
    tests = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    cited = re.findall(RULE, " ".join(re.findall(r"rule\(([^)]*)\)", tests)))
    assert len(defined) == len(set(defined)) and set(defined) == set(cited)


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def snippets(language, *pages):
    return re.findall(rf"```{language}\n(.*?)```", "".join(map(Path.read_text, pages)), re.DOTALL)


def commands(*pages):
    lines = "".join(snippets("sh", *pages)).replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("xenogym ")]


def test_the_python_in_the_readme_and_the_guides_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for snippet in snippets("python", README, *(DOCS / f"{guide}.md" for guide in GUIDES)):
        exec(snippet, names)
    assert names["state"].over


def test_every_documented_command_has_the_flags_that_it_is_given():
    found = commands(README, *PAGES)
    for name, *arguments in found:
        if "--plugin" in arguments:  # `main` takes this flag out for every command.
            del arguments[(at := arguments.index("--plugin")) : at + 2]
        command = typer.main.get_command(make_app(name)).commands[name]
        assert command.make_context(name, arguments).params
    assert len(found) > 20


def test_the_commands_in_the_readme_run(cli, alien_run):
    """With fewer games, and a smaller run in place of the quickstart's."""
    shutil.copytree(alien_run.folder, "runs/quickstart")
    *others, play = commands(README)
    for command in others:
        assert cli(*command, *(["--games", 1] if "--games" in command else []))[0] == 0
    arguments = [sys.executable, "-m", "xenogym", *play, "--no-browser", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[1]
            lobby = httpx.get(f"{address}api/games", trust_env=False, timeout=60).json()
        finally:
            server.send_signal(signal.SIGINT)
    assert lobby["preset"]["agents"] == {"aliens": "runs/quickstart"} and server.returncode == 0


def public_callables():
    found = [xenogym.env, xenogym.aec, xenogym.vec_env, xenogym.agent, xenogym.register]
    for package in (xenogym.evaluate, xenogym.train, xenogym.testing):
        found += [getattr(package, name) for name in package.__all__]
    return list(filter(callable, found))


@pytest.mark.parametrize("exported", public_callables(), ids=lambda exported: exported.__name__)
def test_a_public_docstring_explains_each_argument_and_has_an_example(exported):
    text, _, example = inspect.cleandoc(exported.__doc__).partition("Example:\n")
    assert ast.parse(textwrap.dedent(example)).body
    if inspect.isfunction(exported):
        explained = re.findall(r"^    \**(\w+):", text.partition("Returns:")[0], re.MULTILINE)
        assert "Returns:" in text and explained == list(inspect.signature(exported).parameters)


def test_the_designers_tutorial_rebalances_a_scenario(cli):
    """With fewer games, and only `scripted`. Its last commands are those that draw maps."""
    copy, *others = commands(DOCS / "designing.md")[:6]
    assert cli(*copy)[0] == 0
    levels = Path("my_xcom/levels.yaml")
    levels.write_text(levels.read_text().replace("funding: 11", "funding: 9", 1))
    sizes = {"difficulty": 100, "sensitivity": 50, "balance": 400}
    said = []
    for name, *arguments in others:
        fewer = (
            ["--games", sizes[name], "--marines", "scripted", "--workers", 1]
            if name in sizes
            else []
        )
        status, out, _ = cli(name, *arguments, *fewer)
        assert status == 0
        said.append(out.splitlines()[0])
    _, poorer, numbers, balanced, rebalanced = said
    assert poorer.startswith("A real change: your game is harder")
    assert numbers.startswith("levels.levels.normal.ufos matters most")
    assert balanced.startswith("Balanced: with levels.levels.normal.ufos=3")
    assert rebalanced.startswith("No change is shown")
