"""The report of a benchmark."""

from functools import partial

from xenogym.evaluate import verdicts
from xenogym.evaluate.findings import BenchmarkFindings, Comparison
from xenogym.evaluate.ratings import Rating
from xenogym.evaluate.reports import charts, page
from xenogym.evaluate.reports.page import Entry, Page, Picture, Section, Table


def benchmark_page(result: BenchmarkFindings) -> Page:
    sections = [_cross_tables(result), *(_ratings(result, side) for side in result.ratings)]
    return Page(
        page.title_of(result, "Benchmark"),
        _headline(result),
        page.failures_section(result) + [section for section in sections if section.parts],
        page.record_of(result, result.cells.values()),
    )


def _headline(result: BenchmarkFindings) -> str:
    if not result.cells:
        return "No match was finished."
    leaders = [_leader(result, side) for side, found in result.ratings.items() if len(found) > 1]
    if leaders:
        return " ".join(leaders)
    side, (pair, match) = next(iter(result.agents)), next(iter(result.cells.items()))
    return f"As the {side}, {pair[0]} wins {verdicts.wins_in_words(match, side)}."


def _leader(result: BenchmarkFindings, side: str) -> str:
    first, second, *_ = result.ratings[side]
    for comparison in result.comparisons:
        if (comparison.side, comparison.better, comparison.worse) == (
            side,
            first,
            second,
        ) and comparison.real:
            lead = 100 * comparison.difference.value
            return f"As the {side}, {first} is best, {lead:.1f} points ahead of {second}."
    return f"As the {side}, {first} is rated highest, but is not clearly better than {second}."


def _cross_tables(result: BenchmarkFindings) -> Section:
    """A second table is worth showing only if it is not the first one's mirror."""
    side, rival = result.agents
    tables = [_cross_table(result, side, transposed=False)]
    mirrored = all(
        abs(match.side(side).win_rate + match.side(rival).win_rate - 1) < 1e-9
        for match in result.cells.values()
        if rival in result.ratings
    )
    if not mirrored:
        tables.append(_cross_table(result, rival, transposed=True))
    return Section("Win rates", tables if result.cells else [])


def _cross_table(result: BenchmarkFindings, side: str, transposed: bool) -> Table:
    down, across = list(result.agents.values())[:: -1 if transposed else 1]

    def entry(row: str, column: str) -> Entry:
        match = result.cells.get((column, row) if transposed else (row, column))
        return Entry("failed") if match is None else page.wins(match.side(side), shaded=True)

    rows = [[Entry(row), *(entry(row, column) for column in across)] for row in down]
    headings = [side.title(), *("Wins" if name == "none" else f"against {name}" for name in across)]
    games = page.count(result.games, "game")
    return Table(f"How often the {side} win, of {games}, with 95% intervals", headings, rows)


def _ratings(result: BenchmarkFindings, side: str) -> Section:
    ratings, seconds = result.ratings[side], result.seconds_per_move[side]
    rows = [[name, _rating(rating), _time(seconds.get(name))] for name, rating in ratings.items()]
    title = f"Ratings of the {side}, in Elo points"
    parts: list[str | Table | Picture] = []
    if len(ratings) > 1 or seconds:
        parts.append(Table(title, ["Agent", "Rating (95% interval)", "Time a move"], rows))
    if len(ratings) > 1:
        parts.append(
            Picture(
                "400 points multiply the odds of winning by ten.", partial(charts.ratings, ratings)
            )
        )
        differences = [
            _difference(comparison) for comparison in result.comparisons if comparison.side == side
        ]
        headings = ["Agent", "Compared with", "Gain in win rate (95% interval)", "Real?"]
        parts.append(
            Table(f"Which differences among the {side} are real", headings, differences, 2)
        )
    return Section(f"The {side}", parts)


def _rating(rating: Rating) -> str:
    low, high = rating.interval
    return "0" if low == high == 0 else f"{rating.value:+.0f} ({low:+.0f} to {high:+.0f})"


def _difference(comparison: Comparison) -> list[str]:
    gain = page.points(comparison.difference.value, comparison.difference.interval)
    return [comparison.better, comparison.worse, gain, page.is_real(comparison.real)]


def _time(seconds: float | None) -> str:
    if seconds is None:
        return ""
    if seconds < 0.001:
        return f"{seconds * 1e6:.0f} \N{MICRO SIGN}s"
    return f"{seconds * 1e3:.1f} ms" if seconds < 1 else f"{seconds:.1f} s"
