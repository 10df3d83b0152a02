"""A game with agents in its seats, some of which may be left to a learner or a person."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.rng import Rng, derive_seed
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.game import Game
from xenogym.envs.errors import IllegalAction

# Labels that keep apart the random streams made from one game's seed
AGENTS: Final = 1
SEATING: Final = 2
NEXT_GAME: Final = 3

LEARNER: Final = "learner"


@final
@mypyc_attr(serializable=True)
class Seating:
    """Who plays: an agent for each side, and perhaps a learner in some seats of one side."""

    def __init__(
        self,
        agents: dict[str, Agent],
        learner_side: str | None = None,
        learner_seats: list[int] | None = None,
        one_seat: bool = False,
        stand_in: Agent | None = None,
    ) -> None:
        self.agents = agents
        self.learner_side = learner_side
        self.learner_seats = learner_seats
        self.one_seat = one_seat
        self.stand_in = stand_in  # plays the learner's seats, to be measured in them

    def seats_of_learner(self, sides: list[str], seed: i64) -> list[int]:
        """Roles are dealt first, so that the learner's side never bends the deal."""
        if self.learner_seats is not None:
            return self.learner_seats
        seats = [seat for seat, side in enumerate(sides) if side == self.learner_side]
        if self.one_seat and seats:
            return [Rng(derive_seed(seed, SEATING)).choice(seats)]
        return seats


@final
@mypyc_attr(serializable=True)
class GameRunner:
    """Deals games one after another, and plays every seat that is not the learner's."""

    def __init__(self, game: Game, seating: Seating, seed: i64) -> None:
        self.game = game
        self._seating = seating
        self._copies: dict[tuple[int, str], Agent] = {}
        self.journal: list[int] | None = None  # if set, it gets every action that `play_on` plays
        self.deal(seed)

    def deal(self, seed: i64) -> None:
        """Start the game that `seed` fixes: its cards, its dice and its agents' luck."""
        self.seed = seed
        self.state: State = self.game.new_state(seed)
        self.sides = [self.state.starting_side(seat) for seat in range(len(self.game.seats))]
        self.learners = self._seating.seats_of_learner(self.sides, seed)
        self.learner_seat: i64 = self.learners[0] if self.learners else NOBODY
        self.agents: list[Agent | None] = [
            self._seat_agent(seat, side) for seat, side in enumerate(self.sides)
        ]
        self._groups = [None if agent is None else agent.batch_group() for agent in self.agents]

    def reseat(self, game: Game, seating: Seating) -> None:
        """Change the variant and the players, from the next deal on."""
        self.game = game
        self._seating = seating
        self._copies = {}

    def deal_next(self) -> None:
        self.deal(next_game_seed(self.seed))

    def _seat_agent(self, seat: int, side: str) -> Agent | None:
        role = LEARNER if seat in self.learners else side
        original = self._seating.stand_in if role == LEARNER else self._seating.agents[side]
        if original is None:
            return None
        if (seat, role) not in self._copies:
            self._copies[seat, role] = original.for_seat()
        agent = self._copies[seat, role]
        agent.reset(seat, agent_seed(self.seed, seat))
        return agent

    def play_on(self, waiting: Waiting | None = None) -> bool:
        """Play until the learner has a choice or the game ends.

        Given `waiting`, stop also at the decision of an agent that likes batches, and put it off
        to there. Return whether that happened.
        """
        state = self.state
        while state.to_move != NOBODY:
            choices = internals.choices(state)
            agent = self.agents[state.to_move]
            if len(choices) == 1:
                action = choices[0]
                internals.play(state, action)
            elif agent is None:
                self.learner_seat = state.to_move
                break
            elif waiting is not None and (group := self._groups[state.to_move]) is not None:
                waiting.add(group, agent, state, self.journal)
                return True
            else:
                action = agent.act(state.view(state.to_move))
                apply_for(agent, state, action)
            if self.journal is not None:
                self.journal.append(action)
        return False

    def reward(self) -> float:
        """The mean return of the learner's seats."""
        returns = self.state.returns()
        total = 0.0
        for seat in self.learners:
            total += returns[seat]
        return total / len(self.learners)


@final
class _Group:
    def __init__(self) -> None:
        self.agents: list[Agent] = []
        self.states: list[State] = []
        self.journals: list[list[int] | None] = []


@final
@mypyc_attr(serializable=True)
class Waiting:
    """Decisions that are put off, so that one network can make many of them at once."""

    def __init__(self) -> None:
        self._groups: dict[object, _Group] = {}

    def add(
        self, batch_group: object, agent: Agent, state: State, journal: list[int] | None
    ) -> None:
        group = self._groups.get(batch_group)
        if group is None:
            group = self._groups[batch_group] = _Group()
        group.agents.append(agent)
        group.states.append(state)
        group.journals.append(journal)

    def play(self) -> None:
        """Make every decision, and apply it."""
        groups, self._groups = self._groups, {}
        for group in groups.values():
            views = [state.view(state.to_move) for state in group.states]
            for index, action in enumerate(group.agents[0].act_together(group.agents, views)):
                apply_for(group.agents[index], group.states[index], action)
                if (journal := group.journals[index]) is not None:
                    journal.append(action)


def play_together(runners: list[GameRunner]) -> None:
    """Play these games to their ends, with each network deciding for many of them at once."""
    waiting = Waiting()
    while runners := [runner for runner in runners if runner.play_on(waiting)]:
        waiting.play()


def next_game_seed(seed: i64) -> i64:
    return derive_seed(seed, NEXT_GAME)


def agent_seed(game_seed: i64, seat: i64) -> i64:
    return derive_seed(derive_seed(game_seed, AGENTS), seat)


def apply_for(agent: Agent, state: State, action: int) -> None:
    try:
        state.apply(action)
    except IllegalAction as error:
        raise IllegalAction(f"agent {agent.name}: {error}") from None
