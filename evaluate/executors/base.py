"""What every executor offers, and the simplest one."""

from collections.abc import Iterable, Iterator
from typing import Any

from xenogym.envs.adapters.workers import DeadWorker
from xenogym.evaluate.executors.payloads import Task

TASKS_AHEAD = 4  # for each worker


class WorkerDied(DeadWorker):
    """Stands in for the result of a task that took its process down each time."""

    def __str__(self) -> str:
        return "a worker process died while playing"


class Executor:
    """Runs each task in this process."""

    def map(self, tasks: Iterable[Task]) -> Iterator[Any]:
        for task in tasks:
            yield task.function(task.payload.content, task.argument)

    def close(self) -> None:
        pass
