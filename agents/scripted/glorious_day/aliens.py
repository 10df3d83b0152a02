"""A patient hive: gathers out of sight, strikes where the fire is thinnest, and comes in close."""

from typing import Final

from xenogym.envs.glorious_day.analysis import alien_analysis
from xenogym.envs.glorious_day.analysis.alien_analysis import Raid
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import MOST_WILL, Prompt
from xenogym.envs.glorious_day.rules import alien_phase, motion_tracker
from xenogym.envs.glorious_day.rules.knowledge import Knowledge

# Values are in characters who fall.
WILL_COST: Final = 0.05
SPARE_WILL_COST: Final = 0.005  # for will that would be lost at the cap
EXPOSED_COST: Final = 0.03
FIRE_VALUE: Final = 0.01  # every shot wears the squad down
GAP_COST: Final = 0.006
SENTRY_COST: Final = 0.1
ENTRY_STEP_COST: Final = 0.008
BARRICADE_COST: Final = 0.15


def choose(known: Knowledge, legal: list[int]) -> int:
    cost = SPARE_WILL_COST if known.play.board.will >= MOST_WILL - 1 else WILL_COST
    values = [
        (
            _entry_value(known, one)
            if known.prompt is Prompt.HIVE_ENTRY
            else _order_value(known, one)
        )
        - (0.0 if one == actions.PASS else cost)
        for one in legal
    ]
    return legal[values.index(max(values))]


def _order_value(known: Knowledge, action: int) -> float:
    raid = Raid(known, alien_phase.quarry_of(action))
    value = raid.harm + FIRE_VALUE * raid.fire - GAP_COST * float(min(raid.gap, 30))
    return value - EXPOSED_COST * float(raid.exposed) - SENTRY_COST * float(raid.sentries)


def _entry_value(known: Knowledge, action: int) -> float:
    play, board = known.play, known.play.board
    entry = (
        motion_tracker.printed_entry(play)
        if action == actions.PASS
        else board.entries[action - actions.ENTRY]
    )
    away = play.steps_to_anyone(entry) + alien_analysis.detour(play, entry)
    value = -ENTRY_STEP_COST * float(away) - BARRICADE_COST * float(
        entry in board.barricaded_entries
    )
    value -= SENTRY_COST * float(board.ammunition > 0 and known.site.arcs[entry] != 0)
    return value * float(known.rules.tracker[play.turn.card].blips)
