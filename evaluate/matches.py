"""Playing many games between two agents."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from typing import Any

from pydantic import Field

from xenogym.agents.catalogue import agent
from xenogym.agents.control import load_for, without_auto
from xenogym.envs.adapters.table import Seating, Table
from xenogym.envs.build import VERSION
from xenogym.envs.core import ALIENS, MARINES, Agent, Game, InputError, derive_seed
from xenogym.envs.core.game import AUTO
from xenogym.envs.core.rng import MAX_SEED
from xenogym.envs.core.settings import Settings, validate
from xenogym.envs.core.sides import other_side
from xenogym.evaluate.results import MatchResult, Tally

MAX_GAMES = 100_000_000
MAX_WORKERS = 256
CHUNK = 50  # sums are taken chunk by chunk, so rounding is the same for any number of workers
MATCH_GAMES = 101  # the label of this stream of seeds, which training never draws from


class Size(Settings):
    games: int = Field(ge=1, le=MAX_GAMES)
    seed: int = Field(ge=0, le=MAX_SEED)
    workers: int = Field(ge=1, le=MAX_WORKERS)


def game_seed(seed: int, number: int) -> int:
    """The seed of game `number` of a match, whatever its agents and workers."""
    return derive_seed(derive_seed(seed, MATCH_GAMES), number)


def match(
    game: Game | str,
    marines: Any = None,
    aliens: Any = None,
    *,
    rivals: Any = None,
    games: int = 1000,
    seed: int = 0,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
    **options: Any,
) -> MatchResult:
    """Play `games` games with one agent in all the seats of each side.

    In a free-for-all, naming `rivals` gives them all seats but one, and only that one is scored.
    `progress` is called with the number of games just finished. `options` and `scenario` go
    with a game given by name.
    """
    size = validate(Size, {"games": games, "seed": seed, "workers": workers})
    loaded = load_for(game, aliens, **options)
    agents = seat_agents(loaded, {MARINES: marines, ALIENS: without_auto(loaded, aliens)})
    seating = Seating(agents) if rivals is None else _one_against_all(loaded, agents, rivals)
    tally = Tally()
    for part in _play_chunks(loaded, seating, size):
        tally.merge(part)
        if progress is not None:
            progress(part.rounds.count)
    sides = {side: tally.side_result(side, agents[side].details()) for side in loaded.sides}
    if loaded.automates_aliens:
        sides[ALIENS] = tally.mirrored_result(MARINES, {"name": AUTO})
    return MatchResult(
        loaded.name,
        loaded.scenario,
        loaded.option_values(),
        size.seed,
        size.games,
        mean_rounds=tally.rounds.value,
        causes=dict(tally.causes.most_common()),
        figures={name: mean.value for name, mean in tally.figures.items()},
        marines=sides.get(MARINES),
        aliens=sides.get(ALIENS),
        versions={"xenogym": VERSION, "rules": loaded.rules_version},
    )


def seat_agents(game: Game, specs: dict[str, Any]) -> dict[str, Agent]:
    """An agent for each side that has seats. Naming one for a side with none is an error."""
    wanted = {side: spec for side, spec in specs.items() if side in game.sides or spec is not None}
    return {side: agent(spec, game, side) for side, spec in wanted.items()}


def _one_against_all(game: Game, agents: dict[str, Agent], rivals: Any) -> Seating:
    if not game.free_for_all:
        raise InputError(f"rivals are for a free-for-all, which {game.scenario!r} is not")
    (side,) = game.sides
    return Seating({side: agent(rivals, game, side)}, side, one_seat=True, stand_in=agents[side])


def facing(game: Game, side: str, player: Any, opponent: Any) -> dict[str, Any]:
    """The keywords of `match` that set `player` on `side` against `opponent`."""
    return {side: player, "rivals" if game.free_for_all else other_side(side): opponent}


def play_games(game: Game, seating: Seating, seed: int, numbers: range) -> Tally:
    tally = Tally()
    table = Table(game, seating, game_seed(seed, numbers[0]))
    for number in numbers:
        if number != numbers[0]:
            table.deal(game_seed(seed, number))
        table.play_on()
        tally.add(number, table.state, table.sides, table.learners)
    return tally


def _play_chunks(game: Game, seating: Seating, size: Size) -> Iterator[Tally]:
    starts = range(0, size.games, CHUNK)
    chunks = (range(start, min(start + CHUNK, size.games)) for start in starts)
    if size.workers == 1:
        yield from (play_games(game, seating, size.seed, chunk) for chunk in chunks)
        return
    spawn = multiprocessing.get_context("spawn")  # forking is unsafe once torch has threads
    pool = ProcessPoolExecutor(size.workers, spawn, _start_worker, (game, seating, size.seed))
    try:
        running = deque(pool.submit(_work, chunk) for chunk in islice(chunks, 4 * size.workers))
        while running:
            yield running.popleft().result()
            running.extend(pool.submit(_work, chunk) for chunk in islice(chunks, 1))
    finally:
        pool.shutdown(cancel_futures=True)


_worker_match: tuple[Game, Seating, int]


def _start_worker(game: Game, seating: Seating, seed: int) -> None:
    global _worker_match
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    _worker_match = game, seating, seed


def _work(numbers: range) -> Tally:
    return play_games(*_worker_match, numbers)
