"""The games of one vector environment, in this process or shared among workers."""

from itertools import pairwise
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

from xenogym.envs.adapters import common
from xenogym.envs.adapters.observations import Form, one_of
from xenogym.envs.adapters.shards import Ending, Here, Report, Shard
from xenogym.envs.adapters.stepping.game_runner import Seating
from xenogym.envs.adapters.workers import Worker
from xenogym.envs.core import InputError, View


class Step(NamedTuple):
    observations: Any
    replaced: list[int]
    """The games whose action was not legal."""
    endings: list[Ending]
    last_seen: list[Any]
    """For each ending, the game's last observation, if it has already been dealt anew."""


class LearnerGames:
    """The games are dealt at the first reset, when the seed is known."""

    def __init__(
        self,
        form: Form,
        seating: Seating,
        count: int,
        on_illegal: str,
        workers: int,
        max_steps: int | None,
    ) -> None:
        self.form = form
        self.count = common.checked_count("num_envs", count, common.MAX_ENVS)
        workers = common.checked_count("workers", workers, min(self.count, common.MAX_WORKERS))
        self._illegal = common.IllegalActions(on_illegal)
        bounds = [self.count * number // workers for number in range(workers + 1)]
        self._shares = [range(*ends) for ends in pairwise(bounds)]
        max_steps = common.checked_limit("max_episode_steps", max_steps)
        shards = [Shard(form, seating, games, max_steps) for games in self._shares]
        # This process plays a share too, since it would otherwise only sleep and need waking.
        self._hosts: list[Here | Worker] = [Here(shards[0]), *map(_worker, shards[1:])]
        self._reports: list[Report] = []
        self._ignored: list[int] = []  # the games that will ignore their next action
        self._actions: list[int] = []
        self.is_dealt = False

    def reset(self, seeds: list[int | None]) -> Any:
        if len(seeds) != self.count:
            raise InputError(f"expected {self.count} seeds, not {len(seeds)}")
        if self.is_dealt:
            self._send(
                "reset", [None if seed is None else common.game_seed(seed) for seed in seeds]
            )
        else:
            self._send("deal", [common.game_seed(seed) for seed in seeds])
        observations = self._receive().observations
        self.is_dealt = True
        return observations

    def start_step(self, actions: Any, restart: bool) -> None:
        """With `restart`, a game that ends is dealt anew in this step, and not in the next."""
        self._actions = common.whole_numbers(actions, self.count)
        self._require_reports()
        if self._illegal.strict:
            self._require_legal(self._actions)
        self._send("step_and_restart" if restart else "step", self._actions)

    def finish_step(self) -> Step:
        step = self._receive()
        if step.replaced:
            self._illegal.warn(self._actions[step.replaced[0]])
        return step

    def _require_legal(self, actions: list[int]) -> None:
        """Every action is checked before any is played, so that a refusal changes nothing."""
        masks, last = self.masks(), self.form.game.num_actions - 1
        ids = np.clip(actions, 0, last)
        is_legal = (ids == actions) & (masks[np.arange(self.count), ids] == 1)
        is_legal[self._ignored] = True
        for game in np.flatnonzero(~is_legal).tolist():
            common.require_legal(self._learner(game)[0], actions[game])

    def _send(self, method: str, for_each_game: list[Any]) -> None:
        self._reports = []
        for host, games in zip(self._hosts, self._shares):
            host.send(method, for_each_game[games.start : games.stop])

    def _receive(self) -> Step:
        """Each report is unpacked as it comes, while later workers may still be playing."""
        step, reports = Step(self.form.blank(self.count), [], [], []), []
        for host, games in zip(self._hosts, self._shares):
            report = host.receive()
            reports.append(report)
            self.form.fill(step.observations, games.start, report.packed)
            step.replaced.extend(report.replaced)
            step.endings.extend(report.endings)
            if report.last_seen is not None:
                ends = self.form.unpack(report.last_seen)
                step.last_seen.extend(one_of(ends, place) for place in range(len(report.endings)))
        self._reports = reports
        self._ignored = [] if step.last_seen else [ending.game for ending in step.endings]
        return step

    def _require_reports(self) -> list[Report]:
        if not self._reports:
            cause = ", since the last step did not finish" if self.is_dealt else ""
            raise gymnasium.error.ResetNeeded(f"call reset() first{cause}")
        return self._reports

    def masks(self) -> NDArray[np.int8]:
        masks = self.form.blank_masks(self.count)
        for games, report in zip(self._shares, self._require_reports()):
            masks[games.start :].put(report.packed.legal, 1)
        return masks

    def seats(self) -> NDArray[np.int64]:
        seats = [report.packed.seats for report in self._require_reports()]
        return np.concatenate(seats, dtype=np.int64)

    def view(self, game: int) -> View:
        state, seat = self._learner(range(self.count)[game])
        view: View = state.view(seat)
        return view

    def _learner(self, game: int) -> Any:
        self._require_reports()
        host = next(host for host, games in zip(self._hosts, self._shares) if game in games)
        host.send("learner", game)
        return host.receive()

    def close(self) -> None:
        for host in self._hosts:
            host.close()


def _worker(shard: Shard) -> Worker:
    return Worker(shard, f"played games {shard.games[0]} to {shard.games[-1]}")
