"""A patient hive: gathers out of sight, strikes where the fire is thinnest, and comes in close."""

from typing import Final

from xenogym.envs.glorious_day.analysis.alien_analysis import Raid
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import MOST_WILL, Prompt
from xenogym.envs.glorious_day.rules.queries.hive import drawn_card, entry_of

# Values are in characters who fall.
WILL_COST: Final = 0.05
SPARE_WILL_COST: Final = 0.005  # for will that would be lost at the cap
EXPOSED_COST: Final = 0.03
FIRE_VALUE: Final = 0.01  # Every shot wears the squad down.
GAP_COST: Final = 0.006
WIDEST_GAP: Final = 30  # steps
SENTRY_COST: Final = 0.1
ENTRY_STEP_COST: Final = 0.008
BARRICADE_COST: Final = 0.15


def choose(analysis: Analysis, legal: list[int]) -> int:
    values = [_value(analysis, action) for action in legal]
    return legal[values.index(max(values))]


def _value(analysis: Analysis, action: int) -> float:
    known = analysis.known
    if known.prompt is Prompt.HIVE_ENTRY:
        value = _entry_value(analysis, entry_of(known.public, action))
    else:
        value = _raid_value(analysis.aliens().raid(action))
    if action == actions.PASS:
        return value
    return value - (SPARE_WILL_COST if known.public.mission.will >= MOST_WILL - 1 else WILL_COST)


def _raid_value(raid: Raid) -> float:
    value = raid.harm + FIRE_VALUE * raid.fire - GAP_COST * float(min(raid.gap, WIDEST_GAP))
    return value - EXPOSED_COST * float(raid.exposed) - SENTRY_COST * float(raid.sentries)


def _entry_value(analysis: Analysis, entry: int) -> float:
    public = analysis.known.public
    value = -ENTRY_STEP_COST * float(
        public.steps_to_anyone(entry) + analysis.aliens().detour(entry)
    )
    value -= BARRICADE_COST * float(entry in public.mission.barricaded_entries)
    value -= SENTRY_COST * float(public.is_covered(entry))
    return value * float(drawn_card(public).blips)
