"""The resolution phase, in the order that XC-04 gives."""

from functools import partial
from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.cards import LOWEST, Effect, Verb
from xenogym.envs.xcom.model.components import (
    BASE,
    COMMANDER,
    FINAL_MISSION,
    FIRST_LAB,
    LAST_ROUND,
    LOSING_FALLS,
    LOST_TO_PANIC,
    MISSION,
    ORBIT,
    OUT_OF_TIME,
)
from xenogym.envs.xcom.rules import decks, ending, units
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.questions import Prompt, Question
from xenogym.envs.xcom.rules.resolving import base, crises, money, panic, rolls
from xenogym.envs.xcom.rules.steps import Step
from xenogym.envs.xcom.rules.timed.schedule import Phase

CALMEST_PANICS: Final = Effect(Verb.PANIC, where=LOWEST)
NEXT_CONTINENT: Final = Question(Prompt.NEXT_CONTINENT, COMMANDER)


def begin(position: Position) -> None:
    position.public.phase = Phase.RESOLUTION
    position.record(EventKind.RESOLUTION)
    position.push_in_order(ORDER)


def _roll_for(zone: i64, position: Position) -> None:
    rolls.begin(position, zone)


def _panic_from_orbit(position: Position) -> None:
    """Each UFO that is left in orbit panics the calmest continent, one at a time (XC-21)."""
    position.push_effects([CALMEST_PANICS] * position.public.ufos_at(ORBIT), COMMANDER)


def _offer_continents(position: Position) -> None:
    if position.public.contested():
        position.ask(NEXT_CONTINENT)


def defend(position: Position, continent: i64) -> None:
    """The continents roll in the order that the Commander chooses, each once (XC-20)."""
    position.public.defended |= bits.only(continent)
    position.push(_offer_continents)
    rolls.begin(position, continent)


def _sum_up(position: Position) -> None:
    """Two fallen continents lose the game (XC-38), as does the end of the last round (XC-39)."""
    if position.public.fallen_count() >= LOSING_FALLS:
        ending.end(position, LOST_TO_PANIC)
    elif position.public.round == LAST_ROUND:
        ending.end(position, OUT_OF_TIME)
    else:
        panic.leave_fallen_continents(position)


ORDER: Final[list[Step]] = [
    money.audit,
    Question(Prompt.RECRUIT, COMMANDER),
    crises.resolve_next,
    *[partial(_roll_for, lab) for lab in range(FIRST_LAB, BASE)],
    partial(_roll_for, ORBIT),
    _panic_from_orbit,
    _offer_continents,
    panic.spread_panic,
    partial(_roll_for, BASE),
    base.survivors_strike,
    partial(_roll_for, MISSION),
    partial(_roll_for, FINAL_MISSION),
    _sum_up,
    units.refresh_and_return,
    decks.take_back_discards,
]
