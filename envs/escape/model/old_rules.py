"""Where earlier versions of the rules play differently, so that their replays hold."""

from typing import final


@final
class OldRules:
    def __init__(self, version: int) -> None:
        # With a Teleport, before or after the move, a turn may end where it began (ESC-05).
        self.teleport_may_undo_a_turn = version < 2
        # The Engineer draws a second pod card only after a red, and nobody sees it (ESC-41).
        self.engineer_draws_unseen = version < 2
