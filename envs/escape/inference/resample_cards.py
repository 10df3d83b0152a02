"""Dealing again the cards that a seat has not seen, to fit the paths drawn for the others.

Counts, shown cards and the seat's own cards are kept exactly. The others' past cards are only
plausible: a made-up past may hold more lies than the deck has cards for.
"""

from collections.abc import Sequence
from typing import TypeVar, final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.inference.path_constraints import Leg, Stop
from xenogym.envs.escape.inference.path_sampler import Arrival
from xenogym.envs.escape.model.components import (
    PILOT_TELEPORTS,
    Character,
    Item,
    SectorCard,
    is_own_noise,
)
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.player import Player

Card = TypeVar("Card")


@final
class ImaginedPlayer:
    """A made-up player, with the arrivals that explain each leg of its path."""

    def __init__(self, player: Player, legs: list[Leg], arrivals: list[Arrival]) -> None:
        self.player = player
        self.draw_sectors = [
            arrival.sector for leg, arrival in zip(legs, arrivals) if leg.stop is Stop.CARD
        ]
        self.arrivals = arrivals


def _take(pool: list[Card], wanted: Sequence[object], rng: Rng) -> Card:
    """Take a random one of the wanted cards, or any card if none of them is left."""
    card = rng.choice([card for card in pool if card in wanted] or pool)
    pool.remove(card)
    return card


def redeal_sector_cards(
    known: Knowledge, events: list[Event], others: dict[int, ImaginedPlayer], rng: Rng
) -> list[SectorCard]:
    """Fill in the cards that the others have drawn, and return what is left of the deck."""
    variant = known.variant
    draws = [index for index, event in enumerate(events) if event.kind is EventKind.DREW]
    before_shuffle = max(len(draws) - 1, 0) // len(variant.sector_cards) * len(variant.sector_cards)
    deck = variant.sector_cards.copy()
    own_draws = sum(events[index].seat == known.seat for index in draws[before_shuffle:])
    own_cards = known.me.cards_drawn
    for card in own_cards[len(own_cards) - own_draws :]:
        deck.remove(card)

    for number, index in enumerate(draws):
        imagined = others.get(events[index].seat)
        if imagined is None:
            continue
        player = imagined.player
        sector = imagined.draw_sectors[len(player.cards_drawn)]
        pool = deck if number >= before_shuffle else variant.sector_cards.copy()
        card = _take_announced(variant, pool, events[index + 1 : index + 3], sector, rng)
        player.cards_drawn += (card,)
        if index == len(events) - 1:
            player.card = card
    return deck


def _take_announced(
    variant: Variant, pool: list[SectorCard], following: list[Event], sector: int, rng: Rng
) -> SectorCard:
    """Take a card that fits the announcement, if one has been made yet."""
    if not following:
        return _take(pool, [], rng)
    if following[0].kind is EventKind.SILENCE:
        return _take(pool, [SectorCard.SILENCE], rng)
    noises = [card for card in pool if card is not SectorCard.SILENCE]
    got_item = following[-1].kind in (EventKind.ITEM_DRAWN, EventKind.ITEMS_SHUFFLED)
    fitting = [card for card in noises if variant.gives_item(card) == got_item] or noises
    truthful = following[0].sector == sector
    sayable = [card for card in fitting if truthful or not is_own_noise(card)]
    return _take(pool, sayable or fitting, rng)


def redeal_items(
    known: Knowledge, events: list[Event], others: dict[int, ImaginedPlayer], rng: Rng
) -> list[Item]:
    """Fill in the others' hands and face-down discards, and return the item deck."""
    pool = known.variant.items.copy()
    for item in known.me.hand + known.me.discards + known.public.shown_discards:
        pool.remove(item)
    statuses = known.public.statuses
    for seat, imagined in others.items():
        status = statuses[seat]
        keeps_card = status.character is Character.PILOT and status.teleports % PILOT_TELEPORTS
        if known.variant.powers and keeps_card and status.items:
            imagined.player.hand = (_take(pool, [Item.TELEPORT], rng),)
    for seat, imagined in others.items():
        while len(imagined.player.hand) < statuses[seat].items:
            imagined.player.hand += (_take(pool, [], rng),)
    for seat, imagined in others.items():
        _recall_items(known.variant, events, seat, imagined, pool, rng)
    return pool


def _recall_items(
    variant: Variant,
    events: list[Event],
    seat: int,
    imagined: ImaginedPlayer,
    pool: list[Item],
    rng: Rng,
) -> None:
    """Run time backwards from the player's hand, taking back each card that it gave up."""
    player = imagined.player
    hand = list(player.hand)
    secret_uses = _secret_uses(seat, imagined, events)
    handled: list[Item] = []
    since_shuffle = True
    for event in reversed(events):
        since_shuffle = since_shuffle and event.kind is not EventKind.ITEMS_SHUFFLED
        if event.seat != seat:
            continue
        if event.kind is EventKind.ITEM_DRAWN:
            handled.append(hand.pop(rng.below(len(hand))))
        elif event.item is not None:
            hand.append(event.item)
        for _ in range(_cards_laid_face_down(event)):
            wanted = [secret_uses.pop()] if event.kind is EventKind.USED_FACE_DOWN else []
            item = _take(pool if since_shuffle else variant.items.copy(), wanted, rng)
            if since_shuffle:
                player.discards += (item,)
            hand.append(wanted[0] if wanted else item)
            if event.kind is not EventKind.DROPPED:
                handled.append(hand[-1])
    player.items_handled = tuple(reversed(handled))


def _cards_laid_face_down(event: Event) -> int:
    if event.kind is EventKind.DROPPED:
        return event.items_held
    return int(event.kind is EventKind.DISCARDED or event.kind is EventKind.USED_FACE_DOWN)


def _secret_uses(seat: int, imagined: ImaginedPlayer, events: list[Event]) -> list[Item]:
    """Name each item that the seat used face down, as its made-up moves require."""
    ways = [arrival.way for arrival in imagined.arrivals if arrival.way is not None]
    moves = 0
    owed: list[Item] = []
    uses: list[Item] = []
    for event in events:
        if event.seat == seat and event.kind is EventKind.MOVED:
            way = ways[moves]
            moves += 1
            owed = [Item.ADRENALINE] * int(way.adrenaline) + [Item.SEDATIVES] * int(way.sedatives)
        elif event.seat == seat and event.kind is EventKind.USED_FACE_DOWN:
            uses.append(owed.pop(0) if owed else Item.ATTACK)
    return uses
