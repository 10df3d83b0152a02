"""All that both seats know, which is everything but the hive's tactic."""

from __future__ import annotations

from enum import Enum, auto
from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.duel.model.variant import QUEENS_SEAT, SWEEP
from xenogym.envs.core.engine.sentinels import NOBODY


class Prompt(Enum):
    TACTIC = auto()  # a hive picks the Queen's, in secret
    RIPLEY = auto()
    QUEEN = auto()
    RETREAT = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Public:
    def __init__(self, ripley: int, queen: int) -> None:
        self.ripley = ripley  # her square
        self.queen = queen
        self.turn = 0
        self.prompt = Prompt.RIPLEY
        self.wounded = False
        self.airlock_open = False
        self.stunned = False
        self.off_balance = False  # Ripley retreated, so she cannot Move this turn
        self.manoeuvre: int = SWEEP
        self.strike = ""  # the letter of the one that Ripley must take or retreat from
        self.ending = ""  # the cause, once the duel is over

    def clone(self) -> Public:
        twin = Public(self.ripley, self.queen)
        twin.turn = self.turn
        twin.prompt = self.prompt
        twin.wounded = self.wounded
        twin.airlock_open = self.airlock_open
        twin.stunned = self.stunned
        twin.off_balance = self.off_balance
        twin.manoeuvre = self.manoeuvre
        twin.strike = self.strike
        twin.ending = self.ending
        return twin

    def deciding_seat(self) -> int:
        """NOBODY once the duel is over."""
        if self.ending:
            return NOBODY
        return QUEENS_SEAT if self.prompt is Prompt.TACTIC or self.prompt is Prompt.QUEEN else 0
