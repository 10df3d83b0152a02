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
from xenogym.envs.adapters.table import Seating, Table
from xenogym.envs.build import VERSION
from xenogym.envs.core import ALIENS, MARINES, Agent, Game, derive_seed
from xenogym.envs.core.rng import MAX_SEED
from xenogym.envs.core.settings import Settings, validate
from xenogym.envs.registry import as_game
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
    games: int = 1000,
    seed: int = 0,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
    **options: Any,
) -> MatchResult:
    """Play `games` games with one agent in all the seats of each side.

    `progress` is called with the number of games just finished. `options` and `scenario` go
    with a game given by name.
    """
    size = validate(Size, {"games": games, "seed": seed, "workers": workers})
    loaded = as_game(game, **options)
    agents = seat_agents(loaded, {MARINES: marines, ALIENS: aliens})
    tally = Tally()
    for part in _play_chunks(loaded, agents, size):
        tally.merge(part)
        if progress is not None:
            progress(part.rounds.count)
    sides = {side: tally.side_result(side, agents[side].details()) for side in loaded.sides}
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


def play_games(game: Game, agents: dict[str, Agent], seed: int, numbers: range) -> Tally:
    tally = Tally()
    table = Table(game, Seating(agents), game_seed(seed, numbers[0]))
    for number in numbers:
        if number != numbers[0]:
            table.deal(game_seed(seed, number))
        table.play_on()
        tally.add(table.state, table.sides)
    return tally


def _play_chunks(game: Game, agents: dict[str, Agent], size: Size) -> Iterator[Tally]:
    starts = range(0, size.games, CHUNK)
    chunks = (range(start, min(start + CHUNK, size.games)) for start in starts)
    if size.workers == 1:
        yield from (play_games(game, agents, size.seed, chunk) for chunk in chunks)
        return
    spawn = multiprocessing.get_context("spawn")  # forking is unsafe once torch has threads
    pool = ProcessPoolExecutor(size.workers, spawn, _start_worker, (game, agents, size.seed))
    try:
        running = deque(pool.submit(_work, chunk) for chunk in islice(chunks, 4 * size.workers))
        while running:
            yield running.popleft().result()
            running.extend(pool.submit(_work, chunk) for chunk in islice(chunks, 1))
    finally:
        pool.shutdown(cancel_futures=True)


_worker_match: tuple[Game, dict[str, Agent], int]


def _start_worker(game: Game, agents: dict[str, Agent], seed: int) -> None:
    global _worker_match
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    _worker_match = game, agents, seed


def _work(numbers: range) -> Tally:
    return play_games(*_worker_match, numbers)
