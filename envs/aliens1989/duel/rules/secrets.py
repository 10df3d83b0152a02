"""What Ripley may not know."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.sentinels import NONE


@final
@mypyc_attr(serializable=True, acyclic=True)
class Secrets:
    def __init__(self) -> None:
        self.tactic: int = NONE  # the one that a hive has picked for this turn's combat

    def clone(self) -> Secrets:
        twin = Secrets()
        twin.tactic = self.tactic
        return twin
