"""Running tasks in worker processes on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from itertools import islice
from pathlib import Path
from typing import Any

from loky import BrokenProcessPool, ProcessPoolExecutor
from threadpoolctl import threadpool_limits

from xenogym.envs.adapters.workers import ONE_THREAD
from xenogym.envs.core import InputError
from xenogym.evaluate.executors.base import TASKS_AHEAD, Executor, WorkerDied
from xenogym.evaluate.executors.payloads import Task, run_pickled


class Processes(Executor):
    """The pool is loky's, since the standard one cannot stop a task that has begun."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        _forget_a_script_that_is_no_file()
        self._pool = self._new_pool()
        self._is_busy = False

    def _new_pool(self) -> ProcessPoolExecutor:
        # Spawned workers import the user's script, and so know the games that it registers.
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._workers, context=spawn, initializer=_set_up_worker)

    def _submit(self, task: Task) -> Future[Any]:
        future: Future[Any]
        try:
            future = self._pool.submit(
                run_pickled, task.function, task.payload.pickled, task.argument
            )
        except BrokenProcessPool as error:
            future = Future()
            future.set_exception(error)
        return future

    def map(self, tasks: Iterable[Task]) -> Iterator[Any]:
        self._is_busy = True
        waiting, ahead = iter(tasks), TASKS_AHEAD * self._workers
        running = deque((task, self._submit(task)) for task in islice(waiting, ahead))
        while running:
            task, future = running.popleft()
            try:
                result = future.result()
            except BrokenProcessPool:
                result = self._try_alone(task)
                running = deque((lost, self._submit(lost)) for lost, _ in running)
            yield result
            running.extend((task, self._submit(task)) for task in islice(waiting, 1))
        self._is_busy = False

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
        """A task may be a long training run, so workers that are busy are killed."""
        self._pool.shutdown(kill_workers=self._is_busy)


def _forget_a_script_that_is_no_file() -> None:
    """A worker would try to import `<stdin>`. What it needs of that script is sent by value."""
    script = vars(sys.modules["__main__"])
    name = script.get("__file__")
    if name == "<stdin>" or (name and Path(name).is_fifo()):
        script["__file__"] = None


def _set_up_worker() -> None:
    """With a BLAS thread for each core in each, two workers would be slower than one."""
    threadpool_limits(1)
    os.environ.update(ONE_THREAD)  # for the libraries that are loaded later
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is for the parent to handle
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A worker whose parent was killed would otherwise train on, and keep its run's lock."""
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)
