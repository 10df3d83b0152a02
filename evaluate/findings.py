"""What each kind of study finds, as data. `studies` fills these in, and `reports` words them."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from xenogym.envs.core import Game
from xenogym.evaluate import verdicts
from xenogym.evaluate.participants import Participant, opposing_role
from xenogym.evaluate.ratings import Rating
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.statistics import Difference

Pair = tuple[str, str]
Values = dict[str, Any]
"""A value for each parameter that is being tuned."""


@dataclass(frozen=True)
class Findings:
    kind: ClassVar[str]

    game: Game
    job: str
    """A digest of all that the results depend on."""
    out: Path | None
    seed: int
    games: int
    failures: list[dict[str, Any]]

    def findings(self) -> dict[str, Any]:
        """The keys of the JSON document that are particular to this kind of study."""
        raise NotImplementedError


class Comparison(NamedTuple):
    side: str
    better: str
    worse: str
    difference: Difference
    """In win rate, over the opponents that both have played."""
    real: bool
    """Whether it is_real at the 5% level, allowing for the number of comparisons."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"difference": self.difference.to_dict()}


@dataclass(frozen=True)
class BenchmarkFindings(Findings):
    kind = "benchmark"

    agents: dict[str, list[str]]
    """The names down the cross-table and those across it, each under its side."""
    cells: dict[Pair, MatchResult]
    ratings: dict[str, dict[str, Rating]]
    comparisons: list[Comparison]
    seconds_per_move: dict[str, dict[str, float]]

    def findings(self) -> dict[str, Any]:
        ratings = {
            side: [{"agent": name, **rating.to_dict()} for name, rating in found.items()]
            for side, found in self.ratings.items()
        }
        cells = [
            match.to_dict() | {"agents": dict(zip(self.agents, pair))}
            for pair, match in self.cells.items()
        ]
        return {
            "agents": self.agents,
            "cells": cells,
            "ratings": ratings,
            "comparisons": [comparison.to_dict() for comparison in self.comparisons],
            "seconds_per_move": self.seconds_per_move,
        }


@dataclass
class Variant:
    """One combination of the swept values."""

    changes: dict[str, Any]
    game: Game
    side: str
    players: list[Participant]
    opponent: Participant
    matches: dict[str, MatchResult] = field(default_factory=dict)
    """By the name of the player."""

    @property
    def best(self) -> str:
        """The player that won most often. Of equals, the one listed last."""
        return max(
            reversed(self.matches), key=lambda name: self.matches[name].side(self.side).win_rate
        )

    @property
    def skill(self) -> float | None:
        return verdicts.skill_share([match.side(self.side) for match in self.matches.values()])

    @property
    def sentence(self) -> str:
        return verdicts.sentence(self.side, self.best, self.matches[self.best])

    def to_dict(self) -> dict[str, Any]:
        rate = self.matches[self.best].side(self.side).win_rate
        found = {"best": self.best, "grade": verdicts.grade(rate), "skill_share": self.skill}
        return {"sweep": self.changes, "side": self.side, "summary": self.sentence, **found}

    def cells(self) -> list[dict[str, Any]]:
        names = {opposing_role(self.game, self.side): self.opponent.name}
        return [
            match.to_dict()
            | {"sweep": self.changes, "agents": {self.side: name, **names}}
            | {"losses": asdict(match.side(self.side).losses), "deaths": self._deaths(match)}
            for name, match in self.matches.items()
        ]

    def _deaths(self, match: MatchResult) -> dict[str, Any]:
        boards = self.game.boards()
        places = [
            {
                "board": boards[board].name,
                "place": boards[board].places[place].name,
                "deaths": count,
            }
            for board, place, count in match.deaths.places
        ]
        return asdict(match.deaths) | {"places": places}


@dataclass(frozen=True)
class DifficultyFindings(Findings):
    kind = "difficulty"

    variants: list[Variant]
    """Those in which at least one match was finished."""

    def findings(self) -> dict[str, Any]:
        return {
            "variants": [variant.to_dict() for variant in self.variants],
            "cells": [cell for variant in self.variants for cell in variant.cells()],
        }


class Trial(NamedTuple):
    values: Values
    match: MatchResult

    def to_dict(self) -> dict[str, Any]:
        return self.match.to_dict() | {"values": self.values}


@dataclass(frozen=True)
class BalanceFindings(Findings):
    kind = "balance"

    side: str
    target: float
    tolerance: float
    values: Values
    """The best settings found."""
    confirmation: MatchResult
    """Those settings, on games that the search never played."""
    trials: list[Trial]

    @property
    def win_rate(self) -> float:
        return self.confirmation.side(self.side).win_rate

    @property
    def reached(self) -> bool:
        """It is near the target, on enough games for that to mean something."""
        low, high = self.confirmation.side(self.side).interval
        is_sharp = high - low <= 4 * self.tolerance
        return is_sharp and abs(self.win_rate - self.target) <= self.tolerance + 1e-12

    def findings(self) -> dict[str, Any]:
        goal = {"side": self.side, "target": self.target, "tolerance": self.tolerance}
        found = {"reached": self.reached, "values": self.values, "win_rate": self.win_rate}
        found["interval"] = list(self.confirmation.side(self.side).interval)
        found["confirmation"] = Trial(self.values, self.confirmation).to_dict() | {"confirms": True}
        return goal | found | {"cells": [trial.to_dict() for trial in self.trials]}
