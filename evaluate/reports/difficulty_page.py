"""The report of a difficulty study."""

from collections.abc import Mapping
from functools import partial

from xenogym.evaluate import verdicts
from xenogym.evaluate.findings import DifficultyFindings, Variant
from xenogym.evaluate.reports import charts, heat_map, page
from xenogym.evaluate.reports.page import Entry, Page, Picture, Rows, Section, Table
from xenogym.evaluate.results import SideResult

MOST_DRAWN = 24  # variants; with more, the report would be too large to forward
MOST_PLACES = 3


def difficulty_page(result: DifficultyFindings) -> Page:
    variants = result.variants
    swept = list(variants[0].changes) if variants else []
    hottest = max((_hottest(variant) for variant in variants), default=0.0)
    sections = [_overview(variants)] if len(variants) > 1 else []
    sections += [_details(variant, len(variants), hottest) for variant in variants]
    record = page.record_of(
        result, (m for variant in variants for m in variant.matches.values()), swept
    )
    opponents = {variant.opponent.name for variant in variants} - {"none"}
    return Page(
        page.title_of(result, "Difficulty", "scenario" not in swept),
        _headline(variants),
        page.failures_section(result) + sections,
        ({"Opponent": ", ".join(sorted(opponents))} if opponents else {}) | record,
    )


def _best(variant: Variant) -> SideResult:
    return variant.matches[variant.best].side(variant.side)


def _headline(variants: list[Variant]) -> str:
    if len(variants) < 2:
        return variants[0].sentence if variants else "No match was finished."
    easiest, *_, hardest = sorted(variants, key=lambda variant: -_best(variant).win_rate)
    grades = [verdicts.grade(_best(variant).win_rate) for variant in (easiest, hardest)]
    span = (
        f"{grades[0]} throughout"
        if grades[0] == grades[1]
        else f"{grades[0]} to {grades[1].lower()}"
    )
    same = easiest.best == hardest.best
    who = verdicts.players(easiest.side, easiest.best) if same else f"the best {easiest.side}"
    first, last = (
        f"{verdicts.whole_percent(_best(variant))} with {page.settings(variant.changes)}"
        for variant in (easiest, hardest)
    )
    return f"{span}: {who} win {first}, and {last}."


def _overview(variants: list[Variant]) -> Section:
    names = list(dict.fromkeys(name for variant in variants for name in variant.matches))
    found = {
        page.settings(variant.changes): {
            name: match.side(variant.side) for name, match in variant.matches.items()
        }
        for variant in variants
    }
    rows: Rows = [
        [
            *(label, verdicts.grade(_best(variant).win_rate)),
            *(page.wins(results[name], shaded=True) if name in results else "" for name in names),
        ]
        for variant, (label, results) in zip(variants, found.items())
    ]
    title = f"How often the {variants[0].side} win, with 95% intervals"
    parts: list[str | Table | Picture] = [Table(title, ["Variant", "Grade", *names], rows, 2)]
    if len(variants) <= MOST_DRAWN:
        parts.insert(0, Picture(f"{title}.", partial(charts.sweep, found, names)))
    return Section("Across the sweep", parts)


def _details(variant: Variant, among: int, hottest: float) -> Section:
    best, match = variant.best, variant.matches[variant.best]
    parts: list[str | Table | Picture] = [variant.sentence] if among > 1 else []
    parts += [_ladder(variant), *_skill_and_luck(variant)]
    if endings := match.side(variant.side).losses.causes:
        parts.append(_shares(f"How the games that {best} loses end", "Ending", "losses", endings))
    if match.deaths.causes:
        parts.append(
            _shares(f"How people die, with {best} playing", "Cause", "deaths", match.deaths.causes)
        )
    if among <= MOST_DRAWN:
        parts += _pictures(variant, hottest)
    return Section(page.settings(variant.changes) or "Along the ladder of skill", parts)


def _ladder(variant: Variant) -> Table:
    figures = list(
        dict.fromkeys(name for match in variant.matches.values() for name in match.figures)
    )
    rows: Rows = []
    for name, match in variant.matches.items():
        own = match.side(variant.side)
        rates = [page.percent(own.draw_rate), page.percent(own.loss_rate)]
        means = [
            f"{match.figures[figure]:.2f}" if figure in match.figures else "" for figure in figures
        ]
        rows.append([name, page.wins(own), *rates, f"{match.mean_rounds:.1f}", *means])
    headings = [variant.side.title(), "Wins (95% interval)", "Draws", "Losses", "Rounds"]
    headings += [page.words(name).capitalize() for name in figures]
    return Table("Wins, draws and losses, then the means of a game", headings, rows)


def _skill_and_luck(variant: Variant) -> list[str]:
    if variant.skill is None:
        return []
    rates = [match.side(variant.side).win_rate for match in variant.matches.values()]
    return [
        f"Among these players, skill decides {variant.skill:.0%} of the result and luck "
        f"{1 - variant.skill:.0%}. The best wins {100 * (max(rates) - min(rates)):.0f} points more "
        "often than the worst."
    ]


def _shares(title: str, heading: str, counted: str, counts: Mapping[str, float]) -> Table:
    total = sum(counts.values())
    rows: Rows = [
        [page.words(name), Entry(page.percent(count / total), bar=(count / total,))]
        for name, count in counts.items()
    ]
    return Table(title, [heading, f"Share of {counted}"], rows)


def _hottest(variant: Variant) -> float:
    match = variant.matches[variant.best]
    return max((count for *_, count in match.deaths.places), default=0) / match.games


def _pictures(variant: Variant, hottest: float) -> list[Picture]:
    """All heat maps share one scale, so that variants can be compared by eye."""
    best, match = variant.best, variant.matches[variant.best]
    what, rounds = verdicts.setbacks(variant.side, match)
    pictures = []
    if rounds:
        draw = partial(charts.rounds, rounds, what, match.games)
        pictures.append(Picture(f"When {what} come, with {best} playing.", draw))
    if not match.deaths.places:
        return pictures
    for index, board in enumerate(variant.game.boards()):
        rates = {place: n / match.games for on, place, n in match.deaths.places if on == index}
        if rates:
            worst = ", ".join(board.places[place].name for place in list(rates)[:MOST_PLACES])
            caption = f"Where people die in {board.name}, with {best} playing. Deadliest: {worst}."
            pictures.append(Picture(caption, partial(heat_map.draw, board, rates, hottest)))
    return pictures
