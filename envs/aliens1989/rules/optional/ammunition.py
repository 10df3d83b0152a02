"""Ammunition, shown or hidden, reloading and cocking (A89-67, A89-74, A89-80)."""

from typing import Final

from xenogym.envs.aliens1989.model.actions import RELOAD
from xenogym.envs.aliens1989.model.components import WEAPONS, Weapon
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.long_tasks import finish
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle
from xenogym.envs.core.engine.writer import index_of

# What a shot draws on, as the bits of `Marine.empty`
MAGAZINE: Final = 1
FUEL: Final = 2
LAUNCHER: Final = 4

RELOADING: Final = 8


def source(marine: Marine, weapon: Weapon) -> int:
    return FUEL if marine.twin_weapon and weapon is Weapon.FLAME else MAGAZINE


def full_load(rules: Rules, weapon: Weapon | None) -> int:
    return 0 if weapon is None else rules.expansion.loads[index_of(weapon, WEAPONS)]


def load(rules: Rules, marine: Marine) -> None:
    """Fill a weapon that he has just been given."""
    marine.empty, marine.uncocked = 0, False
    if rules.optional.ammo:
        marine.ammo = full_load(rules, marine.weapon)
        marine.fuel = full_load(rules, Weapon.FLAME) if marine.twin_weapon else 0
        marine.grenades = rules.expansion.launcher_grenades if marine.weapon is Weapon.RIFLE else 0
        _count(marine)


def _left(marine: Marine, kind: int) -> int:
    return marine.ammo if kind == MAGAZINE else marine.fuel if kind == FUEL else marine.grenades


def _count(marine: Marine) -> None:
    marine.counted = True
    marine.empty = sum(kind for kind in (MAGAZINE, FUEL, LAUNCHER) if not _left(marine, kind))


def spend(battle: Battle, marine: Marine, kind: int, shots: int = 1) -> bool:
    """Pay for a shot. Returns False if there was nothing left to fire."""
    optional = battle.rules.optional
    if optional.cocking and (kind == LAUNCHER or marine.weapon is Weapon.SHOTGUN):
        marine.uncocked = True
    if not optional.ammo:
        return True
    if not _left(marine, kind):
        marine.empty |= kind
        battle.record(Event(Kind.CLICKED, marine.number))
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
        battle.record(Event(Kind.RAN_DRY, marine.number))
    return True


def can_launch(battle: Battle, marine: Marine) -> bool:
    """A89-20."""
    allowed = battle.rules.launchers and not battle.site().is_reactor
    loaded = not marine.empty & LAUNCHER and not marine.uncocked
    return allowed and loaded and marine.weapon is Weapon.RIFLE


def is_reloadable(weapon: Weapon | None) -> bool:
    return weapon is Weapon.RIFLE or weapon is Weapon.MACHINE_GUN or weapon is Weapon.PISTOL


def can_reload(battle: Battle, marine: Marine) -> bool:
    if not battle.rules.optional.ammo or not marine.reloads or not is_reloadable(marine.weapon):
        return False
    return not marine.counted or marine.ammo < full_load(battle.rules, marine.weapon)


def reload(battle: Battle, marine: Marine) -> None:
    if finish(battle, marine, RELOAD, RELOADING):
        marine.ammo = full_load(battle.rules, marine.weapon)
        marine.reloads -= 1
        _count(marine)
        battle.record(Event(Kind.RELOADED, marine.number))


def can_check(battle: Battle, marine: Marine) -> bool:
    return battle.rules.optional.hidden_ammo and marine.weapon is not None and not marine.counted


def check(battle: Battle, marine: Marine) -> None:
    battle.actions -= 1
    _count(marine)
    battle.record(Event(Kind.AMMO_CHECKED, marine.number, number=marine.ammo))


def can_cock(battle: Battle, marine: Marine) -> bool:
    kind = LAUNCHER if marine.weapon is Weapon.RIFLE else MAGAZINE
    return marine.uncocked and not marine.empty & kind


def cock(battle: Battle, marine: Marine) -> None:
    battle.actions -= 1
    marine.uncocked = False
    battle.record(Event(Kind.COCKED, marine.number))
