"""What becomes of the ammo pouch or bag when its bearer dies (A89-86, A89-87)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NO_ONE, NOWHERE
from xenogym.envs.aliens1989.rules.damage import (
    FALLS_FROM,
    explode,
    harm,
    kill_aliens,
    roll_for_acid,
)
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.optional import ammo_bag, ammo_pouch
from xenogym.envs.aliens1989.rules.position import Battle

BAG_LOST_UP_TO: Final = 6
FUSE_BY_ROLL: Final = [0, 1, 1, 1, 2, 2, 2, 3, 3, 3]
SHAFT_HARM: Final = "DIW"  # by range


def settle(battle: Battle) -> None:
    """Deal with the earliest death that is waiting."""
    death, battle.extras.deaths = battle.extras.deaths[0], battle.extras.deaths[1:]
    if not ammo_pouch.holds_it(battle, death.marine):
        return
    if battle.rules.optional.ammo_bag:
        _settle_bag(battle, death)
    elif death.kind is Kind.BURNT:
        _light_pouch(battle, death.square)
    elif death.kind is Kind.DIED:
        ammo_bag.drop(battle, death.square)
    else:
        ammo_bag.lose(battle)


def _settle_bag(battle: Battle, death: Event) -> None:
    if death.kind is Kind.BURNT:
        battle.extras.bearer = NO_ONE
        _explode_bag(battle, death.square)
    elif death.kind is Kind.CARRIED_OFF and battle.rng.roll(DIE) <= BAG_LOST_UP_TO:
        ammo_bag.lose(battle)
    else:
        ammo_bag.drop(battle, death.square)


def _explode_bag(battle: Battle, square: int) -> None:
    grid = battle.grid()
    battle.record(Event(Kind.AMMO_EXPLODED, square=square))
    for marine in battle.marines_touching(square):
        harm(battle, marine, "D")
    kill_aliens(battle, [one for one in battle.aliens if grid.touches(square, one.square)], False)
    for marine in battle.marines:
        in_sight = battle.is_in_play(marine) and grid.sees(square, marine.square)
        if in_sight and grid.range(square, marine.square) == 2:
            roll_for_acid(battle, marine, 0)


def _light_pouch(battle: Battle, square: int) -> None:
    """Under the Frost Rule, a burning Marine may fall down the Stairwell with it."""
    extras = battle.extras
    may_fall = battle.rules.frost_rule and bool(battle.site().beside_stairwell[square])
    extras.ammo_in_shaft = may_fall and battle.rng.roll(DIE) >= FALLS_FROM
    extras.bearer, extras.burning_ammo = NO_ONE, square
    extras.ammo_explodes_on = battle.turn + FUSE_BY_ROLL[battle.rng.roll(DIE)]
    battle.record(Event(Kind.AMMO_BURNING, square=square, number=extras.ammo_explodes_on))
    burn_down(battle)


def burn_down(battle: Battle) -> None:
    """Like a hand grenade, it goes off as the Marines' phase begins."""
    square = battle.extras.burning_ammo
    if square == NOWHERE or battle.turn < battle.extras.ammo_explodes_on:
        return
    battle.extras.burning_ammo = NOWHERE
    if battle.extras.ammo_in_shaft:
        _explode_in_shaft(battle, square)
    else:
        explode(battle, square)


def _explode_in_shaft(battle: Battle, square: int) -> None:
    grid = battle.grid()
    battle.record(Event(Kind.AMMO_EXPLODED, square=square))
    for marine in battle.marines:
        if battle.is_in_play(marine) and grid.range(square, marine.square) < len(SHAFT_HARM):
            harm(battle, marine, SHAFT_HARM[grid.range(square, marine.square)])
    kill_aliens(battle, [one for one in battle.aliens if one.square == square], acid=False)
    for alien in battle.aliens:
        if grid.range(square, alien.square) == 1 and alien.victim == NO_ONE:
            alien.stunned = True
