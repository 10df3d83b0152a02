"""Playing a trained bot."""

from typing import Any, NamedTuple

import numpy as np

from xenogym.agents.common.sampling import UNSURE, odds_of, pick_moves
from xenogym.agents.networks import Array, BuiltInNetwork, Network
from xenogym.envs.core import Agent, IllegalAction, InputError, View
from xenogym.envs.core.engine import internals


class NeuralAgent(Agent):
    """Samples its moves unless it is greedy, since a predictable bot is easy to exploit."""

    def __init__(
        self, name: str, seed: int, network: Network, temperature: float, greedy: bool
    ) -> None:
        super().__init__(name, seed)
        self.network = network
        self.temperature = temperature
        self.greedy = greedy

    def scores(self, view: View) -> dict[int, float]:
        """The network's score for each action that the bot considers."""
        if not view.legal_actions():
            return {}
        (actions,), scores = self._score([view])
        return dict(zip(actions, scores or [0.0]))

    def probabilities(self, view: View) -> dict[int, float]:
        """The chance of each action that the bot considers, were it to sample."""
        scores = self.scores(view)
        odds = odds_of(list(scores.values()), self.temperature) if scores else []
        return {action: weight / sum(odds) for action, weight in zip(scores, odds)}

    def value(self, view: View) -> float:
        """The discounted return that the bot's critic expects for the seat that is to decide."""
        if not self.network.has_critic:
            raise InputError(f"agent {self.name}: a bot of format 1 has no critic")
        if not view.legal_actions():
            raise IllegalAction(f"{view.game.seats[view.seat]} has no decision to make now")
        return self.values([view])[0]

    def values(self, views: list[View]) -> list[float]:
        guesses, shaping = self._values(views).tolist() if views else [], self.network.shaping
        return [guess + shaping * internals.potential(view) for guess, view in zip(guesses, views)]

    def win_chance(self, view: View) -> float:
        """The chance that the deciding seat wins, if the full bot plays on from here."""
        if self.network.calibration is None:
            raise not_calibrated(self.name)
        return self.network.calibration.win_chance(self.value(view))

    def _values(self, views: list[View]) -> Array:
        return self.network.values(views)

    def _score(self, views: list[View]) -> tuple[list[list[int]], list[float]]:
        return self.network.score(views)

    def _choose(self, view: View) -> int:
        return self.act_together([self], [view])[0]

    def batch_group(self) -> object:
        return self.network

    def act_together(self, agents: list[Agent], views: list[View]) -> list[int]:
        """A close call is scored again alone, so that no move depends on the rest of the batch."""
        moves = pick_moves(agents, views, *self._score(views), self.temperature, self.greedy)
        while UNSURE in moves:
            index = moves.index(UNSURE)
            moves[index] = agents[index].act(views[index])
        return moves

    def details(self) -> dict[str, Any]:
        play = {"greedy": self.greedy, "temperature": self.temperature}
        return {"name": self.name, **self.network.identity, **play}


def not_calibrated(name: str) -> InputError:
    return InputError(
        f"agent {name}: this bot has no levels or chances of winning; `xenogym calibrate` adds them"
    )


class Memory(NamedTuple):
    decision: int
    before: Array
    after: Array


class RecurrentAgent(NeuralAgent):
    """Keeps a memory for each seat that it plays. Being asked twice changes nothing."""

    network: BuiltInNetwork

    def __init__(
        self, name: str, seed: int, network: Network, temperature: float, greedy: bool
    ) -> None:
        super().__init__(name, seed, network, temperature, greedy)
        self._memories: dict[int, Memory] = {}

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        self._memories = {}

    def for_seat(self) -> Agent:
        return RecurrentAgent(self.name, self.seed, self.network, self.temperature, self.greedy)

    def batch_group(self) -> object:
        """A batch would round its memories differently, and so in time change its moves."""
        return None

    def act_together(self, agents: list[Agent], views: list[View]) -> list[int]:
        return [agent.act(view) for agent, view in zip(agents, views)]

    def _recall(self, view: View) -> Array:
        memory, decision = self._memories.get(view.seat), internals.decisions_made(view)
        if memory is None or decision < memory.decision:  # It is a new game.
            network = self.network
            size = network.state_size + network.inputs.features.size + network.inputs.patch.size
            return np.zeros((1, size), np.float32)
        return memory.before if decision == memory.decision else memory.after

    def _values(self, views: list[View]) -> Array:
        return self.network.values(views, np.concatenate(list(map(self._recall, views))))

    def _score(self, views: list[View]) -> tuple[list[list[int]], list[float]]:
        (view,) = views
        thought = self.network.think(self.network.read([view]), self._recall(view))
        return [self.network.shortlist(view)], thought.scores.tolist()

    def _choose(self, view: View) -> int:
        shortlist, read = self.network.shortlist(view), self.network.read([view])
        before = self._recall(view)
        scores, _, state = self.network.think(read, before)
        play = self.temperature, self.greedy
        (move,) = pick_moves([self], [view], [shortlist], scores.tolist(), *play)
        place = shortlist.index(move)
        after = np.concatenate([state[0], read.features[place], read.patch[place]])[None]
        self._memories[view.seat] = Memory(internals.decisions_made(view), before, after)
        return move
