"""Running tasks here, in worker processes or on Ray. Results always come in the tasks' order."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

from xenogym.envs.core import InputError
from xenogym.evaluate.shipping import Task, run_crated

MAX_WORKERS = 256
TASKS_AHEAD = 4  # for each worker


class WorkerDied(RuntimeError):
    """Stands in for the result of a task that took its process down each time."""

    def __str__(self) -> str:
        return "a worker process died while playing"


class Executor:
    """Runs each task in this process."""

    def map(self, tasks: Iterable[Task]) -> Iterator[Any]:
        for function, cargo, argument in tasks:
            yield function(cargo.content, argument)

    def close(self) -> None:
        pass


class Processes(Executor):
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        spawn = multiprocessing.get_context("spawn")  # forking is unsafe once torch has threads
        return ProcessPoolExecutor(self._workers, spawn, _ignore_ctrl_c)

    def _submit(self, task: Task) -> Future[Any]:
        try:
            return self._pool.submit(run_crated, task.function, task.cargo.crate, task.argument)
        except BrokenProcessPool as error:
            failed: Future[Any] = Future()
            failed.set_exception(error)
            return failed

    def map(self, tasks: Iterable[Task]) -> Iterator[Any]:
        waiting, ahead = iter(tasks), TASKS_AHEAD * self._workers
        running = deque((task, self._submit(task)) for task in islice(waiting, ahead))
        while running:
            task, future = running.popleft()
            try:
                result = future.result()
            except BrokenProcessPool:
                result = self._try_alone(task)
                running = deque((one, self._submit(one)) for one, _ in running)
            yield result
            running.extend((task, self._submit(task)) for task in islice(waiting, 1))

    def _try_alone(self, task: Task) -> Any:
        """One death breaks the whole pool, so only a second try shows whose fault it was."""
        self._restart()
        try:
            return self._submit(task).result()
        except BrokenProcessPool:
            self._restart()
            return WorkerDied()

    def _restart(self) -> None:
        self.close()
        self._pool = self._new_pool()
        try:
            self._pool.submit(int).result()
        except BrokenProcessPool:
            guard = 'A script that uses workers needs an `if __name__ == "__main__":` guard.'
            raise InputError(f"the worker processes cannot start. {guard}") from None

    def close(self) -> None:
        """A task may be a long training run, so do not wait for it."""
        for process in list((self._pool._processes or {}).values()):
            process.terminate()
        self._pool.shutdown(cancel_futures=True)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is for the parent to handle


@contextmanager
def executor(workers: int, ray: str | None) -> Iterator[Executor]:
    if ray is not None and workers > 1:
        raise InputError("give workers or ray, not both: a Ray job uses the cluster's CPUs")
    made: Executor
    if ray is not None:
        from xenogym.evaluate.ray_cluster import RayCluster

        made = RayCluster(ray)
    else:
        made = Processes(workers) if workers > 1 else Executor()
    with closing(made):
        yield made
