"""Marines in cocoons: freeing and arming them, and the eggs beside them (A89-54, A89-73)."""

from xenogym.envs.aliens1989.model.components import (
    DIE,
    NOWHERE,
    Creature,
    Health,
    Mission,
    Terrain,
)
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.aliens1989.rules import arming
from xenogym.envs.aliens1989.rules.arrivals import arrive
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle


def cocoon(battle: Battle, marine: Marine, square: int) -> None:
    marine.square, marine.health, marine.cocooned = square, Health.INCAPACITATED, True
    marine.weapon, marine.has_grenade = None, False
    battle.record(Event(Kind.COCOONED, marine.number, square, int(marine.doomed)))


def place(battle: Battle, captives: list[Marine]) -> None:
    """A89-53: on the level's cocoon square, and then on those nearest to it."""
    grid = battle.grid()
    costs = grid.costs_to(battle.site().lair.cocoons[battle.rules.level - 1])
    ranked = sorted([(int(costs[square]), square) for square in grid.squares_of(Terrain.FLOOR)])
    for index, marine in enumerate(captives):
        cocoon(battle, marine, ranked[index % len(ranked)][1])


def begin_turn(battle: Battle) -> None:
    for marine in battle.marines:
        if marine.cocooned and marine.cut_loose:
            _rise(battle, marine)
        elif marine.cocooned and battle.rules.optional.eggs and battle.mission() is Mission.ASSAULT:
            _risk_egg(battle, marine)


def _rise(battle: Battle, marine: Marine) -> None:
    square = (
        marine.square if battle.is_empty(marine.square) else battle.nearest_empty(marine.square)
    )
    if square == NOWHERE:
        return
    marine.square, marine.cocooned, marine.cut_loose = square, False, False
    marine.health = Health.HEALTHY if battle.mission() is Mission.RESCUE else Health.WOUNDED
    battle.record(Event(Kind.ROSE, marine.number))
    if marine.number not in battle.order:
        battle.order += (marine.number,)


def _risk_egg(battle: Battle, marine: Marine) -> None:
    """If the Facehugger fails to take hold, it is loose in the lair."""
    if battle.rng.roll(DIE) != 0 or battle.rng.roll(DIE) != 0:
        return
    facehugger, roll = Alien(marine.square, Creature.FACEHUGGER), battle.rng.roll(DIE)
    battle.record(Event(Kind.EGG_OPENED, marine.number))
    battle.record(Event(Kind.ATTACKED, marine.number, roll=roll).of(facehugger))
    melee = battle.rules.cards[marine.number].melee
    if look_up(battle.rules.expansion.facehugger_attack, roll + melee) == "A":
        marine.cocooned, marine.doomed = False, True
        battle.record(Event(Kind.ATTACHED, marine.number, marine.square))
        if not any(one.cocooned for one in battle.marines):  # so nobody is abandoned (A89-58)
            battle.lair.reached_captives = True
    elif not battle.has_all_aliens():
        arrive(battle, facehugger, steps=0)


def _captive_beside(battle: Battle, marine: Marine) -> Marine | None:
    for other in battle.marines:
        is_bound = other.cocooned and not other.cut_loose
        if is_bound and battle.grid().touches(marine.square, other.square):
            return other
    return None


def can_free(battle: Battle, marine: Marine) -> bool:
    if battle.mission() is not Mission.ASSAULT or not battle.has_whole_turn(marine):
        return False
    return marine.health is Health.HEALTHY and _captive_beside(battle, marine) is not None


def free(battle: Battle, marine: Marine) -> None:
    captive = _captive_beside(battle, marine)
    assert captive is not None
    battle.actions, captive.cut_loose = 0, True
    battle.record(Event(Kind.CUT_LOOSE, captive.number))


def _unarmed_beside(battle: Battle, marine: Marine) -> Marine | None:
    """One whose own turn is still to come, since it takes that too."""
    for number in battle.order[battle.next_in_order :]:
        other = battle.marines[number]
        needy = other.weapon is None and bool(arming.card_weapons(battle.rules, other))
        if needy and other.is_fit() and battle.grid().touches(marine.square, other.square):
            return other
    return None


def can_arm(battle: Battle, marine: Marine) -> bool:
    if battle.mission() is not Mission.ASSAULT or not battle.has_whole_turn(marine):
        return False
    return marine.weapon is not None and _unarmed_beside(battle, marine) is not None


def arm(battle: Battle, marine: Marine) -> None:
    freed = _unarmed_beside(battle, marine)
    assert freed is not None
    battle.actions, freed.busy_on = 0, battle.turn
    arming.offer(battle, freed, arming.card_weapons(battle.rules, freed))
