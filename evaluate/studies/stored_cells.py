"""The finished matches that a study keeps in its folder, and when it trusts them again."""

import logging
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from xenogym.envs.core import InputError
from xenogym.envs.files.text import exists, read_bytes
from xenogym.evaluate.out_folder import CELLS, REPORT, write_file
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.statistics import Mean

logger = logging.getLogger("xenogym")


@dataclass(frozen=True)
class Played:
    match: MatchResult
    moves: dict[str, Mean]
    """The seconds that each side's agent took."""
    opening: int | None = None
    """The checksum of its first games, which are played again to tell if an agent has changed."""


class StoredCells:
    """With no folder, it keeps nothing."""

    def __init__(self, out: Path | None) -> None:
        self._out = out
        self._format = TypeAdapter(Played)
        self.played: set[str] = set()
        """The keys of the cells that this job has played itself."""
        self.reused: set[str] = set()

    def keep(self, key: str, played: Played) -> None:
        self.played.add(key)
        if self._out is not None:
            write_file(self._out / CELLS / f"{key}.json", self._format.dump_json(played))

    def read(self, key: str) -> Played | None:
        path = self._out and self._out / CELLS / f"{key}.json"
        try:
            return self._format.validate_json(read_bytes(path)) if path and exists(path) else None
        except ValidationError:
            return None  # A damaged cell is played again.

    def distrust(self, agents: str) -> None:
        """These agents no longer play as they did in a stored cell."""
        cause = (
            f"the games of {agents} no longer go as they did, so an agent has changed or is not "
        )
        cause += "fixed by its seed"
        if self._out is not None and exists(self._out / REPORT):
            way_on = "Results are never overwritten, so choose another folder."
            raise InputError(f"{self._out}: {cause}. {way_on}")
        logger.warning("%s: %s. That match is played afresh.", self._out, cause)

    def report_reuse(self) -> None:
        if self._out is not None and self.reused:
            counts = len(self.reused), len(self.reused | self.played)
            logger.warning("Reused %d of %d matches from %s.", *counts, self._out / CELLS)
