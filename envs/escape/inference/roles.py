"""The chance that each seat is human, given how many humans there are."""

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.escape.inference.belief import Belief
from xenogym.envs.escape.inference.sector_maps import NO_CHANCES
from xenogym.envs.escape.rules.public import Public


def human_chances(public: Public, beliefs: list[Belief], left_out: i64, humans: i64) -> vec[float]:
    """Each seat's chance of being human, given that `humans` of those aboard are.

    The seat `left_out` is not counted among them.
    """
    seats: i64 = len(beliefs)
    chances = NO_CHANCES[:seats]
    unsure: i64 = 0  # a bit for each seat
    for seat in range(seats):
        chance = chances[seat] = beliefs[seat].human_chance
        if seat != left_out and public.statuses[seat].aboard:
            if chance == 1.0:
                humans -= 1
            elif chance > 0.0:
                unsure |= 1 << seat
    if unsure:
        _condition(chances, unsure, humans)
    return chances


def _condition(chances: vec[float], unsure: i64, humans: i64) -> None:
    """Allow for the fact that just `humans` of the unsure seats are human."""
    odds, weights = NO_CHANCES[: len(chances)], NO_CHANCES[: max(humans + 1, 0)]
    for seat in range(len(chances)):
        if unsure >> seat & 1:
            odds[seat] = chances[seat] / (1.0 - chances[seat])
    all_casts = _weight_of_casts(odds, humans, NONE, weights)
    for seat in range(len(chances)):
        if unsure >> seat & 1:
            casts_with_seat = odds[seat] * _weight_of_casts(odds, humans - 1, seat, weights)
            chances[seat] = min(casts_with_seat / all_casts, 1.0)


def _weight_of_casts(odds: vec[float], humans: i64, skipped: i64, weights: vec[float]) -> float:
    """Sum, over every way to pick `humans` of the seats, the product of their odds.

    `weights` is room to work in.
    """
    if humans <= 0:
        return 1.0 if humans == 0 else 0.0
    weights[0] = 1.0
    for count in range(1, humans + 1):
        weights[count] = 0.0
    for seat in range(len(odds)):
        if seat != skipped:
            for count in range(humans, 0, -1):
                weights[count] += weights[count - 1] * odds[seat]
    return weights[humans]
