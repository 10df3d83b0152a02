"""The sequence of play: everything that happens between two decisions."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.glorious_day.model.components import Prompt, Status
from xenogym.envs.glorious_day.model.kits import NO_CHANGES
from xenogym.envs.glorious_day.rules import campaign, ending, losses
from xenogym.envs.glorious_day.rules.aliens import alien_phase
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines import marine_phase
from xenogym.envs.glorious_day.rules.marines.gear import reset_dial
from xenogym.envs.glorious_day.rules.position import Position, step
from xenogym.envs.glorious_day.rules.queries.progress import is_abandoned

PHASES: Final = [step(marine_phase.begin), step(alien_phase.begin), step(ending.judge)]


def run(position: Position) -> i64:
    """Play on until somebody must decide. Returns that seat, or NOBODY if the game is over."""
    public = position.public
    while public.turn.prompt is Prompt.NONE and not public.over:
        if public.mission.ending:
            campaign.after_mission(position)
        elif is_abandoned(public) and not _promotion_is_next(position):
            ending.judge(position)
        elif position.agenda.is_empty():
            _begin_round(position)
        else:
            position.agenda.pop().perform(position)
    return i64(NOBODY) if public.over else public.turn.seat


def _promotion_is_next(position: Position) -> bool:
    return not position.agenda.is_empty() and position.agenda.peek().rule is losses.offer_promotion


def _begin_round(position: Position) -> None:
    """GD-17: a round is the Marine phase, the Alien phase and the End phase."""
    mission = position.public.mission
    mission.round += 1
    mission.computer_used = False
    position.record(Event(EventKind.ROUND, number=mission.round))
    for character in position.public.characters:
        character.activated, character.rerolled, character.changes = False, 0, NO_CHANGES
        if character.status is Status.DOWN:
            reset_dial(position.variant, character)  # GD-37: it has no activation to do this in.
    position.agenda.push_in_order(PHASES)
