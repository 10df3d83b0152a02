"""The report of a sensitivity study."""

from functools import partial

from xenogym.evaluate import verdicts
from xenogym.evaluate.findings import Nudge, Number, SensitivityFindings
from xenogym.evaluate.reports import charts, page
from xenogym.evaluate.reports.page import Page, Part, Picture, Section, Table
from xenogym.evaluate.reports.usage_section import usage_parts

MOST_SHOWN = 20


def sensitivity_page(result: SensitivityFindings) -> Page:
    match, side = result.match, result.side
    player = match.side(side).agent["name"]
    sections = [
        Section("The numbers", _numbers(result)),
        Section("What is used", usage_parts(match, side, player, result.worth)),
    ]
    return Page(
        page.title_of(result, "Sensitivity"),
        _headline(result),
        [section for section in sections if section.parts],
        {"Agents": page.agents_of(result.game, match)} | page.record_of(result, [match]),
    )


def _headline(result: SensitivityFindings) -> str:
    as_it_is = f"bots as the {result.side} win {verdicts.wins_in_words(result.match, result.side)}"
    real = [(one, nudge) for one in result.numbers for nudge in one.nudges if nudge.is_real]
    if not real:
        return f"As it is, {as_it_is}. No single step of any number was shown to change that."
    number, nudge = max(real, key=lambda found: abs(found[1].difference.value))
    change = page.points(nudge.difference.value, nudge.difference.interval)
    step = f"from {number.value:g} to {nudge.value:g}"
    return f"{number.path} matters most: {step}, it moves wins by {change}. As it is, {as_it_is}."


def _numbers(result: SensitivityFindings) -> list[Part]:
    met = [number for number in result.numbers if number.is_met]
    parts: list[Part] = []
    if met:
        drawn = {
            f"{number.path} = {number.value:g}": [
                one and (one.difference, one.is_real) for one in _down_and_up(number)
            ]
            for number in met[:MOST_SHOWN]
        }
        axis, steps = "Change in win rate, in points", ["One step down", "One step up"]
        caption = "The most telling numbers, with 95% intervals. A filled mark is a real change."
        parts.append(Picture(caption, partial(charts.differences, drawn, axis, steps)))
        parts.append(_table("The most telling numbers", met[:MOST_SHOWN]))
    if rest := [number for number in result.numbers if number not in met[:MOST_SHOWN]]:
        if idle := sum(bool(number.nudges) and not number.is_met for number in rest):
            parts.append(
                f"The bots never met {page.count(idle, 'number')}: no game went otherwise."
            )
        parts.append(_table("The other numbers", rest, is_folded=len(rest) > MOST_SHOWN))
    return parts


def _down_and_up(number: Number) -> list[Nudge | None]:
    return [
        next((nudge for nudge in number.nudges if (nudge.value > number.value) == is_up), None)
        for is_up in (False, True)
    ]


def _table(title: str, numbers: list[Number], is_folded: bool = False) -> Table:
    rows = [
        [
            *(number.path, f"{number.value:g}", *map(_entry, _down_and_up(number))),
            page.is_real(number.is_real),
        ]
        for number in numbers
    ]
    headings = ["Path", "Now", "One step down (95% interval)", "One step up", "Real?"]
    return Table(title, headings, rows, is_folded=is_folded)


def _entry(nudge: Nudge | None) -> str:
    if nudge is None or not nudge.is_met:
        return "not allowed" if nudge is None else "never met"
    return page.points(nudge.difference.value, nudge.difference.interval, unit="")
