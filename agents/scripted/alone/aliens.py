"""Scripted Evil: it plays what is expected to hurt most, if that is worth the slots."""

from typing import Final

from xenogym.envs.alone.analysis.card_values import promise
from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import ON_TURN_END, TURNS
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.steps import Prompt

A_SPARE_SLOT: Final = 0.35  # It would only become a danger token.
A_SCARCE_SLOT: Final = 1.1
A_CARD: Final = 0.15  # of its promise
SAME_DECK: Final = 0.1  # against drawing from a deck, for each of its cards in hand


def score(analysis: EvilAnalysis, action: int) -> float:
    known, value = analysis.known, analysis.value(action)
    if known.question.prompt is Prompt.DRAW:
        deck = known.public.progress.decks[action - actions.OPTION]
        return value - SAME_DECK * float(known.cards_from(deck))
    if known.question.prompt is not Prompt.REACTION or action == actions.PASS:
        return value
    card = action - (actions.FACE_DOWN if action >= actions.FACE_DOWN else actions.FACE_UP)
    return value - _price_of_slots(known) - A_CARD * promise(known.variant.cards[card])


def _price_of_slots(known: EvilKnowledge) -> float:
    """One slot is wanted for the end of each turn that is left in the round."""
    public = known.public
    later = TURNS - public.turn.number + (0 if known.question.timing == ON_TURN_END else 1)
    spare, cost = max(0, public.free_slots() - later), public.slot_cost()
    return A_SPARE_SLOT * float(min(cost, spare)) + A_SCARCE_SLOT * float(max(0, cost - spare))
