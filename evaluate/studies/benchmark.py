"""Every marine agent against every alien agent, on the same games."""

import itertools
from typing import Any

import numpy as np

from xenogym.agents.catalogue import ladder
from xenogym.envs.core import Game
from xenogym.evaluate.findings import BenchmarkFindings, Comparison, Pair
from xenogym.evaluate.participants import RIVALS, Participant, opposing_role
from xenogym.evaluate.ratings import Rating, fit_ratings
from xenogym.evaluate.reports.benchmark_page import benchmark_page
from xenogym.evaluate.reports.page import Page
from xenogym.evaluate.results import Blocks, MatchResult
from xenogym.evaluate.statistics import Mean, holm, paired_difference
from xenogym.evaluate.studies.jobs import BenchmarkJob, Origin, read_job
from xenogym.evaluate.studies.match_runner import Cell, Played, Progress, fingerprint, running
from xenogym.evaluate.studies.study import Study, failure_record
from xenogym.evaluate.studies.timing import Failure
from xenogym.evaluate.studies.variant_loader import VariantLoader, locating_errors, pairing

GAMES = 1000
ANCHOR = "scripted"


class BenchmarkResult(BenchmarkFindings, Study):
    """What `benchmark` returns.

    Attributes:
        agents: The names of the agents, by side.
        cells: The match of each pair of names.
        ratings: Each agent's Elo rating, by side and then by name, the best first.
        comparisons: For each two agents of a side, their paired difference in win rate.
        seconds_per_move: Each agent's mean time for a choice, by side and then by name.
        failures: The matches in which an agent crashed, hung or moved illegally.

    Example:
        result = xenogym.evaluate.benchmark("escape", ["novice", "scripted"], "novice", games=100)
        print(result.cells["scripted", "novice"].marines.win_rate)
    """

    def page(self) -> Page:
        return benchmark_page(self)


def benchmark(
    game: Any,
    marines: Any = None,
    aliens: Any = None,
    *,
    progress: Progress | None = None,
    **keys: Any,
) -> BenchmarkResult:
    """Play every marine agent against every alien agent on the same games, and rate them.

    Args:
        game: A game's name, a loaded game, or the path of a YAML job.
        marines: An agent or a list of them. None is the ladder from `random` to `trained`.
        aliens: The same for the other side. Where the rules play that side, None is `auto`.
        progress: Called with what is being done, how much of it is finished, and the total.
        **keys: The job's other keys, such as `games`, `seed`, `workers` and `out`, and the game's
            own options. They override those of a YAML job.

    Returns:
        A `BenchmarkResult`. With `out`, it is also saved there.

    Raises:
        InputError: If the job cannot be used, or `out` holds the results of another job.

    Example:
        result = xenogym.evaluate.benchmark("escape", ["novice", "scripted"], "novice", games=100)
        print(result.summary)
    """
    job, origin = read_job(BenchmarkJob, game, keys | {"marines": marines, "aliens": aliens})
    with locating_errors(origin):
        loaded, cells = plan_benchmark(job, origin)
    identity = fingerprint([[pair, cell.key()] for pair, cell in cells.items()])
    with running(job, BenchmarkResult.kind, identity, progress) as runner:
        outcomes = runner.play(list(cells.values()))
    result = _summarise(loaded, job, identity, dict(zip(cells, outcomes)))
    result.save(job.out)
    return result


def plan_benchmark(job: BenchmarkJob, origin: Origin) -> tuple[Game, dict[Pair, Cell]]:
    loader = VariantLoader(job, origin)
    game = loader.load()
    side = game.sides[0]
    rows: list[Participant] = loader.participants(game, side, list(ladder(game, side)))
    rival = opposing_role(game, side)
    everyone = [row.spec for row in rows] if rival == RIVALS else ladder(game, rival)
    columns = loader.opponents(game, side, everyone if rival in (*game.sides, RIVALS) else None)
    size = job.seed, job.games or GAMES
    return game, {
        (row.name, column.name): pairing(game, side, row, column, *size)._replace(timed=True)
        for row, column in itertools.product(rows, columns)
    }


def _summarise(
    game: Game, job: BenchmarkJob, identity: str, outcomes: dict[Pair, Played | Failure]
) -> BenchmarkResult:
    roles = game.sides[0], opposing_role(game, game.sides[0])
    agents = {role: list(dict.fromkeys(p[n] for p in outcomes)) for n, role in enumerate(roles)}
    played = {pair: outcome for pair, outcome in outcomes.items() if isinstance(outcome, Played)}
    cells = {pair: outcome.match for pair, outcome in played.items()}
    failures = [
        failure_record(outcome, dict(zip(roles, pair)))
        for pair, outcome in outcomes.items()
        if isinstance(outcome, Failure)
    ]
    rated = [
        role for role in roles if role != RIVALS and (role in game.sides or game.automates_aliens)
    ]
    ratings = _ratings(cells, roles, rated, job.seed) if cells else {}
    return BenchmarkResult(
        *(game, identity, job.out, job.seed, job.games or GAMES, failures, agents, cells, ratings),
        comparisons=[
            comparison for side in rated for comparison in _compare(cells, side, roles.index(side))
        ],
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
    first, second = ([pair[index] for pair in cells] for index in (0, 1))
    anchors = (ANCHOR if ANCHOR in first else first[0], ANCHOR if ANCHOR in second else second[0])
    found = dict(zip(roles, fit_ratings(list(cells), games, scores, anchors, seed)))
    return {
        side: dict(sorted(found[side].items(), key=lambda item: -item[1].value)) for side in rated
    }


def _compare(cells: dict[Pair, MatchResult], side: str, index: int) -> list[Comparison]:
    records: dict[str, dict[str, Blocks]] = {}
    for pair, match in cells.items():
        records.setdefault(pair[index], {})[pair[1 - index]] = match.side(side).blocks
    found = []
    for names in itertools.combinations(records, 2):
        if shared := [rival for rival in records[names[0]] if rival in records[names[1]]]:
            games = np.sum([records[names[0]][rival].games for rival in shared], axis=0).tolist()
            wins = {
                name: np.sum([records[name][rival].wins for rival in shared], axis=0).tolist()
                for name in names
            }
            better, worse = sorted(names, key=lambda name: -sum(wins[name]))
            found.append((better, worse, paired_difference(games, wins[better], wins[worse])))
    real = holm([difference.p_value for *_, difference in found])
    return [Comparison(side, *compared, is_real) for compared, is_real in zip(found, real)]


def _move_times(played: dict[Pair, Played], side: str, index: int) -> dict[str, float]:
    clocks: dict[str, Mean] = {}
    for pair, outcome in played.items():
        clocks.setdefault(pair[index], Mean()).merge(outcome.moves.get(side, Mean()))
    return {name: clock.value for name, clock in clocks.items() if clock.count}
