"""Finding the options, or the opponent's level or blunder rate, that give a target win rate."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from xenogym.agents.catalogue import agent
from xenogym.agents.pretrained import TRAINED
from xenogym.agents.spec import parse_spec
from xenogym.envs.core import Game, InputError, derive_seed
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.core.options import is_path
from xenogym.envs.errors import plain_name
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.evaluate.findings import BalanceFindings, Trial, Values
from xenogym.evaluate.participants import Participant
from xenogym.evaluate.reports.balance_page import balance_page
from xenogym.evaluate.reports.page import Page
from xenogym.evaluate.studies.jobs import BalanceJob, Origin, read_job
from xenogym.evaluate.studies.match_runner import Cell, MatchRunner, Progress, fingerprint, running
from xenogym.evaluate.studies.parameters import (
    BLUNDER,
    HANDICAPS,
    OPPONENT_LEVEL,
    Parameter,
    read_parameter,
)
from xenogym.evaluate.studies.study import Study
from xenogym.evaluate.studies.tuning import SCREENING, Tuner, import_optuna
from xenogym.evaluate.studies.variant_loader import VariantLoader, locating_errors, pairing

GAMES = 2000
SCREENING_SHARE = 0.25
SHORT_SEEDS = 10**15  # a spreadsheet keeps no more digits
SEARCH_GAMES = 301  # the label of the seeds that the search plays, which never confirm its result


class BalanceResult(BalanceFindings, Study):
    """What `balance` returns.

    Attributes:
        values: The best value found for each thing that was tuned.
        confirmation: A match with those values, on games that the search never played.
        win_rate: The side's win rate in that match.
        reached: Whether that is within `tolerance` of `target`, with a narrow enough interval.
        trials: The `values` and the `match` of everything that was tried.

    Example:
        result = xenogym.evaluate.balance("escape", tune={"blunder": "0:1"}, target=0.5, games=200)
        print(result.reached, result.values["blunder"])
    """

    def page(self) -> Page:
        return balance_page(self)


class Balancer:
    """Turns settings into matches."""

    def __init__(self, job: BalanceJob, origin: Origin) -> None:
        self.job = job
        self.games = job.games or GAMES
        self.parameters = []
        for key, given in job.tune.items():
            with at_key("tune", plain_name(key)):
                self.parameters.append(read_parameter(origin.game, key, given))
        if len({parameter.name for parameter in self.parameters}) < len(self.parameters):
            raise SettingError(("tune",), "an option is given twice")
        seated = job.aliens is None and any(one.name in HANDICAPS for one in self.parameters)
        self._loader = VariantLoader(job, origin, job.side, seated)
        self._loaded: tuple[Values, Game] | None = None
        self.parameters = list(map(self._typed, self.parameters))
        first = {parameter.name: parameter.extremes()[0] for parameter in self.parameters}
        self.side = self._loader.scored_side(self._load(first), job.side)
        # Each extreme is set up now, so that bad input is refused before any game is played.
        self.samples = [
            self.cell(first | {parameter.name: value}, job.seed, self.games)
            for parameter in self.parameters
            for value in parameter.extremes()
        ]
        self.trials: dict[str, Trial] = {}
        if len(self.parameters) > 1:
            import_optuna()

    def _typed(self, parameter: Parameter) -> Parameter:
        """Only a file's own checks know whether a number in it must be whole."""
        if parameter.choices or not is_path(parameter.name):
            return parameter
        is_whole = parameter.low % 1 == parameter.high % 1 == 0
        with suppress(SettingError):
            self._loader.load({parameter.name: parameter.low + 0.5})
            is_whole = False
        with at_key("tune", parameter.name):
            return replace(parameter, whole=is_whole)

    def _load(self, settings: Values) -> Game:
        options = {name: value for name, value in settings.items() if name not in HANDICAPS}
        if self._loaded is None or self._loaded[0] != options:  # a game is slow to build anew
            self._loaded = options, self._loader.load(options, "tune")
        return self._loaded[1]

    def cell(self, settings: Values, seed: int, games: int) -> Cell:
        game, side = self._load(settings), self.side
        default = TRAINED if OPPONENT_LEVEL in settings else None
        player, opponent = self._loader.one_for_each_side(game, side, default)
        if OPPONENT_LEVEL in settings:
            with at_key("tune", OPPONENT_LEVEL):
                opponent = _at_level(opponent, settings[OPPONENT_LEVEL], game, side)
        if BLUNDER in settings:
            with at_key("tune", BLUNDER):
                opponent = _blundering(opponent, settings[BLUNDER], game)
        return pairing(game, side, player, opponent, seed, games)._replace(counted=False)

    def measure(
        self, match_runner: MatchRunner, asked: list[Values], level: int
    ) -> list[float | None]:
        seed = derive_seed(derive_seed(self.job.seed, SEARCH_GAMES), level) % SHORT_SEEDS
        games = max(round(self.games * SCREENING_SHARE), 1) if level == SCREENING else self.games
        keys = [fingerprint([settings, level]) for settings in asked]
        cells = {}
        for key, settings in zip(keys, asked):
            if key not in self.trials and (cell := self._cell_if_allowed(settings, seed, games)):
                cells[key] = settings, cell
        label = f"Trial {len(self.trials) + 1}"
        matches = match_runner.play_all([cell for _, cell in cells.values()], label)
        for (key, (settings, _)), match in zip(cells.items(), matches):
            self.trials[key] = Trial(settings, match)
        found = [self.trials.get(key) for key in keys]
        return [trial.match.side(self.side).win_rate if trial else None for trial in found]

    def _cell_if_allowed(self, settings: Values, seed: int, games: int) -> Cell | None:
        try:
            return self.cell(settings, seed, games)
        except SettingError:
            return None  # values that are each allowed need not be allowed together


def _at_level(opponent: Participant, level: Any, game: Game, side: str) -> Participant:
    if opponent.agent is None or not isinstance(opponent.spec, str):
        raise InputError("the opponent must be a bot with a seat, given by its name or its path")
    if "level" in map(plain_name, parse_spec(opponent.spec).parameters):
        raise InputError(f"{opponent.name} has a level of its own")
    rival = side if game.free_for_all else other_side(side)
    return opponent._replace(agent=agent(opponent.spec, game, rival, level=level))


def _blundering(opponent: Participant, blunder: Any, game: Game) -> Participant:
    if opponent.agent is None:
        raise InputError("the opponent must be an agent with a seat")
    if "blunder" in opponent.agent.details():
        raise InputError(f"{opponent.name} has a blunder rate of its own")
    return opponent._replace(agent=agent(opponent.agent, game, blunder=blunder))


def balance(game: Any, *, progress: Progress | None = None, **keys: Any) -> BalanceResult:
    """Find the values at which a side wins a target share of its games, and confirm them.

    Args:
        game: A game's name, a loaded game, or the path of a YAML job.
        progress: Called with what is being done, how much of it is finished, and the total.
        **keys: The job's keys, and the game's own options. They override those of a YAML job.
            `tune` is required, and gives "LOW:HIGH" or a list of values for each of some options,
            or for `opponent_level` or the opponent's `blunder`. Others are `target`, `tolerance`,
            `side` and `out`.

    Returns:
        A `BalanceResult`, even if the target is out of reach. With `out`, it is also saved there.

    Raises:
        InputError: If the job cannot be used, an agent fails, or `out` holds another job.

    Example:
        result = xenogym.evaluate.balance("escape", tune={"blunder": "0:1"}, target=0.5, games=200)
        print(result.summary)
    """
    job, origin = read_job(BalanceJob, game, keys)
    with locating_errors(origin):
        balancer = Balancer(job, origin)
    goal = balancer.side, job.target, job.tolerance
    tuned = [parameter.key() for parameter in balancer.parameters]
    identity = fingerprint([goal, job.trials, tuned, [cell.key() for cell in balancer.samples]])
    with running(job, BalanceResult.kind, identity, progress) as match_runner:
        tuner = Tuner(lambda asked, level: balancer.measure(match_runner, asked, level), job.target)
        values = tuner.tune(balancer.parameters, job.trials, job.seed)
        final = balancer.cell(values, job.seed, balancer.games)
        (confirmation,) = match_runner.play_all([final], "Confirming")
    head = final.setup.game, identity, job.out, job.seed, balancer.games
    result = BalanceResult(*head, [], *goal, values, confirmation, list(balancer.trials.values()))
    result.save(job.out)
    return result
