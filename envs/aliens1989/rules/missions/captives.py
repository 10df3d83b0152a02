"""Marines in cocoons: freeing and arming them, and the eggs beside them (A89-54, A89-73)."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE, Creature, Health, Mission, Terrain
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.aliens1989.rules import arming
from xenogym.envs.aliens1989.rules.arrivals import arrive
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOWHERE


def cocoon(position: Position, marine: Marine, square: i64) -> None:
    marine.square, marine.health, marine.cocooned = square, Health.INCAPACITATED, True
    marine.weapon, marine.has_grenade = None, False
    position.public.lair.cocoons += ((marine.number, square),)
    kind = EventKind.COCOONED_TOO_LATE if marine.doomed else EventKind.COCOONED
    position.record(Event(kind, marine.number, square))


def place(position: Position, captives: list[Marine]) -> None:
    """A89-53: on the level's cocoon square, and then on those nearest to it."""
    grid = position.public.grid()
    costs = grid.costs_to(position.public.map().lair.cocoons[position.variant.level - 1])
    ranked = sorted([(int(costs[square]), square) for square in grid.squares_of(Terrain.FLOOR)])
    for index, marine in enumerate(captives):
        cocoon(position, marine, ranked[index % len(ranked)][1])


def begin_turn(position: Position) -> None:
    for marine in position.marines:
        if marine.cocooned and marine.cut_loose:
            _rise(position, marine)
        elif (
            marine.cocooned
            and position.variant.optional.eggs
            and position.public.mission() is Mission.ASSAULT
        ):
            _risk_egg(position, marine)


def _rise(position: Position, marine: Marine) -> None:
    public = position.public
    square = (
        marine.square if position.is_empty(marine.square) else position.nearest_empty(marine.square)
    )
    if square == NOWHERE:
        return
    marine.square, marine.cocooned, marine.cut_loose = square, False, False
    marine.health = Health.HEALTHY if public.mission() is Mission.RESCUE else Health.WOUNDED
    position.record(Event(EventKind.ROSE, marine.number))
    if marine.number not in public.order:
        public.order += (marine.number,)


def _risk_egg(position: Position, marine: Marine) -> None:
    """If the Facehugger fails to take hold, it is loose in the lair."""
    rng = position.rng
    if rng.roll(DIE, "egg", marine) != 0 or rng.roll(DIE, "egg again", marine) != 0:
        return
    facehugger, roll = (
        Alien(marine.square, Creature.FACEHUGGER),
        rng.roll(DIE, "egg attack", marine),
    )
    position.record(Event(EventKind.EGG_OPENED, marine.number))
    position.record(Event(EventKind.ATTACKED, marine.number, roll=roll).of(facehugger))
    melee = position.variant.cards[marine.number].melee
    if look_up(position.variant.expansion.facehugger_attack, roll + melee) == "A":
        marine.cocooned, marine.doomed = False, True
        position.record(Event(EventKind.ATTACHED, marine.number, marine.square))
        if not any(
            comrade.cocooned for comrade in position.marines
        ):  # so nobody is abandoned (A89-58)
            position.public.lair.reached_captives = True
    elif position.has_counter_for(Creature.FACEHUGGER):
        arrive(position, facehugger, steps=0)


def bound_beside(battle: Battle, marine: Marine) -> list[Marine]:
    grid = battle.public.grid()
    return [
        captive
        for captive in battle.marines
        if captive.cocooned
        and not captive.cut_loose
        and grid.touches(marine.square, captive.square)
    ]


def can_free(battle: Battle, marine: Marine) -> bool:
    if battle.public.mission() is not Mission.ASSAULT or not battle.has_whole_turn(marine):
        return False
    return marine.health is Health.HEALTHY and bool(bound_beside(battle, marine))


def free(position: Position, captive: Marine) -> None:
    position.actions, captive.cut_loose = 0, True
    position.record(Event(EventKind.CUT_LOOSE, captive.number))


def unarmed_beside(battle: Battle, marine: Marine) -> list[Marine]:
    """Those whose own turn is still to come, since it takes that too."""
    found: list[Marine] = []
    for number in battle.public.order[battle.next_in_order :]:
        freed = battle.marines[number]
        needy = freed.weapon is None and bool(arming.card_weapons(battle.variant, freed))
        if needy and freed.is_fit() and battle.public.grid().touches(marine.square, freed.square):
            found.append(freed)
    return found


def can_arm(battle: Battle, marine: Marine) -> bool:
    if battle.public.mission() is not Mission.ASSAULT or not battle.has_whole_turn(marine):
        return False
    return marine.weapon is not None and bool(unarmed_beside(battle, marine))


def arm(position: Position, freed: Marine) -> None:
    position.actions, freed.busy_on = 0, position.public.turn
    arming.offer(position, freed, arming.card_weapons(position.variant, freed))
