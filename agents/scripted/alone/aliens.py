"""Scripted Evil: it plays what is expected to hurt most, if that is worth the slots."""

from typing import Final

from xenogym.envs.alone.analysis.evil_values import promise
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import CARDS_A_DECK, ON_TURN_END, TURNS
from xenogym.envs.alone.rules import reactions
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.position import Ask

A_SPARE_SLOT: Final = 0.35  # it would only become a danger token
A_SCARCE_SLOT: Final = 1.1
A_CARD: Final = 0.15  # of its promise


def score(known: Knowledge, action: int) -> float:
    task, play = known.task, known.play
    value = known.appraisal().value(task, action)
    if task.ask is Ask.DRAW:
        deck = play.progress.decks[action - actions.OPTION]
        return value - 0.1 * float(sum(card // CARDS_A_DECK == deck for card in known.hand()))
    if task.ask is not Ask.REACTION or action == actions.PASS:
        return value
    card = action - (actions.FACE_DOWN if action >= actions.FACE_DOWN else actions.FACE_UP)
    return value - _price_of_slots(known) - A_CARD * promise(play.rules.cards[card])


def _price_of_slots(known: Knowledge) -> float:
    """One slot is wanted for the end of each turn that is left in the round."""
    play = known.play
    later = TURNS - play.turn.number + (0 if known.task.number == ON_TURN_END else 1)
    spare, cost = max(0, reactions.free_slots(play) - later), reactions.slot_cost(play)
    return A_SPARE_SLOT * float(min(cost, spare)) + A_SCARCE_SLOT * float(max(0, cost - spare))
