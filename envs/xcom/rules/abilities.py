"""Using assets and technologies (XC-36)."""

from xenogym.envs.xcom.model.cards import Card, Effect, Verb, Window
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    CENTRAL_OFFICER,
    CONTINENT_ASSET,
    MOST_USES,
    NONE,
    ON_CARDS,
    RED_PANIC,
    RESERVE,
    TOP_THREAT,
)
from xenogym.envs.xcom.rules import effects, research, rolls, units
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Do, Prompt, Step, effect_steps, question


def uses_left(play: Play, number: int) -> int:
    if number == CONTINENT_ASSET and play.panic[play.hq] >= RED_PANIC:
        return 0
    return (1 if play.cards[number].exhausts else MOST_USES) - play.uses[number]


def usable(play: Play, role: int, window: Window) -> list[int]:
    """The cards that the role can pay for, and that could do something."""
    found = []
    for number in play.owned:
        card = play.cards[number]
        ready = card.owner == role and card.window is window and uses_left(play, number) > 0
        if ready and _is_affordable(play, card) and _is_of_use(play, card):
            found.append(number)
    return found


def scanners(play: Play) -> list[int]:
    """The Central Officer's usable cards that forecast."""
    cards = usable(play, CENTRAL_OFFICER, Window.TIMED)
    return [number for number in cards if play.cards[number].amount(Verb.PEEK)]


def _is_affordable(play: Play, card: Card) -> bool:
    if card.takes_salvage and not play.salvage:
        return False
    if card.unit == ANY_SOLDIER:
        return len(soldiers_to_place(play, card)) > 0
    return card.unit == NONE or play.forces.count(RESERVE, card.unit) > 0


def _is_of_use(play: Play, card: Card) -> bool:
    if card.window is Window.TIMED:
        return any(effects.can_act(play, effect) for effect in card.effects)
    return any(_can_sway_the_roll(play, effect) for effect in card.effects)


def _can_sway_the_roll(play: Play, effect: Effect) -> bool:
    attempt, verb = play.attempt, effect.verb
    if verb is Verb.HIT:
        task = rolls.task_in_hand(play)
        return task is None or not task.burst
    if verb is Verb.THREAT:
        return attempt.threat > 1 if effect.number < 0 else attempt.threat < TOP_THREAT
    if verb is Verb.REROLL:
        return attempt.successes < min(attempt.dice, rolls.missing(play))
    if verb is Verb.REALIEN or verb is Verb.SAVE:
        return rolls.is_loss(play) and attempt.saved < len(attempt.team)
    return True


def use(play: Play, number: int) -> None:
    """The question that offered the card stays on the agenda, unless the card settles it."""
    card = play.cards[number]
    play.tell(Kind.USED, card.name)
    play.uses[number] += 1
    if card.takes_salvage:
        research.spend_salvage(play)
    if card.unit == ANY_SOLDIER:
        play.next(question(Prompt.PLACE_SOLDIER, card.owner, number=number))
        return
    if card.unit != NONE:
        units.place_on_card(play, card.unit)
    if card.window is Window.TIMED:
        play.next_in_order(effect_steps(card.effects, card.owner))
    else:
        _sway_the_roll(play, card)


def soldiers_to_place(play: Play, card: Card) -> list[int]:
    return effects.promotable(play) if card.amount(Verb.ELITE) else play.forces.soldiers(RESERVE)


def place_soldier(play: Play, card: Card, soldier: int) -> None:
    """A card that promotes a soldier promotes this one."""
    units.place_on_card(play, soldier)
    if card.amount(Verb.ELITE):
        units.promote(play, soldier, ON_CARDS)
    others = [effect for effect in card.effects if effect.verb is not Verb.ELITE]
    play.next_in_order(effect_steps(others, card.owner))


def _sway_the_roll(play: Play, card: Card) -> None:
    attempt = play.attempt
    attempt.bonus += card.amount(Verb.DICE)
    attempt.threat = min(max(attempt.threat + card.amount(Verb.THREAT), 1), TOP_THREAT)
    attempt.saved += card.amount(Verb.SAVE)
    if card.amount(Verb.REROLL):
        rolls.reroll_blanks(play)
    if card.amount(Verb.REALIEN) and rolls.is_loss(play):
        rolls.roll_alien_die(play)
    if card.amount(Verb.HIT) and _can_sway_the_roll(play, Effect(Verb.HIT)):
        rolls.score(play, card.amount(Verb.HIT))
        if rolls.missing(play) == 0:
            play.agenda[-1] = Step(Do.NEXT_ROLL)
