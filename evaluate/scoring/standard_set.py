"""The games of the standard set, and what its two anchors won in them."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import Field

from xenogym.agents.control import can_automate
from xenogym.envs.core import MARINES, Game, InputError
from xenogym.envs.core.game import ALIEN_CONTROL, AUTO
from xenogym.envs.errors import quoted
from xenogym.envs.files.settings import Settings, validate
from xenogym.envs.files.text import read_text
from xenogym.envs.files.yaml_files import read_yaml
from xenogym.envs.registry import game_type
from xenogym.evaluate.matches import match
from xenogym.evaluate.participants import facing

DATA = Path(__file__).parent / "data"
ANCHORS = "anchors.json"
FLOOR, PAR = "random", "trained_v1"  # the agents that score 0 and 100
# Game i of a row is counted in block i % BLOCKS. Agents are compared block by block.
BLOCKS = 50

Wins = list[float]
"""For each block, the sum over its games of the share of the side's seats that won."""


class Row(Settings):
    """One match of the set."""

    name: str
    scenario: str | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    opponent: str = PAR
    unseen: bool = False
    """Whether its map or its numbers were no part of any shipped bot's training."""
    seed: int
    games: int = Field(multiple_of=BLOCKS)


class _GameRows(Settings):
    rules_version: int
    marines: list[Row]
    aliens: list[Row]


class StandardSet:
    def __init__(self, version: int) -> None:
        known = sorted(int(path.name[1:]) for path in DATA.glob("v*"))
        if type(version) is not int or version not in known:
            choices = ", ".join(map(str, known))
            raise InputError(f"the standard set has version {choices}, and not {quoted(version)}")
        self.version = version
        self.folder = DATA / f"v{version}"
        written, _ = read_yaml(self.folder / "set.yaml")
        self._games = {name: validate(_GameRows, rows) for name, rows in written.items()}
        self.games = list(self._games)

    def rows(self, game: str, side: str) -> list[Row]:
        return self._games[game].marines if side == MARINES else self._games[game].aliens

    def load(self, game: str, row: Row) -> Game:
        """The row's game, under the rules that the anchors played by."""
        kind, options = game_type(game), dict(row.options)
        if can_automate(kind):
            options[ALIEN_CONTROL] = AUTO if row.opponent == AUTO else "hive"
        return kind.load(row.scenario, options, self.folder, self._games[game].rules_version)

    def anchors(self, game: str, side: str, row: Row) -> tuple[Wins, Wins]:
        """What `random` and `trained_v1` won in the row's games."""
        found = self._anchors[anchor_key(game, side, row)]
        return found[FLOOR], found[PAR]

    @cached_property
    def _anchors(self) -> dict[str, dict[str, Wins]]:
        anchors: dict[str, dict[str, Wins]] = json.loads(read_text(self.folder / ANCHORS))
        return anchors


def anchor_key(game: str, side: str, row: Row) -> str:
    return f"{game}/{side}/{row.name}"


def wins_in(
    game: Game,
    side: str,
    row: Row,
    player: Any,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
) -> Wins:
    players = facing(game, side, player, row.opponent)
    result = match(
        game, **players, games=row.games, seed=row.seed, workers=workers, progress=progress
    )
    wins = result.side(side).blocks.wins
    return [sum(wins[block::BLOCKS]) for block in range(BLOCKS)]
