"""What is still to happen in a game, as a stack of steps."""

from __future__ import annotations

from typing import Generic, TypeVar, final

from mypy_extensions import mypyc_attr

Step = TypeVar("Step")


@final
@mypyc_attr(serializable=True)
class Agenda(Generic[Step]):
    """The steps to come. Whatever is pushed happens before all that was pushed earlier.

    A game's step either holds the function that performs it or is a question for a seat, so a
    rule that needs a decision half-way pushes the question and then the rest of itself. A step
    never changes once it is made, because clones share it.

    Example:
        agenda.push_in_order([question(Prompt.TARGET, seat), job(roll_to_hit)])
    """

    def __init__(self) -> None:
        self._steps: list[Step] = []  # The next step is the last.

    def clone(self) -> Agenda[Step]:
        twin: Agenda[Step] = Agenda.__new__(Agenda)
        twin._steps = self._steps.copy()
        return twin

    def is_empty(self) -> bool:
        """Whether nothing is left to happen."""
        return not self._steps

    def push(self, step: Step) -> None:
        """Make a step the next to happen."""
        self._steps.append(step)

    def push_in_order(self, steps: list[Step]) -> None:
        """Push several steps, so that the first of them comes next."""
        for index in range(len(steps) - 1, -1, -1):
            self._steps.append(steps[index])

    def peek(self) -> Step:
        """The next step, which stays on the agenda."""
        return self._steps[-1]

    def pop(self) -> Step:
        """Take the next step off."""
        return self._steps.pop()

    def clear(self) -> None:
        """Drop every step, as when the game ends early."""
        self._steps = []

    def steps(self) -> list[Step]:
        """A copy of all the steps, the next one first."""
        return self._steps[::-1]
