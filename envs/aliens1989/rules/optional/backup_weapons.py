"""Backup weapons (A89-68), and Apone's borrowed flame unit (A89-89)."""

from typing import Final

from xenogym.envs.aliens1989.model.actions import BACKUP
from xenogym.envs.aliens1989.model.components import Weapon
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules import arming
from xenogym.envs.aliens1989.rules.long_tasks import finish
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle

SWITCHING: Final = 4


def backups(rules: Rules, marine: Marine) -> list[Weapon]:
    civilian = marine.number in (rules.ripley, rules.burke, rules.bishop, rules.newt)
    if civilian or marine.on_backup or marine.weapon is None:
        return []
    special = {rules.hicks: [Weapon.SHOTGUN], rules.drake: [Weapon.FLAME]}.get(marine.number, [])
    return [weapon for weapon in [*special, Weapon.PISTOL] if weapon is not marine.weapon]


def can_switch(battle: Battle, marine: Marine) -> bool:
    return battle.rules.optional.backup_weapons and bool(backups(battle.rules, marine))


def switch(battle: Battle, marine: Marine) -> None:
    if finish(battle, marine, BACKUP, SWITCHING):
        arming.offer(battle, marine, backups(battle.rules, marine))
        marine.on_backup = True


def hand_flame_to_apone(battle: Battle) -> None:
    """In the Reactor Room, the flame unit on his card is the one that he takes."""
    rules = battle.rules
    if rules.apone not in battle.order:
        return
    apone = battle.marines[rules.apone]
    if apone.weapon is Weapon.FLAME and not battle.site().is_reactor:
        return
    for number in [rules.dietrich, *battle.order]:
        giver = battle.marines[number]
        if number in battle.order and giver is not apone and giver.weapon is Weapon.FLAME:
            has_gun = rules.cards[number].top is Weapon.MACHINE_GUN
            arming.take(battle, apone, Weapon.FLAME)
            arming.take(battle, giver, Weapon.MACHINE_GUN if has_gun else Weapon.PISTOL)
            return
