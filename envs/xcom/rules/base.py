"""Enemies in the base, and the damage that they do."""

from xenogym.envs.xcom.model.cards import Effect, Verb
from xenogym.envs.xcom.model.components import BASE, GROUND_SLOTS, OVERRUN, RED_DAMAGE, SQUAD_LEADER
from xenogym.envs.xcom.rules import ending
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.pieces import Slot
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import effect_steps


def can_be_entered(play: Play) -> bool:
    return len(play.slots(BASE)) < GROUND_SLOTS and len(play.enemies.cards) > 0


def enemy_enters(play: Play) -> None:
    """XC-27"""
    if can_be_entered(play):
        card = play.enemies.cards.pop()
        play.slots(BASE).append(Slot(play.plan.enemies[card], card))
        play.tell(Kind.ENEMY, play.plan.enemies[card].name)


def survivors_strike(play: Play) -> None:
    """XC-28"""
    effects: list[Effect] = []
    for slot in play.slots(BASE):
        enemy = play.plan.enemies[slot.enemy]
        play.tell(Kind.BREACHED, enemy.name)
        play.enemies.discard(slot.enemy)
        effects += [Effect(Verb.DAMAGE), *enemy.survive]
    play.slots(BASE).clear()
    play.next_in_order(effect_steps(effects, SQUAD_LEADER))


def change_damage(play: Play, change: int) -> None:
    """XC-29: one space at a time, with any critical effect before the next."""
    if change > 1:
        play.next_in_order(effect_steps([Effect(Verb.DAMAGE)] * change, SQUAD_LEADER))
        return
    play.damage = max(0, play.damage + change)
    play.tell(Kind.DAMAGE, number=play.damage)
    if play.damage == OVERRUN:
        ending.end(play, ending.BASE_LOST)
    elif change > 0 and play.damage in RED_DAMAGE:
        play.tell(Kind.CRITICAL)
        play.next_in_order(effect_steps(play.plan.critical, SQUAD_LEADER))
