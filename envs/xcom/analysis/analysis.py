"""What is worked out from a seat's knowledge for one decision, for the encoders and the bots."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.action_values import ActionValue, appraise
from xenogym.envs.xcom.rules.knowledge import Knowledge


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Analysis:
    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self._by_heat: list[int] | None = None

    def by_heat(self) -> list[int]:
        """The continents, the hottest first and the fallen last. Callers share the list."""
        if self._by_heat is None:
            self._by_heat = position_values.by_heat(self.known)
        return self._by_heat

    def value(self, action: i64) -> ActionValue:
        """What a legal action is about, and what it is worth.

        It is not kept, because a caller asks once for each action, and keeping the values of a
        whole batch of games costs the garbage collector more than it saves.
        """
        return appraise(self.known, action)
