"""What each kind of study finds, as data. `studies` fills these in, and `reports` words them."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

from xenogym.envs.core import Game
from xenogym.evaluate import verdicts
from xenogym.evaluate.participants import Participant, opposing_role
from xenogym.evaluate.ratings import Rating
from xenogym.evaluate.replays.files import Replay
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
    """Whether it is significant at the 5% level, allowing for the number of comparisons."""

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
            match.to_dict() | {"agents": dict(zip(self.agents, pair))} | _usage(match)
            for pair, match in self.cells.items()
        ]
        return {
            "agents": self.agents,
            "cells": cells,
            "ratings": ratings,
            "comparisons": [comparison.to_dict() for comparison in self.comparisons],
            "seconds_per_move": self.seconds_per_move,
        }


def _usage(match: MatchResult) -> dict[str, Any]:
    return {"usage": {side: usage.to_dict() for side, usage in match.usage.items()}}


class Worth(NamedTuple):
    """What one kind of action, card or item adds to a player's win rate."""

    kind: str
    loss: Difference
    is_real: bool

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "worth": self.loss.to_dict(), "real": self.is_real}


class Courses(NamedTuple):
    """How one player's games unfold. With no bot to judge them, there are no chances or turns."""

    games: int
    unit: str
    """What the chances are counted in: "round", or "decision" if the game cannot tell."""
    chances: dict[str, dict[int, float]]
    """The mean chance of winning as each round begins, in the games won and in the rest."""
    turns: dict[int, int]
    """For each round, how many of the games that were not won had their steepest fall in it."""
    fall: float
    """The mean size of that fall."""
    typical: dict[str, Replay]

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if name != "typical"}


def replay_path(variant: int, outcome: str) -> str:
    return f"replays/variant_{variant + 1}_{outcome}.json"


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
    is_baseline: bool = False
    courses: Courses | None = None
    worth: list[Worth] = field(default_factory=list)
    """Like `courses`, it is for the best player."""

    @property
    def label(self) -> str:
        return (
            "the baseline" if self.is_baseline else verdicts.settings(self.changes) or "your game"
        )

    @property
    def win_rates(self) -> dict[str, float]:
        return {name: match.side(self.side).win_rate for name, match in self.matches.items()}

    @property
    def curve(self) -> list[str]:
        return verdicts.curve(self.win_rates)

    @property
    def mean_win_rate(self) -> float:
        """Over the curve, so that the grade is for players of all strengths."""
        return fmean(self.win_rates[name] for name in self.curve)

    @property
    def grade(self) -> str:
        return verdicts.grade(self.mean_win_rate)

    @property
    def best(self) -> str:
        """The player that won most often. Of equals, the one listed last."""
        return max(reversed(self.matches), key=self.win_rates.__getitem__)

    @property
    def skill(self) -> float | None:
        return verdicts.skill_share([match.side(self.side) for match in self.matches.values()])

    @property
    def sentence(self) -> str:
        opening = f"{self.grade}: {verdicts.range_of_skill(self.side, self.matches, self.curve)}"
        when = verdicts.when_it_goes_wrong(self.side, self.matches[self.curve[-1]])
        return f"{opening}; {when}." if when else f"{opening}."

    def to_dict(self) -> dict[str, Any]:
        found: dict[str, Any] = {"best": self.best, "grade": self.grade, "skill_share": self.skill}
        found["curve"] = {name: self.win_rates[name] for name in self.curve}
        found["courses"] = self.courses and self.courses.to_dict()
        found["worth"] = [worth.to_dict() for worth in self.worth]
        return {"sweep": self.changes, "side": self.side, "summary": self.sentence, **found}

    def cells(self) -> list[dict[str, Any]]:
        names = {opposing_role(self.game, self.side): self.opponent.name}
        return [
            match.to_dict()
            | {"sweep": self.changes, "agents": {self.side: name, **names}}
            | {"losses": asdict(match.side(self.side).losses), "deaths": self._deaths(match)}
            | _usage(match)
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


class Change(NamedTuple):
    """How one variant differs from the first."""

    first: Variant
    variant: Variant
    difference: Difference
    """Its win rate less that of the first, as the mean over the players."""
    is_real: bool
    """Whether that is significant at the 5% level, allowing for the number of variants."""
    is_met: bool
    """Whether any game went otherwise."""
    by_player: dict[str, Difference]
    edits: dict[str, tuple[Any, Any]]

    @property
    def sentence(self) -> str:
        name, first, side = self.variant.label, self.first.label, self.first.side
        if not self.is_met:
            return f"The bots never met what {name} changes: each game went as with {first}."
        if self.is_real:
            word = "easier" if self.difference.value > 0 else "harder"
            low, high = sorted(abs(100 * end) for end in self.difference.interval)
            size = f"{abs(100 * self.difference.value):.1f} points ({low:.1f} to {high:.1f})"
            return f"A real change: {name} is {word} for the {side} than {first}, by {size}."
        gain = verdicts.points(self.difference.value, self.difference.interval)
        return f"No change is shown: {name} differs from {first} by {gain}, which may be luck."

    def to_dict(self) -> dict[str, Any]:
        return {
            "sweep": self.variant.changes,
            "first": self.first.changes,
            "summary": self.sentence,
            "difference": self.difference.to_dict(),
            "real": self.is_real,
            "met": self.is_met,
            "players": {name: gain.to_dict() for name, gain in self.by_player.items()},
            "edits": {path: list(values) for path, values in self.edits.items()},
        }


@dataclass(frozen=True)
class DifficultyFindings(Findings):
    kind = "difficulty"

    variants: list[Variant]
    """Those in which at least one match was finished."""
    comparisons: list[Change] = field(default_factory=list)

    def findings(self) -> dict[str, Any]:
        return {
            "variants": [variant.to_dict() for variant in self.variants],
            "comparisons": [change.to_dict() for change in self.comparisons],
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
        return verdicts.is_near(self.confirmation.side(self.side), self.target, self.tolerance)

    def findings(self) -> dict[str, Any]:
        goal = {"side": self.side, "target": self.target, "tolerance": self.tolerance}
        found = {"reached": self.reached, "values": self.values, "win_rate": self.win_rate}
        found["interval"] = list(self.confirmation.side(self.side).interval)
        found["confirmation"] = Trial(self.values, self.confirmation).to_dict() | {"confirms": True}
        return goal | found | {"cells": [trial.to_dict() for trial in self.trials]}


class Nudge(NamedTuple):
    """One number, a step away from where it was."""

    value: float
    match: MatchResult
    difference: Difference
    is_real: bool
    """Whether it is significant at the 5% level, allowing for all the study's nudges."""
    is_met: bool

    def to_dict(self) -> dict[str, Any]:
        verdict = {"real": self.is_real, "met": self.is_met}
        return {"value": self.value, "difference": self.difference.to_dict(), **verdict}


class Number(NamedTuple):
    path: str
    value: float
    nudges: list[Nudge]

    @property
    def reach(self) -> float:
        """The most that one step moved the win rate."""
        return max((abs(nudge.difference.value) for nudge in self.nudges), default=0.0)

    @property
    def is_real(self) -> bool:
        return any(nudge.is_real for nudge in self.nudges)

    @property
    def is_met(self) -> bool:
        return any(nudge.is_met for nudge in self.nudges)

    def to_dict(self) -> dict[str, Any]:
        nudges = [nudge.to_dict() for nudge in self.nudges]
        return {"path": self.path, "value": self.value, "reach": self.reach, "nudges": nudges}


@dataclass(frozen=True)
class SensitivityFindings(Findings):
    kind = "sensitivity"

    side: str
    match: MatchResult
    """The game as it is."""
    numbers: list[Number]
    worth: list[Worth]

    def findings(self) -> dict[str, Any]:
        nudged = [
            nudge.match.to_dict() | {"sweep": {"path": number.path, "value": nudge.value}}
            for number in self.numbers
            for nudge in number.nudges
        ]
        unchanged = self.match.to_dict() | {"sweep": {"path": None, "value": None}}
        return {
            "side": self.side,
            "numbers": [number.to_dict() for number in self.numbers],
            "worth": [worth.to_dict() for worth in self.worth],
            "cells": [unchanged | _usage(self.match), *nudged],
        }
