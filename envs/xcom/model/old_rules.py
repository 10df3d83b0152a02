"""Where earlier versions of the rules play differently, so that their replays hold."""

from typing import final


@final
class OldRules:
    def __init__(self, version: int) -> None:
        # A card that is not exhausted works three times a round, whatever it costs (XC-36).
        self.three_uses_whatever_the_cost = version < 2
        # No role is asked to step in with a timed card at another's action (XC-49).
        self.nobody_steps_in = version < 2
        # A mission with no open task is completed with no soldier on it (XC-33).
        self.missions_complete_unmanned = version < 2
