"""Each tutorial is followed as it is written, with fewer games, and each example is run."""

import re

import pytest
from docs_rig import DOCS, ROOT, command_lines, run, snippets

EXAMPLES = ROOT / "examples"
# This runs an example as a script, with shorter matches and only the quickest checks.
SMALLER = """
import runpy, sys, xenogym

match, check = xenogym.evaluate.match, xenogym.testing.check
xenogym.evaluate.match = lambda *given, **named: match(*given, **named | {"games": 60})
xenogym.testing.check = lambda game, **_: check(game, only="engine")
runpy.run_path(sys.argv[1], run_name="__main__")
"""


def write_files(page, folder, sizes):
    """A block's first line names its file. Each size replaces the number after those words."""
    for block in snippets("(?:python|yaml)", page):
        for words, size in sizes.items():
            block = re.sub(rf"{words} \d+", f"{words} {size}", block)
        with (folder / block.split()[1]).open("a") as file:
            file.write(block)


def follow(name, folder, games, sizes):
    """Return what each of a tutorial's commands printed."""
    page = DOCS / "tutorials" / f"{name}.md"
    write_files(page, folder, {"GAMES =": games, **sizes})
    printed = []
    for line in command_lines(page):
        if "--games" in line:
            at = line.index("--games") + 1
            line[at] = str(min(int(line[at]), games))
        done = run(*line, folder=folder)
        assert done.returncode == 0, done.stderr
        printed.append(done.stdout)
    return printed


def rate(words, printed):
    """The first percentage after these words."""
    return float(re.search(rf"{words}\D*([\d.]+)%", printed)[1])


def test_the_first_agent_beats_random_and_is_changed_by_its_fear(tmp_path):
    look, measured, compared, _, log = follow("first-agent", tmp_path, 40, {})
    assert look == snippets("text", DOCS / "tutorials" / "first-agent.md")[0]
    assert rate("walker:Walker", measured) > rate("random", measured) + 15
    assert rate("walker:Walker", measured) == rate("Bold", compared) != rate("wary", compared)
    assert log.startswith("You are player_1")


def test_the_own_trainer_learns(tmp_path):
    (printed,) = follow("own-trainer", tmp_path, 60, {"UPDATES =": 10})
    assert rate("learned wins", printed) > rate("random wins", printed) + 10


def test_the_new_game_passes_its_checks_and_has_the_odds_that_its_rules_give(tmp_path):
    checked, measured, swept, trained = follow("new-game", tmp_path, 300, {"steps:": 8000})
    assert checked.endswith("checks passed.\n")
    assert rate("marines +scripted", measured) == pytest.approx(100 * 7 / 9, abs=6)
    assert swept.startswith("Easiest is doors=2") and "Hardest is doors=8" in swept
    assert rate("run/best.bot", trained) > rate("random", trained) + 15


def test_the_leak_that_the_new_games_tutorial_suggests_is_caught(tmp_path):
    write_files(DOCS / "tutorials" / "new-game.md", tmp_path, {})
    game = tmp_path / "ambush.py"
    game.write_text(game.read_text().replace("door == self.ping)", "door == self.hideout)"))
    done = run("python", "check_ambush.py", folder=tmp_path)
    assert "in the check secrets_do_not_show" in done.stderr


@pytest.mark.parametrize(
    ("example", "weak", "strong"),
    [
        ("own_agent.py", "novice", "Runner"),
        ("salvage.py", "random", "scripted"),
        ("stowaway.py", "random", "scripted"),
    ],
)
def test_an_example_runs_as_a_script(example, weak, strong, tmp_path):
    done = run("python", "-c", SMALLER, EXAMPLES / example, folder=tmp_path)
    assert done.returncode == 0, done.stderr
    assert rate(strong, done.stdout) > rate(weak, done.stdout)


def test_every_example_is_used_by_some_test():
    tests = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    assert [path.name for path in EXAMPLES.glob("*.py") if path.stem not in tests] == []
