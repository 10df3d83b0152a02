"""What a match found."""

import copy
from dataclasses import dataclass, field, fields
from typing import Any

from xenogym.envs.core import ALIENS, MARINES, InputError
from xenogym.evaluate.statistics import Difference, paired_difference
from xenogym.evaluate.usage import Usage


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
    """How one side did in a match.

    Each rate is the mean, over the games, of the share of the side's seats with that outcome.

    Example:
        aliens = xenogym.evaluate.match("escape", games=100).aliens
        print(aliens.agent["name"], aliens.win_rate, aliens.interval)
    """

    agent: dict[str, Any]
    """Its `name`, and whatever else identifies it, such as the hash of a bot."""
    win_rate: float
    draw_rate: float
    loss_rate: float
    interval: tuple[float, float]
    """The 95% interval of the win rate."""
    mean_return: float
    blocks: Blocks = field(default_factory=Blocks, repr=False)
    losses: Losses = field(default_factory=Losses, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data for JSON, without `blocks` and `losses`."""
        return _main_fields(self) | {"interval": list(self.interval)}


@dataclass(frozen=True)
class MatchResult:
    """What `match` returns: what was played, and how each side did.

    Example:
        result = xenogym.evaluate.match("escape", games=100)
        print(result.side("marines").win_rate, result.causes)
    """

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
    """Either is None for a side that the scenario does not have."""
    versions: dict[str, Any]
    files: dict[str, str] = field(default_factory=dict)
    """The SHA-256 of each of the user's own data files, by option."""
    deaths: Deaths = field(default_factory=Deaths, repr=False)
    usage: dict[str, Usage] = field(default_factory=dict, repr=False, compare=False)
    """In a study, what each side was offered and what it took."""
    checksum: int | None = field(default=None, repr=False, compare=False)
    """In a study, of every move and every return."""

    def side(self, side: str) -> SideResult:
        """The result of "marines" or "aliens". Raises KeyError if that side did not play."""
        result = {MARINES: self.marines, ALIENS: self.aliens}[side]
        if result is None:
            raise KeyError(f"the {side} did not play")
        return result

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data for JSON, without `deaths`, `usage` and `checksum`."""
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
    """Compare a side's win rate in two matches, game for game.

    Args:
        first: A match.
        second: Another match of the same game, with the same seed and number of games.
        side: "marines" or "aliens".

    Returns:
        A `Difference`: the first match's win rate less the second's, with a paired interval.

    Raises:
        InputError: If the matches differ in their game, seed or size.

    Example:
        new = xenogym.evaluate.match("escape", "scripted", games=100)
        old = xenogym.evaluate.match("escape", "novice", games=100)
        gain = xenogym.evaluate.difference(new, old, "marines")
    """
    if (first.game, first.seed, first.games) != (second.game, second.seed, second.games):
        raise InputError("matches are paired only if they share their game, seed and size")
    blocks, others = first.side(side).blocks, second.side(side).blocks
    return paired_difference(blocks.games, blocks.wins, others.wins)


def same_games(first: MatchResult, second: MatchResult) -> bool:
    """Whether two matches of a study are known to have gone alike, move for move."""
    return first.checksum is not None and first.checksum == second.checksum
