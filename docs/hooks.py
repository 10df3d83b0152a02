"""What MkDocs needs to turn pages that are written for the repository into a site.

A page may link to any file of the repository. The site gets a page for each such file, and a page
for each public package.
"""

import posixpath
import re
from pathlib import Path

import public_names
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

ROOT = public_names.ROOT
DOCS = ROOT / "docs"
LINK = re.compile(r"(?<=\]\()(?!\w+:)[^)#\s]+")
LISTED_NAME = re.compile(r"^\| `(xenogym\.[\w.]+)` \|", re.MULTILINE)


def address(file: Path) -> str:
    """Where a file of the repository is among the site's sources."""
    if file.is_relative_to(DOCS) and file.suffix != ".py":
        return file.relative_to(DOCS).as_posix()
    # Web servers often hide a name that begins with a dot.
    parts = [part.lstrip(".") for part in file.relative_to(ROOT).parts]
    return f"repository/{'/'.join(parts).removesuffix('.md')}.md"


def target(page: Path, link: str) -> Path:
    file = (page.parent / link).resolve()
    if not (file.exists() and file.is_relative_to(ROOT)):
        raise PluginError(f"{page} links to {link}, which is not in the repository")
    return file


def with_site_links(page: Path) -> str:
    """The Markdown of a file, with its links leading to the site's pages."""
    here = posixpath.dirname(address(page)) or "."
    return LINK.sub(
        lambda link: posixpath.relpath(address(target(page, link[0])), here), page.read_text()
    )


def page_for(file: Path) -> str:
    if file.suffix == ".md":
        return with_site_links(file)
    if file.is_dir():
        names = sorted(child.name for child in file.iterdir() if child.name != "__pycache__")
        language, text = "text", "\n".join(names)
    else:
        language, text = file.suffix.lstrip(".") or "text", file.read_text().rstrip()
    heading = f"# `{file.relative_to(ROOT).as_posix()}`"
    return f"---\nsearch:\n  exclude: true\n---\n{heading}\n\n````{language}\n{text}\n````\n"


def linked_files() -> set[Path]:
    """The files that the pages link to and that MkDocs would not find by itself."""
    found: set[Path] = set()
    unread = list(DOCS.rglob("*.md"))
    while unread:
        page = unread.pop()
        for file in {target(page, link) for link in LINK.findall(page.read_text())} - found:
            if address(file).startswith("repository/"):
                found.add(file)
                unread += [file] if file.suffix == ".md" else []
    return found


def package_page(package: str, names: list[str]) -> str:
    paths = [public_names.unshadowed(f"{package}.{name}") for name in names]
    entries = "".join(f"::: {path}\n\n" for path in paths)
    return f"# `{package}`\n\n{public_names.docstring(package)}\n\n{entries}"


def link_to_reference(row: re.Match[str]) -> str:
    return f"| [`{row[1]}`][{public_names.unshadowed(row[1])}] |"


def on_config(config: MkDocsConfig) -> None:
    config.plugins["mkdocstrings"].config.handlers["python"]["paths"] = [public_names.tree().name]
    (reference,) = (entry["Reference"] for entry in config.nav if "Reference" in entry)
    reference += [{package: f"api/{package}.md"} for package in public_names.packages()]


def on_files(files: Files, config: MkDocsConfig) -> None:
    pages = {address(file): page_for(file) for file in linked_files()}
    for package, names in public_names.packages().items():
        pages[f"api/{package}.md"] = package_page(package, names)
    for uri, text in pages.items():
        # This level only means that a page need not be in the nav.
        files.append(File.generated(config, uri, content=text, inclusion=InclusionLevel.NOT_IN_NAV))


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    if page.file.generated_by:
        return markdown
    markdown = with_site_links(DOCS / page.file.src_uri)
    return LISTED_NAME.sub(link_to_reference, markdown) if page.url == "api.html" else markdown
