"""Where earlier versions of the rules play differently, so that their replays hold."""

from typing import final


@final
class OldRules:
    def __init__(self, version: int) -> None:
        # The Engineer's spare charge goes on the item that he has just improved (AL-19).
        self.spare_charge_follows_upgrade = version < 2
        # A Fight is always against the nearest of a kind, the most wounded first (AL-20).
        self.aims_at_the_nearest = version < 2
        # A target that leaves its sector is missed, even if it stays in reach (AL-20).
        self.moved_target_is_missed = version < 2
        # A card goes face down only as a turn ends, and never in answer to an action (AL-22).
        self.face_down_only_at_turn_end = version < 2
        # The Hero's hits pull the nearest creatures, and Evil is not asked (AL-36).
        self.hits_pull_the_nearest = version < 2
        # A spawn that follows a removal happens even with nothing to remove (AL-37).
        self.spawns_without_removal = version < 2
        # A green mission pays its reward before the final mission starts (AL-33).
        self.reward_before_final_mission = version < 2
