"""What becomes of the ammo pouch or bag when its bearer dies (A89-86, A89-87)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE
from xenogym.envs.aliens1989.rules.damage import (
    FALLS_FROM,
    explode,
    harm,
    kill_aliens,
    roll_for_acid,
)
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.optional import ammo_bag, ammo_pouch
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

BAG_LOST_UP_TO: Final = 6
FUSE_BY_ROLL: Final = [0, 1, 1, 1, 2, 2, 2, 3, 3, 3]
SHAFT_HARM: Final = "DIW"  # by range


def settle(position: Position) -> None:
    """Deal with the earliest death that is waiting."""
    public = position.public
    death, public.extras.deaths = public.extras.deaths[0], public.extras.deaths[1:]
    if not ammo_pouch.holds_it(position, death.marine):
        return
    if position.variant.optional.ammo_bag:
        _settle_bag(position, death)
    elif death.kind is EventKind.BURNT:
        _light_pouch(position, death.square)
    elif death.kind is EventKind.DIED:
        ammo_bag.drop(position, death.square)
    else:
        ammo_bag.lose(position)


def _settle_bag(position: Position, death: Event) -> None:
    if death.kind is EventKind.BURNT:
        position.public.extras.bearer = NOBODY
        _explode_bag(position, death.square)
    elif (
        death.kind is EventKind.CARRIED_OFF
        and position.rng.roll(DIE, "bag carried off") <= BAG_LOST_UP_TO
    ):
        ammo_bag.lose(position)
    else:
        ammo_bag.drop(position, death.square)


def _explode_bag(position: Position, square: i64) -> None:
    grid = position.public.grid()
    position.record(Event(EventKind.AMMO_EXPLODED, square=square))
    for marine in position.marines_touching(square):
        harm(position, marine, "D")
    kill_aliens(
        position, [alien for alien in position.aliens if grid.touches(square, alien.square)], False
    )
    for marine in position.marines:
        exposed = position.is_in_play(marine) and position.is_exposed(grid, square, marine.square)
        if exposed and grid.range(square, marine.square) == 2:
            roll_for_acid(position, marine, 0)


def _light_pouch(position: Position, square: i64) -> None:
    """Under the Frost Rule, a burning Marine may fall down the Stairwell with it."""
    public = position.public
    extras = public.extras
    may_fall = position.variant.frost_rule and bool(public.map().beside_stairwell[square])
    extras.ammo_in_shaft = may_fall and position.rng.roll(DIE, "ammunition falls") >= FALLS_FROM
    extras.bearer, extras.burning_ammo = NOBODY, square
    extras.ammo_explodes_on = public.turn + FUSE_BY_ROLL[position.rng.roll(DIE, "fuse")]
    position.record(Event(EventKind.AMMO_BURNING, square=square, number=extras.ammo_explodes_on))
    burn_down(position)


def burn_down(position: Position) -> None:
    """Like a hand grenade, it goes off as the Marines' phase begins."""
    public = position.public
    square = public.extras.burning_ammo
    if square == NOWHERE or public.turn < public.extras.ammo_explodes_on:
        return
    public.extras.burning_ammo = NOWHERE
    if public.extras.ammo_in_shaft:
        _explode_in_shaft(position, square)
    else:
        explode(position, square)


def _explode_in_shaft(position: Position, square: i64) -> None:
    grid = position.public.grid()
    position.record(Event(EventKind.AMMO_EXPLODED, square=square))
    for marine in position.marines:
        if position.is_in_play(marine) and grid.range(square, marine.square) < len(SHAFT_HARM):
            harm(position, marine, SHAFT_HARM[grid.range(square, marine.square)])
    kill_aliens(
        position,
        [creature for creature in position.aliens if creature.square == square],
        acid=False,
    )
    for alien in position.aliens:
        if grid.range(square, alien.square) == 1 and alien.victim == NOBODY:
            alien.stunned = True
