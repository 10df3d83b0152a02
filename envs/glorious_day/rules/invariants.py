"""What must hold between any two decisions."""

from collections import Counter

from xenogym.envs.glorious_day.model.components import (
    MOST_FIGURES,
    NO_CARD,
    SQUARES,
    CardType,
    Prompt,
)
from xenogym.envs.glorious_day.rules.barricades import tokens_left
from xenogym.envs.glorious_day.rules.piles import SEEN
from xenogym.envs.glorious_day.rules.position import Play
from xenogym.envs.glorious_day.rules.spotting import is_watched


def check(play: Play) -> None:
    _check_cards(play)
    people = [one.square for one in play.on_board()]
    hostile = [one.square for one in play.figures]
    assert len(set(people + hostile)) == len(people + hostile), "two pieces share a square"
    assert sorted(people) == [one for one in range(SQUARES) if play.people[one]]
    assert sorted(hostile) == [one for one in range(SQUARES) if play.hostile[one]]
    assert all(map(play.site().grid.is_floor, people + hostile)), "a piece is off the floor"
    blips = [one for one in play.figures if one.blip]
    assert sorted(play.pool + [one.size for one in blips]) == play.rules.blips, "a blip is lost"
    assert not any(is_watched(play, one.square) for one in blips), "a blip is in plain sight"
    assert len(hostile) <= MOST_FIGURES and tokens_left(play) >= 0


def _check_cards(play: Play) -> None:
    piles, cards = play.piles, play.rules.cards
    held = [card for hand in piles.hands for card in hand]
    assert all(cards[card].type is not CardType.HAZARD for card in held), "a hazard is in a hand"
    found = held + piles.above + piles.below + piles.exhausted + piles.discarded
    found += piles.removed + piles.crated + [play.turn.card] * (play.turn.prompt is Prompt.BEARER)
    found += [card for one in play.characters for card in one.gear if card != NO_CARD]
    printed = Counter({number: card.copies for number, card in enumerate(cards)})
    assert Counter(card % SEEN for card in found) == printed, "an endurance card is lost"
