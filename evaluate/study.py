"""What the results of `benchmark`, `difficulty` and `balance` have in common."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from xenogym.envs.build import VERSION
from xenogym.envs.core import Game
from xenogym.envs.files.text import locate
from xenogym.evaluate.out_folder import check_free
from xenogym.evaluate.watching import Failure

if TYPE_CHECKING:
    from xenogym.evaluate.reports.page import Page


@dataclass(frozen=True)
class Study:
    kind: ClassVar[str]

    game: Game
    job: str
    """A digest of all that the results depend on."""
    out: Path | None
    seed: int
    games: int
    failures: list[dict[str, Any]]

    def findings(self) -> dict[str, Any]:
        raise NotImplementedError

    def page(self) -> "Page":
        """The findings in sentences and tables."""
        from xenogym.evaluate.reports import page_for  # which needs the subclasses of this

        return page_for(self)

    @property
    def summary(self) -> str:
        return self.page().headline

    def to_dict(self) -> dict[str, Any]:
        game = self.game
        played = {"game": game.name, "scenario": game.scenario, "options": game.option_values()}
        versions = {"xenogym": VERSION, "rules": game.rules_version}
        size = {"seed": self.seed, "games": self.games, "versions": versions, "job": self.job}
        head = {"kind": self.kind, "format": 1, "summary": self.summary}
        return head | played | size | self.findings() | {"failures": self.failures}

    def save(self, out: str | os.PathLike[str] | None) -> None:
        """Write the JSON, the CSV and the HTML report into this folder."""
        if out is not None:
            from xenogym.evaluate.reports.files import write_all  # slow to import

            check_free(locate(out), self.kind, self.job)
            write_all(self, locate(out))


def failure_record(failure: Failure, agents: dict[str, str], **more: Any) -> dict[str, Any]:
    """`agents` names those in the cell, by side."""
    culprit = agents.get(str(failure.side))
    return {
        "agent": culprit,
        "side": failure.side,
        "error": failure.error,
        "agents": agents,
        **more,
    }
