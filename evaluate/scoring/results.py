"""What the standard benchmark found."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from xenogym.evaluate.scoring.scale import Score


@dataclass(frozen=True)
class RowScore(Score):
    """The score in one match of the set."""

    name: str
    scenario: str
    options: dict[str, Any]
    opponent: str
    unseen: bool
    games: int
    win_rate: float
    anchors: dict[str, float]
    """The win rates of `random` and `trained_v1` in the same games."""
    not_played: str | None
    """Why the agent does not fit this row, if it does not. The row then has `random`'s result."""


@dataclass(frozen=True)
class SideScore(Score):
    """The score on one side of one game."""

    game: str
    side: str
    agent: dict[str, Any]
    home: Score
    seen: Score
    unseen: Score
    rows: list[RowScore]


@dataclass(frozen=True)
class ScoreResult(Score):
    """What `score` returns. Its `score` and its three parts are the means over its `sides`.

    Example:
        result = xenogym.evaluate.score("xcom", "marines", "scripted")
        for row in result.sides[0].rows:
            print(row.name, row.score, row.interval, row.win_rate)
    """

    home: Score
    """In each side's first row."""
    seen: Score
    """In the rows that the shipped bots could have met in training."""
    unseen: Score
    """In the rows whose maps or numbers no shipped bot trained on."""
    versions: dict[str, Any]
    """Those of the `set` and of `xenogym`."""
    sides: list[SideScore]

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data for JSON."""
        document: dict[str, Any] = json.loads(json.dumps(asdict(self)))
        return document
