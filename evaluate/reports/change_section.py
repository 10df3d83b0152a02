"""The part of a difficulty report that compares each variant with the first."""

from collections import Counter
from functools import partial

from xenogym.evaluate.findings import Change, Variant
from xenogym.evaluate.reports import charts, heat_map, page
from xenogym.evaluate.reports.page import Part, Picture, Section, Table

MOST_EDITS = 40
LONGEST_VALUE = 60

Deaths = Counter[tuple[int, str]]
"""Deaths a game, by the number of a board and the name of a place."""


def change_section(changes: list[Change], with_pictures: bool) -> Section:
    first = changes[0].first
    parts: list[Part] = [change.sentence for change in changes] if with_pictures else []
    parts.append(_table(changes))
    if with_pictures:
        drawn = {one.variant.label: [(one.difference, one.is_real)] for one in changes}
        chart = partial(charts.differences, drawn, "Change in win rate, in points")
        caption = "The mean change over the players, with 95% intervals. A filled mark is real."
        parts += [Picture(caption, chart)] if len(changes) > 1 else []
        shifts = [_shift(change) for change in changes]
        largest = max((abs(rate) for shift in shifts for rate in shift.values()), default=0.0)
        for change, shift in zip(changes, shifts):
            parts += [*_edits(change), *_heat_maps(change.variant, shift, largest)]
    return Section(f"Compared with {first.label}", parts)


def _table(changes: list[Change]) -> Table:
    """It has a row for each player, since there are usually more of those than of variants."""
    names = list(dict.fromkeys(name for change in changes for name in change.by_player))
    rows = []
    for change in changes:
        verdict = page.is_real(change.is_real) if change.is_met else "never met"
        gains = [("on average", change.difference, verdict)]
        gains += [(name, gain, "") for name, gain in change.by_player.items() if len(names) > 1]
        rows += [
            [change.variant.label, name, page.points(gain.value, gain.interval), said]
            for name, gain, said in gains
        ]
    headings = ["Variant", "Players", "Change in wins (95% interval)", "Real?"]
    return Table("Each variant less the first, on the same seeds", headings, rows, 2)


def _edits(change: Change) -> list[Table]:
    """A swept path is already in the variant's name."""
    rows = [
        [path, *(page.spell(value)[:LONGEST_VALUE] if value is not None else "" for value in pair)]
        for path, pair in change.edits.items()
        if path not in change.variant.changes and "\n" not in str(pair[1])
    ]
    more = f", the first {MOST_EDITS} of {len(rows)}" if len(rows) > MOST_EDITS else ""
    title = f"What is different in {change.variant.label}{more}"
    return [Table(title, ["Path", "Before", "After"], rows[:MOST_EDITS], 3)] if rows else []


def _shift(change: Change) -> Deaths:
    """Places are matched by name, since an edited map may number them differently."""
    shift: Deaths = Counter()
    if change.is_met and change.variant.game.scenario == change.first.game.scenario:
        shift.update(_deaths(change.variant, list(change.by_player)))
        shift.subtract(_deaths(change.first, list(change.by_player)))
    return shift


def _deaths(variant: Variant, players: list[str]) -> dict[tuple[int, str], float]:
    """Random play dies where no person would, so it counts only if nothing else played."""
    names = [name for name in variant.curve if name in players] or players
    boards, rates = variant.game.boards(), dict[tuple[int, str], float]()
    for match in (variant.matches[name] for name in names):
        for board, place, count in match.deaths.places:
            key = board, boards[board].places[place].name
            rates[key] = rates.get(key, 0.0) + count / match.games / len(names)
    return rates


def _heat_maps(variant: Variant, shift: Deaths, largest: float) -> list[Picture]:
    pictures = []
    for index, board in enumerate(variant.game.boards()):
        by_place = {number: shift[index, place.name] for number, place in board.places.items()}
        if rates := {number: rate for number, rate in by_place.items() if abs(rate) > 1e-12}:
            caption = (
                f"Where more people die in {board.name}, and where fewer, with {variant.label}."
            )
            pictures.append(Picture(caption, partial(heat_map.draw_change, board, rates, largest)))
    return pictures
