"""The charts of the reports, as SVG. matplotlib is slow to import, so only drawing does it."""

import io
import textwrap
import warnings
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from xenogym.envs.core import WIN
from xenogym.envs.drawing.svg import NOT_XML
from xenogym.evaluate.ratings import Rating
from xenogym.evaluate.reports.page import settings
from xenogym.evaluate.results import SideResult
from xenogym.evaluate.statistics import Difference
from xenogym.evaluate.verdicts import busiest_rounds, level_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LABEL_WIDTH = 48
BLUE, ORANGE, GREY = "#1f6fb2", "#d55e00", "#aab4bf"
AGENT_COLOURS = {"random": "#8b97a6", "novice": "#e69f00", "scripted": "#009e73", "auto": "#8c6d31"}
LEVEL_COLOURS = ["#a6cee9", "#80b5dd", "#5a9bd0", "#3a7fbc", "#2260a0", "#0d3b73"]
OTHER_COLOURS = ["#cc79a7", ORANGE, "#7b3fa0", "#000000", "#b5183f", "#6b8e23", "#17becf"]
LINES = [BLUE, ORANGE, "#009e73", "#cc79a7", "#e69f00", "#8b97a6"]
MARKERS = "osD^vP*X"
WIDTH = 8.6
STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "xenogym",  # the same results give the same file
    "text.parse_math": False,  # users' names may hold dollar signs
    "text.usetex": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "grid.color": "#e6eaee",
}

Trial = tuple[dict[str, Any], SideResult]
Mark = tuple[Difference, bool]  # and whether it is real


def _svg(height: float, draw: Callable[["Axes"], None]) -> str:
    import matplotlib
    from matplotlib.figure import Figure

    # The browser draws the text, so a glyph that matplotlib's font lacks is no cause to warn.
    with matplotlib.rc_context(STYLE), warnings.catch_warnings(action="ignore"):
        figure = Figure((WIDTH, height), layout="constrained")
        draw(figure.subplots())
        figure.savefig(text := io.StringIO(), format="svg", metadata={"Date": None})
    return NOT_XML.sub("", text.getvalue())


def _label(text: str) -> str:
    """A long one loses its middle, since paths and settings often differ only at their ends."""
    half = LABEL_WIDTH - len("...")
    short = text if len(text) <= 2 * LABEL_WIDTH else f"{text[:half]}...{text[-half:]}"
    return textwrap.fill(short, LABEL_WIDTH)


def colour_of(agent: str) -> str:
    """It follows from the name alone, so that an agent looks the same in every chart and report."""
    if (level := level_of(agent)) in range(1, len(LEVEL_COLOURS) + 1):
        return LEVEL_COLOURS[(level or 0) - 1]
    hashed = zlib.crc32(agent.encode(errors="replace"))
    return AGENT_COLOURS.get(agent, OTHER_COLOURS[hashed % len(OTHER_COLOURS)])


def _legend(axes: "Axes", marks: list[Any], names: Iterable[str], columns: int) -> None:
    """A blank goes before each name, since matplotlib hides one that begins with an underscore."""
    labels = [f" {_label(name)}" for name in names]
    axes.legend(
        marks, labels, ncols=columns, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False
    )


def _spread(results: list[SideResult]) -> list[list[float]]:
    below = [100 * (result.win_rate - result.interval[0]) for result in results]
    return [below, [100 * (result.interval[1] - result.win_rate) for result in results]]


def _rows(axes: "Axes", labels: list[str]) -> None:
    axes.set_yticks(range(len(labels)), [_label(label) for label in labels])
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.grid()


def ratings(found: Mapping[str, Rating]) -> str:
    def draw(axes: "Axes") -> None:
        for row, (name, rating) in enumerate(found.items()):
            axes.plot(rating.interval, [row, row], color=colour_of(name), linewidth=3, alpha=0.4)
            axes.plot(rating.value, row, "o", color=colour_of(name))
        _rows(axes, list(found))
        axes.set_xlabel("Elo points")

    return _svg(0.9 + 0.36 * len(found), draw)


def sweep(found: Mapping[str, Mapping[str, SideResult]], names: list[str]) -> str:
    def draw(axes: "Axes") -> None:
        marks = []
        for index, name in enumerate(names):
            own = {
                row: results[name] for row, results in enumerate(found.values()) if name in results
            }
            rows = [row + 0.7 * ((index + 0.5) / len(names) - 0.5) for row in own]
            rates = [100 * result.win_rate for result in own.values()]
            style: Any = {
                "color": colour_of(name),
                "fmt": MARKERS[index % len(MARKERS)],
            }
            marks.append(axes.errorbar(rates, rows, xerr=_spread(list(own.values())), **style))
        _rows(axes, list(found))
        axes.set(xlim=(-2, 102), xlabel="Win rate (%)")
        _legend(axes, marks, names, min(len(names), 5))

    return _svg(1.5 + (0.3 + 0.08 * len(names)) * len(found), draw)


def skill(found: Mapping[str, SideResult]) -> str:
    """The win rate of each player of the curve, from the beginner up."""

    def draw(axes: "Axes") -> None:
        rates = [100 * result.win_rate for result in found.values()]
        axes.bar(range(len(found)), rates, 0.6, color=list(map(colour_of, found)))
        axes.errorbar(
            range(len(found)), rates, _spread(list(found.values())), fmt="none", color="k"
        )
        axes.set_xticks(range(len(found)), [textwrap.shorten(name, 22) for name in found])
        axes.set(ylim=(0, 102), ylabel="Win rate (%)")
        axes.grid(axis="y")

    return _svg(2.6, draw)


def differences(
    found: Mapping[str, Sequence[Mark | None]], axis: str, names: Sequence[str] = ()
) -> str:
    """A row for each label, with a mark for each of `names`, or with one."""

    def draw(axes: "Axes") -> None:
        styles = [(BLUE, "v"), (ORANGE, "^")] if names else [(BLUE, "o")]
        axes.axvline(0, color="#566372", linewidth=1)
        for row, marks in enumerate(found.values()):
            for index, (mark, (colour, marker)) in enumerate(zip(marks, styles)):
                if mark is not None:
                    (gain, is_real), at = mark, row + 0.3 * (index - (len(styles) - 1) / 2)
                    ends, fill = (
                        [100 * end for end in gain.interval],
                        colour if is_real else "white",
                    )
                    axes.plot(ends, [at, at], color=colour, linewidth=3, alpha=0.35)
                    axes.plot(100 * gain.value, at, marker, color=colour, markerfacecolor=fill)
        _rows(axes, list(found))
        axes.set_xlabel(axis)
        if names:
            _legend(axes, [axes.plot([], [], m, color=colour)[0] for colour, m in styles], names, 2)

    return _svg(1.2 + (0.42 if names else 0.3) * len(found), draw)


def chances(
    by_outcome: Mapping[str, Mapping[int, float]], turns: Mapping[int, int], unit: str
) -> str:
    def draw(axes: "Axes") -> None:
        if turns:
            first, last = busiest_rounds(turns)
            axes.axvspan(first, last + 1, color="#fbe9dc")
        lines = []
        for outcome, means in by_outcome.items():
            style: Any = {"color": BLUE} if outcome == WIN else {"color": ORANGE, "linestyle": "--"}
            lines += axes.plot(list(means), [100 * mean for mean in means.values()], **style)
        axes.set(xlabel=unit.capitalize(), ylabel="Chance of winning (%)", ylim=(-2, 102))
        axes.locator_params(axis="x", integer=True)
        axes.grid()
        names = [
            "Games that were won" if end == WIN else "Games that were not" for end in by_outcome
        ]
        _legend(axes, lines, names, 2)

    return _svg(3.0, draw)


def curves(found: Mapping[str, tuple[Any, ...]]) -> str:
    """Each is its steps, its win rates, and their low and high ends, which may be None."""

    def draw(axes: "Axes") -> None:
        lines = []
        for (steps, rates, low, high), colour, marker in zip(found.values(), LINES, MARKERS):
            lines += axes.plot(steps, rates, color=colour, marker=marker, markersize=4)
            if low is not None:
                axes.fill_between(steps, low, high, color=colour, alpha=0.15, linewidth=0)
        axes.set(xlabel="Steps", ylabel="Win rate")
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.yaxis.set_major_formatter("{x:.0%}")
        axes.grid()
        _legend(axes, lines, found, 2)

    return _svg(3.6 + 0.2 * len(found), draw)


def rounds(counts: Mapping[int, float], what: str, games: int) -> str:
    def draw(axes: "Axes") -> None:
        first, last = busiest_rounds(counts)
        colours = [ORANGE if first <= number <= last else GREY for number in counts]
        axes.bar(list(counts), [100 * count / games for count in counts.values()], color=colours)
        axes.set(xlabel="Round", ylabel=f"{what.capitalize()} in 100 games", xlim=(0, None))
        axes.locator_params(axis="x", integer=True)
        axes.grid(axis="y")

    return _svg(2.4, draw)


def trials(tried: list[Trial], final: Trial, target: float, tolerance: float) -> str:
    """Against the value where one number was tuned, and otherwise in the order of trying."""
    (name, *more), everything = final[0], [*tried, final]
    numeric = not more and all(type(values[name]) in (int, float) for values, _ in everything)
    positions: list[Any] = list(range(1, len(everything) + 1))
    if not more:
        positions = [
            values[name] if numeric else _label(settings(values)) for values, _ in everything
        ]

    def draw(axes: "Axes") -> None:
        axes.axhspan(100 * (target - tolerance), 100 * (target + tolerance), color="#d7efe6")
        results = [result for _, result in tried]
        rates = [100 * result.win_rate for result in results]
        axes.errorbar(positions[:-1], rates, _spread(results), fmt="o", color=BLUE, markersize=4)
        axes.plot(
            positions[-1:], [100 * final[1].win_rate], "*", color=ORANGE, markersize=15, zorder=5
        )
        axes.set(ylim=(-2, 102), ylabel="Win rate (%)", xlabel="Trial" if more else name)
        if more or (numeric and all(type(position) is int for position in positions)):
            axes.locator_params(axis="x", integer=True)
        axes.grid()

    return _svg(3.2, draw)
