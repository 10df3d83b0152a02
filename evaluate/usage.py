"""Counting how often each kind of action, card and item is offered, and how often it is taken."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from xenogym.envs.adapters.stepping.game_runner import GameRunner, agent_seed, apply_for
from xenogym.envs.core import Agent, Game, State

MOST_UNSORTED = 64  # A game with so few actions, and no kinds, has each counted by its name.
FEWEST_CHANCES = 20  # With fewer, a kind is not called dead or dominant.
DEAD, DOMINANT = "dead", "dominant"
DEAD_SHARE, DOMINANT_SHARE = 0.01, 0.95


def kinds_of(state: State, action: int) -> list[str]:
    kinds = state.action_kinds(action)
    return kinds or ([state.describe(action)] if state.game.num_actions <= MOST_UNSORTED else [])


@dataclass
class Usage:
    """Counts of decisions, by the names of `game.action_kinds()`. Forced moves are left out."""

    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    unavoidable: Counter[str] = field(default_factory=Counter)
    """The decisions in which every legal move was of that kind."""
    games: int = 0

    def play(self, game: Game, agents: Mapping[str, Agent], seed: int) -> None:
        """Play one game with an agent for each side, and count its decisions."""
        self.begin(game)
        state = game.new_state(seed)
        players = [agents[state.starting_side(seat)].for_seat() for seat in range(len(game.seats))]
        for seat, player in enumerate(players):
            player.reset(seat, agent_seed(seed, seat))
        while not state.over:
            player = players[state.to_move]
            action = player.act(state.view(state.to_move))
            self.count(state, action)
            apply_for(player, state, action)

    def begin(self, game: Game) -> None:
        self.offered.update(dict.fromkeys(game.action_kinds(), 0))
        self.games += 1

    def count(self, state: State, action: int) -> None:
        if len(legal := state.legal_actions()) > 1:
            offers = [set(kinds_of(state, move)) for move in legal]
            self.offered.update(sorted(set.union(*offers)))
            self.unavoidable.update(set.intersection(*offers))
            self.taken.update(offers[legal.index(action)])

    def merge(self, other: "Usage") -> None:
        self.offered.update(other.offered)
        self.taken.update(other.taken)
        self.unavoidable.update(other.unavoidable)
        self.games += other.games

    def never_taken(self) -> list[str]:
        return [kind for kind in self.offered if not self.taken[kind]]

    def chances(self, kind: str) -> int:
        """The decisions in which the player could take it or leave it."""
        return self.offered[kind] - self.unavoidable[kind]

    def chosen(self, kind: str) -> int:
        return self.taken[kind] - self.unavoidable[kind]

    def verdict(self, kind: str) -> str | None:
        """A card can lie in hand for many decisions, so a dead one is also rare in whole games."""
        chances, chosen = self.chances(kind), self.chosen(kind)
        if chances < FEWEST_CHANCES:
            return None
        if chosen < DEAD_SHARE * min(chances, self.games):
            return DEAD
        return DOMINANT if chosen >= DOMINANT_SHARE * chances else None

    def to_dict(self) -> dict[str, object]:
        kinds = {
            kind: {"offered": offered, "taken": self.taken[kind]}
            | {"unavoidable": self.unavoidable[kind], "verdict": self.verdict(kind)}
            for kind, offered in self.offered.items()
        }
        return {"games": self.games, "kinds": kinds}


def count_game(runner: GameRunner, by_side: dict[str, Usage]) -> None:
    """Play a runner's journal again. If it has a learner, only those seats are counted."""
    state = runner.game.new_state(runner.seed)
    for side in runner.game.sides:
        by_side.setdefault(side, Usage()).begin(runner.game)
    for action in runner.journal or []:
        if not runner.learners or state.to_move in runner.learners:
            by_side[runner.sides[state.to_move]].count(state, action)
        state.apply(action)
