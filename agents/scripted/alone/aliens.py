"""Scripted Evil: it plays what is expected to hurt most, if that is worth the slots."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import ON_FIGHT, ON_TURN_END, TURNS
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE

A_SPARE_SLOT: Final = 0.35  # It would only become a danger token.
A_SCARCE_SLOT: Final = 1.1
A_CARD: Final = 0.15  # of its promise
# Promise is too rough to rank fair decks, so among those that reach this it picks by lot.
FAIR_DECK: Final = 0.6
HASTE: Final = 1.0  # against a face-down card that could wait for the end of the turn
NEVER_WORTH_IT: Final = 99.0
SAME_DECK: Final = 0.1  # against drawing from a deck, for each of its cards in hand


def score(analysis: EvilAnalysis, action: i64) -> float:
    haste = _price_of_haste(analysis.known, action)
    if haste == NEVER_WORTH_IT:
        return -haste
    known, value = analysis.known, analysis.timely_value(action)
    if known.question.prompt is Prompt.DECK:
        return min(value, FAIR_DECK)
    if known.question.prompt is Prompt.DRAW:
        deck = known.public.progress.decks[action - actions.OPTION]
        return value - SAME_DECK * float(known.cards_from(deck))
    if known.question.prompt is not Prompt.REACTION or action == actions.PASS:
        return value
    card = action - (actions.FACE_DOWN if action >= actions.FACE_DOWN else actions.FACE_UP)
    return value - haste - _price_of_slots(known) - A_CARD * analysis.cards.promise(card)


def _price_of_haste(known: EvilKnowledge, action: i64) -> float:
    """A card that goes face down before his action could wait for the end of his turn."""
    turn = known.public.turn
    if not actions.FACE_DOWN <= action < actions.OPTION or turn.action == NONE:
        return 0.0
    is_urgent = actions.provokes(turn.action) or known.question.timing == ON_FIGHT
    return HASTE if is_urgent else NEVER_WORTH_IT


def _price_of_slots(known: EvilKnowledge) -> float:
    """One slot is wanted for the end of each turn that is left in the round."""
    public = known.public
    later = TURNS - public.turn.number + (0 if known.question.timing == ON_TURN_END else 1)
    spare, cost = max(0, public.free_slots() - later), public.slot_cost()
    return A_SPARE_SLOT * float(min(cost, spare)) + A_SCARCE_SLOT * float(max(0, cost - spare))
