"""Stepping many games, and their opponents, without leaving compiled code."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.adapters.stepping.game_runner import GameRunner, Seating, Waiting
from xenogym.envs.adapters.stepping.packing import ONLY_ACTION, Sink
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.core.game import Game


@final
@mypyc_attr(serializable=True)
class Batch:
    """Each game goes to the packer as soon as it has moved, while it is still in the CPU's cache.

    A game that finishes is not packed, since the adapters differ on what comes next.
    """

    def __init__(self, game: Game, seating: Seating, seeds: list[int]) -> None:
        self.runners = [GameRunner(game, seating, seed) for seed in seeds]
        self.finished = [False] * len(seeds)
        self.steps = [0] * len(seeds)
        self.ended: list[int] = []  # the games that are finished, in order
        self._waiting = Waiting()
        self._stopped: list[int] = []

    def start(self, packer: Sink | None) -> None:
        """Play the games that have just been dealt up to the learner's first choice."""
        self.ended = []
        for index in range(len(self.runners)):
            self._play_on(index, packer)
        self._serve_stopped(packer)

    def reset(self, seeds: list[int | None], packer: Sink | None) -> None:
        """Deal every game anew. None follows on from that game's last seed."""
        self._waiting, self._stopped = Waiting(), []  # An agent's error may have left some.
        for index, seed in enumerate(seeds):
            self._deal(index, seed)
        self.start(packer)

    def restart_finished(self, packer: Sink) -> None:
        ended, self.ended = self.ended, []
        for index in ended:
            self._deal(index, None)
            self._play_on(index, packer)
        self._serve_stopped(packer)

    def step(self, actions: list[int], packer: Sink | None) -> list[int]:
        """Play one action in each game, and return the games whose action had to be replaced.

        A game that finished at the last step ignores its action and is dealt anew.
        """
        self.ended, replaced = [], []
        for index, action in enumerate(actions):
            if self.finished[index]:
                self._deal(index, None)
            elif not self._apply(index, action):
                replaced.append(index)
            self._play_on(index, packer)
        self._serve_stopped(packer)
        self.ended.sort()
        return replaced

    def _deal(self, index: int, seed: int | None) -> None:
        if seed is None:
            self.runners[index].deal_next()
        else:
            self.runners[index].deal(seed)
        self.finished[index] = False
        self.steps[index] = 0

    def _apply(self, index: int, action: int) -> bool:
        """Play the action or its stand-in, and say whether it was legal."""
        state = self.runners[index].state
        self.steps[index] += 1
        if state.over:
            return action == ONLY_ACTION
        played = legal_stand_in(action, internals.choices(state))
        internals.play(state, played)
        return played == action

    def _play_on(self, index: i64, packer: Sink | None) -> None:
        runner = self.runners[index]
        if runner.play_on(self._waiting):
            self._stopped.append(index)
        elif runner.state.over and self.steps[index] > 0:
            self.finished[index] = True
            self.ended.append(index)
        elif packer is not None:
            packer.add(index, runner.state, runner.learner_seat)

    def _serve_stopped(self, packer: Sink | None) -> None:
        while self._stopped:
            stopped, self._stopped = self._stopped, []
            self._waiting.play()
            for index in stopped:
                self._play_on(index, packer)


def legal_stand_in(action: int, legal: list[int]) -> int:
    """The action itself if it is legal, or else a legal one that depends only on it."""
    return action if action in legal else legal[action % len(legal)]


def seeds_from(first: int, count: int) -> list[int]:
    return [(first + offset) % (MAX_SEED + 1) for offset in range(count)]
