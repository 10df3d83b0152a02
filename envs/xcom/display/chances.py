"""The exact chances of a roll and of a run of rolls, before any card is played on them."""

from dataclasses import dataclass, replace
from functools import cache

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.xcom.analysis import odds
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.resolving import attempts

NEVER = box.TOP_THREAT + 1  # a threat that is never reached


@dataclass(frozen=True)
class Roll:
    dice: int
    later_dice: int
    """Without the cards and the choice of team that hold for this roll alone."""
    need: int
    threat: int
    """The highest alien die that is a loss."""
    is_burst: bool

    def finishes(self) -> float:
        return odds.at_least(self.dice, self.need)

    def loses(self) -> float:
        return odds.loss_chance(self.threat)


def next_roll(public: Public) -> Roll:
    later = about_to_roll(public, public.attempt.zone, public.attempt.slot)
    later.attempt.bonus = 0
    dice, later_dice = (
        attempts.dice_for(one, attempts.team_to_roll(one)) for one in (public, later)
    )
    need, threat = attempts.missing(public), attempts.loss_limit(public)
    return Roll(dice, later_dice, need, threat, attempts.is_burst(public))


def about_to_roll(public: Public, zone: int, slot: int = NONE) -> Public:
    """A copy in which this task has been taken on, with no team chosen."""
    twin = public.clone()
    if twin.attempt.zone != zone:
        twin.attempt.begin(zone)
    twin.attempt.slot = slot
    twin.attempt.team = twin.forces.group(zone) if zone < box.BASE else 0
    return twin


@cache
def rolling_on(roll: Roll, stop_at: int = NEVER) -> tuple[float, float]:
    """The chances to finish and of a loss, rolling until either or until the threat is `stop_at`.

    The two can come on the same roll.
    """
    if roll.threat >= stop_at:
        return 0.0, 0.0
    finishes, loses, repeats = roll.finishes(), roll.loses(), 0.0
    threat = min(roll.threat + 1, box.TOP_THREAT)
    for scored in range(min(roll.need, roll.dice + 1)):
        chance = odds.at_least(roll.dice, scored) - odds.at_least(roll.dice, scored + 1)
        chance *= 1 - roll.loses()
        need = roll.need if roll.is_burst else roll.need - scored
        later = replace(roll, dice=roll.later_dice, need=need, threat=threat)
        if later == roll:
            repeats += chance
        else:
            finishes_later, loses_later = rolling_on(later, stop_at)
            finishes += chance * finishes_later
            loses += chance * loses_later
    return min(1.0, finishes / (1 - repeats)), min(1.0, loses / (1 - repeats))
