"""The parts of a report, and the wording that all reports share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from xenogym.envs.build import VERSION
from xenogym.envs.core import Game
from xenogym.evaluate.findings import Findings
from xenogym.evaluate.results import MatchResult, SideResult
from xenogym.evaluate.verdicts import points as points, settings as settings, spell as spell


@dataclass(frozen=True)
class Entry:
    """One cell of a table. Only the HTML shows more than its text."""

    text: str
    heat: float | None = None
    """From 0 to 1, to shade it by."""
    bar: tuple[float, ...] = ()
    """Shares to draw side by side: wins, draws and losses, or one alone."""


Rows = list[list[str | Entry]]


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | Entry]]
    labels: int = 1
    """How many columns, from the left, hold words and not figures."""
    is_folded: bool = False
    """A long table that a page shows only when asked, and a terminal not at all."""

    @property
    def entries(self) -> list[list[Entry]]:
        return [
            [Entry(cell) if isinstance(cell, str) else cell for cell in row] for row in self.rows
        ]


class Picture(NamedTuple):
    caption: str
    draw: Callable[[], str]
    """Gives SVG. Drawing is slow, and a terminal has no use for it."""


class Link(NamedTuple):
    """To a replay in the report's folder."""

    text: str
    path: str


Part = str | Table | Picture | Link


@dataclass(frozen=True)
class Section:
    title: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Page:
    title: str
    headline: str
    sections: list[Section]
    record: dict[str, str] = field(default_factory=dict)
    """What it takes to get the same results again."""


def percent(rate: float, interval: Sequence[float] | None = None) -> str:
    spread = f" ({100 * interval[0]:.1f}-{100 * interval[1]:.1f})" if interval else ""
    return f"{rate:.1%}{spread}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def is_real(verdict: bool) -> str:
    return "yes" if verdict else "not shown"


def wins(result: SideResult, shaded: bool = False) -> Entry:
    text = percent(result.win_rate, result.interval)
    if shaded:
        return Entry(text, heat=result.win_rate)
    return Entry(text, bar=(result.win_rate, result.draw_rate, result.loss_rate))


def words(name: str) -> str:
    return name.replace("_", " ")


def agents_of(game: Game, match: MatchResult) -> str:
    return ", ".join(f"{side}: {match.side(side).agent['name']}" for side in game.sides)


def title_of(study: Findings, subject: str, scenario: bool = True) -> str:
    game = study.game
    return f"{subject}: {game.title or game.name}" + f", {words(game.scenario)}" * scenario


def failures_section(study: Findings) -> list[Section]:
    rows = [
        [
            failure["agent"] or "unknown",
            " against ".join(failure["agents"].values())
            + f" {settings(failure.get('sweep', {}))}".rstrip(),
            failure["error"],
        ]
        for failure in study.failures
    ]
    table = Table("These matches were not finished", ["Agent at fault", "Match", "Error"], rows, 3)
    return [Section("Failures", [table])] if rows else []


def record_of(
    study: Findings, matches: Iterable[MatchResult], varied: Iterable[str] = ()
) -> dict[str, str]:
    game = study.game
    defaults = game.options_type().model_dump(mode="json")
    changed = {
        name: Path(value).name if name in game.options.file_digests() else value
        for name, value in game.option_values().items()
        if value != defaults.get(name) and name not in varied
    }
    record = {
        "Options": settings(changed) or "the defaults",
        "Games": f"{study.games:,} a match, from seed {study.seed}",
        "Versions": f"xenogym {VERSION}, {game.name} rules {game.rules_version}",
    }
    bots, files = {}, {}
    for match in matches:
        for side in filter(None, (match.marines, match.aliens)):
            digests = [side.agent[key] for key in ("bot", "model", "code") if key in side.agent]
            bots.update(dict.fromkeys(digests, side.agent["name"]))
        for name, digest in match.files.items():
            files[digest[:16]] = match.options[name]
    hashes = {"Agents' hashes": bots, "Files' hashes": files}
    return record | {label: _with_hashes(found) for label, found in hashes.items() if found}


def _with_hashes(paths: dict[str, str]) -> str:
    names = short_names(paths.values())
    return ", ".join(f"{names[path]} {digest}" for digest, path in paths.items())


def short_names(paths: Iterable[str]) -> dict[str, str]:
    """Each path's name, after as many of its folders as it takes to tell it from the others."""
    parts = {path: Path(path).parts for path in paths}

    def shortest(own: tuple[str, ...]) -> tuple[str, ...]:
        others = [one for one in parts.values() if one != own]
        ends = (own[-size:] for size in range(1, len(own)))
        return next((end for end in ends if all(end != one[-len(end) :] for one in others)), own)

    return {path: Path(*shortest(own)).as_posix() for path, own in parts.items()}
