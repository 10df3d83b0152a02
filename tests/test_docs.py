import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").glob("*.md"))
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


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_in_the_readme_and_the_guide_runs():
    pages = (ROOT / "README.md").read_text() + (ROOT / "docs" / "python.md").read_text()
    names = {}
    for snippet in re.findall(r"```python\n(.*?)```", pages, re.DOTALL):
        exec(snippet, names)
    assert names["state"].over
