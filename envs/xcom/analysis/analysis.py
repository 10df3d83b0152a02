"""What is worked out for one decision, and kept so that nothing is worked out twice."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.action_values import ActionValue, appraise
from xenogym.envs.xcom.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True)
class Analysis:
    """Callers share what it returns, so they must not change it."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self._by_heat: list[int] | None = None
        self._values: dict[int, ActionValue] = {}

    def by_heat(self) -> list[int]:
        """The continents, the hottest first and the fallen last."""
        if self._by_heat is None:
            self._by_heat = position_values.by_heat(self.known)
        return self._by_heat

    def value(self, action: int) -> ActionValue:
        """What a legal action is about, and what it is worth."""
        value = self._values.get(action)
        if value is None:
            value = self._values[action] = appraise(self.known, action)
        return value
