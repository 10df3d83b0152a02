"""Measuring a bot, to give it strength levels and a true chance of winning."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from xenogym.agents.architecture import RECURRENT
from xenogym.agents.bot_file import Bot, read_bot
from xenogym.agents.calibration import LEVELS, Calibration, terms
from xenogym.agents.catalogue import agent, anchor, named_agents
from xenogym.agents.control import against, load_for
from xenogym.agents.levels import FallibleAgent
from xenogym.agents.pretrained import is_shipped
from xenogym.envs.core import ALIENS, Game, InputError, derive_seed
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.core.game import AUTO
from xenogym.envs.files.settings import Settings, validate
from xenogym.envs.files.text import clear_drafts, locate
from xenogym.envs.registry import game_type
from xenogym.evaluate.executors import MAX_WORKERS
from xenogym.evaluate.forecasts import forecasts
from xenogym.evaluate.matches import arrange, match
from xenogym.evaluate.out_folder import write_file
from xenogym.evaluate.participants import facing

CALIBRATION = 203  # the label of this stream of seeds
FIRST_LAPSES = (0.2, 0.35, 0.5, 0.7, 1.0)
WORST_LAPSES = (1.35, 1.7, 2.0)  # Each is tried only if those before were not weak enough.
CURVE_MATCHES = 4  # Few games reach the ends of the curve, so it needs more than a win rate does.
MEASUREMENTS = 2 + CURVE_MATCHES + len(FIRST_LAPSES) + LEVELS - 1
PRIOR = 2.0  # the games' worth of belief that the critic is right as it is


class Size(Settings):
    games: int = Field(1000, ge=10, le=100_000)
    seed: int = Field(0, ge=0, le=MAX_SEED)
    workers: int = Field(1, ge=1, le=MAX_WORKERS)


def calibrate(
    bot: str | os.PathLike[str],
    *,
    side: str | None = None,
    opponent: str | None = None,
    games: int = 1000,
    seed: int = 0,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
) -> Calibration:
    """Measure a bot's levels and its chances of winning, and write them into its file.

    It is measured in the scenario, and with the options, of the config that made it.

    Args:
        bot: A bot file, or a run folder for its best bot.
        side: Which bot, if the run folder has one for each side.
        opponent: Who plays the other side. None is the rules where they can, or else the default.
        games: How many games each of the 16 to 19 measurements has.
        seed: Fixes those games.
        workers: How many processes to play in.
        progress: Called with the number of games that have just finished.

    Returns:
        The `Calibration`, whose `win_rates` are those of levels 1 to 6.

    Raises:
        InputError: If the bot has no critic or has a memory, or its game cannot be loaded.

    Example:
        run = xenogym.train.run("quickstart", "runs/quick", ["steps=1e4"])
        xenogym.train.calibrate("runs/quick", games=20)
        beginner = xenogym.agent("runs/quick(level=1)", xenogym.load("escape"))
    """
    size = validate(Size, {"games": games, "seed": seed, "workers": workers})
    found = _read(locate(bot), side)
    game, opponent = _its_game(found, opponent)
    trial = Trial(found, game, opponent, size, progress)
    lapses, win_rates = trial.levels()
    figures = {"lapses": lapses, "win_rates": win_rates, **trial.curve()}
    calibration = validate(Calibration, {"opponent": opponent, "games": size.games} | figures)
    header = found.header.model_copy(update={"calibration": calibration})
    path = Path(found.source)
    clear_drafts(path.parent, path.name)
    write_file(path, replace(found, header=header).to_bytes())
    return calibration


def _read(path: Path, side: str | None) -> Bot:
    bot = _for_side(path, side)
    if not bot.header.has_critic:
        raise InputError(f"{bot.source}: a bot of format 1 has no critic to calibrate")
    if bot.header.architecture.kind == RECURRENT:
        raise InputError(f"{bot.source}: a {RECURRENT} bot cannot be given levels")
    if is_shipped(os.path.abspath(bot.source)):  # noqa: PTH100 (the package may be a link)
        raise InputError(f"{bot.source}: a shipped bot is never changed, so calibrate a copy")
    return bot


def _for_side(path: Path, word: str | None) -> Bot:
    bot = read_bot(path)
    side = bot.header.side if word is None else game_type(bot.header.game).side_named(word)
    if (bot := read_bot(path, side)).header.side != side:
        raise InputError(f"{bot.source}: this bot plays the {bot.header.side}, not the {side}")
    return bot


def _its_game(bot: Bot, opponent: str | None) -> tuple[Game, str | None]:
    header, config = bot.header, bot.header.config
    game = load_for(header.game, scenario=config.get("scenario"), **config.get("options") or {})
    if opponent is None and header.side != ALIENS and against(game, AUTO).automates_aliens:
        opponent = AUTO
    return against(game, opponent), opponent and anchor(opponent, game.name, None)


class Trial:
    """All its matches have the same deals, so that the curve over the lapses is smooth."""

    def __init__(
        self,
        bot: Bot,
        game: Game,
        opponent: str | None,
        size: Size,
        progress: Callable[[int], None] | None,
    ) -> None:
        self._bot = bot
        self._game = game
        self._opponent = agent(None, game) if opponent is None and game.free_for_all else opponent
        self._size = size.model_copy(update={"seed": derive_seed(size.seed, CALIBRATION)})
        self._progress = progress

    def _facing(self, player: Any) -> dict[str, Any]:
        return facing(self._game, self._bot.header.side, player, self._opponent)

    def _win_rate(self, player: Any) -> float:
        size = self._size.model_dump()
        played = match(self._game, **self._facing(player), **size, progress=self._progress)
        return played.side(self._bot.header.side).win_rate

    def _with_lapse(self, lapse: float) -> float:
        return self._win_rate(FallibleAgent("calibrating", 0, self._bot, self._game, lapse))

    def levels(self) -> tuple[list[float], list[float]]:
        """Level 1 wins as often as a beginner, kept from a sixth to a half of the full rate."""
        full = self._win_rate(self._bot)
        names = named_agents(self._game.name)
        beginner = self._win_rate("novice" if "novice" in names else "random")
        measured = {0.0: full} | {lapse: self._with_lapse(lapse) for lapse in FIRST_LAPSES}
        weakest = min(max(beginner, full / LEVELS), full / 2)
        for lapse in WORST_LAPSES:
            if min(measured.values()) > weakest:
                measured[lapse] = self._with_lapse(lapse)
        wanted = np.linspace(max(weakest, min(measured.values())), full, LEVELS)
        measured |= {lapse: self._with_lapse(lapse) for lapse in _lapses(measured, wanted[:-1])}
        return [*_lapses(measured, wanted[:-1]), 0.0], wanted.round(4).tolist()

    def curve(self) -> dict[str, float]:
        """Platt scaling with a bend: a logistic regression of the wins on the critic's values."""
        from scipy.optimize import minimize  # SciPy is slow to import
        from scipy.special import log_expit

        setup = arrange(self._game, self._size.seed, **self._facing(self._bot))
        games = CURVE_MATCHES * self._size.games
        told = forecasts(setup, self._bot.header.side, games)
        inputs = np.array([(*terms(value), 1.0) for value in told.values]).reshape(-1, 3)
        signs, exact = np.where(told.won, 1, -1), np.array([1.0, 0.0, 0.0])

        def loss(curve: NDArray[np.float64]) -> float:
            surprise = -told.weights @ log_expit(signs * (inputs @ curve))
            return float(surprise + PRIOR * np.square(curve - exact).sum())

        if self._progress:
            self._progress(games)
        # A higher value never gives a lower chance.
        best = minimize(loss, exact, bounds=[(0, None), (0, None), (None, None)])
        return dict(zip(("slope", "bend", "offset"), best.x.round(4).tolist()))


def _lapses(measured: dict[float, float], win_rates: NDArray[np.float64]) -> list[float]:
    """Noise can put two win rates out of order, so they are sorted to make a falling curve."""
    lapses = sorted(measured, reverse=True)
    found: list[float] = np.interp(win_rates, sorted(measured.values()), lapses).round(4).tolist()
    return found
