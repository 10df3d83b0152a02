"""Finding the options, or the opponent's blunder rate, that give a target win rate."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from xenogym.agents.catalogue import agent
from xenogym.envs.core import Game, InputError, derive_seed
from xenogym.envs.errors import plain_name
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.evaluate.entrants import Entrant, Venue, blaming, opposing_role, pairing
from xenogym.evaluate.executors import executor
from xenogym.evaluate.jobs import BalanceJob, Origin, read_job
from xenogym.evaluate.knobs import BLUNDER, read_knob
from xenogym.evaluate.out_folder import check_free
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.seeking import SCOUTING, Seeker, Settings, import_optuna
from xenogym.evaluate.study import Study
from xenogym.evaluate.watching import Failure
from xenogym.evaluate.workshop import Cell, Progress, Workshop, fingerprint

GAMES = 2000
SCOUTING_SHARE = 0.25
SHORT_SEEDS = 10**15  # a spreadsheet keeps no more digits
SEARCH_GAMES = 301  # the label of the seeds that the search plays, which never confirm its result


class Trial(NamedTuple):
    values: Settings
    match: MatchResult

    def to_dict(self) -> dict[str, Any]:
        return self.match.to_dict() | {"values": self.values}


@dataclass(frozen=True)
class BalanceResult(Study):
    kind = "balance"

    side: str
    target: float
    tolerance: float
    values: Settings
    """The best settings found."""
    confirmation: MatchResult
    """Those settings, on games that the search never played."""
    trials: list[Trial]

    @property
    def win_rate(self) -> float:
        return self.confirmation.side(self.side).win_rate

    @property
    def reached(self) -> bool:
        """It is near the target, on enough games for that to mean something."""
        low, high = self.confirmation.side(self.side).interval
        is_sharp = high - low <= 4 * self.tolerance
        return is_sharp and abs(self.win_rate - self.target) <= self.tolerance + 1e-12

    def findings(self) -> dict[str, Any]:
        goal = {"side": self.side, "target": self.target, "tolerance": self.tolerance}
        found = {"reached": self.reached, "values": self.values, "win_rate": self.win_rate}
        found["interval"] = list(self.confirmation.side(self.side).interval)
        found["confirmation"] = Trial(self.values, self.confirmation).to_dict() | {"confirms": True}
        return goal | found | {"cells": [trial.to_dict() for trial in self.trials]}


class Balancer:
    """Turns settings into matches."""

    def __init__(self, job: BalanceJob, origin: Origin) -> None:
        self.job = job
        self.games = job.games or GAMES
        self.knobs = []
        for key, given in job.tune.items():
            with at_key("tune", plain_name(key)):
                self.knobs.append(read_knob(origin.game, key, given))
        if len({knob.name for knob in self.knobs}) < len(self.knobs):
            raise SettingError(("tune",), "an option is given twice")
        blunders = any(knob.name == BLUNDER for knob in self.knobs)
        self._venue = Venue(job, origin, job.side, seated=blunders and job.aliens is None)
        self._loaded: tuple[Settings, Game] | None = None
        first = {knob.name: knob.extremes()[0] for knob in self.knobs}
        self.side = self._venue.scored_side(self._load(first), job.side)
        # Each extreme is set up now, so that bad input is refused before any game is played.
        self.samples = [
            self.cell(first | {knob.name: value}, job.seed, self.games)
            for knob in self.knobs
            for value in knob.extremes()
        ]
        self.trials: dict[str, Trial] = {}
        if len(self.knobs) > 1:
            import_optuna()

    def _load(self, settings: Settings) -> Game:
        options = {name: value for name, value in settings.items() if name != BLUNDER}
        if self._loaded is None or self._loaded[0] != options:  # a game is slow to build anew
            self._loaded = options, self._venue.load(options, "tune")
        return self._loaded[1]

    def cell(self, settings: Settings, seed: int, games: int) -> Cell:
        game, side = self._load(settings), self.side
        player = _only(side, self._venue.entrants(game, side, [None]))
        opponent = _only(opposing_role(game, side), self._venue.opponents(game, side))
        if BLUNDER in settings:
            with at_key("tune", BLUNDER):
                if opponent.agent is None:
                    raise InputError("the opponent must be an agent with a seat")
                if "blunder" in opponent.agent.details():
                    raise InputError(f"{opponent.name} has a blunder rate of its own")
                blundering = agent(opponent.agent, game, blunder=settings[BLUNDER])
            opponent = opponent._replace(agent=blundering)
        return pairing(game, side, player, opponent, seed, games)

    def measure(self, workshop: Workshop, asked: list[Settings], level: int) -> list[float | None]:
        seed = derive_seed(derive_seed(self.job.seed, SEARCH_GAMES), level) % SHORT_SEEDS
        games = max(round(self.games * SCOUTING_SHARE), 1) if level == SCOUTING else self.games
        keys = [fingerprint([settings, level]) for settings in asked]
        cells = {}
        for key, settings in zip(keys, asked):
            if key not in self.trials and (cell := self._cell_if_allowed(settings, seed, games)):
                cells[key] = settings, cell
        label = f"Trial {len(self.trials) + 1}"
        matches = play_all(workshop, [cell for _, cell in cells.values()], label)
        for (key, (settings, _)), match in zip(cells.items(), matches):
            self.trials[key] = Trial(settings, match)
        found = [self.trials.get(key) for key in keys]
        return [trial.match.side(self.side).win_rate if trial else None for trial in found]

    def _cell_if_allowed(self, settings: Settings, seed: int, games: int) -> Cell | None:
        try:
            return self.cell(settings, seed, games)
        except SettingError:
            return None  # values that are each allowed need not be allowed together


def _only(role: str, entrants: list[Entrant]) -> Entrant:
    if len(entrants) > 1:
        raise SettingError((role,), "name one agent to balance for")
    return entrants[0]


def play_all(workshop: Workshop, cells: list[Cell], label: str) -> list[MatchResult]:
    matches = []
    for outcome in workshop.play(cells, label):
        if isinstance(outcome, Failure):
            who = f"agent {outcome.agent}" if outcome.agent else "an agent"
            raise InputError(f"{who} failed, so nothing can be balanced: {outcome.error}")
        matches.append(outcome.match)
    return matches


def balance(game: Any, *, progress: Progress | None = None, **keys: Any) -> BalanceResult:
    """Seek the values of `tune` at which `side` wins `target` of its games, and confirm them.

    `game` is a name, a loaded game or a job file. `keys` are the job's keys and the game's options.
    """
    job, origin = read_job(BalanceJob, game, keys)
    with blaming(origin):
        balancer = Balancer(job, origin)
    goal = balancer.side, job.target, job.tolerance
    identity = fingerprint(
        [goal, job.trials, balancer.knobs, [cell.key() for cell in balancer.samples]]
    )
    check_free(job.out, BalanceResult.kind, identity)
    with executor(job.workers, job.ray) as running:
        workshop = Workshop(running, job.out, progress)
        seeker = Seeker(lambda asked, level: balancer.measure(workshop, asked, level), job.target)
        values = seeker.seek(balancer.knobs, job.trials, job.seed)
        final = balancer.cell(values, job.seed, balancer.games)
        (confirmation,) = play_all(workshop, [final], "Confirming")
    head = final.fixture.game, identity, job.out, job.seed, balancer.games
    result = BalanceResult(*head, [], *goal, values, confirmation, list(balancer.trials.values()))
    result.save(job.out)
    return result
