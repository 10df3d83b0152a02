"""What one seat knows of the duel."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.duel.model.variant import QUEENS_SEAT, Variant
from xenogym.envs.aliens1989.duel.rules.public import Public


@final
@mypyc_attr(acyclic=True)
class Knowledge:
    """It holds good until the next action. Ripley's `tactic` is always NONE."""

    def __init__(self, variant: Variant, public: Public, seat: int, tactic: int) -> None:
        self.variant = variant
        self.public = public
        self.is_queen = seat == QUEENS_SEAT
        self.deciding = seat == public.deciding_seat()
        self.tactic = tactic
