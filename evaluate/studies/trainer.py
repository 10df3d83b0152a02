"""What `difficulty` needs from training, which lies above this package and so is passed in.

`import xenogym` imports this module, so it imports nothing slow.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from xenogym.evaluate.findings import Variant
    from xenogym.evaluate.participants import Participant
    from xenogym.evaluate.studies.match_runner import MatchRunner


class TrainingPlan(Protocol):
    """A checked training run for each variant of a study."""

    keys: list[str]
    """For each variant, a digest of all that its bot depends on."""

    def run(self, match_runner: MatchRunner) -> list[Participant]:
        """Train the bots on the runner's executor, and return one for each variant."""


class Trainer(Protocol):
    def __call__(
        self, config: Any, folder: Path | None, seed: int, variants: list[Variant]
    ) -> TrainingPlan:
        """`config` is the job's `train`, and the files that it names are sought in `folder`."""


_trainer: Trainer


def set_trainer(trainer: Trainer) -> None:
    global _trainer
    _trainer = trainer


def get_trainer() -> Trainer:
    return _trainer
