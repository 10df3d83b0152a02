"""What a match found."""

import copy
from dataclasses import dataclass, field, fields
from typing import Any

from xenogym.envs.core import ALIENS, MARINES, InputError
from xenogym.evaluate.statistics import Difference, paired_difference


@dataclass(frozen=True)
class Blocks:
    """For each block of games: how many there were, and the sum of the shares won and lost."""

    games: list[int] = field(default_factory=list)
    wins: list[float] = field(default_factory=list)
    losses: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Losses:
    """How many games a side lost in each way, and in each round. Lost seats count as shares."""

    causes: dict[str, float] = field(default_factory=dict)
    rounds: dict[int, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Deaths:
    """How many people died in each way and in each round."""

    causes: dict[str, int] = field(default_factory=dict)
    rounds: dict[int, int] = field(default_factory=dict)
    places: list[tuple[int, int, int]] = field(default_factory=list)
    """A board, a place on it and the deaths there, the deadliest first."""


@dataclass(frozen=True)
class SideResult:
    """Rates are the mean over games of the share of the side's seats with that outcome."""

    agent: dict[str, Any]
    win_rate: float
    draw_rate: float
    loss_rate: float
    interval: tuple[float, float]
    """The 95% interval of the win rate."""
    mean_return: float
    blocks: Blocks = field(default_factory=Blocks, repr=False)
    losses: Losses = field(default_factory=Losses, repr=False)

    def to_dict(self) -> dict[str, Any]:
        return _main_fields(self) | {"interval": list(self.interval)}


@dataclass(frozen=True)
class MatchResult:
    game: str
    scenario: str
    options: dict[str, Any]
    seed: int
    games: int
    mean_rounds: float
    causes: dict[str, int]
    """How many games ended in each way."""
    figures: dict[str, float]
    """The mean of each of the game's own figures."""
    marines: SideResult | None
    aliens: SideResult | None
    versions: dict[str, Any]
    files: dict[str, str] = field(default_factory=dict)
    """The SHA-256 of each of the user's own data files, by option."""
    deaths: Deaths = field(default_factory=Deaths, repr=False)

    def side(self, side: str) -> SideResult:
        result = {MARINES: self.marines, ALIENS: self.aliens}[side]
        if result is None:
            raise KeyError(f"the {side} did not play")
        return result

    def to_dict(self) -> dict[str, Any]:
        sides = {MARINES: self.marines, ALIENS: self.aliens}
        return _main_fields(self) | {
            side: result and result.to_dict() for side, result in sides.items()
        }


def _main_fields(result: SideResult | MatchResult) -> dict[str, Any]:
    return {
        member.name: copy.deepcopy(getattr(result, member.name))
        for member in fields(result)
        if member.repr
    }


def difference(first: MatchResult, second: MatchResult, side: str) -> Difference:
    """The first match's win rate for `side` less the second's, game for game."""
    if (first.game, first.seed, first.games) != (second.game, second.seed, second.games):
        raise InputError("matches are paired only if they share their game, seed and size")
    blocks, others = first.side(side).blocks, second.side(side).blocks
    return paired_difference(blocks.games, blocks.wins, others.wins)
