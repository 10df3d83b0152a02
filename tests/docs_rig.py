"""Reading the docs as a user does: their pages, their code blocks and their commands."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = sorted(DOCS.rglob("*.md"))


def snippets(language, *pages):
    return re.findall(rf"```{language}\n(.*?)```", "".join(map(Path.read_text, pages)), re.DOTALL)


def command_lines(*pages):
    lines = "".join(snippets("sh", *pages)).replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True) for line in lines if line[:1].isalpha()]


def commands(*pages):
    """The arguments of each `xenogym` command."""
    return [arguments for program, *arguments in command_lines(*pages) if program == "xenogym"]


def run(program, *arguments, folder):
    """A new process has only the installed package and the files in its folder."""
    start = {"python": [sys.executable], "xenogym": [sys.executable, "-m", "xenogym"]}[program]
    return subprocess.run([*start, *arguments], cwd=folder, capture_output=True, text=True)
