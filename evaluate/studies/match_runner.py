"""Playing the many matches of one job, and keeping each as soon as it is finished."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from xenogym.envs.build import VERSION
from xenogym.envs.core import Game, InputError
from xenogym.envs.files.text import exists, read_bytes
from xenogym.evaluate.executors import Executor, WorkerDied
from xenogym.evaluate.executors.payloads import Payload, Task
from xenogym.evaluate.matches import MatchSetup, chunks, summarise
from xenogym.evaluate.out_folder import write_file
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.statistics import Mean
from xenogym.evaluate.studies.timing import Failure, Share, play_guarded
from xenogym.evaluate.tally import Tally

Progress = Callable[[str, int, int], None]
"""Hears what is being done, how much of it is finished, and how much there is."""


class Cell(NamedTuple):
    setup: MatchSetup
    games: int
    objects: str = ""
    """Stands for the users' own code and objects, of which names say too little."""
    counted: bool = True
    """Whether to count what is offered and taken, which a search through many cells can spare."""
    timed: bool = False
    """Whether to time the moves, for which a bot must make them one by one."""

    def key(self) -> str:
        game, agents, seed = self.setup
        players = {side: agent.details() for side, agent in agents.items()}
        return fingerprint([describe_game(game), players, seed, self.games, self.objects])


@dataclass(frozen=True)
class Played:
    match: MatchResult
    moves: dict[str, Mean]
    """The seconds that each side's agent took."""

    def serves(self, cell: Cell) -> bool:
        """Another kind of study may have stored less. Format 1 has no checksum and no usage."""
        lacks_usage = cell.counted and self.match.checksum is not None and not self.match.usage
        return not lacks_usage and bool(self.moves or not cell.timed)


def describe_game(game: Game) -> list[Any]:
    rules = [game.name, game.rules_version, VERSION]
    return [*rules, game.scenario, game.option_values(), game.options.file_digests()]


def fingerprint(facts: Any) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()[:24]


class MatchRunner:
    def __init__(self, executor: Executor, out: Path | None, progress: Progress | None) -> None:
        self.executor = executor
        self.out = out
        self.report: Progress = progress or (lambda *_: None)
        self._stored = TypeAdapter(Played)

    def play(self, cells: list[Cell], label: str = "Playing") -> list[Played | Failure]:
        """An agent's failure spoils only the cells that it happens in."""
        keys = [cell.key() for cell in cells]
        found: dict[str, Played | Failure] = {
            key: played
            for key, cell in zip(keys, cells)
            if (played := self._read(key)) is not None and played.serves(cell)
        }
        needed = {key: cell for key, cell in zip(keys, cells) if key not in found}
        total = sum(cell.games for cell in dict(zip(keys, cells)).values())
        done = total - sum(cell.games for cell in needed.values())
        self.report(label, done, total)
        for count in self._play_missing(needed, found):
            done += count
            self.report(label, done, total)
        return [found[key] for key in keys]

    def play_all(self, cells: list[Cell], label: str) -> list[MatchResult]:
        """For a study that cannot go on once an agent has failed."""
        matches = []
        for outcome in self.play(cells, label):
            if isinstance(outcome, Failure):
                who = f"agent {outcome.agent}" if outcome.agent else "an agent"
                raise InputError(f"{who} failed, so the study cannot go on: {outcome.error}")
            matches.append(outcome.match)
        return matches

    def _play_missing(
        self, cells: dict[str, Cell], found: dict[str, Played | Failure]
    ) -> Iterator[int]:
        """Fill in `found`, and on the way give each number of games that is dealt with."""
        asked: list[str] = []  # the cell of each task that is under way
        tally, clocks = Tally(), defaultdict[str, Mean](Mean)

        def tasks() -> Iterator[Task]:
            for key, cell in cells.items():
                payload = Payload(cell.setup)
                for numbers in chunks(cell.games):
                    if key in found:
                        break
                    asked.append(key)
                    yield Task(play_guarded, payload, Share(numbers, cell.counted, cell.timed))

        for part in self.executor.map(tasks()):
            key = asked.pop(0)
            if key in found:
                continue
            cell, before = cells[key], tally.rounds.count
            if isinstance(part, Failure | WorkerDied):
                found[key] = part if isinstance(part, Failure) else Failure(None, None, str(part))
            else:
                tally.merge(part[0])
                for side, clock in part[1].items():
                    clocks[side].merge(clock)
                if tally.rounds.count == cell.games:
                    found[key] = self._keep(key, Played(summarise(cell.setup, tally), dict(clocks)))
            yield (cell.games if key in found else tally.rounds.count) - before
            if key in found:
                tally, clocks = Tally(), defaultdict(Mean)

    def _keep(self, key: str, played: Played) -> Played:
        if self.out is not None:
            write_file(self.out / "cells" / f"{key}.json", self._stored.dump_json(played))
        return played

    def _read(self, key: str) -> Played | None:
        path = self.out and self.out / "cells" / f"{key}.json"
        try:
            return self._stored.validate_json(read_bytes(path)) if path and exists(path) else None
        except ValidationError:
            return None  # a damaged cell is played again
