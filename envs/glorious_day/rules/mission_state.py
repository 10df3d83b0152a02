"""The tokens and counters that last for one mission. Everyone sees them all."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

# How a mission can end
WON: Final = "mission_won"
WIPED_OUT: Final = "wiped_out"
WORN_OUT: Final = "worn_out"
NEWT_LOST: Final = "newt_lost"
GOAL_MISSED: Final = "goal_missed"
OUT_OF_TIME: Final = "out_of_time"


@final
@mypyc_attr(serializable=True, acyclic=True)
class MissionState:
    """Its collections are tuples, so that clones can share them."""

    def __init__(self, index: i64) -> None:
        self.index = index  # in `Variant.maps`
        self.round: i64 = 0
        self.ending = ""
        self.squad: i64 = 0  # how many characters began it
        self.barricaded_doors: i64 = 0  # a bit for each
        self.barricaded_entries: tuple[int, ...] = ()
        self.entries: tuple[int, ...] = ()  # the spawn points, then the tunnels
        self.computer_used = False  # in this round
        self.crates: tuple[int, ...] = ()
        self.guns: tuple[int, ...] = ()  # the squares of the sentry guns
        self.facings: tuple[int, ...] = ()
        self.arcs = b""  # for each square, a bit for each gun that faces it
        self.ammunition: i64 = 0
        self.will: i64 = 0

        # Who lies under which blip is rolled only when somebody looks, so it is nobody's secret.
        self.mission_blips: tuple[int, ...] = ()
        self.located: tuple[int, ...] = ()  # those that have been shown to hold somebody
        self.hidden: tuple[int, ...] = ()  # the characters who are still to be found

        # In the same way, which tracker card comes next is rolled only when it is drawn.
        self.tracker_cards: tuple[int, ...] = ()  # those that may still come
        self.tracker_left: tuple[int, ...] = ()  # how many will, of each level
        self.tracker_used: tuple[int, ...] = ()
        self.tracker_shuffled = False
        self.threat: i64 = 0  # the level of the top card, or 0 if there is none

    def clone(self) -> MissionState:
        twin = MissionState(self.index)
        twin.round = self.round
        twin.ending = self.ending
        twin.squad = self.squad
        twin.barricaded_doors = self.barricaded_doors
        twin.barricaded_entries = self.barricaded_entries
        twin.entries = self.entries
        twin.computer_used = self.computer_used
        twin.crates = self.crates
        twin.guns = self.guns
        twin.facings = self.facings
        twin.arcs = self.arcs
        twin.ammunition = self.ammunition
        twin.will = self.will
        twin.mission_blips = self.mission_blips
        twin.located = self.located
        twin.hidden = self.hidden
        twin.tracker_cards = self.tracker_cards
        twin.tracker_left = self.tracker_left
        twin.tracker_used = self.tracker_used
        twin.tracker_shuffled = self.tracker_shuffled
        twin.threat = self.threat
        return twin


def without(items: tuple[int, ...], unwanted: i64) -> tuple[int, ...]:
    return tuple([item for item in items if item != unwanted])
