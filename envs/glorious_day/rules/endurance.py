"""Moving endurance cards, where no hazard can come of it."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.mission_state import WORN_OUT
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position


def check(position: Position) -> None:
    """GD-05: the players lose the moment that the deck and the exhaust pile are both empty."""
    if not position.secrets.endurance():
        position.end_mission(WORN_OUT)


def exhaust(position: Position, count: i64) -> None:
    """GD-07: cards go from the deck to exhaust or, with no deck, from exhaust to the discards."""
    secrets = position.secrets
    from_deck = min(count, secrets.deck_size())
    for _ in range(from_deck):
        secrets.exhaust_top(position.rng)
    if from_deck:
        position.record(Event(EventKind.EXHAUSTED, number=from_deck))
    for _ in range(min(count - from_deck, secrets.exhausted.size())):
        to_discards(position, secrets.take_exhausted(position.rng))
    check(position)


def recycle(position: Position, count: i64) -> None:
    """GD-08: recycling puts cards from the exhaust pile under the deck."""
    count = min(count, position.secrets.exhausted.size())
    for _ in range(count):
        position.secrets.recycle_top(position.rng)
    if count > 0:
        position.record(Event(EventKind.RECYCLED, number=count))


def to_discards(position: Position, card: i64) -> None:
    position.public.discarded.append(card)
    position.record(Event(EventKind.DISCARDED, card=card))


def bring_back(position: Position, pile: list[int], count: i64) -> None:
    """Put random cards from an open pile under the deck."""
    for _ in range(min(count, len(pile))):
        card = pile.pop(position.rng.index_in(pile, "returned card"))
        position.record(Event(EventKind.RETURNED, card=card))
        position.secrets.put_under(card, position.rng, seen=True)


def spend(position: Position, character: Character, slot: i64) -> None:
    """Exhaust the gear in this slot."""
    if character.gear[slot] != NO_CARD:
        position.secrets.exhausted.put_on_top(character.gear[slot], seen=True)
        character.set_gear(slot, NO_CARD, position.variant.kits)


def discard_gear(position: Position, character: Character) -> None:
    for card in character.gear:
        if card != NO_CARD:
            to_discards(position, card)
    character.drop_gear()
