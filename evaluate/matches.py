"""Playing many games between two agents."""

import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from xenogym.agents.adaptive import adapts
from xenogym.agents.catalogue import agent
from xenogym.agents.common.simple import RandomAgent
from xenogym.agents.control import load_for, without_auto
from xenogym.envs.adapters.stepping.game_runner import GameRunner, Seating, play_together
from xenogym.envs.build import VERSION
from xenogym.envs.core import ALIENS, MARINES, Agent, Game, InputError, ScriptedAgent, derive_seed
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.core.game import AUTO
from xenogym.envs.files.settings import Settings, validate
from xenogym.envs.files.text import clear_drafts, locate
from xenogym.evaluate.executors import MAX_WORKERS, WorkerDied, executor
from xenogym.evaluate.executors.payloads import Payload, Task
from xenogym.evaluate.move_limit import MAX_MOVE_SECONDS, LimitedAgent, MoveLimit
from xenogym.evaluate.out_folder import check_writable
from xenogym.evaluate.participants import RIVALS
from xenogym.evaluate.replays.files import Replay
from xenogym.evaluate.replays.recording import replay_of
from xenogym.evaluate.results import MatchResult
from xenogym.evaluate.tally import Tally
from xenogym.evaluate.usage import count_game

MAX_GAMES = 100_000_000
MAX_RECORDED = 100_000
CHUNK = 50  # sums are taken chunk by chunk, so rounding is the same for any number of workers
COUNTED_GAMES = 200  # the first of a study's match, which are looked at move by move
MATCH_GAMES = 101  # the label of this stream of seeds, which training never draws from


class Size(Settings):
    games: int = Field(ge=1, le=MAX_GAMES)
    seed: int = Field(ge=0, le=MAX_SEED)
    workers: int = Field(ge=1, le=MAX_WORKERS)
    move_seconds: float = Field(0, ge=0, le=MAX_MOVE_SECONDS)


class MatchSetup(NamedTuple):
    """A match that is ready to play."""

    game: Game
    agents: dict[str, Agent]
    """By side, and under `RIVALS` those of a free-for-all."""
    seed: int

    def seating(self) -> Seating:
        if RIVALS not in self.agents:
            return Seating(self.agents)
        (side,) = self.game.sides
        return Seating({side: self.agents[RIVALS]}, side, one_seat=True, stand_in=self.agents[side])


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
    ray: str | None = None,
    progress: Callable[[int], None] | None = None,
    record: Path | str | None = None,
    move_seconds: float = 0,
    **options: Any,
) -> MatchResult:
    """Play many games, with one agent in all the seats of each side.

    Args:
        game: A game's name, or a loaded game.
        marines: Anything that `xenogym.agent` takes. None is the game's default agent.
        aliens: The same for the other side, or "auto" where the rules can play it.
        rivals: In a free-for-all, the agent in all seats but one. Only that one is then scored.
        games: How many games to play.
        seed: Fixes the games. Game i is dealt alike whatever the agents and the workers.
        workers: How many processes to play in.
        ray: A Ray cluster to play on instead, as "HOST:PORT" or "auto".
        progress: Called with the number of games that have just finished.
        record: A folder in which to save a replay of each game.
        move_seconds: The time limit for one move, or 0 for none.
        **options: With a name, `scenario` and the game's own options.

    Returns:
        A `MatchResult`, with each side's win rate and its 95% interval.

    Raises:
        InputError: If a name, an option, an agent or a file cannot be used, or a move is late.

    Example:
        result = xenogym.evaluate.match("escape", "scripted", "novice", games=100)
        print(result.marines.win_rate, result.marines.interval)
    """
    given = {"games": games, "seed": seed, "workers": workers, "move_seconds": move_seconds}
    size = validate(Size, given)
    loaded = load_for(game, aliens, **options)
    setup = arrange(loaded, size.seed, marines, aliens, rivals)
    if (size.workers > 1 or ray) and any(map(adapts, setup.agents.values())):
        raise InputError("an adaptive agent must play its games in order, so use one worker")
    folder = None if record is None else _folder_for_replays(record, size.games)
    payload, tally = Payload(setup), Tally()
    play = partial(_within, size.move_seconds, play_games if folder is None else record_games)
    with executor(size.workers, ray) as running:
        for part in running.map(Task(play, payload, numbers) for numbers in chunks(size.games)):
            if isinstance(part, WorkerDied):
                raise part
            if folder is not None:
                part, replays = part
                for number, replay in enumerate(replays, tally.rounds.count):
                    replay.save(folder / f"game_{number:05}.json")
            tally.merge(part)
            if progress is not None:
                progress(part.rounds.count)
    return summarise(setup, tally)


def arrange(
    game: Game, seed: int, marines: Any = None, aliens: Any = None, rivals: Any = None
) -> MatchSetup:
    agents = seat_agents(game, {MARINES: marines, ALIENS: without_auto(game, aliens)})
    if rivals is None:
        return MatchSetup(game, agents, seed)
    if not game.free_for_all:
        raise InputError(f"rivals are for a free-for-all, which {game.scenario!r} is not")
    return MatchSetup(game, agents | {RIVALS: agent(rivals, game, game.sides[0])}, seed)


def seat_agents(game: Game, specs: dict[str, Any]) -> dict[str, Agent]:
    """An agent for each side that has seats. Naming one for a side with none is an error."""
    wanted = {side: spec for side, spec in specs.items() if side in game.sides or spec is not None}
    return {side: agent(spec, game, side) for side, spec in wanted.items()}


def chunks(games: int) -> Iterator[range]:
    return (range(start, min(start + CHUNK, games)) for start in range(0, games, CHUNK))


def _within(
    seconds: float, play: Callable[[MatchSetup, range], Any], setup: MatchSetup, numbers: range
) -> Any:
    if not seconds:
        return play(setup, numbers)
    limit = MoveLimit(seconds)
    agents: dict[str, Agent] = {
        role: LimitedAgent(one, limit) for role, one in setup.agents.items()
    }
    with limit.enforced():
        return play(setup._replace(agents=agents), numbers)


def play_games(setup: MatchSetup, numbers: range) -> Tally:
    tally = Tally()
    for number, runner in finished_games(setup, numbers, record=False):
        tally.add(number, runner.state, runner.sides, runner.learners)
    return tally


def study_games(setup: MatchSetup, numbers: range, counted: bool) -> Tally:
    """These also keep a checksum of the moves, and may count what was offered and taken."""
    tally = Tally()
    for number, runner in finished_games(setup, numbers, record=True):
        tally.add(number, runner.state, runner.sides, runner.learners)
        moves = repr((number, runner.journal, runner.state.returns()))
        tally.checksum = (tally.checksum or 0) + zlib.crc32(moves.encode())
        if counted and number < COUNTED_GAMES:
            count_game(runner, tally.usage)
    return tally


def record_games(setup: MatchSetup, numbers: range) -> tuple[Tally, list[Replay]]:
    tally, replays = Tally(), []
    for number, runner in finished_games(setup, numbers, record=True):
        tally.add(number, runner.state, runner.sides, runner.learners)
        replays.append(replay_of(runner))
    return tally, replays


def finished_games(
    setup: MatchSetup, numbers: range, record: bool
) -> Iterator[tuple[int, GameRunner]]:
    """Each game once it is over, in order. A runner may be used again for the next."""
    seeds = [game_seed(setup.seed, number) for number in numbers]
    play = _side_by_side if _gains_from_batches(setup) else _one_by_one
    return zip(numbers, play(setup, seeds, record))


def is_built_in(setup: MatchSetup) -> bool:
    """A user's own agent may count on each game ending before the next begins."""
    alone = [one for one in setup.agents.values() if one.batch_group() is None]
    return all(isinstance(one, ScriptedAgent | RandomAgent) for one in alone)


def _gains_from_batches(setup: MatchSetup) -> bool:
    return is_built_in(setup) and any(
        one.batch_group() is not None for one in setup.agents.values()
    )


def _side_by_side(setup: MatchSetup, seeds: list[int], record: bool) -> Iterator[GameRunner]:
    runners = [GameRunner(setup.game, setup.seating(), seed) for seed in seeds]
    for runner in runners:
        runner.journal = [] if record else None
    play_together(runners)
    yield from runners


def _one_by_one(setup: MatchSetup, seeds: list[int], record: bool) -> Iterator[GameRunner]:
    runner = GameRunner(setup.game, setup.seating(), seeds[0])
    for index, seed in enumerate(seeds):
        if index:
            runner.deal(seed)
        runner.journal = [] if record else None
        runner.play_on()
        yield runner


def _folder_for_replays(record: Path | str, games: int) -> Path:
    folder = locate(record)
    if games > MAX_RECORDED:
        raise InputError(f"at most {MAX_RECORDED:,} games can be recorded, not {games:,}")
    check_writable(folder)
    if taken := next(folder.glob("game_*.json"), None):
        raise InputError(f"{taken}: replays are never overwritten, so choose another folder")
    clear_drafts(folder)
    return folder


def summarise(setup: MatchSetup, tally: Tally) -> MatchResult:
    game = setup.game
    sides = {side: tally.side_result(side, setup.agents[side].details()) for side in game.sides}
    if game.automates_aliens:
        sides[ALIENS] = tally.side_result(MARINES, {"name": AUTO}, mirrored=True)
    return MatchResult(
        game.name,
        game.scenario,
        game.option_values(),
        setup.seed,
        tally.rounds.count,
        mean_rounds=tally.rounds.value,
        causes=dict(tally.causes.most_common()),
        figures={name: mean.value for name, mean in tally.figures.items()},
        marines=sides.get(MARINES),
        aliens=sides.get(ALIENS),
        versions={"xenogym": VERSION, "rules": game.rules_version},
        files=game.options.file_digests(),
        deaths=tally.deaths(),
        usage=tally.usage,
        checksum=tally.checksum,
    )
