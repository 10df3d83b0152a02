"""What one side learns from in one update, stored with no padding."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from xenogym.envs.adapters.stepping.decisions import PackedDecisions

Array = NDArray[np.float32]
Indices = NDArray[np.intp]
NO_LESSON = -1


class Rollout(NamedTuple):
    decisions: PackedDecisions
    """A decision that has no lesson may have had its rows dropped."""
    log_probs: Array
    """For each row, as it was in play."""
    notes: Array
    lessons: Indices
    """The place on its shortlist of the action to learn about, or `NO_LESSON`."""
    stakes: Array
    """How many decisions each lesson stands for, since only a sample of them may be kept."""
    advantages: Array
    returns: Array
    lengths: Indices
    """The decisions lie in runs of these lengths, which a minibatch keeps whole."""

    def take(self, chosen: Indices, lengths: Indices, counts: Any = None) -> "Rollout":
        """These decisions, with only as many rows of each as `counts` says."""
        context, board, all_counts, features, patch, actions = self.decisions
        counts = all_counts[chosen] if counts is None else counts
        rows = ranges(starts_of(all_counts)[chosen], counts)
        own = (context.take(chosen, 0), board.take(chosen, 0), counts)
        decisions = PackedDecisions(
            *own, features.take(rows, 0), patch.take(rows, 0), actions[rows]
        )
        return Rollout(
            decisions,
            self.log_probs[rows],
            self.notes.take(chosen, 0),
            self.lessons[chosen],
            self.stakes[chosen],
            self.advantages[chosen],
            self.returns[chosen],
            lengths,
        )

    def minibatches(self, size: int, rng: np.random.Generator) -> list[Indices]:
        """The runs in each of one epoch. They are of equal size, so the last is no noisy scrap."""
        count = min(-(-len(self.lessons) // size), len(self.lengths))
        return np.array_split(rng.permutation(len(self.lengths)), count)

    def of_runs(self, runs: Indices) -> "Rollout":
        lengths = self.lengths[runs]
        return self.take(ranges(starts_of(self.lengths)[runs], lengths), lengths)


def joined(parts: Sequence[Any]) -> Any:
    """Named tuples of arrays, end to end."""
    if len(parts) == 1:
        return parts[0]
    if isinstance(parts[0], np.ndarray):
        return np.concatenate(parts)
    return type(parts[0])(*map(joined, zip(*parts)))


def starts_of(counts: NDArray[Any]) -> Indices:
    starts: Indices = counts.cumsum(dtype=np.intp) - counts
    return starts


def ranges(starts: Indices, counts: NDArray[Any]) -> Indices:
    """`count` indices from each start, end to end."""
    indices: Indices = np.repeat(starts - starts_of(counts), counts) + np.arange(counts.sum())
    return indices
