"""What a match found."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field
from typing import Any

from xenogym.envs.core import ALIENS, DRAW, LOSS, MARINES, WIN, State
from xenogym.evaluate.statistics import Mean, share_interval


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

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"interval": list(self.interval)}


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
        return asdict(self) | {side: one and one.to_dict() for side, one in sides.items()}


@dataclass
class Tally:
    """Running sums over finished games, so that memory does not grow with their number."""

    rounds: Mean = field(default_factory=Mean)
    causes: Counter[str] = field(default_factory=Counter)
    figures: defaultdict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    sides: defaultdict[tuple[str, str], Mean] = field(default_factory=lambda: defaultdict(Mean))

    def add(self, state: State, sides: list[str], only: list[int]) -> None:
        """Count a finished game: every seat, or `only` these if there are any."""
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

    def merge(self, other: "Tally") -> None:
        self.rounds.merge(other.rounds)
        self.causes += other.causes
        for name, mean in other.figures.items():
            self.figures[name].merge(mean)
        for key, mean in other.sides.items():
            self.sides[key].merge(mean)

    def side_result(self, side: str, agent: dict[str, Any]) -> SideResult:
        return SideResult(
            agent,
            win_rate=self.sides[side, WIN].value,
            draw_rate=self.sides[side, DRAW].value,
            loss_rate=self.sides[side, LOSS].value,
            interval=share_interval(self.sides[side, WIN], self.sides[side, "seats"].value),
            mean_return=self.sides[side, "return"].value,
        )

    def mirrored_result(self, side: str, agent: dict[str, Any]) -> SideResult:
        """The result of a seatless opponent, who wins whenever `side` loses."""
        own = self.side_result(side, agent)
        interval = share_interval(self.sides[side, LOSS], self.sides[side, "seats"].value)
        return SideResult(
            agent, own.loss_rate, own.draw_rate, own.win_rate, interval, 0 - own.mean_return
        )
