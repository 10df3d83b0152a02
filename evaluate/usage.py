"""Counting how often each kind of action, card and item is offered, and how often it is taken."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from xenogym.envs.adapters.stepping.game_runner import agent_seed, apply_for
from xenogym.envs.core import Agent, Game


@dataclass
class Usage:
    """Counts of decisions, by the names of `game.action_kinds()`. Forced moves are left out."""

    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)

    def play(self, game: Game, agents: Mapping[str, Agent], seed: int) -> None:
        """Play one game with an agent for each side, and count its decisions."""
        self.offered.update(dict.fromkeys(game.action_kinds(), 0))
        state = game.new_state(seed)
        players = [agents[state.starting_side(seat)].for_seat() for seat in range(len(game.seats))]
        for seat, player in enumerate(players):
            player.reset(seat, agent_seed(seed, seat))
        while not state.over:
            player, legal = players[state.to_move], state.legal_actions()
            action = player.act(state.view(state.to_move))
            if len(legal) > 1:
                self.offered.update({kind for move in legal for kind in state.action_kinds(move)})
                self.taken.update(set(state.action_kinds(action)))
            apply_for(player, state, action)

    def never_taken(self) -> list[str]:
        return [kind for kind in self.offered if not self.taken[kind]]
