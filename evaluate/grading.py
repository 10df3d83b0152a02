"""How hard a scenario is, along the ladder of skill and across a sweep of its options."""

import itertools
import math
import pkgutil
from dataclasses import asdict, dataclass, field
from typing import Any

from xenogym.agents.catalogue import SEARCH, ladder
from xenogym.envs.core import Game
from xenogym.envs.errors import quoted
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.evaluate import verdicts
from xenogym.evaluate.entrants import SCENARIO, Entrant, Venue, blaming, opposing_role, pairing
from xenogym.evaluate.executors import executor
from xenogym.evaluate.jobs import DifficultyJob, Origin, read_job
from xenogym.evaluate.out_folder import check_free
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.statistics import games_for
from xenogym.evaluate.study import Study, failure_record
from xenogym.evaluate.watching import Failure
from xenogym.evaluate.workshop import Cell, Progress, Workshop, fingerprint

GAMES = 1000
MAX_VARIANTS = 256
# By name, since evaluating must work, and start fast, without the training package.
FINE_TUNING = "xenogym.train.fine_tuning:FineTuning"


@dataclass
class Variant:
    """One combination of the swept values."""

    changes: dict[str, Any]
    game: Game
    side: str
    players: list[Entrant]
    opponent: Entrant
    matches: dict[str, MatchResult] = field(default_factory=dict)
    """By the name of the player."""

    @property
    def best(self) -> str:
        """The player that won most often. Of equals, the one listed last."""
        return max(
            reversed(self.matches), key=lambda one: self.matches[one].side(self.side).win_rate
        )

    @property
    def skill(self) -> float | None:
        return verdicts.skill_share([match.side(self.side) for match in self.matches.values()])

    @property
    def sentence(self) -> str:
        return verdicts.sentence(self.side, self.best, self.matches[self.best])

    def to_dict(self) -> dict[str, Any]:
        rate = self.matches[self.best].side(self.side).win_rate
        found = {"best": self.best, "grade": verdicts.grade(rate), "skill_share": self.skill}
        return {"sweep": self.changes, "side": self.side, "summary": self.sentence, **found}

    def cells(self) -> list[dict[str, Any]]:
        names = {opposing_role(self.game, self.side): self.opponent.name}
        return [
            match.to_dict()
            | {"sweep": self.changes, "agents": {self.side: name, **names}}
            | {"losses": asdict(match.side(self.side).losses), "deaths": self._deaths(match)}
            for name, match in self.matches.items()
        ]

    def _deaths(self, match: MatchResult) -> dict[str, Any]:
        boards = self.game.boards()
        places = [
            {
                "board": boards[board].name,
                "place": boards[board].places[place].name,
                "deaths": count,
            }
            for board, place, count in match.deaths.places
        ]
        return asdict(match.deaths) | {"places": places}


@dataclass(frozen=True)
class DifficultyResult(Study):
    kind = "difficulty"

    variants: list[Variant]
    """Those in which at least one match was finished."""

    def findings(self) -> dict[str, Any]:
        return {
            "variants": [variant.to_dict() for variant in self.variants],
            "cells": [cell for variant in self.variants for cell in variant.cells()],
        }


def difficulty(game: Any, *, progress: Progress | None = None, **keys: Any) -> DifficultyResult:
    """Play a ladder of agents in each variant of a game.

    `game` is a name, a loaded game or a job file. `keys` are the job's keys and the game's options.
    """
    job, origin = read_job(DifficultyJob, game, keys)
    games = games_for(job.precision) if job.precision else job.games or GAMES
    with blaming(origin):
        variants, tuning = plan_difficulty(job, origin)
    planned = [
        [one.side, one.changes, name, cell.key()]
        for one, name, cell in _cells(variants, job.seed, games)
    ]
    identity = fingerprint([planned, tuning and tuning.keys])
    check_free(job.out, DifficultyResult.kind, identity)
    with executor(job.workers, job.ray) as running:
        workshop = Workshop(running, job.out, progress)
        for variant, tuned in zip(variants, tuning.run(workshop) if tuning else []):
            variant.players.append(tuned)
        failures = _play(workshop, _cells(variants, job.seed, games))
    finished = [variant for variant in variants if variant.matches]
    head = variants[0].game, identity, job.out, job.seed, games
    result = DifficultyResult(*head, failures, finished)
    result.save(job.out)
    return result


def plan_difficulty(job: DifficultyJob, origin: Origin) -> tuple[list[Variant], Any]:
    """The variants, and their fine-tuning if there is to be any."""
    variants = _variants(job, origin)
    if job.train is None:
        return variants, None
    with at_key("train"):
        tuning = pkgutil.resolve_name(FINE_TUNING)(
            job.train, origin.folder_of("train"), job.seed, variants
        )
    return variants, tuning


def _variants(job: DifficultyJob, origin: Origin) -> list[Variant]:
    sweep, venue = job.sweep or {}, Venue(job, origin, job.side)
    if math.prod(map(len, sweep.values())) > MAX_VARIANTS:
        raise SettingError(("sweep",), f"over the limit of {MAX_VARIANTS} combinations")
    variants: dict[str, Variant] = {}
    side = job.side
    for values in itertools.product(*sweep.values()):
        variant = _variant(venue, job, dict(zip(sweep, values)), side)
        side = variant.side  # one study is about one side
        if variants.setdefault(fingerprint(variant.changes), variant) is not variant:
            raise SettingError(("sweep",), f"{quoted(variant.changes)} is given twice")
    return list(variants.values())


def _variant(
    venue: Venue, job: DifficultyJob, changes: dict[str, Any], side: str | None
) -> Variant:
    game = venue.load(changes, "sweep")
    side = venue.scored_side(game, side)
    players = venue.entrants(game, side, list(ladder(game, side)))
    if job.search and SEARCH not in [one.name for one in players]:
        players.append(venue.entrant(game, side, SEARCH))
    opponent, *others = venue.opponents(game, side)
    if others:
        cause = f"name one opponent for the {side}; `benchmark` compares several"
        raise SettingError((opposing_role(game, side),), cause)
    loaded = game.option_values() | {SCENARIO: game.scenario}
    files = game.options.file_digests()  # these keep the short names that the user gave them
    tidy = {key: str(value) if key in files else loaded[key] for key, value in changes.items()}
    return Variant(tidy, game, side, players, opponent)


def _cells(variants: list[Variant], seed: int, games: int) -> list[tuple[Variant, str, Cell]]:
    return [
        (one, player.name, pairing(one.game, one.side, player, one.opponent, seed, games))
        for one in variants
        for player in one.players
    ]


def _play(workshop: Workshop, cells: list[tuple[Variant, str, Cell]]) -> list[dict[str, Any]]:
    """Fill in the variants' matches, and return the failures."""
    failures = []
    for (variant, name, _), outcome in zip(cells, workshop.play([cell for *_, cell in cells])):
        if isinstance(outcome, Failure):
            rival = opposing_role(variant.game, variant.side)
            agents = {variant.side: name, rival: variant.opponent.name}
            failures.append(failure_record(outcome, agents, sweep=variant.changes))
        else:
            variant.matches[name] = outcome.match
    return failures
