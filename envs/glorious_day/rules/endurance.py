"""Moving endurance cards, where no hazard can come of it."""

from typing import Final

from xenogym.envs.glorious_day.model.components import NO_CARD, SLOTS
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.piles import SEEN
from xenogym.envs.glorious_day.rules.position import Play

WORN_OUT: Final = "worn_out"


def check(play: Play) -> None:
    """GD-05."""
    if not play.piles.endurance():
        play.end_mission(WORN_OUT)


def exhaust(play: Play, count: int) -> None:
    """GD-07."""
    piles, from_deck = play.piles, min(count, play.piles.deck_size())
    for _ in range(from_deck):
        piles.exhausted.append(piles.take_top(play.rng))
    if from_deck:
        play.record(Event(Kind.EXHAUSTED, number=from_deck))
    for _ in range(min(count - from_deck, len(piles.exhausted))):
        to_discards(play, piles.exhausted.pop())
    check(play)


def recycle(play: Play, count: int) -> None:
    """GD-08."""
    piles = play.piles
    count = min(count, len(piles.exhausted))
    for _ in range(count):
        piles.put_under(piles.exhausted.pop(), play.rng)
    if count > 0:
        play.record(Event(Kind.RECYCLED, number=count))


def to_discards(play: Play, card: int) -> None:
    play.piles.discarded.append(card % SEEN)
    play.record(Event(Kind.DISCARDED, card=card % SEEN))


def bring_back(play: Play, pile: list[int], count: int) -> None:
    """Put random cards from an open pile under the deck."""
    for _ in range(min(count, len(pile))):
        card = pile.pop(play.rng.below(len(pile)))
        play.record(Event(Kind.RETURNED, card=card))
        play.piles.put_under(card + SEEN, play.rng)


def spend(play: Play, character: Character, slot: int) -> None:
    if character.gear[slot] != NO_CARD:
        play.piles.exhausted.append(character.gear[slot] + SEEN)
        character.gear[slot] = NO_CARD


def discard_gear(play: Play, character: Character) -> None:
    for card in character.gear:
        if card != NO_CARD:
            to_discards(play, card)
    character.gear = [NO_CARD] * SLOTS
