"""Enemies in the base, and the damage that they do."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model.cards import Effect, Verb
from xenogym.envs.xcom.model.components import (
    BASE,
    BASE_LOST,
    ENEMY_DECK,
    OVERRUN,
    RED_DAMAGE,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules import decks, ending
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position

ONE_DAMAGE: Final = Effect(Verb.DAMAGE)


def enemy_enters(position: Position) -> None:
    """The top enemy enters the base, unless three are there already (XC-27)."""
    public = position.public
    if public.enemy_can_enter():
        card = decks.draw_enemy(position)
        public.lay_out(BASE, [*public.slots(BASE), public.plan.enemy_slots[card]])
        position.record(EventKind.ENEMY, card)


def survivors_strike(position: Position) -> None:
    """Each enemy that is left does one damage, and is discarded (XC-28)."""
    public = position.public
    harm: list[Effect] = []
    for slot in public.slots(BASE):
        position.record(EventKind.BREACHED, slot.enemy)
        decks.discard(position, ENEMY_DECK, slot.enemy)
        harm += [ONE_DAMAGE, *public.plan.enemies[slot.enemy].survive]
    public.lay_out(BASE, [])
    position.push_effects(harm, SQUAD_LEADER)


def change_damage(position: Position, change: i64) -> None:
    """Damage rises one space at a time, with any critical effect before the next (XC-29)."""
    public = position.public
    if change > 1:
        position.push_effects([ONE_DAMAGE] * change, SQUAD_LEADER)
        return
    public.damage = max(0, public.damage + change)
    position.record(EventKind.DAMAGE, number=public.damage)
    if public.damage == OVERRUN:
        ending.end(position, BASE_LOST)
    elif change > 0 and public.damage in RED_DAMAGE:
        position.record(EventKind.CRITICAL)
        position.push_effects(public.plan.critical, SQUAD_LEADER)
