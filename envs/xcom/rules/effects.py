"""What cards do to the board. An effect does as much as it can, and with no target nothing."""

from typing import assert_never

from mypy_extensions import i64

from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.cards import (
    HIGHEST,
    LOWEST,
    ROLL_VERBS,
    SWARMED,
    ZONE_VERBS,
    Effect,
    Verb,
)
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    COMMANDER,
    INTERCEPTOR,
    RESERVE,
    unit_for,
)
from xenogym.envs.xcom.rules import decks, targets, units
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.questions import PendingEffect, Prompt, Question
from xenogym.envs.xcom.rules.resolving import base, crises, money, panic, research
from xenogym.envs.xcom.rules.timed import companion_app


def resolve(position: Position, pending: PendingEffect) -> None:
    effect = pending.effect
    verb, number = effect.verb, effect.number
    if effect.has_zones:
        _aim(position, pending)
    elif not targets.can_act(position.public, effect):
        return
    elif verb is Verb.ELITE:
        position.ask(pending.asking(Prompt.WHICH_SOLDIER))
    elif verb is Verb.RECRUIT:
        _recruit(position, pending)
    elif verb is Verb.CYCLE:
        position.ask(pending.asking(Prompt.DISCARD))
    elif verb is Verb.DAMAGE:
        base.change_damage(position, number)
    elif verb is Verb.CREDIT:
        money.grant(position, number)
    elif verb is Verb.FUND:
        money.change_fund(position, number)
    elif verb is Verb.ENEMY:
        base.enemy_enters(position)
    elif verb is Verb.SALVAGE:
        research.salvage_from_deck(position, number)
    elif verb is Verb.LOSE:
        units.lose(position, effect.unit, number)
    elif verb is Verb.PEEK:
        companion_app.forecast_the_rest(position)
    elif verb is Verb.CANCEL:
        crises.discard(position, crises.take_top(position.public))
    elif verb in ROLL_VERBS or verb in ZONE_VERBS:
        raise AssertionError(f"{verb} is aimed, or acts on a roll at once")
    else:
        assert_never(verb)


def _aim(position: Position, pending: PendingEffect) -> None:
    effect = pending.effect
    if effect.where == HIGHEST and abs(effect.number) > 1:
        single = Effect(effect.verb, 1 if effect.number > 0 else -1, HIGHEST)
        position.push_effects([single] * abs(effect.number), pending.role, pending.is_reward)
        return
    zones = targets.zones(position.public, effect, pending.is_reward)
    if effect.where == SWARMED or not bits.has_several(zones):
        while zones:
            zone, zones = bits.take_first(zones)
            resolve_at(position, pending, zone)
        return
    question = pending.asking(Prompt.TARGET)
    if effect.where in (HIGHEST, LOWEST):
        question.role = COMMANDER  # who breaks all ties (XC-16, XC-21)
    position.ask(question)


def resolve_at(position: Position, pending: PendingEffect, zone: i64) -> None:
    verb, number = pending.effect.verb, pending.effect.number
    if verb is Verb.PANIC:
        panic.change_panic(position, zone, number, pending.is_reward)
    elif verb is Verb.UFO and number > 0:
        panic.add_ufos(position, zone, number)
    elif verb is Verb.UFO:
        panic.destroy_ufos(position, zone, -number)
    elif verb is Verb.LIFT:
        panic.lift(position, zone)
    elif verb is Verb.PROGRESS:
        research.add_markers(position, zone, number)
    else:
        assert verb is Verb.MOVE, verb
        position.ask(pending.asking(Prompt.WHICH_WAY, zone))


def _recruit(position: Position, pending: PendingEffect) -> None:
    unit, number = pending.effect.unit, pending.effect.number
    if number > 1:
        position.push(PendingEffect(Effect(Verb.RECRUIT, number - 1, unit=unit), pending.role))
    if unit == INTERCEPTOR:
        money.recruit(position, unit)
    else:
        position.ask(pending.asking(Prompt.WHICH_SOLDIER))


def resolve_on(position: Position, effect: Effect, soldier: i64) -> None:
    if effect.verb is Verb.ELITE:
        units.promote(position, soldier, RESERVE)
    else:
        money.recruit(position, soldier)


def move(position: Position, question: Question, outward: bool) -> None:
    """Take a unit from the reserve to the question's zone, or back."""
    unit = unit_for(question.zone)
    if unit == ANY_SOLDIER:
        which_soldier = question.pending.asking(Prompt.MOVE_SOLDIER, question.zone)
        which_soldier.outward = outward
        position.ask(which_soldier)
    else:
        move_unit(position, unit, question.zone, outward)


def move_unit(position: Position, unit: i64, zone: i64, outward: bool) -> None:
    if outward:
        units.assign(position, unit, zone)
    else:
        units.recall(position, unit, zone)


def cycle(position: Position, question: Question, index: i64) -> None:
    """Discard one card from the hand. All of them are replaced after the last."""
    research.discard(position, decks.take_from_hand(position, index))
    discarded = question.discarded + 1
    if discarded < question.pending.effect.number and position.public.hand_size:
        again = question.pending.asking(Prompt.DISCARD)
        again.discarded = discarded
        position.ask(again)
    else:
        research.draw(position, discarded)
