"""Printing. Results go to standard output; notes and progress go to standard error."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING, Any

import xenogym

if TYPE_CHECKING:
    from rich.console import Console

INTERRUPTED = 130  # the exit status after Ctrl-C
TERMINATED = 143  # and after SIGTERM


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def note_if_interpreted() -> None:
    if not xenogym.COMPILED:
        note("This install is not compiled, so games run many times slower. See the README.")


def print_json(document: Any) -> None:
    print(json.dumps(document, indent=2))


def _console(stderr: bool = False) -> "Console":
    """Users' text is printed as it is, never read as markup."""
    from rich.console import Console

    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 120
    return console


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*row)
    console = _console()
    console.print(title, style="bold", soft_wrap=True)
    console.print(table)
    console.print()


class Bar:
    """A progress bar on a terminal, and nothing elsewhere."""

    def __init__(self, label: str, total: int) -> None:
        from rich import progress

        console = _console(stderr=True)
        self.display = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
            disable=not console.is_terminal,
        )
        self._task = self.display.add_task(label, total=total)

    def advance(self, amount: int) -> None:
        self.display.advance(self._task, amount)

    def show(self, label: str, done: int, total: int) -> None:
        self.display.update(self._task, description=label, completed=done, total=total)

    def move_to(self, done: int) -> None:
        self.display.update(self._task, completed=done)


@contextmanager
def results_only() -> Iterator[None]:
    """Send whatever users' agents print, in workers too, to standard error."""
    sys.stdout.flush()
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(saved, 1)
        os.close(saved)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Bar]:
    bar = Bar(label, total)
    with bar.display, results_only():
        yield bar
