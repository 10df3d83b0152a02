"""What a match found."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from xenogym.envs.core import ALIENS, DRAW, LOSS, MARINES, WIN, InputError, State
from xenogym.evaluate.statistics import BLOCKS, Difference, Mean, paired_difference, share_interval


@dataclass(frozen=True)
class Blocks:
    """For each block of games: how many there were, and the sum of the shares won and lost."""

    games: list[int] = field(default_factory=list)
    wins: list[float] = field(default_factory=list)
    losses: list[float] = field(default_factory=list)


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

    def to_dict(self) -> dict[str, Any]:
        values = {name: value for name, value in vars(self).items() if name != "blocks"}
        return values | {"interval": list(self.interval)}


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

    def side(self, side: str) -> SideResult:
        result = {MARINES: self.marines, ALIENS: self.aliens}[side]
        if result is None:
            raise KeyError(f"the {side} did not play")
        return result

    def to_dict(self) -> dict[str, Any]:
        sides = {MARINES: self.marines, ALIENS: self.aliens}
        return vars(self) | {side: one and one.to_dict() for side, one in sides.items()}


def difference(first: MatchResult, second: MatchResult, side: str) -> Difference:
    """The first match's win rate for `side` less the second's, game for game."""
    if (first.game, first.seed, first.games) != (second.game, second.seed, second.games):
        raise InputError("matches are paired only if they share their game, seed and size")
    one, other = first.side(side).blocks, second.side(side).blocks
    return paired_difference(one.games, one.wins, other.wins)


@dataclass
class Tally:
    """Running sums over finished games, so that memory does not grow with their number."""

    rounds: Mean = field(default_factory=Mean)
    causes: Counter[str] = field(default_factory=Counter)
    figures: defaultdict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    sides: defaultdict[tuple[str, str], Mean] = field(default_factory=lambda: defaultdict(Mean))
    blocks: defaultdict[tuple[str, str, int], Mean] = field(
        default_factory=lambda: defaultdict(Mean)
    )

    def add(self, number: int, state: State, sides: list[str], only: list[int]) -> None:
        """Count finished game `number`: every seat, or `only` these if there are any."""
        result, outcomes, returns = state.result(), state.outcomes(), state.returns()
        self.rounds.add(result.rounds)
        self.causes[result.cause] += 1
        for name, value in result.figures.items():
            self.figures[name].add(value)
        for side in set(sides):
            seats = only or [seat for seat, its_side in enumerate(sides) if its_side == side]
            self.sides[side, "seats"].add(len(seats))
            self.sides[side, "return"].add(sum(returns[seat] for seat in seats) / len(seats))
            for outcome in (WIN, DRAW, LOSS):
                share = sum(outcomes[seat] == outcome for seat in seats) / len(seats)
                self.sides[side, outcome].add(share)
                self.blocks[side, outcome, number % BLOCKS].add(share)

    def merge(self, other: "Tally") -> None:
        self.rounds.merge(other.rounds)
        self.causes += other.causes
        for name, mean in other.figures.items():
            self.figures[name].merge(mean)
        for key, mean in other.sides.items():
            self.sides[key].merge(mean)
        for block, mean in other.blocks.items():
            self.blocks[block].merge(mean)

    def _blocks(self, side: str) -> Blocks:
        numbers = range(min(self.rounds.count, BLOCKS))
        wins = [self.blocks[side, WIN, number] for number in numbers]
        losses = [self.blocks[side, LOSS, number].total for number in numbers]
        return Blocks([one.count for one in wins], [one.total for one in wins], losses)

    def side_result(self, side: str, agent: dict[str, Any]) -> SideResult:
        return SideResult(
            agent,
            win_rate=self.sides[side, WIN].value,
            draw_rate=self.sides[side, DRAW].value,
            loss_rate=self.sides[side, LOSS].value,
            interval=share_interval(self.sides[side, WIN], self.sides[side, "seats"].value),
            mean_return=self.sides[side, "return"].value,
            blocks=self._blocks(side),
        )

    def mirrored_result(self, side: str, agent: dict[str, Any]) -> SideResult:
        """The result of a seatless opponent, who wins whenever `side` loses."""
        own = self.side_result(side, agent)
        interval = share_interval(self.sides[side, LOSS], self.sides[side, "seats"].value)
        blocks = Blocks(own.blocks.games, own.blocks.losses, own.blocks.wins)
        rates = own.loss_rate, own.draw_rate, own.win_rate
        return SideResult(agent, *rates, interval, 0 - own.mean_return, blocks)
