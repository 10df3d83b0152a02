"""Saying in plain words what a match shows about difficulty."""

import re
from collections.abc import Mapping
from statistics import fmean, pvariance

from xenogym.envs.core import MARINES
from xenogym.evaluate.results import MatchResult, SideResult

# Each grade, and the least win rate that earns it
GRADES = {"Very easy": 0.9, "Easy": 0.65, "Even": 0.4, "Hard": 0.15, "Very hard": 0.0}
SKILLED = ("scripted", "trained", "search", "expert", "fine-tuned")
GENERATION = re.compile(r"trained_v\d+")
FEWEST_LOSSES = 10  # with fewer, their rounds say nothing


def grade(win_rate: float) -> str:
    return next(name for name, least in GRADES.items() if win_rate >= least)


def whole_percent(result: SideResult) -> str:
    """Such as `31% (29-33)`, with a decimal where rounding would say never or always."""
    low, high = (100 * end for end in result.interval)
    digits = 0 if 0.02 <= result.win_rate <= 0.98 else 1
    return f"{result.win_rate:.{digits}%} ({low:.{digits}f}-{high:.{digits}f})"


def players(side: str, name: str) -> str:
    is_skilled = name in SKILLED or GENERATION.fullmatch(name)
    return f"skilled {side} ({name})" if is_skilled else f"the {side} ({name})"


def sentence(side: str, name: str, match: MatchResult) -> str:
    result = match.side(side)
    opening = f"{grade(result.win_rate)}: {players(side, name)} win {whole_percent(result)}"
    what, rounds = setbacks(side, match)
    if sum(rounds.values()) < FEWEST_LOSSES:
        return f"{opening}."
    first, last = busiest_rounds(rounds)
    when = f"round {first}" if first == last else f"rounds {first}-{last}"
    return f"{opening}; most {what} come in {when}."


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
