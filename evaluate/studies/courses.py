"""Following games as they unfold: the chance of winning, where it turns, and typical endings."""

from collections import Counter, defaultdict
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from xenogym.agents.catalogue import agent
from xenogym.agents.neural import NeuralAgent
from xenogym.agents.pretrained import TRAINED, shipped_bots
from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import LOSS, WIN, Agent
from xenogym.evaluate.executors import Executor, WorkerDied
from xenogym.evaluate.executors.payloads import Payload, Task
from xenogym.evaluate.findings import Courses
from xenogym.evaluate.matches import COUNTED_GAMES, MatchSetup, chunks, finished_games
from xenogym.evaluate.replays.files import Replay
from xenogym.evaluate.replays.recording import replay_of
from xenogym.evaluate.studies.match_runner import Cell


class Watch(NamedTuple):
    setup: MatchSetup
    side: str
    judge: NeuralAgent | None


class Course(NamedTuple):
    """One game, as it went for the first of the side's seats."""

    number: int
    outcome: str
    cause: str
    rounds: int
    chances: dict[int, float]
    """At the side's first choice in each round."""


def follow(executor: Executor, cell: Cell, side: str) -> Courses:
    payload = Payload(Watch(cell.setup, side, judge_for(cell.setup, side)))
    tasks = (Task(_courses, payload, part) for part in chunks(min(cell.games, COUNTED_GAMES)))
    parts = [part for part in executor.map(tasks) if not isinstance(part, WorkerDied)]
    courses = [course for part in parts for course in part]
    won = [course for course in courses if course.outcome == WIN]
    rest = [course for course in courses if course.outcome != WIN]
    by_outcome = {end: games for end, games in ((WIN, won), (LOSS, rest)) if games}
    lost = [course for course in rest if course.outcome == LOSS] or rest
    chosen = {games[0].outcome: _typical(games) for games in (won, lost) if games}
    typical = list(executor.map(Task(_replay, payload, number) for number in chosen.values()))
    replays = {end: one for end, one in zip(chosen, typical) if isinstance(one, Replay)}
    last = max((max(course.chances, default=0) for course in courses), default=0)
    chances = {end: _mean_chances(games, last) for end, games in by_outcome.items() if last}
    falls = list(filter(None, map(_steepest_fall, rest)))
    turns = dict(sorted(Counter(when for _, when in falls).items()))
    fall = fmean(size for size, _ in falls) if falls else 0.0
    unit = "decision" if cell.setup.game.round_of(cell.setup.game.new_state(0)) is None else "round"
    return Courses(len(courses), unit, chances, turns, fall, replays)


def judge_for(setup: MatchSetup, side: str) -> NeuralAgent | None:
    """The side's own bot if it knows its chances, or else the shipped one."""
    bots: list[Agent] = [setup.agents[side]]
    bots += [agent(TRAINED, setup.game, side)] if side in shipped_bots(setup.game.name) else []
    able = (bot for bot in bots if isinstance(bot, NeuralAgent) and bot.network.calibration)
    return next(able, None)


def _courses(watch: Watch, numbers: range) -> list[Course]:
    courses = []
    for number, runner in finished_games(watch.setup, numbers, record=True):
        seats = runner.learners or [n for n, side in enumerate(runner.sides) if side == watch.side]
        seats = seats[:1] if runner.game.secret_roles else seats  # Their fates may differ.
        chances = _chances(runner, seats, watch.judge) if watch.judge else {}
        outcome, result = runner.state.outcomes()[seats[0]], runner.state.result()
        courses.append(Course(number, outcome, result.cause, result.rounds, chances))
    return courses


def _chances(runner: GameRunner, seats: list[int], judge: NeuralAgent) -> dict[int, float]:
    state, chances = runner.game.new_state(runner.seed), dict[int, float]()
    for action in runner.journal or []:
        if state.to_move in seats and len(state.legal_actions()) > 1:
            when = runner.game.round_of(state)
            when = len(chances) + 1 if when is None else max(when, 1)
            if when not in chances:
                chances[when] = judge.win_chance(state.view(state.to_move))
        state.apply(action)
    return chances


def _mean_chances(courses: list[Course], last: int) -> dict[int, float]:
    """A game that is over counts as won or lost, so that each mean is over the same games."""
    by_round = defaultdict(list)
    for course in filter(lambda one: one.chances, courses):
        chance, end = next(iter(course.chances.values())), max(course.chances)
        for when in range(1, last + 2):
            chance = course.chances.get(when, chance) if when <= end else course.outcome == WIN
            by_round[when].append(chance)
    return {when: fmean(chances) for when, chances in by_round.items()}


def _steepest_fall(course: Course) -> tuple[float, int] | None:
    """How far the chance fell in its worst round, and that round."""
    steps = pairwise([*course.chances.items(), (0, 0.0)])
    return max(((before - after, when) for (when, before), (_, after) in steps), default=None)


def _typical(courses: list[Course]) -> int:
    """Of the games with the commonest ending, the one of the most middling length."""
    ((cause, _),) = Counter(course.cause for course in courses).most_common(1)
    alike = [course for course in courses if course.cause == cause]
    middle = median(course.rounds for course in alike)
    return min(alike, key=lambda course: abs(course.rounds - middle)).number


def _replay(watch: Watch, number: int) -> Replay:
    ((_, runner),) = finished_games(watch.setup, range(number, number + 1), record=True)
    return replay_of(runner)
