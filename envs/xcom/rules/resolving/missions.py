"""Choosing, revealing and completing missions."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE
from xenogym.envs.xcom.model.cards import CLEARED, Slot
from xenogym.envs.xcom.model.components import (
    ENEMY_DECK,
    FINAL_MISSION,
    MISSION,
    MISSION_DECK,
    RESERVE,
    SQUAD_LEADER,
    WON,
)
from xenogym.envs.xcom.rules import decks, ending
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import ASSIGNING, Prompt, xcom_action

OLD_MISSION: Final = xcom_action(Prompt.OLD_MISSION, SQUAD_LEADER, MISSION)
WHICH_MISSION: Final = xcom_action(Prompt.MISSION, SQUAD_LEADER, MISSION)


def offer(position: Position) -> None:
    """The Mission action draws two missions (XC-30), until the final one opens (XC-34)."""
    public = position.public
    if public.final_is_open():
        if public.mission != NO_CARD:
            position.ask(OLD_MISSION)
    elif public.rounds_to_unlock() == 0:
        position.record(EventKind.UNLOCKED)
        _lay_out(position, FINAL_MISSION, public.plan.slots)
    else:
        for card in decks.deal_offer(position, MISSION_DECK):
            position.record(EventKind.MISSION_OFFERED, card, secret_of=SQUAD_LEADER)
        position.ask(WHICH_MISSION)


def choose(position: Position, index: i64) -> None:
    """Play one of the offered missions in place of any other."""
    abandon(position)
    card = decks.take_from_offer(position, index)
    position.public.mission = card
    position.record(EventKind.MISSION, card)
    _lay_out(position, MISSION, position.variant.missions[card].slots)
    discard_offer(position)


def discard_offer(position: Position) -> None:
    while position.public.offer_size:
        _discard(position, decks.take_from_offer(position, 0))


def abandon(position: Position) -> None:
    public = position.public
    if public.mission != NO_CARD:
        _discard(position, public.mission)
        for slot in public.slots(MISSION):
            if slot.enemy != NO_CARD:
                decks.discard(position, ENEMY_DECK, slot.enemy)
        _clear(public)


def _discard(position: Position, card: i64) -> None:
    decks.discard(position, MISSION_DECK, card)
    position.record(EventKind.MISSION_DISCARDED, card)


def _clear(public: Public) -> None:
    public.mission = NO_CARD
    public.lay_out(MISSION, [])
    public.forces.move_all(MISSION, RESERVE)


def _lay_out(position: Position, zone: i64, printed: list[Slot]) -> None:
    """With no enemy left to fill it, a slot counts as done (XC-33)."""
    slots = printed.copy()
    for index, slot in enumerate(printed):
        if slot.face_down and position.public.deck_sizes[ENEMY_DECK]:
            decks.deal_face_down(position)
        elif slot.face_down:
            slots[index] = CLEARED
    position.public.lay_out(zone, slots)


def deploy(position: Position) -> None:
    """The Squad action reveals the missions' enemies, and then asks for soldiers (XC-31)."""
    zones = [zone for zone in [FINAL_MISSION, MISSION] if position.public.has_tasks(zone)]
    for zone in zones:
        _reveal(position, zone)
    for zone in reversed(zones):
        position.ask(ASSIGNING[zone])


def _reveal(position: Position, zone: i64) -> None:
    """Enemies are dealt and revealed within a round, so all that lie face down are this zone's."""
    slots = position.public.slots(zone)
    for index, slot in enumerate(slots):
        if slot.face_down:
            card = decks.turn_face_up(position)
            slots[index] = position.public.plan.enemy_slots[card]
            position.record(EventKind.REVEALED, card, zone, index + 1)
    position.public.lay_out(zone, slots)


def is_complete(public: Public, zone: i64) -> bool:
    return zone >= MISSION and public.has_tasks(zone) and public.row(zone).next_task == NONE


def complete(position: Position, zone: i64) -> None:
    """The survivors return and the rewards apply (XC-32). The final mission wins (XC-39)."""
    if zone == FINAL_MISSION:
        ending.end(position, WON)
        return
    public = position.public
    rewards = position.variant.missions[public.mission].rewards
    position.record(EventKind.COMPLETED, public.mission)
    public.completed += 1
    _clear(public)
    position.push_effects(rewards, SQUAD_LEADER, is_reward=True)
