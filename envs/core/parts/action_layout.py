"""Action ids, handed out in named runs."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr


@final
@mypyc_attr(serializable=True)
class ActionLayout:
    """Runs of action ids laid end to end, each with its meaning for the docs.

    Example:
        ACTIONS = ActionLayout()
        PASS = ACTIONS.add("End the turn.")
        STEP = ACTIONS.add("Step north, east, south or west.", 4)
        assert (STEP, ACTIONS.size) == (1, 5)
    """

    def __init__(self) -> None:
        self.size = 0
        self._runs: list[tuple[range, str]] = []

    def add(self, about: str, count: int = 1, start: int | None = None) -> int:
        """Add a run of ids.

        Args:
            about: What these actions do.
            count: How many ids the run has.
            start: Its first id, if it is not to follow the highest one so far. Two runs may
                share ids as long as no decision offers both.

        Returns:
            The run's first id.
        """
        first = self.size if start is None else start
        if count < 1 or first < 0:
            raise ValueError(f"{about!r}: a run has at least one id, and none below 0")
        self._runs.append((range(first, first + count), about))
        self.size = max(self.size, first + count)
        return first

    def copy(self) -> ActionLayout:
        """A layout to extend with the runs whose length depends on the map."""
        twin = ActionLayout()
        twin.size, twin._runs = self.size, self._runs.copy()
        return twin

    def table(self) -> list[tuple[range, str]]:
        """The runs in the order that they were added, as `Game.action_table` gives them."""
        return self._runs.copy()
