"""Every marine agent against every alien agent, on the same games."""

import itertools
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from xenogym.agents.catalogue import ladder
from xenogym.envs.core import Game
from xenogym.evaluate.entrants import Entrant, Venue, blaming, opposing_role, pairing
from xenogym.evaluate.executors import executor
from xenogym.evaluate.jobs import BenchmarkJob, Origin, read_job
from xenogym.evaluate.matches import RIVALS
from xenogym.evaluate.out_folder import check_free
from xenogym.evaluate.ratings import Rating, fit_ratings
from xenogym.evaluate.results import Blocks, MatchResult
from xenogym.evaluate.statistics import Difference, Mean, holm, paired_difference
from xenogym.evaluate.study import Study, failure_record
from xenogym.evaluate.watching import Failure
from xenogym.evaluate.workshop import Cell, Played, Progress, Workshop, fingerprint

GAMES = 1000
ANCHOR = "scripted"

Pair = tuple[str, str]


class Comparison(NamedTuple):
    side: str
    better: str
    worse: str
    difference: Difference
    """In win rate, over the opponents that both have played."""
    real: bool
    """Whether it stands at the 5% level, allowing for the number of comparisons."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"difference": self.difference.to_dict()}


@dataclass(frozen=True)
class BenchmarkResult(Study):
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
            "comparisons": [one.to_dict() for one in self.comparisons],
            "seconds_per_move": self.seconds_per_move,
        }


def benchmark(
    game: Any,
    marines: Any = None,
    aliens: Any = None,
    *,
    progress: Progress | None = None,
    **keys: Any,
) -> BenchmarkResult:
    """Play each of `marines` against each of `aliens`, and rate them.

    `game` is a name, a loaded game or a job file. `keys` are the job's keys and the game's options.
    """
    job, origin = read_job(BenchmarkJob, game, keys | {"marines": marines, "aliens": aliens})
    with blaming(origin):
        loaded, cells = plan_benchmark(job, origin)
    identity = fingerprint([[pair, cell.key()] for pair, cell in cells.items()])
    check_free(job.out, BenchmarkResult.kind, identity)
    with executor(job.workers, job.ray) as running:
        outcomes = Workshop(running, job.out, progress).play(list(cells.values()))
    result = _judge(loaded, job, identity, dict(zip(cells, outcomes)))
    result.save(job.out)
    return result


def plan_benchmark(job: BenchmarkJob, origin: Origin) -> tuple[Game, dict[Pair, Cell]]:
    venue = Venue(job, origin)
    game = venue.load()
    side = game.sides[0]
    rows: list[Entrant] = venue.entrants(game, side, list(ladder(game, side)))
    rival = opposing_role(game, side)
    everyone = [one.spec for one in rows] if rival == RIVALS else ladder(game, rival)
    columns = venue.opponents(game, side, everyone if rival in (*game.sides, RIVALS) else None)
    size = job.seed, job.games or GAMES
    return game, {
        (row.name, column.name): pairing(game, side, row, column, *size)
        for row, column in itertools.product(rows, columns)
    }


def _judge(
    game: Game, job: BenchmarkJob, identity: str, outcomes: dict[Pair, Played | Failure]
) -> BenchmarkResult:
    roles = game.sides[0], opposing_role(game, game.sides[0])
    agents = {role: list(dict.fromkeys(p[n] for p in outcomes)) for n, role in enumerate(roles)}
    played = {pair: one for pair, one in outcomes.items() if isinstance(one, Played)}
    cells = {pair: one.match for pair, one in played.items()}
    failures = [
        failure_record(one, dict(zip(roles, pair)))
        for pair, one in outcomes.items()
        if isinstance(one, Failure)
    ]
    rated = [
        role for role in roles if role != RIVALS and (role in game.sides or game.automates_aliens)
    ]
    ratings = _ratings(cells, roles, rated, job.seed) if cells else {}
    return BenchmarkResult(
        *(game, identity, job.out, job.seed, job.games or GAMES, failures, agents, cells, ratings),
        comparisons=[one for side in rated for one in _compare(cells, side, roles.index(side))],
        seconds_per_move={side: _move_times(played, side, roles.index(side)) for side in rated},
    )


def _scores(blocks: Blocks) -> Any:
    """A win counts 1 and a draw a half."""
    return (np.array(blocks.games) + np.array(blocks.wins) - np.array(blocks.losses)) / 2


def _ratings(
    cells: dict[Pair, MatchResult], roles: Pair, rated: list[str], seed: int
) -> dict[str, dict[str, Rating]]:
    """Where both sides can win one game, each side's own score counts for half."""
    games = np.array(next(iter(cells.values())).side(roles[0]).blocks.games, float)
    scores = np.array([_scores(match.side(roles[0]).blocks) for match in cells.values()])
    if roles[1] in rated:
        against = np.array([_scores(match.side(roles[1]).blocks) for match in cells.values()])
        scores = (scores + games - against) / 2
    first, second = ([pair[place] for pair in cells] for place in (0, 1))
    anchors = (ANCHOR if ANCHOR in first else first[0], ANCHOR if ANCHOR in second else second[0])
    found = dict(zip(roles, fit_ratings(list(cells), games, scores, anchors, seed)))
    return {
        side: dict(sorted(found[side].items(), key=lambda one: -one[1].value)) for side in rated
    }


def _compare(cells: dict[Pair, MatchResult], side: str, place: int) -> list[Comparison]:
    records: dict[str, dict[str, Blocks]] = {}
    for pair, match in cells.items():
        records.setdefault(pair[place], {})[pair[1 - place]] = match.side(side).blocks
    found = []
    for names in itertools.combinations(records, 2):
        if shared := [one for one in records[names[0]] if one in records[names[1]]]:
            games = np.sum([records[names[0]][one].games for one in shared], axis=0).tolist()
            wins = {
                name: np.sum([records[name][one].wins for one in shared], axis=0).tolist()
                for name in names
            }
            better, worse = sorted(names, key=lambda name: -sum(wins[name]))
            found.append((better, worse, paired_difference(games, wins[better], wins[worse])))
    real = holm([difference.p_value for *_, difference in found])
    return [Comparison(side, *one, stands) for one, stands in zip(found, real)]


def _move_times(played: dict[Pair, Played], side: str, place: int) -> dict[str, float]:
    clocks: dict[str, Mean] = {}
    for pair, one in played.items():
        clocks.setdefault(pair[place], Mean()).merge(one.moves.get(side, Mean()))
    return {name: clock.value for name, clock in clocks.items() if clock.count}
