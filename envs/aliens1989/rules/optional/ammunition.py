"""Ammunition, shown or hidden, reloading and cocking (A89-67, A89-74, A89-80)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import RELOAD
from xenogym.envs.aliens1989.model.components import Weapon, weapon_index
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.long_tasks import finish
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position

# What a shot draws on, as the bits of `Marine.empty`
MAGAZINE: Final = 1
FUEL: Final = 2
LAUNCHER: Final = 4

RELOADING: Final = 8


def source(marine: Marine, weapon: Weapon) -> i64:
    return FUEL if marine.twin_weapon and weapon is Weapon.FLAME else MAGAZINE


def full_load(variant: Variant, weapon: Weapon | None) -> i64:
    return 0 if weapon is None else variant.expansion.loads[weapon_index(weapon)]


def load(variant: Variant, marine: Marine) -> None:
    """Fill a weapon that he has just been given."""
    marine.empty, marine.uncocked = 0, False
    if variant.optional.ammo:
        marine.ammo = full_load(variant, marine.weapon)
        marine.fuel = full_load(variant, Weapon.FLAME) if marine.twin_weapon else 0
        marine.grenades = (
            variant.expansion.launcher_grenades if marine.weapon is Weapon.RIFLE else 0
        )
        _count(marine)


def _left(marine: Marine, kind: i64) -> i64:
    return marine.ammo if kind == MAGAZINE else marine.fuel if kind == FUEL else marine.grenades


def _count(marine: Marine) -> None:
    marine.counted = True
    marine.empty = sum(kind for kind in (MAGAZINE, FUEL, LAUNCHER) if not _left(marine, kind))


def spend(position: Position, marine: Marine, kind: i64, shots: i64 = 1) -> bool:
    """Pay for a shot. Returns False if there was nothing left to fire."""
    optional = position.variant.optional
    if optional.cocking and (kind == LAUNCHER or marine.weapon is Weapon.SHOTGUN):
        marine.uncocked = True
    if not optional.ammo:
        return True
    if not _left(marine, kind):
        marine.empty |= kind
        position.record(Event(EventKind.CLICKED, marine.number))
        return False
    left = max(_left(marine, kind) - shots, 0)
    if kind == MAGAZINE:
        marine.ammo = left
    elif kind == FUEL:
        marine.fuel = left
    else:
        marine.grenades = left
    marine.counted = not optional.hidden_ammo
    if marine.counted and not left:
        marine.empty |= kind
        position.record(Event(EventKind.RAN_DRY, marine.number))
    return True


def is_short_for_double(variant: Variant, marine: Marine) -> bool:
    """A89-79: a smartgun's double takes two shots."""
    in_force = variant.optional.smartguns and not variant.old.double_fires_on_one_round
    return in_force and variant.optional.ammo and marine.ammo < 2


def can_launch(battle: Battle, marine: Marine) -> bool:
    """A89-20: a loaded rifle launches grenades, but not in the Reactor Room."""
    if marine.weapon is not Weapon.RIFLE or marine.empty & LAUNCHER or marine.uncocked:
        return False
    return battle.variant.launchers and not battle.public.map().is_reactor


def is_reloadable(weapon: Weapon | None) -> bool:
    return weapon is Weapon.RIFLE or weapon is Weapon.MACHINE_GUN or weapon is Weapon.PISTOL


def can_reload(battle: Battle, marine: Marine) -> bool:
    if not battle.variant.optional.ammo or not marine.reloads or not is_reloadable(marine.weapon):
        return False
    return not marine.counted or marine.ammo < full_load(battle.variant, marine.weapon)


def reload(position: Position, marine: Marine) -> None:
    """What was left is lost at once, even if an attack then breaks off the reload."""
    if marine.task != RELOAD and not position.variant.old.reload_can_be_dropped:
        marine.ammo, marine.empty = 0, marine.empty | MAGAZINE
        position.record(Event(EventKind.UNLOADED, marine.number))
    if finish(position, marine, RELOAD, RELOADING):
        marine.ammo = full_load(position.variant, marine.weapon)
        marine.reloads -= 1
        _count(marine)
        position.record(Event(EventKind.RELOADED, marine.number))


def can_check(battle: Battle, marine: Marine) -> bool:
    return battle.variant.optional.hidden_ammo and marine.weapon is not None and not marine.counted


def check(position: Position, marine: Marine) -> None:
    position.actions -= 1
    _count(marine)
    position.record(Event(EventKind.AMMO_CHECKED, marine.number, number=marine.ammo))


def can_cock(battle: Battle, marine: Marine) -> bool:
    kind = LAUNCHER if marine.weapon is Weapon.RIFLE else MAGAZINE
    return marine.uncocked and not marine.empty & kind


def cock(position: Position, marine: Marine) -> None:
    position.actions -= 1
    marine.uncocked = False
    position.record(Event(EventKind.COCKED, marine.number))
