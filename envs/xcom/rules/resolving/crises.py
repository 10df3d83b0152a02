"""Choosing and resolving crises (XC-35)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model.components import COMMANDER, CRISIS_DECK
from xenogym.envs.xcom.rules import decks
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt, Question

WHICH_CRISIS: Final = Question(Prompt.CRISIS, COMMANDER)


def offer(position: Position) -> None:
    for card in decks.deal_offer(position, CRISIS_DECK):
        position.record(EventKind.CRISIS_OFFERED, card, secret_of=COMMANDER)
    if position.public.offer_size:
        position.public.clock.start_action()
        position.ask(WHICH_CRISIS)


def choose(position: Position, index: i64) -> None:
    card = decks.take_from_offer(position, index)
    position.public.crisis_pile += (card,)
    position.record(EventKind.CRISIS_CHOSEN, card)
    while position.public.offer_size:
        discard(position, decks.take_from_offer(position, 0))


def take_top(public: Public) -> i64:
    card, public.crisis_pile = public.crisis_pile[-1], public.crisis_pile[:-1]
    return card


def discard(position: Position, card: i64) -> None:
    decks.discard(position, CRISIS_DECK, card)
    position.record(EventKind.CRISIS_DISCARDED, card)


def resolve_next(position: Position) -> None:
    """Resolve the top crisis, and come back for another until the pile is empty."""
    if position.public.crisis_pile:
        card = take_top(position.public)
        position.record(EventKind.CRISIS, card)
        decks.discard(position, CRISIS_DECK, card)
        position.push(resolve_next)
        position.push_effects(position.variant.crises[card].effects, COMMANDER)
