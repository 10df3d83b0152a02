"""Dealing again the cards that a seat has not seen, to fit the paths drawn for the others.

Counts, shown cards and the seat's own cards are kept exactly. The others' past cards are only
plausible: a made-up past may hold more lies than the deck has cards for.
"""

from collections.abc import Sequence
from typing import TypeVar, final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.inference.path_constraints import Leg, Stop
from xenogym.envs.escape.inference.path_sampler import Step
from xenogym.envs.escape.model.components import Character, Item, SectorCard, is_own_noise
from xenogym.envs.escape.model.variant import Rules
from xenogym.envs.escape.rules.events import Event, Kind
from xenogym.envs.escape.rules.items import PILOT_TELEPORTS
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.player import Player

Card = TypeVar("Card")


@final
class Story:
    """A made-up player, with the steps that explain each leg of its trail."""

    def __init__(self, player: Player, legs: list[Leg], steps: list[Step]) -> None:
        self.player = player
        self.draw_sectors = [step.sector for leg, step in zip(legs, steps) if leg.stop is Stop.CARD]
        self.steps = steps


def _take(pool: list[Card], wanted: Sequence[object], rng: Rng) -> Card:
    """Take a random one of the wanted cards, or any card if none of them is left."""
    card = rng.choice([card for card in pool if card in wanted] or pool)
    pool.remove(card)
    return card


def redeal_sector_cards(known: Knowledge, stories: dict[int, Story], rng: Rng) -> list[SectorCard]:
    """Fill in the cards that the others have drawn, and return what is left of the deck."""
    rules, events = known.rules, known.public.log.entries()
    draws = [place for place, event in enumerate(events) if event.kind is Kind.DREW]
    before_shuffle = max(len(draws) - 1, 0) // len(rules.sector_cards) * len(rules.sector_cards)
    deck = rules.sector_cards.copy()
    own_draws = sum(events[place].seat == known.seat for place in draws[before_shuffle:])
    own_cards = known.me.cards_drawn
    for card in own_cards[len(own_cards) - own_draws :]:
        deck.remove(card)

    for number, place in enumerate(draws):
        story = stories.get(events[place].seat)
        if story is None:
            continue
        player = story.player
        sector = story.draw_sectors[len(player.cards_drawn)]
        pool = deck if number >= before_shuffle else rules.sector_cards.copy()
        card = _take_announced(rules, pool, events[place + 1 : place + 3], sector, rng)
        player.cards_drawn += (card,)
        if place == len(events) - 1:
            player.card = card
    return deck


def _take_announced(
    rules: Rules, pool: list[SectorCard], following: list[Event], sector: int, rng: Rng
) -> SectorCard:
    """Take a card that fits the announcement, if one has been made yet."""
    if not following:
        return _take(pool, [], rng)
    if following[0].kind is Kind.SILENCE:
        return _take(pool, [SectorCard.SILENCE], rng)
    noises = [card for card in pool if card is not SectorCard.SILENCE]
    got_item = following[-1].kind in (Kind.ITEM_DRAWN, Kind.ITEMS_SHUFFLED)
    fitting = [card for card in noises if rules.gives_item(card) == got_item] or noises
    truthful = following[0].sector == sector
    sayable = [card for card in fitting if truthful or not is_own_noise(card)]
    return _take(pool, sayable or fitting, rng)


def redeal_items(known: Knowledge, stories: dict[int, Story], rng: Rng) -> list[Item]:
    """Fill in the others' hands and face-down discards, and return the item deck."""
    pool = known.rules.items.copy()
    for item in known.me.hand + known.me.discards + known.public.shown_discards:
        pool.remove(item)
    statuses = known.public.statuses
    for seat, story in stories.items():
        status = statuses[seat]
        keeps_card = status.character is Character.PILOT and status.teleports % PILOT_TELEPORTS
        if known.rules.powers and keeps_card and status.items:
            story.player.hand = (_take(pool, [Item.TELEPORT], rng),)
    for seat, story in stories.items():
        while len(story.player.hand) < statuses[seat].items:
            story.player.hand += (_take(pool, [], rng),)
    for seat, story in stories.items():
        _recall_items(known, seat, story, pool, rng)
    return pool


def _recall_items(known: Knowledge, seat: int, story: Story, pool: list[Item], rng: Rng) -> None:
    """Run time backwards from the player's hand, taking back each card that it gave up."""
    player, events = story.player, known.public.log.entries()
    hand = list(player.hand)
    secret_uses = _secret_uses(seat, story, events)
    handled: list[Item] = []
    since_shuffle = True
    for event in reversed(events):
        since_shuffle = since_shuffle and event.kind is not Kind.ITEMS_SHUFFLED
        if event.seat != seat:
            continue
        if event.kind is Kind.ITEM_DRAWN:
            handled.append(hand.pop(rng.below(len(hand))))
        elif isinstance(event.shown, Item):
            hand.append(event.shown)
        for _ in range(_cards_laid_face_down(event)):
            wanted = [secret_uses.pop()] if event.kind is Kind.USED_FACE_DOWN else []
            item = _take(pool if since_shuffle else known.rules.items.copy(), wanted, rng)
            if since_shuffle:
                player.discards += (item,)
            hand.append(wanted[0] if wanted else item)
            if event.kind is not Kind.DROPPED:
                handled.append(hand[-1])
    player.items_handled = tuple(reversed(handled))


def _cards_laid_face_down(event: Event) -> int:
    if event.kind is Kind.DROPPED:
        return event.count
    return int(event.kind is Kind.DISCARDED or event.kind is Kind.USED_FACE_DOWN)


def _secret_uses(seat: int, story: Story, events: list[Event]) -> list[Item]:
    """Name each item that the seat used face down, as its made-up moves require."""
    ways = [step.way for step in story.steps if step.way is not None]
    moves = 0
    owed: list[Item] = []
    uses: list[Item] = []
    for event in events:
        if event.seat == seat and event.kind is Kind.MOVED:
            way = ways[moves]
            moves += 1
            owed = [Item.ADRENALINE] * int(way.adrenaline) + [Item.SEDATIVES] * int(way.sedatives)
        elif event.seat == seat and event.kind is Kind.USED_FACE_DOWN:
            uses.append(owed.pop(0) if owed else Item.ATTACK)
    return uses
