"""Setting the table."""

from typing import Final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.xcom.model.components import (
    CONTINENTS,
    FIRST_ASSET,
    FIRST_TECH,
    INTERCEPTOR,
    INTERCEPTORS,
    NONE,
    POOL,
    RESERVE,
    SATELLITE,
    SATELLITES,
    SCIENTIST,
    SCIENTISTS,
    SOLDIER_KINDS,
    SOLDIERS_PER_CLASS,
)
from xenogym.envs.xcom.model.variant import Rules
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.pieces import Deck, Forces
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Do, Step

UNBUILT_INTERCEPTORS: Final = 2


def new_play(rules: Rules, rng: Rng) -> Play:
    plan = rng.choice(rules.plans)
    play = Play(rules, rng, plan, rng.below(CONTINENTS) if rules.hq == NONE else rules.hq)
    play.tell(Kind.SET_UP, plan.name, play.hq)
    play.panic = rules.panic.copy()
    rng.shuffle(play.panic)
    for continent in range(CONTINENTS):
        play.tell(Kind.PANIC, zone=continent, number=play.panic[continent])
    _muster(play.forces)
    play.owned = [card for card in range(FIRST_ASSET, FIRST_TECH) if play.cards[card].effects]
    play.techs = _shuffled(rules.techs, rng, FIRST_TECH)
    play.crises = _shuffled(len(rules.crises), rng)
    play.enemies = _shuffled(len(plan.enemies), rng)
    play.missions = _shuffled(len(rules.missions), rng)
    play.next(Step(Do.ROUND))
    return play


def _muster(forces: Forces) -> None:
    for soldier in range(0, SOLDIER_KINDS, 2):
        forces.add(soldier, RESERVE, SOLDIERS_PER_CLASS - 1)
        forces.add(soldier, POOL, 1)
    forces.add(INTERCEPTOR, RESERVE, INTERCEPTORS - UNBUILT_INTERCEPTORS)
    forces.add(INTERCEPTOR, POOL, UNBUILT_INTERCEPTORS)
    forces.add(SATELLITE, RESERVE, SATELLITES)
    forces.add(SCIENTIST, RESERVE, SCIENTISTS)


def _shuffled(size: int, rng: Rng, first: int = 0) -> Deck:
    cards = list(range(first, first + size))
    rng.shuffle(cards)
    return Deck(cards)
