"""Searching for a map that gives a target win rate."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from xenogym.envs.core import Game, InputError, MapMaker, Rng, derive_seed
from xenogym.envs.drawing.svg import to_svg
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.envs.files.text import clear_drafts, exists
from xenogym.evaluate import verdicts
from xenogym.evaluate.executors import executor
from xenogym.evaluate.out_folder import check_writable, write_file
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.studies.jobs import GenerateJob, Origin, read_job
from xenogym.evaluate.studies.match_runner import MatchRunner, Progress
from xenogym.evaluate.studies.variant_loader import VariantLoader, locating_errors, pairing

GAMES = 3000
SCREENING_SHARE = 0.1
MAPS = 302  # the labels of the streams of seeds
SEARCH_GAMES = 303
FIRST_BROOD, BROOD = 24, 8
MOST_REFUSALS = 300  # in a row, before the search gives up
CHANGES_A_POINT = 0.7  # the small changes that are made at once, for each point off the target
MOST_CHANGES = 12


class Candidate(NamedTuple):
    text: str
    game: Game


@dataclass(frozen=True)
class GenerateResult:
    """What `generate` returns.

    Example:
        result = xenogym.evaluate.generate("escape", target=0.5, games=100, trials=4)
        print(result.text, result.win_rate)
    """

    text: str
    """The map's file."""
    picture: str | None
    """The map as SVG, if the game draws its boards."""
    side: str
    target: float
    tolerance: float
    confirmation: MatchResult
    """The map, on games that the search never played."""
    trials: int
    """How many maps were played."""
    out: Path | None

    @property
    def win_rate(self) -> float:
        return self.confirmation.side(self.side).win_rate

    @property
    def reached(self) -> bool:
        return verdicts.is_near(self.confirmation.side(self.side), self.target, self.tolerance)

    @property
    def summary(self) -> str:
        wins = verdicts.wins_in_words(self.confirmation, self.side, "fresh games")
        opening = "Found" if self.reached else "Not reached"
        return (
            f"{opening}: on the best of {self.trials} maps, bots as the {self.side} win {wins}, "
            f"against a target of {100 * self.target:g}%."
        )

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data, which is what `--json` prints."""
        names = "summary", "reached", "side", "target", "tolerance", "win_rate", "trials", "text"
        return {name: getattr(self, name) for name in names} | {
            "interval": list(self.confirmation.side(self.side).interval),
            "confirmation": self.confirmation.to_dict(),
            "out": self.out and str(self.out),
        }


class Drafter:
    """Turns what a game's map maker writes into games that can be played."""

    def __init__(self, job: GenerateJob, origin: Origin, folder: Path) -> None:
        self._loader = loader = VariantLoader(job, origin, job.side)
        game = loader.load()
        if (maker := game.map_maker()) is None:
            raise InputError(f"{game.name} cannot draw maps for the scenario {game.scenario!r}")
        self.maker: MapMaker = maker
        self.side = loader.scored_side(game, job.side)
        self.players = loader.one_for_each_side(game, self.side)
        self._path = folder / f"generated{maker.suffix}"
        self._rng = Rng(derive_seed(job.seed, MAPS))
        self.start = None if job.start is None else self._given(job.start)
        # A map of the user's that is unusual by our lights must still be open to change.
        self._is_picky = self.start is None or maker.is_sensible(self._content(self.start))

    def _given(self, name: str) -> Candidate:
        try:
            game = self._loader.load({self.maker.option: name}, "start")
        except SettingError as error:
            raise SettingError(("start",), error.cause) from None
        file = game.options.files()[self.maker.option]
        kind = game.options.file_kinds()[self.maker.option]
        return Candidate(file.text or kind.shipped[file.source].read_text("utf-8"), game)

    def _content(self, candidate: Candidate) -> Any:
        return candidate.game.options.files()[self.maker.option].content

    def draft(self, parent: Candidate | None, changes: int) -> Candidate:
        """A new map, or the parent with this many small changes."""
        found = parent or self._one_more(None)
        for _ in range(changes if parent else 0):
            found = self._one_more(found)
        return found

    def _one_more(self, parent: Candidate | None) -> Candidate:
        maker, cause = self.maker, "none was sensible"
        for _ in range(MOST_REFUSALS):
            text = (
                maker.changed(self._content(parent), self._rng) if parent else maker.new(self._rng)
            )
            write_file(self._path, text)
            try:
                found = Candidate(text, self._loader.load({maker.option: str(self._path)}))
            except SettingError as error:
                cause = error.cause.replace(str(self._path), "the last")
                continue
            if not self._is_picky or maker.is_sensible(self._content(found)):
                return found
        raise InputError(f"of {MOST_REFUSALS} maps in a row, none suited these options: {cause}")


class MapSearch:
    """Each brood is screened on a few games, and its best must then beat the parent on many."""

    def __init__(self, job: GenerateJob, drafter: Drafter, runner: MatchRunner) -> None:
        self._job = job
        self._drafter = drafter
        self._runner = runner
        self._games = job.games or GAMES
        self._matches = 0
        self.trials = 0

    def best(self) -> Candidate:
        job, parent = self._job, self._drafter.start
        miss = 1.0 if parent is None else self._misses([parent], self._games)[0]
        while parent is None or (miss > job.tolerance / 3 and self.trials < job.trials):
            size = min(FIRST_BROOD if parent is None else BROOD, job.trials - self.trials)
            changes = min(max(round(100 * miss * CHANGES_A_POINT), 2), MOST_CHANGES)
            brood = [self._drafter.draft(parent, changes) for _ in range(size)]
            self.trials += size
            misses = self._misses(brood, max(round(SCREENING_SHARE * self._games), 1))
            hope = brood[misses.index(min(misses))]
            if (its_miss := self._misses([hope], self._games)[0]) < miss or parent is None:
                parent, miss = hope, its_miss
        return parent

    def _misses(self, candidates: list[Candidate], games: int) -> list[float]:
        self._matches += 1
        seed = derive_seed(derive_seed(self._job.seed, SEARCH_GAMES), self._matches)
        matches = self.play(candidates, seed, games, f"Map {self.trials} of {self._job.trials}")
        return [abs(one.side(self._drafter.side).win_rate - self._job.target) for one in matches]

    def play(self, maps: list[Candidate], seed: int, games: int, label: str) -> list[MatchResult]:
        side, players = self._drafter.side, self._drafter.players
        cells = [pairing(one.game, side, *players, seed, games) for one in maps]
        return self._runner.play_all([cell._replace(counted=False) for cell in cells], label)


def generate(game: Any, *, progress: Progress | None = None, **keys: Any) -> GenerateResult:
    """Search for a new map on which a side wins a target share of its games, and confirm it.

    Args:
        game: A game's name, a loaded game, or the path of a YAML job.
        progress: Called with what is being done, how much of it is finished, and the total.
        **keys: The job's keys, such as `target`, `start` and `out`, and the game's own options.

    Returns:
        A `GenerateResult`, even if the target was missed. With `out`, the map is written to that
        file, and its picture beside it.

    Raises:
        InputError: If the job cannot be used, the game draws no maps, or `out` exists.

    Example:
        result = xenogym.evaluate.generate("escape", target=0.5, games=100, trials=4)
        print(result.summary)
    """
    job, origin = read_job(GenerateJob, game, keys)
    with tempfile.TemporaryDirectory() as folder:
        with locating_errors(origin):
            drafter = Drafter(job, origin, Path(folder))
            _check_out(job.out)
        with executor(job.workers, job.ray) as running:
            search = MapSearch(job, drafter, MatchRunner(running, None, progress, job.move_seconds))
            best = search.best()
            (match,) = search.play([best], job.seed, job.games or GAMES, "Confirming")
    match.options[drafter.maker.option] = job.out and os.fspath(job.out)
    picture = next((to_svg(board.scene) for board in best.game.boards()), None)
    if job.out is not None:
        write_file(job.out, best.text)
        if picture is not None:
            write_file(picture_of(job.out), picture)
    goal = drafter.side, job.target, job.tolerance
    return GenerateResult(best.text, picture, *goal, match, search.trials, job.out)


def picture_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.svg")


def _check_out(out: Path | None) -> None:
    if out is not None:
        with at_key("out"):
            for path in filter(exists, [out, picture_of(out)] if out.name else [out]):
                raise InputError(f"{path} is already there, and is never overwritten")
            check_writable(out)
        for path in (out, picture_of(out)):
            clear_drafts(path.parent, path.name)
