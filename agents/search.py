"""A search by determinisation.

It plays each move out in worlds that its seat cannot tell from the real one.
"""

import math
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from xenogym.agents.common.playouts import Playout, play_out
from xenogym.agents.neural import NeuralAgent
from xenogym.agents.race import Race, is_surely_above
from xenogym.envs.adapters.stepping.game_runner import agent_seed
from xenogym.envs.core import Agent, Rng, State, View, derive_seed

WORLDS = 2  # keeps these dice apart from the guide's own
MOST_RIVALS = 16
WORLDS_AT_ONCE = 16  # bounds the memory, and how far a time limit is overrun
PLAYOUTS_FOR_A_NETWORK = 96  # With fewer at once, calling it costs more than its sums.
CRITIC_DEPTH = 24
CRITIC_RIVALS = 3
FARTHEST_RIVAL = 7.0  # A bot is seldom wrong about a move that it scores this far below its best.


class Limits(NamedTuple):
    """For one decision. It ends at whichever of the budget and the seconds runs out first."""

    budget: int | None
    seconds: float | None
    depth: int | None


class Allowance(NamedTuple):
    playouts: float
    deadline: float

    def share(self, parts: int) -> "Allowance":
        now = time.monotonic()
        return Allowance(self.playouts / parts, now + (self.deadline - now) / parts)


class Search(Agent):
    """Half the budget finds a challenger to the guide's move, and half tests it in new worlds.

    A guide with a critic offers few rivals, so they all race against its move at once.
    `others` plays the seats that began on the other side.
    """

    def __init__(self, name: str, seed: int, guide: Agent, others: Agent, limits: Limits) -> None:
        super().__init__(name, seed)
        self.guide = guide
        self.others = others
        self.limits = limits
        self._critic = critic_of(guide)
        self._depth = limits.depth or (CRITIC_DEPTH if self._critic else None)
        self._advisor = guide.for_seat()  # the copy that follows the real game

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        self._advisor.reset(seat, seed)

    def for_seat(self) -> Agent:
        return Search(self.name, self.seed, self.guide, self.others, self.limits)

    def details(self) -> dict[str, Any]:
        limits: dict[str, Any] = {"budget": self.limits.budget, "depth": self._depth}
        limits |= {"seconds": self.limits.seconds} if self.limits.seconds else {}
        agents = {"guide": self.guide.details(), "opponent": self.others.details()}
        return {"name": self.name, **limits, **agents}

    def _choose(self, view: View) -> int:
        budget, seconds = self.limits.budget or math.inf, self.limits.seconds or math.inf
        whole, advice = Allowance(budget, time.monotonic() + seconds), self._advisor.act(view)
        rng = Rng(derive_seed(self.move_rng(view).below(2**31), WORLDS))
        rivals = self._rivals(view, advice, rng)
        if not rivals:
            return advice
        if self._critic:
            return self._race(view, Race(advice, rivals), whole, rng)
        challenger, spent = self._halve(view, rivals, whole.share(2), rng)
        rest = whole._replace(playouts=budget - spent)
        return challenger if self._proves_better(view, challenger, advice, rest, rng) else advice

    def compare(self, view: View, moves: list[int], worlds: int) -> list[list[float]]:
        """For each move, the return that it leads to in each of the same imagined worlds."""
        allowed = Allowance(worlds * len(moves), math.inf)
        batches = list(self._batches(view, moves, allowed, self.move_rng(view)))
        return [[value for values in of_move for value in values] for of_move in zip(*batches)]

    def _rivals(self, view: View, advice: int, rng: Rng) -> list[int]:
        """The other moves that the budget has room to try, the most promising first."""
        room = min(MOST_RIVALS, max((self.limits.budget or 16 * MOST_RIVALS) // 16, 1))
        if not isinstance(self.guide, NeuralAgent):
            moves = [move for move in view.shortlist() if move != advice]
            rng.shuffle(moves)
            return moves[:room]
        scores = self.guide.scores(view)
        moves = sorted(scores.keys() - {advice}, key=lambda move: (-scores[move], move))[:room]
        if self._critic is None:
            return moves
        least = max(scores.values()) - FARTHEST_RIVAL
        return [move for move in moves[:CRITIC_RIVALS] if scores[move] > least]

    def _race(self, view: View, race: Race, allowed: Allowance, rng: Rng) -> int:
        left = allowed.playouts
        while not race.over and left >= len(race.moves):
            worlds = int(min(left, PLAYOUTS_FOR_A_NETWORK)) // len(race.moves)
            left -= worlds * len(race.moves)
            race.add(self._batch(view, race.moves, worlds, rng))
            if time.monotonic() >= allowed.deadline:
                break
        return race.choice

    def _halve(self, view: View, moves: list[int], left: Allowance, rng: Rng) -> tuple[int, int]:
        """Drop the worse half of the moves until one is left. Also give the playouts spent."""
        totals, spent = dict.fromkeys(moves, 0.0), 0
        rounds = math.ceil(math.log2(len(moves)))
        for rounds_left in range(rounds, 0, -1):
            allowed = Allowance(left.playouts / rounds, left.share(rounds_left).deadline)
            for batch in self._batches(view, moves, allowed, rng):
                for move, returns in zip(moves, batch):
                    totals[move] += math.fsum(returns)
                    spent += len(returns)
            moves = sorted(moves, key=totals.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
        return moves[0], spent

    def _proves_better(self, view: View, new: int, old: int, left: Allowance, rng: Rng) -> bool:
        gains: list[float] = []
        for before, after in self._batches(view, [old, new], left, rng):
            gains += [one - other for one, other in zip(after, before)]
        return is_surely_above(gains, 0.0)

    def _batches(
        self, view: View, moves: list[int], allowed: Allowance, rng: Rng
    ) -> Iterator[list[list[float]]]:
        worlds = max(allowed.playouts / len(moves), 1)
        at_once = PLAYOUTS_FOR_A_NETWORK // len(moves) if self._critic else WORLDS_AT_ONCE
        while worlds >= 1:
            count = int(min(at_once, worlds))
            yield self._batch(view, moves, count, rng)
            worlds = worlds - count if time.monotonic() < allowed.deadline else 0

    def _batch(self, view: View, moves: list[int], worlds: int, rng: Rng) -> list[list[float]]:
        """What each move leads to in so many new worlds. All moves meet the same luck."""
        seeds = [rng.below(2**31) for _ in range(worlds)]
        samples = [(view.sample(seed), seed) for seed in seeds]
        begun = [self._begin(view, *sample, move) for move in moves for sample in samples]
        play_out(begun)
        values = self._values(view.seat, begun)
        return [values[first : first + worlds] for first in range(0, len(begun), worlds)]

    def _values(self, seat: int, playouts: list[Playout]) -> list[float]:
        if self._critic is None:
            return [playout.value(seat) for playout in playouts]
        states = [playout.state for playout in playouts]
        views = [state.view(state.to_move) for state in states if not state.over]
        guesses = iter(self._critic.values(views))
        return [state.returns()[seat] if state.over else next(guesses) for state in states]

    def _begin(self, view: View, world: State, seed: int, move: int) -> Playout:
        state, game, players, judges = world.clone(), view.game, [], []
        side = state.starting_side(view.seat)
        for seat in range(len(game.seats)):
            own = seat == view.seat
            allied = state.starting_side(seat) == side and not game.free_for_all
            player = (self.guide if allied or own else self.others).for_seat()
            # The searcher knows its own plans, but not the luck of the others.
            player.reset(seat, self._episode if own else agent_seed(seed, seat))
            players.append(player)
            # Where roles are secret, the seats of one side need not share a fate.
            if self._critic and (own or (allied and not game.secret_roles)):
                judges.append(seat)
        state.apply(move)
        return Playout(state, players, self._depth, judges)


def critic_of(guide: Agent) -> NeuralAgent | None:
    return guide if isinstance(guide, NeuralAgent) and guide.network.has_critic else None
