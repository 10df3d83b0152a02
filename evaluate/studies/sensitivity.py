"""How far each number of a data file moves the win rate, when it goes one step up or down."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from xenogym.envs.core import Game, InputError
from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.paths import numbers, with_value
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.evaluate.findings import Nudge, Number, SensitivityFindings
from xenogym.evaluate.reports.page import Page
from xenogym.evaluate.reports.sensitivity_page import sensitivity_page
from xenogym.evaluate.results import MatchResult, difference, same_games
from xenogym.evaluate.statistics import holm
from xenogym.evaluate.studies.jobs import Origin, SensitivityJob, read_job
from xenogym.evaluate.studies.match_runner import Cell, MatchRunner, Progress, fingerprint, running
from xenogym.evaluate.studies.study import Study
from xenogym.evaluate.studies.variant_loader import VariantLoader, locating_errors, pairing
from xenogym.evaluate.studies.worth import measure_worth

GAMES = 500
MAX_NUMBERS = 400
FRACTION_STEP = 0.1  # of a number with a decimal point, or of 1 if it is 0
AT_ONCE = 16  # A loaded game can be large, so only this many are held.


class SensitivityResult(SensitivityFindings, Study):
    """What `sensitivity` returns.

    Attributes:
        numbers: Each number's `path`, `value` and `nudges`, from the most telling down.
        match: The game as it is. Its `usage` says what is dead and what is dominant.
        worth: With `worth`, the wins that are lost without each kind of action, card and item.

    Example:
        result = xenogym.evaluate.sensitivity("escape", file="cards.pod_cards", games=100)
        print(result.numbers[0].path, result.numbers[0].reach)
    """

    def page(self) -> Page:
        return sensitivity_page(self)


class Nudger:
    """Turns a change to one number into a match."""

    def __init__(self, job: SensitivityJob, origin: Origin) -> None:
        self._size = job.seed, job.games or GAMES
        self._loader = loader = VariantLoader(job, origin, job.side)
        self.game = game = loader.load()
        self.side = loader.scored_side(game, job.side)
        self._players = loader.one_for_each_side(game, self.side)
        self.unchanged = pairing(game, self.side, *self._players, *self._size)
        with at_key("file"):
            self.numbers = _chosen_numbers(game, job.file)

    def cells(self) -> Iterator[tuple[str, float, Cell]]:
        """A value that the file's checks refuse is left out."""
        for path, value in self.numbers.items():
            step = 1 if isinstance(value, int) else FRACTION_STEP * (abs(value) or 1)
            for changed in (round(value - step, 9), round(value + step, 9)):
                try:
                    game = self._loader.load({path: changed})
                except SettingError:
                    continue
                yield path, changed, pairing(game, self.side, *self._players, *self._size)


def _chosen_numbers(game: Game, wanted: list[str] | None) -> dict[str, float]:
    kinds = game.options.file_kinds()
    files = {name: file for name, file in game.options.files().items() if kinds[name].schema}
    wanted = wanted or [name for name, file in files.items() if file.digest]
    if not wanted:
        raise InputError(f"name a data file, or a path inside one: {', '.join(files) or 'none'}")
    found: dict[str, float] = {}
    for given in wanted:
        name, *start = plain_name(given).split(".")
        option = pick_name("data file", name, files)
        values = kinds[option].values(files[option])
        with_value(values, start, 0)  # This names the cause if the path leads nowhere.
        inside = {
            ".".join((option, *path)): value
            for path, value in numbers(values)
            if list(path[: len(start)]) == start and path != ("version",)
        }
        if not inside:
            raise InputError(f"there are no numbers in {quoted(given)}")
        found |= inside
    if len(found) > MAX_NUMBERS:
        raise InputError(f"{len(found)} numbers are over the limit of {MAX_NUMBERS}; give a path")
    return found


def sensitivity(game: Any, *, progress: Progress | None = None, **keys: Any) -> SensitivityResult:
    """Move each number of a data file one step up and down, and rank them by what that does.

    Args:
        game: A game's name, a loaded game, or the path of a YAML job.
        progress: Called with what is being done, how much of it is finished, and the total.
        **keys: The job's keys, such as `file`, `side`, `worth` and `out`, and the game's own
            options. They override those of a YAML job.

    Returns:
        A `SensitivityResult`. With `out`, it is also saved there.

    Raises:
        InputError: If the job cannot be used, an agent fails, or `out` holds another job.

    Example:
        result = xenogym.evaluate.sensitivity("escape", file="cards.pod_cards", games=100)
        print(result.summary)
    """
    job, origin = read_job(SensitivityJob, game, keys)
    with locating_errors(origin):
        nudger = Nudger(job, origin)
    identity = fingerprint([nudger.unchanged.key(), nudger.side, list(nudger.numbers), job.worth])
    with running(job, SensitivityResult.kind, identity, progress) as runner:
        cell, side = nudger.unchanged, nudger.side
        (match,) = runner.play_all([cell], "Playing the game as it is")
        ranked = _ranked(nudger, match, list(_nudged_matches(nudger, runner)))
        worth = measure_worth(runner, cell, side, match) if job.worth else []
    head = nudger.game, identity, job.out, job.seed, cell.games
    result = SensitivityResult(*head, [], side, match, ranked, worth)
    result.save(job.out)
    return result


def _nudged_matches(
    nudger: Nudger, runner: MatchRunner
) -> Iterator[tuple[str, float, MatchResult]]:
    waiting, paths = nudger.cells(), list(nudger.numbers)
    while some := list(islice(waiting, AT_ONCE)):
        label = f"Number {paths.index(some[0][0]) + 1} of {len(paths)}"
        matches = runner.play_all([cell._replace(counted=False) for *_, cell in some], label)
        yield from ((path, value, match) for (path, value, _), match in zip(some, matches))


def _ranked(
    nudger: Nudger, unchanged: MatchResult, played: list[tuple[str, float, MatchResult]]
) -> list[Number]:
    gains = [difference(match, unchanged, nudger.side) for *_, match in played]
    found = {path: Number(path, value, []) for path, value in nudger.numbers.items()}
    for (path, value, match), gain, is_real in zip(played, gains, holm([g.p_value for g in gains])):
        is_met = not same_games(match, unchanged)
        found[path].nudges.append(Nudge(value, match, gain, is_real, is_met))
    return sorted(found.values(), key=lambda one: (not one.is_real, -one.reach, not one.is_met))
