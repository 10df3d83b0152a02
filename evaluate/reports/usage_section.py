"""The part of a report that says which actions, cards and items were used, and their worth."""

from collections.abc import Sequence
from functools import partial

from xenogym.evaluate.findings import Worth
from xenogym.evaluate.reports import charts, page
from xenogym.evaluate.reports.page import Entry, Part, Picture, Rows, Table
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.usage import DEAD, DOMINANT, Usage

MOST_NAMED = 12
MOST_CHARTED = 20


def usage_parts(match: MatchResult, side: str, player: str, worth: Sequence[Worth]) -> list[Part]:
    usage = match.usage.get(side)
    if usage is None or not any(usage.offered.values()):
        return []
    said = [*_verdicts(usage, player), *_never_offered(list(match.usage.values()))]
    return [*said, _table(usage, player), *_worth(worth, player)]


def _never_offered(sides: list[Usage]) -> list[str]:
    """Only a card or an item whose like was offered is named. The rest belong to other options."""
    offered = {kind for usage in sides for kind in +usage.offered}
    families = {kind.partition(": ")[0] for kind in offered if ": " in kind}
    kinds = [k for k in sides[0].offered if k not in offered and k.partition(": ")[0] in families]
    return [f"Never on offer to anyone, and so perhaps dead: {_list(kinds)}."] if kinds else []


def _verdicts(usage: Usage, player: str) -> list[str]:
    dead, dominant = ([k for k in usage.offered if usage.verdict(k) == v] for v in (DEAD, DOMINANT))
    said = []
    if dead:
        said.append(
            f"Dead, since {player} had the chance and all but never took it: {_list(dead)}."
        )
    if dominant:
        said.append(f"Dominant, since {player} took it at nearly every chance: {_list(dominant)}.")
    return said or [f"With {player} playing, no action, card or item is dead or dominant."]


def _list(kinds: list[str]) -> str:
    more = f"; and {len(kinds) - MOST_NAMED} more" if len(kinds) > MOST_NAMED else ""
    return "; ".join(kinds[:MOST_NAMED]) + more


def _table(usage: Usage, player: str) -> Table:
    rows: Rows = []
    for kind, offered in usage.offered.items():
        chances, chosen = usage.chances(kind), usage.chosen(kind)
        share = Entry(page.percent(chosen / chances), bar=(chosen / chances,)) if chances else ""
        verdict = usage.verdict(kind) or ("" if offered else "never offered")
        rows.append([kind, verdict, f"{offered:,}", f"{usage.taken[kind]:,}", share])
    title = f"Every action, card and item, in {page.count(usage.games, 'game')} of {player}"
    headings = ["Kind", "Verdict", "Offered", "Taken", "Taken when it was a choice"]
    return Table(title, headings, rows, 2, is_folded=True)


def _worth(worth: Sequence[Worth], player: str) -> list[Part]:
    if not worth:
        return []
    title = f"The wins that {player} loses when it may not use each"
    drawn = {one.kind: [(one.loss, one.is_real)] for one in worth[:MOST_CHARTED]}
    chart = partial(charts.differences, drawn, "Worth, in points of win rate")
    rows = [
        [one.kind, page.points(one.loss.value, one.loss.interval), page.is_real(one.is_real)]
        for one in worth
    ]
    table = Table(title, ["Kind", "Worth (95% interval)", "Real?"], rows)
    return [Picture(f"{title}. A filled mark is a real loss.", chart), table]
