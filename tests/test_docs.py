import re
import runpy
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import pytest
import typer
from docs_rig import DOCS, PAGES, README, ROOT, commands, snippets
from ruamel.yaml import YAML

import xenogym
from xenogym.cli.main import make_app

GUIDES = ("concepts", "python", "playing")
GAMES = sorted(path.parent.name for path in ROOT.glob("envs/*/state.py"))
HEADINGS = [
    "Usage",
    "Specs",
    "How it plays",
    "Scenarios",
    "Options",
    "Seats",
    "Rules",
    "Actions",
    "Rewards and results",
    "Observation",
    "Action features",
    "Agents",
    "Difficulty",
    "What gets used",
]
BLOCKS = ["specs", "scenarios", "options", "actions", "observation", "evidence", "features"]
RULE = r"[A-Z][A-Z0-9]{1,2}-\d\d"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_generated_tables_are_current(page, monkeypatch):
    monkeypatch.syspath_prepend(DOCS)
    refreshed = runpy.run_path(str(DOCS / "generate.py"))["refreshed"]
    assert refreshed(page.read_text()) == page.read_text(), "run `make docs`"


def test_the_rules_in_the_docs_are_the_rules_that_tests_cite():
    defined = re.findall(rf"^\| ({RULE}) \|", "".join(map(Path.read_text, PAGES)), re.MULTILINE)
    tests = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    cited = re.findall(RULE, " ".join(re.findall(r"rule\(([^)]*)\)", tests)))
    assert len(defined) == len(set(defined)) and set(defined) == set(cited)


@pytest.mark.parametrize("page", [*sorted(ROOT.glob("*.md")), *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_index_and_the_sites_menu_list_every_page():
    index, menu = (DOCS / "index.md").read_text(), (ROOT / "mkdocs.yml").read_text()
    names = {page.relative_to(DOCS).as_posix() for page in PAGES}
    assert names - set(re.findall(r"\]\(([^)#]+)", index)) == {"index.md"}
    assert names - set(re.findall(r"\S+\.md$", menu, re.MULTILINE)) == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_games_page_has_the_same_headings_and_tables(game):
    page = (DOCS / f"{game}.md").read_text()
    assert re.findall(r"^## (.+)", page, re.MULTILINE) == HEADINGS
    assert re.findall(rf"<!-- (\w+) {game} -->", page) == BLOCKS


@pytest.mark.parametrize("game", GAMES)
def test_the_usage_on_a_games_page_runs(game, cli):
    page, names = DOCS / f"{game}.md", {}
    for snippet in snippets("python", page):
        exec(snippet, names)
    assert names["env"].spec.id == xenogym.load(game).env_id.replace("-v0", "-v1")
    assert names["observation"].ndim == 1 and not names["info"]["illegal_action"]
    status, out, _ = cli(*commands(page)[0], "--games", 1, "--no-baselines")
    assert status == 0 and out.startswith(game)


def test_the_citation_is_of_this_version_by_the_licences_holder():
    citation = YAML().load(ROOT / "CITATION.cff")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert (citation["version"], citation["license"]) == (project["version"], project["license"])
    assert citation["authors"][0]["name"] in (ROOT / "LICENSE").read_text()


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
