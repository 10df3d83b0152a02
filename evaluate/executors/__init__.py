"""Running tasks here, in worker processes or on Ray. Results always come in the tasks' order."""

from contextlib import AbstractContextManager, closing

from xenogym.envs.adapters.common import MAX_WORKERS
from xenogym.envs.core import InputError
from xenogym.evaluate.executors.base import Executor, WorkerDied
from xenogym.evaluate.executors.processes import Processes
from xenogym.evaluate.executors.ray_cluster import RayCluster

__all__ = ["MAX_WORKERS", "Executor", "WorkerDied", "executor"]


def executor(workers: int, ray: str | None) -> AbstractContextManager[Executor]:
    """The executor that these settings ask for, to use in a `with` statement."""
    if ray is None:
        return closing(Processes(workers) if workers > 1 else Executor())
    if workers > 1:
        raise InputError("give workers or ray, not both: a Ray job uses the cluster's CPUs")
    return closing(RayCluster(ray))
