"""One agent made of two, for a seat whose side is not known until roles are dealt."""

from typing import Any

from xenogym.envs.core import Agent, InputError, View


class EitherSide(Agent):
    def __init__(self, name: str, seed: int, agents: dict[str, Agent]) -> None:
        super().__init__(name, seed)
        self.agents = agents

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        for agent in self.agents.values():
            agent.reset(seat, seed)

    def _choose(self, view: View) -> int:
        side = view.starting_side
        if side not in self.agents:
            raise InputError(f"agent {self.name} has no bot for the {side} of {view.game.name}")
        return self.agents[side].act(view)

    def for_seat(self) -> Agent:
        agents = {side: agent.for_seat() for side, agent in self.agents.items()}
        return EitherSide(self.name, self.seed, agents)

    def details(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "sides": {side: agent.details() for side, agent in self.agents.items()},
        }
