"""Time pressure in the timed phase, counted in inputs or in seconds (XC-45, XC-46)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.xcom.model.variant import Variant

END_SECONDS: Final = 10.0


@final
@mypyc_attr(serializable=True, acyclic=True)
class Clock:
    """The time of one round. Whatever the variant does not count stays at zero."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.start_round()

    def start_round(self) -> None:
        limits = self._variant.limits
        self.inputs: i64 = 0
        self.spare_inputs: i64 = limits.spare_inputs if limits.counts_inputs else 0
        self.seconds = 0.0
        self.pause = limits.pause if limits.counts_seconds else 0.0
        self.hurried = False  # an alien action was overdue, so the next has half the time

    def clone(self) -> Clock:
        twin: Clock = Clock.__new__(Clock)
        twin._variant = self._variant
        twin.inputs, twin.spare_inputs = self.inputs, self.spare_inputs
        twin.seconds, twin.pause, twin.hurried = self.seconds, self.pause, self.hurried
        return twin

    def start_action(self, is_end: bool = False) -> None:
        limits = self._variant.limits
        if limits.counts_inputs:
            self.inputs = limits.inputs
        if limits.counts_seconds:
            seconds = END_SECONDS if is_end else limits.seconds
            self.seconds = seconds / 2.0 if self.hurried else seconds
            self.hurried = False

    def end_xcom_action(self) -> None:
        self.pause += self.seconds / 2.0
        self.seconds, self.inputs = 0.0, 0

    def count_input(self) -> None:
        if self.inputs:
            self.inputs -= 1
        elif self.spare_inputs:
            self.spare_inputs -= 1

    def seconds_left(self) -> float:
        return self.seconds + self.pause

    def charge(self, seconds: float) -> None:
        if seconds >= self.seconds_left():
            self.seconds = self.pause = 0.0
        else:
            self.pause = max(0.0, self.pause - max(0.0, seconds - self.seconds))
            self.seconds = max(0.0, self.seconds - seconds)

    def has_run_out(self) -> bool:
        limits = self._variant.limits
        if limits.counts_inputs:
            return self.inputs + self.spare_inputs == 0
        return limits.counts_seconds and self.seconds_left() == 0.0
