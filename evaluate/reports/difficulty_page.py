"""The report of a difficulty study."""

from collections.abc import Mapping
from functools import partial

from xenogym.agents.calibration import LEVELS
from xenogym.evaluate import verdicts
from xenogym.evaluate.findings import DifficultyFindings, Variant, replay_path
from xenogym.evaluate.reports import charts, heat_map, page
from xenogym.evaluate.reports.change_section import change_section
from xenogym.evaluate.reports.page import Entry, Link, Page, Part, Picture, Rows, Section, Table
from xenogym.evaluate.reports.usage_section import usage_parts

MOST_DRAWN = 24  # variants; with more, the report would be too large to forward
MOST_PLACES = 3


def difficulty_page(result: DifficultyFindings) -> Page:
    variants, changes = result.variants, result.comparisons
    swept = [name for variant in variants for name in variant.changes]
    hottest = max((_hottest(variant) for variant in variants), default=0.0)
    sections = [change_section(changes, len(variants) <= MOST_DRAWN)] if changes else []
    sections += [_overview(variants)] if len(variants) > 1 else []
    sections += [_details(variants, number, hottest) for number in range(len(variants))]
    record = page.record_of(
        result, (m for variant in variants for m in variant.matches.values()), swept
    )
    opponents = {variant.opponent.name for variant in variants} - {"none"}
    return Page(
        page.title_of(result, "Difficulty", "scenario" not in swept),
        _headline(result),
        page.failures_section(result) + sections,
        ({"Opponent": ", ".join(sorted(opponents))} if opponents else {}) | record,
    )


def _headline(result: DifficultyFindings) -> str:
    variants = result.variants
    if len(variants) < 2:
        return variants[0].sentence if variants else "No match was finished."
    if len(variants) == 2 and result.comparisons:
        return f"{result.comparisons[0].sentence} {_in_brief(variants[1])}"
    easiest, *_, hardest = sorted(variants, key=lambda variant: -variant.mean_win_rate)
    return f"{_in_brief(easiest, 'Easiest is ')} {_in_brief(hardest, 'Hardest is ')}"


def _in_brief(variant: Variant, opening: str | None = None) -> str:
    skill = verdicts.range_of_skill(variant.side, variant.matches, variant.curve)
    subject = "It is" if opening is None else f"{opening}{variant.label}, which is"
    return f"{subject} {variant.grade.lower()}: {skill}."


def _overview(variants: list[Variant]) -> Section:
    names = list(dict.fromkeys(name for variant in variants for name in variant.matches))
    found = {
        variant.label: {name: match.side(variant.side) for name, match in variant.matches.items()}
        for variant in variants
    }
    # The levels between the ends of the curve would make the table too wide to read.
    shown = [name for name in names if verdicts.level_of(name) not in range(2, LEVELS)] or names
    rows: Rows = [
        [
            *(label, variant.grade),
            *(page.wins(results[name], shaded=True) if name in results else "" for name in shown),
        ]
        for variant, (label, results) in zip(variants, found.items())
    ]
    games = page.count(variants[0].matches[variants[0].best].games, "game")
    title = f"How often the {variants[0].side} win, of {games}, with 95% intervals"
    parts: list[Part] = [Table(title, ["Variant", "Grade", *shown], rows, 2)]
    if len(variants) <= MOST_DRAWN:
        parts.insert(0, Picture(f"{title}.", partial(charts.sweep, found, names)))
    return Section("Across the sweep", parts)


def _details(variants: list[Variant], number: int, hottest: float) -> Section:
    variant, is_drawn = variants[number], len(variants) <= MOST_DRAWN
    best, match = variant.best, variant.matches[variant.best]
    parts: list[Part] = [variant.sentence] if len(variants) > 1 else []
    if is_drawn and len(variant.curve) > 2:
        curve = {name: variant.matches[name].side(variant.side) for name in variant.curve}
        caption = "From a beginner to an expert. These are bots, and people may differ."
        parts.append(Picture(caption, partial(charts.skill, curve)))
    parts += [_ladder(variant), _means(variant), *_skill_and_luck(variant)]
    parts += usage_parts(match, variant.side, best, variant.worth)
    if endings := match.side(variant.side).losses.causes:
        parts.append(_shares(f"How the games that {best} loses end", "Ending", "losses", endings))
    if match.deaths.causes:
        parts.append(
            _shares(f"How people die, with {best} playing", "Cause", "deaths", match.deaths.causes)
        )
    if is_drawn:
        parts += [*_pictures(variant, hottest), *_courses(variant, number)]
    has_name = variant.changes or len(variants) > 1
    return Section(f"With {variant.label}" if has_name else "Along the ladder of skill", parts)


def _ladder(variant: Variant) -> Table:
    rows: Rows = []
    for name, match in variant.matches.items():
        own = match.side(variant.side)
        rates = own.win_rate, own.draw_rate, own.loss_rate
        rows.append([name, page.wins(own), *(_amount(rate * match.games) for rate in rates)])
    headings = [variant.side.title(), "Wins (95% interval)", "Won", "Drawn", "Lost"]
    games = page.count(variant.matches[variant.best].games, "game")
    return Table(f"How {games} ended for each player", headings, rows)


def _amount(count: float) -> str:
    """Where seats win or lose apart, each counts as its share of a game."""
    return f"{count:,.1f}".removesuffix(".0")


def _means(variant: Variant) -> Table:
    found = dict.fromkeys(name for match in variant.matches.values() for name in match.figures)
    titles = {n: variant.game.figure_names.get(n, page.words(n).capitalize()) for n in found}

    def entry(figures: Mapping[str, float], name: str) -> str:
        style = ".0%" if titles[name].endswith("%") else ".2f"
        return format(figures[name], style) if name in figures else ""

    rows = [
        [name, f"{match.mean_rounds:.1f}", *(entry(match.figures, figure) for figure in titles)]
        for name, match in variant.matches.items()
    ]
    headings = [variant.side.title(), "Rounds", *(title.rstrip(" %") for title in titles.values())]
    return Table("In an average game", headings, rows)


def _courses(variant: Variant, number: int) -> list[Part]:
    if (courses := variant.courses) is None:
        return []
    parts: list[Part] = []
    turns = courses.turns if sum(courses.turns.values()) >= verdicts.FEWEST_LOSSES else {}
    if courses.chances:
        games = page.count(courses.games, "game")
        caption = f"The chance of winning as a bot judges it, in {games} of {variant.best}."
        chart = partial(charts.chances, courses.chances, turns, courses.unit)
        parts.append(Picture(caption + " Most games turn in the band." * bool(turns), chart))
    if turns:
        when = verdicts.span(*verdicts.busiest_rounds(turns), courses.unit)
        parts.append(
            f"Of {sum(turns.values())} games that were not won, most turn in {when}. In its worst "
            f"{courses.unit}, such a game's chance falls by {100 * courses.fall:.0f} points."
        )
    return parts + [
        Link(f"A typical {outcome} of {variant.best}", replay_path(number, outcome))
        for outcome in courses.typical
    ]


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
        [page.words(name), _amount(count), Entry(page.percent(count / total), bar=(count / total,))]
        for name, count in counts.items()
    ]
    return Table(title, [heading, counted.capitalize(), "Share"], rows)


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
