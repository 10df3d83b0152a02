"""Playing the many matches of one job, and keeping each as soon as it is finished."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from xenogym.envs.build import VERSION
from xenogym.envs.core import Game, InputError
from xenogym.evaluate.executors import Executor, WorkerDied, executor
from xenogym.evaluate.executors.payloads import Payload, Task
from xenogym.evaluate.matches import MatchSetup, chunks, summarise
from xenogym.evaluate.out_folder import check_free, claimed
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.statistics import Mean
from xenogym.evaluate.studies.jobs import Job
from xenogym.evaluate.studies.stored_cells import Played as Played, StoredCells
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
    has_own_agent: bool = False
    """Whether a user's code plays, whose moves may depend on what no key can cover."""

    def key(self) -> str:
        game, agents, seed = self.setup
        players = {side: agent.details() for side, agent in agents.items()}
        return fingerprint([describe_game(game), players, seed, self.games, self.objects])

    def is_served_by(self, played: Played) -> bool:
        """Another kind of study may have stored less. Format 1 has no checksum and no usage."""
        lacks_usage = self.counted and played.match.checksum is not None and not played.match.usage
        return not lacks_usage and bool(played.moves or not self.timed)


def describe_game(game: Game) -> list[Any]:
    rules = [game.name, game.rules_version, VERSION]
    return [*rules, game.scenario, game.option_values(), game.options.file_digests()]


def fingerprint(facts: Any) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()[:24]


class MatchRunner:
    def __init__(
        self,
        executor: Executor,
        out: Path | None,
        progress: Progress | None,
        move_seconds: float | None = None,
    ) -> None:
        self.executor = executor
        self.out = out
        self.report: Progress = progress or (lambda *_: None)
        self.stored = StoredCells(out)
        self._move_seconds = move_seconds

    def play(self, cells: list[Cell], label: str = "Playing") -> list[Played | Failure]:
        """An agent's failure spoils only the cells that it happens in."""
        keys = [cell.key() for cell in cells]
        found: dict[str, Played | Failure] = {**self._trusted(dict(zip(keys, cells)))}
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

    def _trusted(self, cells: dict[str, Cell]) -> dict[str, Played]:
        """The stored cells. A user's agent must first play their opening games as it did then."""
        found = {
            key: played
            for key, cell in cells.items()
            if (played := self.stored.read(key)) is not None and cell.is_served_by(played)
        }
        known = self.stored.played | self.stored.reused
        new = [key for key in found if key not in known]
        doubted = [
            key for key in new if cells[key].has_own_agent and found[key].opening is not None
        ]
        openings = (next(self._tasks(cells[key])) for key in doubted)
        for key, part in zip(doubted, self.executor.map(openings), strict=True):
            if isinstance(part, Failure | WorkerDied) or part[0].checksum != found[key].opening:
                players = cells[key].setup.agents.values()
                self.stored.distrust(" against ".join(agent.name for agent in players))
                del found[key]
        self.stored.reused.update(key for key in new if key in found)
        return found

    def _tasks(self, cell: Cell) -> Iterator[Task]:
        payload = Payload(cell.setup)
        for numbers in chunks(cell.games):
            share = Share(numbers, cell.counted, cell.timed, self._move_seconds)
            yield Task(play_guarded, payload, share)

    def _play_missing(
        self, cells: dict[str, Cell], found: dict[str, Played | Failure]
    ) -> Iterator[int]:
        """Fill in `found`, and on the way give each number of games that is dealt with."""
        asked: list[str] = []  # the cell of each task that is under way
        tally, clocks = Tally(), defaultdict[str, Mean](Mean)
        opening = None

        def tasks() -> Iterator[Task]:
            for key, cell in cells.items():
                for task in self._tasks(cell):
                    if key in found:
                        break
                    asked.append(key)
                    yield task

        for part in self.executor.map(tasks()):
            key = asked.pop(0)
            if key in found:
                continue
            cell, before = cells[key], tally.rounds.count
            if isinstance(part, Failure | WorkerDied):
                found[key] = part if isinstance(part, Failure) else Failure(None, None, str(part))
            else:
                opening = opening if before else part[0].checksum
                tally.merge(part[0])
                for side, clock in part[1].items():
                    clocks[side].merge(clock)
                if tally.rounds.count == cell.games:
                    found[key] = played = Played(
                        summarise(cell.setup, tally), dict(clocks), opening
                    )
                    self.stored.keep(key, played)
            yield (cell.games if key in found else tally.rounds.count) - before
            if key in found:
                tally, clocks = Tally(), defaultdict(Mean)


@contextmanager
def running(job: Job, kind: str, identity: str, progress: Progress | None) -> Iterator[MatchRunner]:
    """A runner with the job's executor, which has the job's folder to itself."""
    check_free(job.out, kind, identity)
    with executor(job.workers, job.ray) as chosen, claimed(job.out):
        runner = MatchRunner(chosen, job.out, progress, job.move_seconds)
        yield runner
        runner.stored.report_reuse()
