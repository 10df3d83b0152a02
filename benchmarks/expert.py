"""What `expert` gains over `trained`, against the other side's `trained`.

python benchmarks/expert.py GAME SIDE [--games N] [--expert SPEC] [--log FILE]

A game of `expert` takes many seconds, which is too long to measure it by counting wins. But it
differs from a game of `trained` only where the search overrules the bot. So at each such change,
both moves are played out many times from the true state, with `trained` in every seat. The sum of
a game's differences is an unbiased estimate of the gain, by the performance difference lemma
(Kakade and Langford, 2002), and holds much less luck than the game's result.
"""

import argparse
import json
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from scipy import stats

import xenogym
from xenogym.agents.common.playouts import Playout, play_out
from xenogym.agents.control import load_for
from xenogym.envs.adapters.stepping.game_runner import GameRunner, Seating, agent_seed
from xenogym.envs.core import SIDES, WIN, Agent, Game, State, derive_seed
from xenogym.evaluate import match
from xenogym.evaluate.matches import game_seed
from xenogym.evaluate.reports.page import percent, points

SEED = 2026
HOME = {"alone": {"maps": "held_out"}}
PLAYOUTS = 96  # These are played for each of the two moves of a change.
BASELINE_GAMES = 2000


class Played(NamedTuple):
    """One game of the searcher."""

    won: float
    gain: float
    decisions: int
    changes: int
    seconds: float


class Trial(NamedTuple):
    game: Game
    side: str
    searcher: Agent
    guides: dict[str, Agent]

    def play(self, seed: int) -> Played:
        runner = GameRunner(self.game, Seating(self.guides, self.side), seed)
        state, guides = runner.state, self.seat_guides(runner.state, seed)
        searchers = {seat: seated(self.searcher, seat, seed) for seat in runner.learners}
        worths: list[float] = []
        decisions, seconds = 0, 0.0
        runner.play_on()
        while not state.over:
            view, start = state.view(state.to_move), time.process_time()
            move = searchers[view.seat].act(view)
            decisions, seconds = decisions + 1, seconds + time.process_time() - start
            if move != (advice := guides[view.seat].act(view)):
                worths.append(self.worth(state, move, advice, derive_seed(seed, 1000 + decisions)))
            state.apply(move)
            runner.play_on()
        return Played(self.share_won(state), sum(worths), decisions, len(worths), seconds)

    def worth(self, state: State, move: int, advice: int, seed: int) -> float:
        """How much more often `move` wins than `advice`. Both meet the same new dice."""
        seeds = [derive_seed(seed, number) for number in range(PLAYOUTS)]
        playouts = [self.begin(state, one, luck) for one in (move, advice) for luck in seeds]
        play_out(playouts)
        shares = [self.share_won(playout.state) for playout in playouts]
        return statistics.fmean(shares[:PLAYOUTS]) - statistics.fmean(shares[PLAYOUTS:])

    def begin(self, state: State, move: int, seed: int) -> Playout:
        world = state.clone()
        world.rng.reseed(seed)
        world.apply(move)
        return Playout(world, self.seat_guides(state, seed), None, [])

    def seat_guides(self, state: State, seed: int) -> list[Agent]:
        seats = range(len(self.game.seats))
        return [seated(self.guides[state.starting_side(seat)], seat, seed) for seat in seats]

    def share_won(self, state: State) -> float:
        outcomes = enumerate(state.outcomes())
        own = [outcome for seat, outcome in outcomes if state.starting_side(seat) == self.side]
        return own.count(WIN) / len(own)


def seated(agent: Agent, seat: int, seed: int) -> Agent:
    copy = agent.for_seat()
    copy.reset(seat, agent_seed(seed, seat))
    return copy


def play_games(trial: Trial, games: int, log: Path | None) -> list[Played]:
    """Each game is added to the log as it ends, so that a run which was stopped can go on."""
    lines = log.read_text().splitlines() if log and log.exists() else []
    played = [Played(**json.loads(line)) for line in lines[:games]]
    for number in range(len(played), games):
        played.append(trial.play(game_seed(SEED, number)))
        if log:
            with log.open("a") as file:
                print(json.dumps(played[-1]._asdict()), file=file)
    return played


def row(played: list[Played], baseline: float) -> list[str]:
    mean = Played(*map(statistics.fmean, zip(*played)))
    interval = stats.ttest_1samp([one.gain for one in played], 0).confidence_interval()
    costs = [f"{len(played)}", f"{mean.seconds / mean.decisions:.2f}", f"{mean.changes:.0f}"]
    return [*costs, f"{mean.won:.0%}", percent(baseline), points(mean.gain, interval, unit="")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("side", choices=SIDES)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--expert", default="expert", help="such as 'expert(budget=100)'")
    parser.add_argument("--log", type=Path, help="a file of this one row's games, to go on from")
    asked = parser.parse_args()
    game = load_for(asked.game, "trained", **HOME.get(asked.game, {}))
    guides = {side: xenogym.agent("trained", game, side) for side in SIDES}
    trial = Trial(game, asked.side, xenogym.agent(asked.expert, game, asked.side), guides)
    played = play_games(trial, asked.games, asked.log)
    baseline = match(game, "trained", "trained", games=BASELINE_GAMES, seed=SEED)
    cells = row(played, baseline.side(asked.side).win_rate)
    print(f"| `{asked.game}` | {asked.side} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
