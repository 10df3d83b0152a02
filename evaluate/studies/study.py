"""What the results of all studies have in common."""

import os
from typing import Any

from xenogym.envs.build import VERSION
from xenogym.envs.files.text import locate
from xenogym.evaluate.findings import Findings
from xenogym.evaluate.out_folder import check_free
from xenogym.evaluate.replays.files import Replay
from xenogym.evaluate.reports.page import Page
from xenogym.evaluate.studies.timing import Failure


class Study(Findings):
    """Findings that can word themselves as a report, and save it."""

    def page(self) -> Page:
        """The findings in sentences and tables."""
        raise NotImplementedError

    def replays(self) -> dict[str, Replay]:
        """The games that the report links to, by their paths from its folder."""
        return {}

    @property
    def summary(self) -> str:
        """The main finding, in a sentence or two."""
        return self.page().headline

    def to_dict(self) -> dict[str, Any]:
        """The whole study as plain data, which is what `--json` prints."""
        game = self.game
        played = {"game": game.name, "scenario": game.scenario, "options": game.option_values()}
        versions = {"xenogym": VERSION, "rules": game.rules_version}
        size = {"seed": self.seed, "games": self.games, "versions": versions, "job": self.job}
        head = {"kind": self.kind, "format": 1, "summary": self.summary}
        return head | played | size | self.findings() | {"failures": self.failures}

    def save(self, out: str | os.PathLike[str] | None) -> None:
        """Write the JSON, the CSV and the HTML report.

        Args:
            out: A folder that holds no other job's results. None writes nothing.
        """
        if out is not None:
            from xenogym.evaluate.reports.files import write_all  # slow to import

            check_free(locate(out), self.kind, self.job)
            for path, replay in self.replays().items():
                replay.save(locate(out) / path)
            write_all(self.to_dict(), self.page(), locate(out))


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
