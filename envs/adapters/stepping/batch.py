"""Stepping many games, and their opponents, without leaving compiled code."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.adapters.stepping.game_runner import Seating, Table, apply_for
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.core.game import Game
from xenogym.envs.errors import IllegalAction

# A game can end before the learner's first choice. It is then offered this one action, and
# the step that takes it pays the real reward: dealing again would bias win rates.
ONLY_ACTION: Final = 0


@final
@mypyc_attr(serializable=True)
class Batch:
    def __init__(self, game: Game, seating: Seating, seeds: list[int], strict: bool) -> None:
        self.tables = [Table(game, seating, seed) for seed in seeds]
        self.finished = [False] * len(seeds)
        self.steps = [0] * len(seeds)
        self._strict = strict
        _play_on(self.tables)

    def reset(self, seeds: list[int | None]) -> None:
        """Deal every game anew. None follows on from that table's last seed."""
        for index, seed in enumerate(seeds):
            self._deal(index, seed)
        _play_on(self.tables)

    def restart_finished(self) -> None:
        restarted = [index for index, finished in enumerate(self.finished) if finished]
        for index in restarted:
            self._deal(index, None)
        _play_on([self.tables[index] for index in restarted])

    def _deal(self, index: int, seed: int | None) -> None:
        if seed is None:
            self.tables[index].deal_next()
        else:
            self.tables[index].deal(seed)
        self.finished[index] = False
        self.steps[index] = 0

    def step(self, actions: list[int]) -> list[int]:
        """Play one action in each game, and return the games whose action was not legal.

        A game that finished at the last step ignores its action and is dealt anew.
        """
        illegal = [index for index, action in enumerate(actions) if self._refuses(index, action)]
        for index, table in enumerate(self.tables):
            if self.finished[index]:
                self._deal(index, None)
                continue
            self.steps[index] += 1
            if not table.state.over:
                table.state.apply(legal_stand_in(actions[index], table.state._choices()))
        _play_on(self.tables)
        for index, table in enumerate(self.tables):
            self.finished[index] = table.state.over and self.steps[index] > 0
        return illegal

    def _refuses(self, index: int, action: int) -> bool:
        state = self.tables[index].state
        if self.finished[index] or action in (state._choices() or [ONLY_ACTION]):
            return False
        if self._strict and state.over:
            raise IllegalAction(f"action {action} is not legal: the only one is {ONLY_ACTION}")
        if self._strict:
            state._checked_action(action)
        return True

    def rewards(self) -> list[float]:
        return [
            table.reward() if self.finished[index] else 0.0
            for index, table in enumerate(self.tables)
        ]


def legal_stand_in(action: int, legal: list[int]) -> int:
    """The action itself if it is legal, or else a legal one that depends only on it."""
    return action if action in legal else legal[action % len(legal)]


def seeds_from(first: int, count: int) -> list[int]:
    return [(first + offset) % (MAX_SEED + 1) for offset in range(count)]


def _play_on(tables: list[Table]) -> None:
    while tables:
        waiting: dict[object, list[tuple[Table, Agent]]] = {}
        for table in tables:
            agent = table.play_on(batching=True)
            if agent is not None:
                waiting.setdefault(agent.batch_group(), []).append((table, agent))
        tables = []
        for group in waiting.values():
            agents = [agent for _, agent in group]
            views = [table.state.view(table.state.to_move) for table, _ in group]
            for place, action in enumerate(agents[0].act_together(agents, views)):
                apply_for(agents[place], group[place][0].state, action)
                tables.append(group[place][0])
