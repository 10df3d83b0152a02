"""How an update uses the cores that the workers leave idle."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import torch

from xenogym.train.learner import Map
from xenogym.train.policies.base import Policy

SMALLEST_HALVED = 1024  # With fewer decisions, the threads mostly wait for Python's lock.


@contextmanager
def torch_threads(count: int) -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)


@contextmanager
def sharing(policy: Policy, batch_size: int, threads: int) -> Iterator[tuple[int, Map]]:
    """Yields how many parts to split a minibatch into, and a `map` for working on them.

    torch shares only its large sums among threads, so two do better with half a minibatch each.
    Two gradients add up the same in either order, which keeps a run repeatable; three would not.
    """
    is_safe = policy.can_share_threads and policy.device.type == "cpu"
    if threads != 2 or batch_size < SMALLEST_HALVED or not is_safe:
        with torch_threads(threads):
            yield 1, map
        return
    with torch_threads(1), ThreadPoolExecutor(1) as helper:

        def each(work: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
            first, *rest = items
            others = helper.map(work, rest)
            return [work(first), *others]

        yield 2, each
