"""Setting the table."""

from typing import Final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.parts.deck import Deck
from xenogym.envs.xcom.model import bits, tallies
from xenogym.envs.xcom.model.components import (
    CONTINENTS,
    CRISIS_DECK,
    ENEMY_DECK,
    FIRST_ASSET,
    FIRST_TECH,
    INTERCEPTOR,
    INTERCEPTORS,
    MISSION_DECK,
    POOL,
    RESERVE,
    SATELLITE,
    SATELLITES,
    SCIENTIST,
    SCIENTISTS,
    SOLDIER_KINDS,
    SOLDIERS_PER_CLASS,
    TECH_DECK,
)
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules import sequence
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.forces import Forces
from xenogym.envs.xcom.rules.history import new_history
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.secrets import Secrets

UNBUILT_INTERCEPTORS: Final = 2


def new_position(variant: Variant, rng: Rng) -> Position:
    plan = rng.choice(variant.plans, "plan")
    hq = rng.below(CONTINENTS, "base") if variant.hq == NOWHERE else variant.hq
    public = Public(variant, plan, hq)
    panic = variant.level.panic.copy()
    rng.shuffle(panic, "panic")
    public.panic = tallies.of(panic)
    assets = [card for card in range(FIRST_ASSET, FIRST_TECH) if public.cards[card].effects]
    public.owned = bits.of(assets)
    _muster(public.forces)
    position = Position(rng, new_history(), public, Secrets(_shuffled_decks(public, rng)))
    position.record(EventKind.SET_UP, zone=public.hq)
    for continent in range(CONTINENTS):
        position.record(EventKind.PANIC, zone=continent, number=panic[continent])
    position.push(sequence.begin_round)
    return position


def _muster(forces: Forces) -> None:
    for soldier in range(0, SOLDIER_KINDS, 2):
        forces.add(soldier, RESERVE, SOLDIERS_PER_CLASS - 1)
        forces.add(soldier, POOL, 1)
    forces.add(INTERCEPTOR, RESERVE, INTERCEPTORS - UNBUILT_INTERCEPTORS)
    forces.add(INTERCEPTOR, POOL, UNBUILT_INTERCEPTORS)
    forces.add(SATELLITE, RESERVE, SATELLITES)
    forces.add(SCIENTIST, RESERVE, SCIENTISTS)


def _shuffled_decks(public: Public, rng: Rng) -> list[Deck]:
    variant, sizes = public.variant, public.deck_sizes
    sizes[TECH_DECK], sizes[CRISIS_DECK] = variant.techs, len(variant.crises)
    sizes[ENEMY_DECK], sizes[MISSION_DECK] = len(public.plan.enemies), len(variant.missions)
    shuffled = []
    for deck, size in enumerate(sizes):
        first = FIRST_TECH if deck == TECH_DECK else 0
        cards = Deck(list(range(first, first + size)))
        cards.shuffle(rng)
        shuffled.append(cards)
    return shuffled
