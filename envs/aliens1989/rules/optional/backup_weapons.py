"""Backup weapons (A89-68), and Apone's borrowed flame unit (A89-89)."""

from typing import Final

from xenogym.envs.aliens1989.model.actions import BACKUP
from xenogym.envs.aliens1989.model.components import Weapon
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import arming
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.long_tasks import finish
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position

SWITCHING: Final = 4


def backups(variant: Variant, marine: Marine) -> list[Weapon]:
    civilian = marine.number in (variant.ripley, variant.burke, variant.bishop, variant.newt)
    if civilian or marine.on_backup or marine.weapon is None:
        return []
    special = {variant.hicks: [Weapon.SHOTGUN], variant.drake: [Weapon.FLAME]}.get(
        marine.number, []
    )
    return [weapon for weapon in [*special, Weapon.PISTOL] if weapon is not marine.weapon]


def can_switch(battle: Battle, marine: Marine) -> bool:
    return battle.variant.optional.backup_weapons and bool(backups(battle.variant, marine))


def switch(position: Position, marine: Marine) -> None:
    if finish(position, marine, BACKUP, SWITCHING):
        arming.offer(position, marine, backups(position.variant, marine))
        marine.on_backup = True


def hand_flame_to_apone(position: Position) -> None:
    """In the Reactor Room, the flame unit on his card is the one that he takes."""
    public, variant = position.public, position.variant
    if variant.apone not in public.order:
        return
    apone = position.marines[variant.apone]
    if apone.weapon is Weapon.FLAME and not public.map().is_reactor:
        return
    for number in [variant.dietrich, *public.order]:
        giver = position.marines[number]
        if number in public.order and giver is not apone and giver.weapon is Weapon.FLAME:
            has_gun = variant.cards[number].top is Weapon.MACHINE_GUN
            arming.take(position, apone, Weapon.FLAME)
            arming.take(position, giver, Weapon.MACHINE_GUN if has_gun else Weapon.PISTOL)
            return
