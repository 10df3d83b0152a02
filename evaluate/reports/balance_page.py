"""The report of a balancing."""

from functools import partial

from xenogym.evaluate import verdicts
from xenogym.evaluate.findings import BalanceFindings
from xenogym.evaluate.reports import charts, page
from xenogym.evaluate.reports.page import Page, Picture, Rows, Section, Table
from xenogym.evaluate.results import MatchResult


def balance_page(result: BalanceFindings) -> Page:
    confirmed = _table(result, "On fresh games", [(result.values, result.confirmation)])
    tried = [(trial.values, trial.match) for trial in result.trials]
    nearest = sorted(
        tried, key=lambda trial: abs(trial[1].side(result.side).win_rate - result.target)
    )
    marks = [(values, match.side(result.side)) for values, match in tried]
    final = result.values, result.confirmation.side(result.side)
    chart = partial(charts.trials, marks, final, result.target, result.tolerance)
    picture = Picture("Each trial, and the confirmation as a star. The band is the target.", chart)
    match = result.confirmation
    return Page(
        page.title_of(result, "Balance"),
        _headline(result),
        [
            Section("The result", [confirmed, picture]),
            Section("The search", [_table(result, "What was tried, nearest first", nearest)]),
        ],
        {"Agents": page.agents_of(result.game, match)}
        | page.record_of(result, [match], result.values),
    )


def _headline(result: BalanceFindings) -> str:
    side, target, values = result.side, f"{100 * result.target:g}%", page.settings(result.values)
    wins = f"the {side} win {verdicts.wins_in_words(result.confirmation, side, 'fresh games')}"
    if result.reached:
        return f"Balanced: with {values}, {wins}, against a target of {target}."
    rates = [trial.match.side(side).win_rate for trial in result.trials] + [result.win_rate]
    low, high = result.confirmation.side(side).interval
    if low - result.tolerance <= result.target <= high + result.tolerance:
        return (
            f"Not confirmed: with {values}, {wins}. More games would show if that is near {target}."
        )
    if min(rates) <= result.target <= max(rates):
        why = "falls between the values that were tried"
    else:
        why = f"is outside the {min(rates):.0%} to {max(rates):.0%} that these values give"
    return f"Out of reach: {target} {why}. The nearest is {values}, where {wins}."


def _table(
    result: BalanceFindings, title: str, found: list[tuple[dict[str, object], MatchResult]]
) -> Table:
    rows: Rows = [
        [
            *(page.spell(values[name]) for name in result.values),
            page.wins(match.side(result.side)),
            page.percent(match.side(result.side).draw_rate),
            f"{match.games:,}",
        ]
        for values, match in found
    ]
    headings = [*result.values, f"{result.side.title()} win (95% interval)", "Draws", "Games"]
    return Table(title, headings, rows, len(result.values))
