"""Playing the standard set with one agent."""

import warnings
from collections.abc import Callable
from typing import Any

from xenogym.agents import catalogue
from xenogym.envs.build import VERSION
from xenogym.envs.core import SIDES, Agent, Game, InputError
from xenogym.envs.core.engine.observer import KINDS
from xenogym.envs.errors import pick_name, plain_name
from xenogym.envs.registry import game_type
from xenogym.evaluate.scoring.results import RowScore, ScoreResult, SideScore
from xenogym.evaluate.scoring.scale import Played, mean_of, on_the_scale
from xenogym.evaluate.scoring.standard_set import FLOOR, PAR, Row, StandardSet, wins_in

ALL = "all"


def score(
    game: str,
    side: str,
    agent: Any,
    *,
    set_version: int = 1,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
) -> ScoreResult:
    """Play the standard benchmark, on whose scale `random` is 0 and `trained_v1` is 100.

    Args:
        game: The name of one of the five games, or "all".
        side: "marines", "aliens" or "all".
        agent: Anything that `xenogym.agent` takes. It plays all the seats of its side.
        set_version: The version of the set. Scores are comparable only within one version.
        workers: How many processes to play in. The result is the same for any number.
        progress: Called with the number of games that have just finished.

    Returns:
        A `ScoreResult`, with the `score`, its 95% `interval`, and each side's rows.

    Raises:
        InputError: If the set lacks the game, or the agent cannot play one of the sides.

    Example:
        result = xenogym.evaluate.score("xcom", "marines", "scripted")
        print(result.score, result.interval)
    """
    standard = StandardSet(set_version)
    # An agent that cannot play one of the sides is refused before any game is played.
    entries = [_Entry(standard, *asked, agent) for asked in sides_asked(standard, game, side)]
    sides = [entry.play(workers, progress) for entry in entries]
    return ScoreResult(
        **vars(mean_of(sides)),
        home=mean_of([one.home for one in sides]),
        seen=mean_of([one.seen for one in sides]),
        unseen=mean_of([one.unseen for one in sides]),
        versions={"set": standard.version, "xenogym": VERSION},
        sides=sides,
    )


def sides_asked(standard: StandardSet, game: str, side: str) -> list[tuple[str, str]]:
    if not isinstance(game, str):
        raise InputError("the standard set fixes the scenarios and options, so give a game's name")
    name = pick_name("game of the standard set", game, [*standard.games, ALL])
    games = standard.games if name == ALL else [name]
    if isinstance(side, str) and plain_name(side) == ALL:
        return [(one, seated) for one in games for seated in SIDES]
    return [(one, game_type(one).side_named(side)) for one in games]


class _Entry:
    """One agent on one side of one game."""

    def __init__(self, standard: StandardSet, game: str, side: str, spec: Any) -> None:
        self._standard, self._game, self._side, self._spec = standard, game, side, spec
        self._rows = standard.rows(game, side)
        self._home = standard.load(game, self._rows[0])
        self._player = catalogue.agent(spec, self._home, side)

    def play(self, workers: int, progress: Callable[[int], None] | None) -> SideScore:
        details, played, rows = self._player.details(), [], []
        for row in self._rows:
            wins, why_not = self._play_row(row, workers, progress)
            played.append(wins)
            rows.append(self._row_score(row, wins, why_not))
        return SideScore(
            **vars(on_the_scale(played)),
            game=self._game,
            side=self._side,
            agent=details,
            home=on_the_scale(played[:1]),
            seen=on_the_scale([wins for row, wins in zip(rows, played) if not row.unseen]),
            unseen=on_the_scale([wins for row, wins in zip(rows, played) if row.unseen]),
            rows=rows,
        )

    def _play_row(
        self, row: Row, workers: int, progress: Callable[[int], None] | None
    ) -> tuple[Played, str | None]:
        floor, par = self._standard.anchors(self._game, self._side, row)
        loaded = self._standard.load(self._game, row)
        try:
            player = self._player_for(loaded)
        except InputError as error:
            where = f"{self._game}'s row {row.name!r}"
            warnings.warn(f"the agent does not fit {where}, which counts as 0", stacklevel=2)
            return Played(row.games, floor, floor, par), str(error)
        wins = wins_in(loaded, self._side, row, player, workers, progress)
        return Played(row.games, wins, floor, par), None

    def _player_for(self, game: Game) -> Agent:
        """A user's agent may be slow to make, so it is made again only for other sizes."""
        if _sizes(game) == _sizes(self._home):
            return self._player
        return catalogue.agent(self._spec, game, self._side)

    def _row_score(self, row: Row, wins: Played, why_not: str | None) -> RowScore:
        return RowScore(
            **vars(on_the_scale([wins])),
            **row.model_dump(exclude={"seed", "scenario"}),
            scenario=row.scenario or next(iter(self._home.scenarios)),
            win_rate=sum(wins.agent) / row.games,
            anchors={FLOOR: sum(wins.floor) / row.games, PAR: sum(wins.par) / row.games},
            not_played=why_not,
        )


def _sizes(game: Game) -> list[int]:
    return [game.observation_kind(kind, game.observation_version).layout.size for kind in KINDS]
