"""Which technologies the scripted roles want, and when they use a card."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.agents.scripted.xcom import budgeting
from xenogym.agents.scripted.xcom.style import STYLE
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.action_values import ActionValue
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.model import actions, bits
from xenogym.envs.xcom.model.cards import VERBS, Card, Verb, Window
from xenogym.envs.xcom.model.components import BASE, FINAL_MISSION, MISSION, ORBIT
from xenogym.envs.xcom.rules import targets
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts

ROLL_VERBS: Final = {
    Verb.DICE: 0.6,
    Verb.HIT: 1.6,
    Verb.THREAT: 0.4,
    Verb.REROLL: 1.3,
    Verb.REALIEN: 1.1,
    Verb.SAVE: 1.2,
}
TIMED_VERBS: Final = {
    Verb.CREDIT: 1.3,
    Verb.PANIC: 2.6,
    Verb.UFO: 2.2,
    Verb.DAMAGE: 2.2,
    Verb.RECRUIT: 1.5,
    Verb.CANCEL: 2.0,
    Verb.SALVAGE: 0.7,
}
# Both of them by an effect's `verb_index`, with a little for any other timed verb
VERB_WEIGHTS: Final = vec[float]([(ROLL_VERBS | TIMED_VERBS).get(verb, 0.1) for verb in VERBS])
ROLE_WEIGHTS: Final = [1.2, 0.8, 0.5, 1.4]  # how much each role's rolls matter
FIRST_ROUND_WEIGHTS: Final = [1.2, 0.8, 1.1, 1.4]  # Help with research has all game to pay off.


def appeal(public: Public, card: Card) -> float:
    """What a technology does each round, for the research that it takes."""
    total, weights = 0.0, FIRST_ROUND_WEIGHTS if public.round == 1 else ROLE_WEIGHTS
    for effect in card.effects:
        size = float(abs(effect.number))
        if card.window is Window.TIMED:
            total += size * VERB_WEIGHTS[effect.verb_index]
        else:
            size = 1.0 if effect.verb is Verb.SAVE else size
            rolled = 3.5 if card.window is Window.PASSIVE else 1.0
            total += size * rolled * VERB_WEIGHTS[effect.verb_index] * weights[card.owner]
    return total * (0.8 if card.takes_salvage else 1.0) / (1.0 + float(card.research))


def should_use(analysis: Analysis, action: i64) -> bool:
    known, public = analysis.known, analysis.known.public
    card = public.cards[action - actions.CARD]
    if card.window is Window.TIMED:
        return _suits_the_moment(analysis, action, card)
    saving_for_final = public.forces.at(FINAL_MISSION) > 0 and known.question.zone in (
        BASE,
        MISSION,
    )
    if saving_for_final and card.exhausts and public.damage < 6:
        return False
    if card.takes_salvage and not card.exhausts:
        return len(public.salvage) > _salvage_wanted(known) and public.attempt.bonus == 0
    if card.amount(Verb.THREAT):
        return public.attempt.threat >= 3
    if card.amount(Verb.REROLL):
        blanks = public.attempt.dice - public.attempt.successes
        return blanks >= 2 or public.attempt.successes == 0 or attempts.is_loss(public)
    return True


def _salvage_wanted(known: Knowledge) -> i64:
    exhausting = bits.members(known.public.owned & known.variant.card_sets.exhausting)
    return sum(known.public.cards[number].takes_salvage for number in exhausting)


def _is_worth_sending(known: Knowledge, value: ActionValue) -> bool:
    return budgeting.can_pay(known.public) and value.worth > budgeting.least_worth(known.public)


def _can_recall(known: Knowledge, card: Card) -> bool:
    """Whether the card could save the credit that an idle unit costs."""
    moves = [effect for effect in card.effects if effect.verb is Verb.MOVE]
    zones = targets.zones(known.public, moves[0])
    return any(position_values.is_idle(known, zone) for zone in bits.members(zones))


def _suits_the_moment(analysis: Analysis, action: i64, card: Card) -> bool:
    """The worth is asked for last, since most cards are waiting for another moment."""
    known, question = analysis.known, analysis.known.question
    is_last_call = question.prompt is Prompt.LAST_CARDS
    steps_in = question.prompt is Prompt.STEP_IN
    if card.amount(Verb.LIFT):
        return question.zone == ORBIT and analysis.value(action).worth > STYLE.least_lift
    if card.amount(Verb.MOVE):
        all_are_placed = is_last_call or (steps_in and not known.public.is_scrambled())
        return all_are_placed and (
            _is_worth_sending(known, analysis.value(action)) or _can_recall(known, card)
        )
    if card.amount(Verb.CANCEL) and steps_in:
        return analysis.value(action).worth > STYLE.least_cancel
    if card.amount(Verb.CYCLE):
        return is_last_call
    if card.amount(Verb.PEEK) or card.amount(Verb.UFO) or card.unit == NONE:
        return analysis.value(action).worth > 0.0
    return is_last_call and analysis.value(action).worth > 0.0  # by then the unit has no other work
