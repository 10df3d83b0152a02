"""Using assets and technologies (XC-36)."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import Card, Verb, Window
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    CENTRAL_OFFICER,
    ON_CARDS,
    RESERVE,
    TOP_THREAT,
)
from xenogym.envs.xcom.rules import targets, units
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt, Question
from xenogym.envs.xcom.rules.resolving import attempts, research, rolls


def usable(public: Public, role: i64, cards: Bits) -> Bits:
    """Those of these cards that the role has ready and can pay for, and that could do something."""
    found: Bits = 0
    ready = cards & public.variant.card_sets.of_role(role) & public.ready_cards()
    while ready:
        number, ready = bits.take_first(ready)
        card = public.cards[number]
        if is_affordable(public, card) and _is_of_use(public, card):
            found |= bits.only(number)
    return found


def scanners(public: Public) -> Bits:
    """The Central Officer's usable cards that forecast."""
    return usable(public, CENTRAL_OFFICER, public.variant.card_sets.scanners)


def is_affordable(public: Public, card: Card) -> bool:
    if card.takes_salvage and not public.salvage:
        return False
    if card.unit == ANY_SOLDIER:
        return soldiers_to_place(public, card) != 0
    return card.unit == NONE or public.forces.count(RESERVE, card.unit) > 0


def _is_of_use(public: Public, card: Card) -> bool:
    return any(targets.can_act(public, effect) for effect in card.effects)


def use(position: Position, number: i64) -> None:
    """The question that offered the card is asked again, unless the card settles it."""
    card = position.public.cards[number]
    position.record(EventKind.USED, number)
    position.public.note_use(number)
    if card.takes_salvage:
        research.spend_salvage(position)
    if card.unit == ANY_SOLDIER:
        question = Question(Prompt.PLACE_SOLDIER, card.owner)
        question.card = number
        position.ask(question)
        return
    if card.unit != NONE:
        units.place_on_card(position, card.unit)
    if card.window is Window.TIMED:
        position.push_effects(card.effects, card.owner)
    else:
        _sway_the_roll(position, card)


def soldiers_to_place(public: Public, card: Card) -> Bits:
    if card.amount(Verb.ELITE):
        return targets.promotable(public)
    return public.forces.soldiers(RESERVE)


def place_soldier(position: Position, number: i64, soldier: i64) -> None:
    """A card that promotes a soldier promotes this one."""
    card = position.public.cards[number]
    units.place_on_card(position, soldier)
    if card.amount(Verb.ELITE):
        units.promote(position, soldier, ON_CARDS)
    rest = [effect for effect in card.effects if effect.verb is not Verb.ELITE]
    position.push_effects(rest, card.owner)


def _sway_the_roll(position: Position, card: Card) -> None:
    public, attempt = position.public, position.public.attempt
    attempt.bonus += card.amount(Verb.DICE)
    attempt.threat = min(max(attempt.threat + card.amount(Verb.THREAT), 1), TOP_THREAT)
    attempt.saved += card.amount(Verb.SAVE)
    if card.amount(Verb.REROLL):
        rolls.reroll_blanks(position)
    if card.amount(Verb.REALIEN) and attempts.is_loss(public):
        rolls.roll_alien_die(position)
    if card.amount(Verb.HIT) and not attempts.is_burst(public):
        rolls.score(position, card.amount(Verb.HIT))
        if attempts.missing(public) == 0:
            position.drop_question()
            rolls.go_on(position)
