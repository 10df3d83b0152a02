"""Every seat as an agent of a PettingZoo parallel environment."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from pettingzoo import ParallelEnv
from pettingzoo.utils.env_logger import EnvLogger

from xenogym.envs.adapters import common
from xenogym.envs.adapters.pettingzoo_env import Observation, TurnBasedEnv
from xenogym.envs.adapters.stepping.packing import ONLY_ACTION
from xenogym.envs.core import IllegalAction, State, View

ByAgent = dict[str, Any]


class LockstepEnv(ParallelEnv[str, Observation, Any]):  # type: ignore[misc]
    """Each step is one seat's decision. The others are offered only action 0, and are ignored.

    No agent is told whose turn it is, and none leaves before the end, since either could give a
    secret away.
    """

    def __init__(self, turns: TurnBasedEnv, max_cycles: int | None = None) -> None:
        self._turns = turns
        self.max_cycles = common.checked_limit("max_cycles", max_cycles)
        self.game = turns.game
        self.metadata = turns.metadata.copy()
        self.render_mode = turns.render_mode
        self.possible_agents = turns.possible_agents
        self.observation_spaces = turns.observation_spaces
        self.action_spaces = turns.action_spaces
        self.state_space = turns.state_space
        self.agents: list[str] = []
        self._steps = 0

    @property
    def game_state(self) -> State:
        """The referee's side of the game, for analysis: it holds every secret."""
        return self._turns.game_state

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        self._turns.reset(seed, options)
        self.agents, self._steps = self.possible_agents.copy(), 0
        return self._observe(), {name: {} for name in self.agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        if not self._turns.is_dealt:
            EnvLogger.error_step_before_reset()
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
            return {}, {}, {}, {}, {}
        turns, names = self._turns, self.agents
        if not self.game_state.over:  # Bots can end a game before any agent is asked.
            self._play(actions)
        self._steps += 1
        over = self.game_state.over
        is_cut = not over and self.max_cycles is not None and self._steps >= self.max_cycles
        self.agents = [] if over or is_cut else names
        flags = dict.fromkeys(names, over), dict.fromkeys(names, is_cut)
        infos, turns.infos = turns.infos, {name: {} for name in names}
        return self._observe(), turns.rewards.copy(), *flags, infos

    def _play(self, actions: Mapping[str, Any]) -> None:
        asked = self._turns.agent_selection
        if not isinstance(actions, Mapping) or asked not in actions:
            raise IllegalAction(f"step takes a dict of actions by agent, with one for {asked}")
        self._turns.step(actions[asked])

    def _observe(self) -> dict[str, Observation]:
        observations = {name: self._turns.observe(name) for name in self.possible_agents}
        for observation in observations.values():
            if not observation["action_mask"].any():  # A masked policy needs something to choose.
                observation["action_mask"][ONLY_ACTION] = 1
        return observations

    def view(self, agent: str) -> View:
        """An agent's view, with named actions, their features and the log in words."""
        return self._turns.view(agent)

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation end to end, for a centralised critic."""
        return self._turns.state()

    def render(self) -> Any:
        """Draw what the agent that is to decide sees."""
        return self._turns.render()

    def close(self) -> None:
        self._turns.close()
