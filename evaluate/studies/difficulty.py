"""How hard a scenario is, along the ladder of skill and across a sweep of its options."""

import itertools
import math
from typing import Any

from xenogym.agents.catalogue import SEARCH, find_bot, ladder
from xenogym.agents.pretrained import TRAINED
from xenogym.envs.core import Game
from xenogym.envs.errors import plain_keys, quoted
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.evaluate.findings import DifficultyFindings, Variant, replay_path
from xenogym.evaluate.participants import opposing_role
from xenogym.evaluate.replays.files import Replay
from xenogym.evaluate.reports.difficulty_page import MOST_DRAWN, difficulty_page
from xenogym.evaluate.reports.page import Page
from xenogym.evaluate.statistics import games_for
from xenogym.evaluate.studies.changes import compare_with_first
from xenogym.evaluate.studies.courses import follow
from xenogym.evaluate.studies.jobs import DifficultyJob, Origin, read_job
from xenogym.evaluate.studies.match_runner import Cell, MatchRunner, Progress, fingerprint, running
from xenogym.evaluate.studies.study import Study, failure_record
from xenogym.evaluate.studies.timing import Failure
from xenogym.evaluate.studies.trainer import TrainingPlan, get_trainer
from xenogym.evaluate.studies.variant_loader import (
    SCENARIO,
    VariantLoader,
    level_names,
    locating_errors,
    pairing,
)
from xenogym.evaluate.studies.worth import measure_worth

GAMES = 1000
MAX_VARIANTS = 256


class DifficultyResult(DifficultyFindings, Study):
    """What `difficulty` returns.

    Attributes:
        variants: For each combination of swept values, its `changes`, its `matches` by the name
            of the player, the `best` player, and a `sentence` that grades it.
        comparisons: For each variant after the first, its `difference` from that one, whether it
            `is_real`, and a `sentence` that says so.
        failures: The matches in which an agent crashed, hung or moved illegally.

    Example:
        result = xenogym.evaluate.difficulty("escape", sweep={"players": [2, 4]}, games=100)
        for variant in result.variants:
            print(variant.changes, variant.sentence)
    """

    def page(self) -> Page:
        return difficulty_page(self)

    def replays(self) -> dict[str, Replay]:
        return {
            replay_path(number, outcome): replay
            for number, variant in enumerate(self.variants)
            for outcome, replay in (variant.courses.typical if variant.courses else {}).items()
        }


def difficulty(game: Any, *, progress: Progress | None = None, **keys: Any) -> DifficultyResult:
    """Measure how hard each variant of a game is, by playing a ladder of agents in it.

    Args:
        game: A game's name, a loaded game, or the path of a YAML job.
        progress: Called with what is being done, how much of it is finished, and the total.
        **keys: The job's keys, such as `sweep`, `side`, `precision`, `train` and `out`, and the
            game's own options. They override those of a YAML job.

    Returns:
        A `DifficultyResult`. With `out`, it is also saved there.

    Raises:
        InputError: If the job cannot be used, or `out` holds the results of another job.

    Example:
        result = xenogym.evaluate.difficulty("escape", sweep={"players": [2, 4]}, games=100)
        print(result.summary)
    """
    job, origin = read_job(DifficultyJob, game, keys)
    games = games_for(job.precision) if job.precision else job.games or GAMES
    with locating_errors(origin):
        variants, training = plan_difficulty(job, origin)
    planned = [
        [variant.side, variant.changes, name, cell.key()]
        for variant, name, cell in _cells(variants, job.seed, games)
    ]
    identity = fingerprint([planned, training and training.keys, *(["worth"] * job.worth)])
    with running(job, DifficultyResult.kind, identity, progress) as match_runner:
        if training is not None:
            for variant, fine_tuned in zip(variants, training.run(match_runner)):
                variant.players.append(fine_tuned)
        failures = _play(match_runner, _cells(variants, job.seed, games))
        finished = [variant for variant in variants if variant.matches]
        for variant in finished:
            cell = _cell(variant, variant.best, job.seed, games)
            if len(finished) <= MOST_DRAWN:
                variant.courses = follow(match_runner.executor, cell, variant.side)
            if job.worth:
                free = variant.matches[variant.best]
                variant.worth = measure_worth(match_runner, cell, variant.side, free)
    head = variants[0].game, identity, job.out, job.seed, games
    result = DifficultyResult(*head, failures, finished, compare_with_first(finished))
    result.save(job.out)
    return result


def plan_difficulty(
    job: DifficultyJob, origin: Origin
) -> tuple[list[Variant], TrainingPlan | None]:
    """The variants, and their fine-tuning if there is to be any."""
    variants = _variants(job, origin)
    if job.train is None:
        return variants, None
    with at_key("train"):
        return variants, get_trainer()(job.train, origin.folder_of("train"), job.seed, variants)


def _variants(job: DifficultyJob, origin: Origin) -> list[Variant]:
    sweep, loader = job.sweep or {}, VariantLoader(job, origin, job.side)
    if math.prod(map(len, sweep.values())) > MAX_VARIANTS:
        raise SettingError(("sweep",), f"over the limit of {MAX_VARIANTS} combinations")
    variants: dict[str, Variant] = {}
    side = job.side
    if job.baseline is not None:
        first = _variant(loader, job, plain_keys(job.baseline), side, "baseline")
        variants["baseline"], first.is_baseline, side = first, True, first.side
    for values in itertools.product(*sweep.values()):
        variant = _variant(loader, job, dict(zip(sweep, values)), side, "sweep")
        side = variant.side  # one study is about one side
        if variants.setdefault(fingerprint(variant.changes), variant) is not variant:
            raise SettingError(("sweep",), f"{quoted(variant.changes)} is given twice")
    return list(variants.values())


def _variant(
    loader: VariantLoader, job: DifficultyJob, changes: dict[str, Any], side: str | None, key: str
) -> Variant:
    game = loader.load(changes, key)
    side = loader.scored_side(game, side)
    players = loader.participants(game, side, _ladder_with_levels(game, side))
    if job.search and SEARCH not in [player.name for player in players]:
        players.append(loader.participant(game, side, SEARCH))
    opponent, *others = loader.opponents(game, side)
    if others:
        cause = f"name one opponent for the {side}; `benchmark` compares several"
        raise SettingError((opposing_role(game, side),), cause)
    loaded = game.option_values() | {SCENARIO: game.scenario}
    files = game.options.file_digests()  # these keep the short names that the user gave them
    tidy = {key: str(value) if key in files else loaded[key] for key, value in changes.items()}
    return Variant(tidy, game, side, players, opponent)


def _ladder_with_levels(game: Game, side: str) -> list[str]:
    names = ladder(game, side)
    if TRAINED in names and find_bot(TRAINED, game, side).header.calibration is not None:
        names[-1:-1] = level_names()[:-1]  # The top level is `trained` itself.
    return names


def _cell(variant: Variant, name: str, seed: int, games: int) -> Cell:
    player = next(player for player in variant.players if player.name == name)
    return pairing(variant.game, variant.side, player, variant.opponent, seed, games)


def _cells(variants: list[Variant], seed: int, games: int) -> list[tuple[Variant, str, Cell]]:
    return [
        (variant, player.name, _cell(variant, player.name, seed, games))
        for variant in variants
        for player in variant.players
    ]


def _play(
    match_runner: MatchRunner, cells: list[tuple[Variant, str, Cell]]
) -> list[dict[str, Any]]:
    """Fill in the variants' matches, and return the failures."""
    failures = []
    for (variant, name, _), outcome in zip(cells, match_runner.play([cell for *_, cell in cells])):
        if isinstance(outcome, Failure):
            rival = opposing_role(variant.game, variant.side)
            agents = {variant.side: name, rival: variant.opponent.name}
            failures.append(failure_record(outcome, agents, sweep=variant.changes))
        else:
            variant.matches[name] = outcome.match
    return failures
