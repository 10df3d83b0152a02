"""What the site is made from. `make site` builds it, and fails on any broken link."""

import ast
import importlib

import pytest
from docs_rig import DOCS, ROOT
from mkdocs.exceptions import PluginError

import xenogym


@pytest.fixture
def hooks(monkeypatch):
    monkeypatch.syspath_prepend(DOCS)
    return importlib.import_module("hooks")


@pytest.fixture
def public(hooks):
    return hooks.public_names


def public_paths(public):
    return [f"{package}.{name}" for package, names in public.packages().items() for name in names]


def test_a_link_out_of_the_docs_leads_to_a_page_that_shows_the_file(hooks):
    tutorial = hooks.with_site_links(DOCS / "tutorials" / "new-game.md")
    assert "](../repository/examples/salvage.py.md)" in tutorial
    assert "](../adding-a-game.md#the-conformance-suite)" in tutorial
    example = ROOT / "examples" / "salvage.py"
    assert example in hooks.linked_files() and example.read_text() in hooks.page_for(example)


def test_a_page_from_outside_the_docs_links_back_into_them(hooks):
    page = hooks.page_for(ROOT / "CONTRIBUTING.md")
    assert "](../playing.md#replays)" in page and "](CHANGELOG.md)" in page


def test_a_function_with_its_modules_name_is_documented_in_place_of_the_module(hooks):
    page = hooks.package_page("xenogym.testing", ["check", "variants"])
    assert page.endswith("::: xenogym.testing.check\n\n::: xenogym.testing.variants.variants\n\n")


def test_a_link_to_a_missing_file_stops_the_build(hooks):
    with pytest.raises(PluginError, match="absent"):
        hooks.target(DOCS / "index.md", "../examples/absent.py")


def test_the_reference_has_every_public_name(public):
    packages = xenogym, xenogym.evaluate, xenogym.train, xenogym.testing
    exported = {f"{package.__name__}.{name}" for package in packages for name in package.__all__}
    assert exported <= set(public_paths(public))
    assert "legal_actions" in public.example(public.docstring("xenogym.State"))  # It is compiled.


def missing_from_docstring(public, path):
    definition, text = public.definition(path), public.docstring(path)
    if not text:
        return "any text"
    if not definition.is_attribute and not ast.parse(public.example(text)).body:
        return "an example"
    if definition.is_function:
        sections = {part.kind.value: part.value for part in definition.docstring.parse("google")}
        explained = [argument.name.lstrip("*") for argument in sections.get("parameters", [])]
        if explained != [parameter.name for parameter in definition.parameters]:
            return "its arguments"
        if "returns" not in sections:
            return "what it returns"
    return None


def test_every_public_docstring_explains_each_argument_and_has_an_example(public):
    missing = {path: missing_from_docstring(public, path) for path in public_paths(public)}
    assert {path: what for path, what in missing.items() if what} == {}


def test_each_example_that_imports_what_it_needs_runs(public, tmp_path, monkeypatch):
    """The other examples are fragments of a larger program."""
    monkeypatch.chdir(tmp_path)
    examples = [public.example(public.docstring(f"xenogym.{name}")) for name in xenogym.__all__]
    whole = [code for code in examples if code.startswith(("import ", "from "))]
    for code in whole:
        exec(code, {})
    assert len(whole) > 20
