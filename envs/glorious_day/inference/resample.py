"""Dealing afresh all that one seat does not know."""

from xenogym.envs.core.parts.log import Log
from xenogym.envs.glorious_day.model.components import CardType
from xenogym.envs.glorious_day.rules.events import Event
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.piles import SEEN


def redraw(known: Knowledge) -> None:
    """Each secret is first sorted together with the others of its kind, which forgets it."""
    _redraw_cards(known)
    _redraw_blips(known)
    told: Log[Event] = Log()
    for event in known.play.log.entries():
        told.add(known.as_told(event))
    known.play.log = told


def _redraw_cards(known: Knowledge) -> None:
    piles, cards = known.play.piles, known.rules.cards
    hands = [hand for seat, hand in enumerate(piles.hands) if not known.sees_hand(seat)]
    face_down = [piles.above, piles.below, piles.exhausted]
    unseen = sorted(
        [one for pile in [piles.crated, *hands, *face_down] for one in pile if one < SEEN]
    )
    known.play.rng.shuffle(unseen)
    _deal(unseen, piles.crated, [card.is_main_weapon for card in cards])
    for hand in hands:
        _deal(unseen, hand, [card.type is not CardType.HAZARD for card in cards])
    known.play.rng.shuffle(unseen)  # or the cards that were passed over would come first
    for pile in face_down:
        _deal(unseen, pile, [True] * len(cards))
    for hand in piles.hands:
        hand.sort()


def _deal(unseen: list[int], pile: list[int], allowed: list[bool]) -> None:
    for place in range(len(pile)):
        if pile[place] < SEEN:
            pile[place] = unseen.pop(next(n for n, card in enumerate(unseen) if allowed[card]))


def _redraw_blips(known: Knowledge) -> None:
    play = known.play
    unknown = [one for one in play.figures if known.size(one) < 0]
    play.pool = sorted(play.pool + [one.size for one in unknown])
    for blip in unknown:
        blip.size = play.pool.pop(play.rng.below(len(play.pool)))
