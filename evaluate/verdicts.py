"""Saying in plain words what a match shows about difficulty."""

import json
import re
from collections.abc import Mapping, Sequence
from statistics import fmean, pvariance
from typing import Any

from xenogym.agents.calibration import LEVELS
from xenogym.envs.core import MARINES
from xenogym.evaluate.results import MatchResult, SideResult

# Each grade, and the least win rate that earns it
GRADES = {"Very easy": 0.9, "Easy": 0.65, "Even": 0.4, "Hard": 0.15, "Very hard": 0.0}
LEVEL = re.compile(r"\(.*\blevel ?= ?(\d).*\)")
TOP_LEVEL = "trained"
FEWEST_LOSSES = 10  # with fewer, their rounds say nothing
FEW_GAMES = 100  # With fewer, a count is plainer than a percentage.


def grade(win_rate: float) -> str:
    return next(name for name, least in GRADES.items() if win_rate >= least)


def whole_percent(result: SideResult) -> str:
    """Such as `31% (29-33)`, with a decimal where rounding would say never or always."""
    low, high = (100 * end for end in result.interval)
    digits = 0 if 0.02 <= result.win_rate <= 0.98 else 1
    return f"{result.win_rate:.{digits}%} ({low:.{digits}f}-{high:.{digits}f})"


def wins_in_words(match: MatchResult, side: str, games: str = "games") -> str:
    """Such as `31% (29-33) of 1,000 games`, or `2 of 3 games`. Seats that won count as shares."""
    result = match.side(side)
    won = round(result.win_rate * match.games, 1)
    amount = whole_percent(result) if match.games >= FEW_GAMES else f"{won:g}"
    return f"{amount} of {match.games:,} {games}"


def is_near(result: SideResult, target: float, tolerance: float) -> bool:
    """It is near the target, on enough games for that to mean something."""
    low, high = result.interval
    return high - low <= 4 * tolerance and abs(result.win_rate - target) <= tolerance + 1e-12


def level_of(name: str) -> int | None:
    found = LEVEL.search(name)
    return int(found[1]) if found else LEVELS if name == TOP_LEVEL else None


def curve(rates: Mapping[str, float]) -> list[str]:
    """The players who stand for people, from a beginner up: the levels, or else all who try."""
    levels = {level: name for name in rates if (level := level_of(name))}
    if len(levels) > 1:
        return [levels[level] for level in sorted(levels)]
    return sorted([name for name in rates if name != "random"] or rates, key=rates.__getitem__)


def range_of_skill(side: str, matches: Mapping[str, MatchResult], names: list[str]) -> str:
    """What the first and the last of the curve win."""
    first, last = names[0], names[-1]
    best = wins_in_words(matches[last], side)
    if len(names) == 1:
        return f"as the {side}, the bot {last} wins {best}"
    weakest = wins_in_words(matches[first], side).partition(" ")[0]
    if (level_of(first), level_of(last)) == (1, LEVELS):
        return f"among bots as the {side}, a beginner wins {weakest} and an expert {best}"
    return f"among bots as the {side}, {first} wins {weakest} and {last} {best}"


def when_it_goes_wrong(side: str, match: MatchResult) -> str | None:
    what, rounds = setbacks(side, match)
    if sum(rounds.values()) < FEWEST_LOSSES:
        return None
    return f"most {what} come in {span(*busiest_rounds(rounds))}"


def span(first: int, last: int, unit: str = "round") -> str:
    return f"{unit} {first}" if first == last else f"{unit}s {first}-{last}"


def settings(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={spell(value)}" for name, value in values.items())


def spell(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str).replace(" ", "")


def points(change: float, interval: Sequence[float], unit: str = " points") -> str:
    return f"{100 * change:+.1f}{unit} ({100 * interval[0]:+.1f} to {100 * interval[1]:+.1f})"


def setbacks(side: str, match: MatchResult) -> tuple[str, Mapping[int, float]]:
    """Deaths show when things go wrong better than the round in which a lost game finally ends."""
    if side == MARINES and match.deaths.rounds:
        return "deaths", match.deaths.rounds
    return "losses", match.side(side).losses.rounds


def busiest_rounds(rounds: Mapping[int, float]) -> tuple[int, int]:
    """The shortest run of rounds that holds more than half of the total."""
    half, ordered = sum(rounds.values()) / 2, sorted(rounds)
    runs = []
    for start, first in enumerate(ordered):
        held = 0.0
        for last in ordered[start:]:
            held += rounds[last]
            if held > half:
                runs.append((last - first, -held, first, last))
                break
    *_, first, last = min(runs)
    return first, last


def skill_share(results: list[SideResult]) -> float | None:
    """The share of the variance in outcomes that comes from who is playing. The rest is luck."""
    if len(results) < 2:
        return None
    scores = [result.win_rate - result.loss_rate for result in results]
    luck = fmean(
        result.win_rate + result.loss_rate - score**2 for result, score in zip(results, scores)
    )
    skill = pvariance(scores)
    return skill / (skill + luck) if skill + luck > 1e-12 else 0.0
