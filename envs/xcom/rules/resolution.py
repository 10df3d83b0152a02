"""The resolution phase."""

from typing import Final

from xenogym.envs.xcom.model.cards import LOWEST, Effect, Verb
from xenogym.envs.xcom.model.components import (
    BASE,
    COMMANDER,
    CONTINENTS,
    FINAL_MISSION,
    FIRST_LAB,
    LAST_ROUND,
    MISSION,
    ORBIT,
)
from xenogym.envs.xcom.rules import ending, panic, units
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Do, Phase, Prompt, Step, effect_steps, question

ORDER: Final = [  # XC-04
    Step(Do.AUDIT),
    question(Prompt.RECRUIT, COMMANDER),
    Step(Do.CRISES),
    *[Step(Do.TASKS, lab) for lab in range(FIRST_LAB, BASE)],
    Step(Do.TASKS, ORBIT),
    Step(Do.ORBIT_PANIC),
    Step(Do.GLOBAL_DEFENCE),
    Step(Do.CONTINENT_PANIC),
    Step(Do.TASKS, BASE),
    Step(Do.BASE_DAMAGE),
    Step(Do.TASKS, MISSION),
    Step(Do.TASKS, FINAL_MISSION),
    Step(Do.SUMMARY),
    Step(Do.REFRESH),
    Step(Do.ROUND),
]


def begin(play: Play) -> None:
    play.phase = Phase.RESOLUTION
    play.tell(Kind.RESOLUTION)
    play.next_in_order(ORDER)


def panic_from_orbit(play: Play) -> None:
    """XC-21"""
    play.next_in_order(effect_steps([Effect(Verb.PANIC, LOWEST)] * play.ufos[ORBIT], COMMANDER))


def contested(play: Play, resolved: int) -> list[int]:
    """The continents that have yet to roll. `resolved` has a bit for each that has."""
    return [
        zone
        for zone in range(CONTINENTS)
        if play.ufos[zone] and play.forces.at(zone) and not resolved >> zone & 1
    ]


def offer_continents(play: Play, resolved: int) -> None:
    if contested(play, resolved):
        play.next(question(Prompt.NEXT_CONTINENT, COMMANDER, number=resolved))


def defend(play: Play, continent: int, resolved: int) -> None:
    rest = Step(Do.GLOBAL_DEFENCE, number=resolved | 1 << continent)
    play.next_in_order([Step(Do.TASKS, continent), rest])


def sum_up(play: Play) -> None:
    """XC-38"""
    if play.fallen_count() >= 2:
        ending.end(play, ending.PANIC)
    elif play.round == LAST_ROUND:
        ending.end(play, ending.OUT_OF_TIME)
    else:
        panic.leave_fallen_continents(play)


def refresh(play: Play) -> None:
    units.refresh_and_return(play)
    for deck in (play.techs, play.crises, play.enemies, play.missions):
        deck.take_back_discards()
