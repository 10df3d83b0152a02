"""What version 1 adds to the features of the Marines' actions."""

from typing import Final

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.analysis.advice import usual_answer
from xenogym.envs.glorious_day.analysis.goals import find_objective
from xenogym.envs.glorious_day.analysis.odds import chance_to_fall, firepower
from xenogym.envs.glorious_day.encoding import layouts_v1
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Card, Effect, Verb, amount, has_verb, stat_change
from xenogym.envs.glorious_day.model.components import DEFENCE, CardType, Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries import deployment

HARMFUL: Final = [Verb.EXHAUST, Verb.DISCARD, Verb.SPAWN, Verb.SURGE, Verb.BREACH, Verb.HUGGER]


def write_row(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    public, card = known.public, _card_concerned(known, action)
    writer.flag(layouts_v1.USUAL, action == usual_answer(known))
    if card != NO_CARD:
        _card(known.variant.cards[card], writer)
    elif known.is_setting_up and known.prompt is not Prompt.START_GEAR:
        _site(known, action, writer)
    if known.prompt is Prompt.VICTIM:
        defence = stat(known.variant, public.characters[action - actions.PICK], DEFENCE)
        writer.fraction(layouts_v1.FALLS, chance_to_fall(defence, public.attacker().size))
    elif known.prompt is Prompt.REACT:
        listed = [] if card == NO_CARD else known.variant.cards[card].played_effects()
        defence = stat(known.variant, public.victim(), DEFENCE) + stat_change(listed, DEFENCE)
        size = public.attacker().size - amount(listed, Verb.HIT)
        writer.fraction(layouts_v1.FALLS, chance_to_fall(defence, size))


def _card_concerned(known: Knowledge, action: int) -> int:
    if known.prompt is Prompt.BEARER:
        return known.public.turn.gear_on_offer
    if actions.UNEQUIP <= action < actions.PICK:
        return known.public.actor().gear[action - actions.UNEQUIP]
    return actions.card_of(action) if actions.is_card(action) else NO_CARD


def _card(card: Card, writer: ObservationWriter) -> None:
    abilities = card.abilities
    listed = card.played_effects() + abilities.on_activation + abilities.end_of_activation
    defence = stat_change(listed, DEFENCE) + abilities.bonuses[DEFENCE]
    figures = amount(listed, Verb.MOD) + sum(bonus for bonus in abilities.bonuses)
    writer.count(layouts_v1.ADDS_DIAL, amount(listed, Verb.DIAL))
    writer.count(layouts_v1.ADDS_DEFENCE, defence)
    writer.count(layouts_v1.ADDS_FIGURES, figures - defence)
    writer.count(layouts_v1.DEALS_HITS, amount(listed, Verb.HIT))
    writer.count(layouts_v1.ADDS_ACTIONS, sum(effect.verb is Verb.GRANT for effect in listed))
    writer.count(layouts_v1.DRAWBACKS, sum(_drawback(effect) for effect in listed))
    writer.flag(layouts_v1.FOR_EVERYONE, any(effect.everyone for effect in listed))
    writer.flag(layouts_v1.IS_REACTION, bool(abilities.react))
    writer.flag(layouts_v1.REROLLS, abilities.rerolls != 0)
    writer.flag(layouts_v1.STANDS, has_verb(listed, Verb.STAND))
    writer.flag(layouts_v1.PEEKS, has_verb(listed, Verb.PEEK))
    writer.flag(layouts_v1.IS_CUMBERSOME, card.cumbersome)
    if card.type is CardType.WEAPON:
        writer.fraction(layouts_v1.FIREPOWER, firepower(card) / 3.0)


def _drawback(effect: Effect) -> int:
    return max(effect.number, 1) if effect.verb in HARMFUL else max(-effect.number, 0)


def _site(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    public, turn = known.public, known.public.turn
    square, character = _square(known, action), public.standing()[0]
    if turn.actor != NOBODY:
        character = public.actor()
        writer.count(layouts_v1.IN_THE_ARC, int(public.is_covered(square)))
    elif known.prompt is Prompt.GUN_FACING:
        _arc(public, square, action - actions.FACING, writer)
    steps = public.map.grid.steps_to(square)
    writer.count(layouts_v1.SITE_TO_GOAL, steps[find_objective(known, character).square])
    writer.count(layouts_v1.SITE_TO_ENTRY, min([int(steps[at]) for at in public.mission.entries]))


def _square(known: Knowledge, action: int) -> int:
    """Where the gun or the character would stand."""
    public, prompt = known.public, known.prompt
    if action == actions.PASS or prompt is Prompt.GUN_FACING:
        is_gun = prompt is not Prompt.START_SQUARE
        return public.mission.guns[public.turn.gun] if is_gun else public.actor().square
    if prompt is Prompt.GUN_BOARD:
        return deployment.squares_of_board(public, action - actions.GUN_BOARD)[0]
    return deployment.square_of(public, prompt, action)


def _arc(public: Public, gun: int, facing: int, writer: ObservationWriter) -> None:
    arc = public.map.sight.arcs([gun], [facing])
    writer.count(layouts_v1.SITE_ARC, arc.count(1))
    writer.count(layouts_v1.IN_THE_ARC, sum(arc[friend.square] for friend in public.standing()))
