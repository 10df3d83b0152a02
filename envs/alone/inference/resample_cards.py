"""Dealing afresh the cards that a seat cannot see."""

from xenogym.envs.alone.model.components import FACE_DOWN
from xenogym.envs.alone.rules import gear, reactions
from xenogym.envs.alone.rules.events import Event, News
from xenogym.envs.alone.rules.position import Play
from xenogym.envs.alone.rules.secret_map import Piles


def this_chapter(play: Play) -> list[Event]:
    events = play.log.entries()
    return events[max(place for place, one in enumerate(events) if one.news is News.CHAPTER) :]


def redeal_items(play: Play) -> None:
    play.piles.items = gear.not_held(play.rules, play.hero)
    for item in play.hero.discards:
        play.piles.items.remove(item)
    play.shuffles.shuffle(play.piles.items)


def redeal_for_evil(play: Play, seat: int) -> None:
    """It knows how many cards of each deck its team-mates hold."""
    piles = play.piles
    others = [hand for other, hand in enumerate(piles.hands) if other != seat]
    wanted = [sorted(reactions.pile_of(play, card) for card in hand) for hand in others]
    for hand in others:
        while hand:
            piles.decks[reactions.pile_of(play, hand[-1])].append(hand.pop())
    for deck in piles.decks:
        deck.sort()
        play.shuffles.shuffle(deck)
    for hand, sources in zip(others, wanted):
        hand += sorted(piles.decks[pile].pop() for pile in sources)


def redeal_for_hero(play: Play) -> None:
    piles = Piles(play.rules.evil_seats)
    piles.items, play.piles = play.piles.items, piles
    if not play.progress.decks:
        return
    piles.decks = [play.rules.cards_of(deck) for deck in play.progress.decks]
    this_round = play.progress.reactions
    for _, card in this_round:
        if card != FACE_DOWN:
            piles.decks[reactions.pile_of(play, card)].remove(card)
            piles.played.append(card)
    _discard_earlier_cards(play)
    for deck in piles.decks:
        play.shuffles.shuffle(deck)
    # The seats that are tied to a deck come first, so that theirs cannot run out.
    for seat in range(1, play.rules.evil_seats + 1) if play.progress.round else ():
        own = [card for player, card in this_round if player == seat]
        piles.played += _deal(play, seat, own.count(FACE_DOWN))
        piles.hands[seat] = sorted(_deal(play, seat, play.rules.hand_size - len(own)))


def _discard_earlier_cards(play: Play) -> None:
    """The latest first, as far as each deck can spare them: it may have been rebuilt since."""
    shown = [event.facts[1] for event in this_chapter(play) if event.news is News.PLAYED]
    needed = play.rules.hand_size * play.rules.evil_seats
    for card in reversed(shown[: len(shown) - len(play.piles.played)]):
        deck = play.piles.decks[reactions.pile_of(play, card)]
        if card in deck and len(deck) > needed:
            deck.remove(card)
            play.piles.discards.append(card)


def _deal(play: Play, seat: int, count: int) -> list[int]:
    decks = play.piles.decks
    own = [decks[seat - 1]] if reactions.is_tied_to_a_deck(play, seat) else decks
    return [play.shuffles.choice([deck for deck in own if deck]).pop() for _ in range(count)]
