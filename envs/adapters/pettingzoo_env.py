"""Every seat as an agent of a PettingZoo AEC environment."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.env_logger import EnvLogger

from xenogym.envs.adapters import common
from xenogym.envs.adapters.gymnasium_env import METADATA
from xenogym.envs.adapters.observations import masked_space
from xenogym.envs.adapters.stepping.batch import legal_stand_in
from xenogym.envs.adapters.stepping.game_runner import agent_seed, apply_for, next_game_seed
from xenogym.envs.core import Agent, Game, InputError, State, View
from xenogym.envs.core.engine import internals

Observation = dict[str, NDArray[Any]]
SET_BY_RESET = {"agent_selection", "agents", "num_agents", "infos", "rewards"}
SET_BY_RESET |= {"terminations", "truncations"}


class TurnBasedEnv(AECEnv[str, Observation, Any]):  # type: ignore[misc]
    """Agents are asked even when they have one legal action, so their order hides secrets.

    Everyone stays until the game ends, when all are paid together. Seats given to `bots` play
    themselves and are not among the agents. Calls that are out of order get the messages of
    PettingZoo's `OrderEnforcingWrapper`, which is not used since it would hide this class.
    """

    def __init__(
        self,
        game: Game,
        bots: Mapping[int, Mapping[str, Agent]] | None = None,
        on_illegal: str = "replace",
        render_mode: str | None = None,
        version: int = 0,
        observation: str = "flat",
        max_cycles: int | None = None,
    ) -> None:
        super().__init__()
        self.game = game
        version = game.checked_version(version)
        self._observer = game.observer(observation, version)
        layout = self._observer.layout
        self.metadata = METADATA | {"name": f"{game.name}_v{version}", "is_parallelizable": False}
        self._bots_by_side = {
            seat: {side: bot.for_seat() for side, bot in by_side.items()}
            for seat, by_side in (bots or {}).items()
        }
        self._bots: dict[int, Agent] = {}
        self._seats = {
            name: seat for seat, name in enumerate(game.seats) if seat not in self._bots_by_side
        }
        if not self._seats:
            raise InputError("bots fill every seat, which leaves none to play")
        self._illegal = common.IllegalActions(on_illegal)
        self._renderer = common.Renderer(render_mode)
        self.render_mode = self._renderer.mode
        self.possible_agents = list(self._seats)
        self.observation_spaces = {name: masked_space(game, layout) for name in self._seats}
        self.action_spaces: dict[str, gymnasium.Space[Any]] = {
            name: gymnasium.spaces.Discrete(game.num_actions) for name in self._seats
        }
        size = len(game.seats) * layout.size
        self.state_space = gymnasium.spaces.Box(0, 1, (size,), np.float32)
        self._seed: int | None = None
        self._state: State | None = None
        self.max_cycles = common.checked_limit("max_cycles", max_cycles)
        self._moves = 0

    def __getattr__(self, name: str) -> Any:
        if name in SET_BY_RESET:
            raise AttributeError(f"{name} cannot be accessed before reset")
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    @property
    def is_dealt(self) -> bool:
        return self._state is not None

    @property
    def game_state(self) -> State:
        """The referee's side of the game, for analysis: it holds every secret."""
        if self._state is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._state

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        common.check_reset_options(self.game, options)
        follows = seed is None and self._seed is not None
        self._seed = next_game_seed(self._seed or 0) if follows else common.game_seed(seed)
        self._moves = 0
        self._state = self.game.new_state(self._seed)
        for seat, by_side in self._bots_by_side.items():
            self._bots[seat] = by_side[self._state.starting_side(seat)]
            self._bots[seat].reset(seat, agent_seed(self._seed, seat))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self._play_on()

    def step(self, action: Any) -> None:
        if not self.is_dealt:
            EnvLogger.error_step_before_reset()
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
            return
        state, name = self.game_state, self.agent_selection
        if state.over or self.truncations[name]:
            self._was_dead_step(action)
            return
        given = common.whole_number(action)
        played = given if self._illegal.strict else legal_stand_in(given, internals.choices(state))
        state.apply(played)
        self._moves += 1
        self.infos[name] = {} if played == given else {"illegal_action": True}
        if played != given:
            self._illegal.warn(given)
        self._play_on()

    def _play_on(self) -> None:
        state = self.game_state
        while (bot := self._bots.get(state.to_move)) is not None:
            apply_for(bot, state, bot.act(state.view(state.to_move)))
        if state.over:
            self._pay()
        else:
            self.agent_selection = self.game.seats[state.to_move]
            if self.max_cycles is not None and self._moves >= self.max_cycles * len(self.agents):
                self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _pay(self) -> None:
        state = self.game_state
        returns, outcomes, cause = state.returns(), state.outcomes(), state.result().cause
        for name, seat in self._seats.items():
            self.rewards[name] = returns[seat]
            self.terminations[name] = True
            self.infos[name] = self.infos[name] | {"outcome": outcomes[seat], "cause": cause}
        self._accumulate_rewards()
        self.agent_selection = self.agents[0]

    def last(self, observe: bool = True) -> Any:
        if self.agent_selection not in self.agents:
            raise gymnasium.error.ResetNeeded("every agent has left the game; call reset()")
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        if not self.is_dealt:
            EnvLogger.error_agent_iter_before_reset()
        return super().agent_iter(max_iter)

    def view(self, agent: str) -> View:
        """An agent's view, with named actions, their features and the log in words."""
        return self.game_state.view(self._seats[agent])

    def observe(self, agent: str) -> Observation:
        if not self.is_dealt:
            EnvLogger.error_observe_before_reset()
        view = self.view(agent)
        return {"observation": self._observe(view.seat), "action_mask": view.action_mask()}

    def _observe(self, seat: int) -> NDArray[np.float32]:
        return self._observer.write(self.game_state, seat).copy()

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation end to end, for a centralised critic."""
        if not self.is_dealt:
            EnvLogger.error_state_before_reset()
        return np.concatenate([self._observe(seat) for seat in range(len(self.game.seats))])

    def render(self) -> Any:
        """Draw what the selected agent sees."""
        if not self.is_dealt:
            EnvLogger.error_render_before_reset()
        return self._renderer.render(self.view(self.agent_selection))

    def close(self) -> None:
        self._renderer.close()
