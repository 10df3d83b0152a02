"""A search by determinisation.

It plays each move out in worlds that its seat cannot tell from the real one.
"""

import math
import statistics
from typing import Any

from xenogym.agents.common.playouts import Playout, play_out
from xenogym.agents.neural import NeuralAgent
from xenogym.envs.adapters.stepping.game_runner import agent_seed
from xenogym.envs.core import Agent, Rng, State, View, derive_seed

WORLDS = 2  # keeps these dice apart from the guide's own
MOST_RIVALS = 16
LEAST_WORLDS = 4
# How many standard errors better than the guide's move another must prove. A game has hundreds
# of decisions, so a search that trusted every lucky streak would end up worse than its guide.
PROOF = 2.0


class Search(Agent):
    """Half the budget finds a challenger to the guide's move, and half tests it in new worlds.

    `others` plays the seats that began on the other side.
    """

    def __init__(
        self, name: str, seed: int, guide: Agent, others: Agent, budget: int, depth: int | None
    ) -> None:
        super().__init__(name, seed)
        self.guide = guide
        self.others = others
        self.budget = budget
        self.depth = depth
        self._advisor = guide.for_seat()  # the copy that follows the real game

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        self._advisor.reset(seat, seed)

    def for_seat(self) -> Agent:
        return Search(self.name, self.seed, self.guide, self.others, self.budget, self.depth)

    def details(self) -> dict[str, Any]:
        limits = {"budget": self.budget, "depth": self.depth}
        agents = {"guide": self.guide.details(), "opponent": self.others.details()}
        return {"name": self.name, **limits, **agents}

    def _choose(self, view: View) -> int:
        advice = self._advisor.act(view)
        rng = Rng(derive_seed(self.move_rng(view).below(2**31), WORLDS))
        rivals = self._rivals(view, advice, rng)
        if not rivals:
            return advice
        challenger, spent = self._halve(view, rivals, rng)
        old, new = self._returns(view, [advice, challenger], (self.budget - spent) // 2, rng)
        return challenger if _proves_better(new, old) else advice

    def _rivals(self, view: View, advice: int, rng: Rng) -> list[int]:
        """The other moves that the budget has room to try, the most promising first."""
        moves = [move for move in view.shortlist() if move != advice]
        if isinstance(self.guide, NeuralAgent):
            moves.sort(key=self.guide.probabilities(view).__getitem__, reverse=True)
        else:
            rng.shuffle(moves)
        return moves[: min(MOST_RIVALS, max(self.budget // 16, 1))]

    def _halve(self, view: View, moves: list[int], rng: Rng) -> tuple[int, int]:
        """Drop the worse half of the moves until one is left. Also give the playouts spent."""
        totals, spent = dict.fromkeys(moves, 0.0), 0
        rounds = math.ceil(math.log2(len(moves)))
        while len(moves) > 1:
            worlds = max(self.budget // (2 * rounds * len(moves)), 1)
            for move, returns in zip(moves, self._returns(view, moves, worlds, rng)):
                totals[move] += math.fsum(returns)
            spent += worlds * len(moves)
            moves = sorted(moves, key=totals.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
        return moves[0], spent

    def _returns(self, view: View, moves: list[int], worlds: int, rng: Rng) -> list[list[float]]:
        """What each move leads to in each of some new worlds. All moves meet the same luck."""
        found: list[list[float]] = [[] for _ in moves]
        for start in range(0, worlds, MOST_RIVALS):  # a few at a time, to bound the memory
            seeds = [rng.below(2**31) for _ in range(min(MOST_RIVALS, worlds - start))]
            samples = [(view.sample(seed), seed) for seed in seeds]
            begun = [[self._begin(view, *sample, move) for sample in samples] for move in moves]
            play_out([playout for row in begun for playout in row])
            for returns, row in zip(found, begun):
                returns += [playout.value(view.seat) for playout in row]
        return found

    def _begin(self, view: View, world: State, seed: int, move: int) -> Playout:
        state, players = world.clone(), []
        side = state.starting_side(view.seat)
        for seat in range(len(view.game.seats)):
            allied = state.starting_side(seat) == side and not view.game.free_for_all
            player = (self.guide if allied or seat == view.seat else self.others).for_seat()
            # The searcher knows its own plans, but not the luck of the others.
            own = seat == view.seat
            player.reset(seat, self._episode if own else agent_seed(seed, seat))
            players.append(player)
        state.apply(move)
        return Playout(state, players, self.depth)


def _proves_better(new: list[float], old: list[float]) -> bool:
    gains = [after - before for after, before in zip(new, old)]
    if len(gains) < LEAST_WORLDS:
        return False
    return statistics.fmean(gains) > PROOF * statistics.stdev(gains) / math.sqrt(len(gains))
