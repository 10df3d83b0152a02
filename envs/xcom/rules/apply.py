"""Carrying out the answer to the question that is being asked."""

from typing import assert_never

from mypy_extensions import i64

from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import INTERCEPTOR, unit_for
from xenogym.envs.xcom.rules import abilities, effects, units
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.questions import ASSIGNING, Prompt, Question
from xenogym.envs.xcom.rules.resolving import crises, missions, money, research, resolution, rolls
from xenogym.envs.xcom.rules.timed import invader


def apply(position: Position, action: i64) -> None:
    question = position.question()
    if position.variant.has_clock and question.is_xcom_action and action != actions.DONE:
        position.public.clock.count_input()
    if actions.is_card(action):
        abilities.use(position, action - actions.CARD)
        return
    position.drop_question()
    if action != actions.DONE or not question.is_xcom_action:
        _answer(position, question, action)
    elif question.prompt is Prompt.MISSION:
        missions.discard_offer(position)


def _answer(position: Position, question: Question, action: i64) -> None:
    prompt = question.prompt
    if prompt is Prompt.BEFORE_ROLL or prompt is Prompt.NEXT_ENEMY:
        _push_luck(position, question, action)
    elif prompt is Prompt.AFTER_ROLL:
        rolls.accept(position)
    elif prompt is Prompt.ASSIGN or prompt is Prompt.INTERCEPTORS:
        _assign(position, question.zone, action)
        position.ask(question)
    elif prompt is Prompt.RESEARCH:
        _research(position, question, action)
    elif prompt is Prompt.FUND:
        money.withdraw(position)
        position.ask(question)
    elif prompt is Prompt.MISSION:
        missions.choose(position, action - actions.PICK)
    elif prompt is Prompt.OLD_MISSION:
        missions.abandon(position)
    elif prompt is Prompt.CRISIS:
        crises.choose(position, action - actions.PICK)
    elif prompt is Prompt.RECRUIT:
        _recruit(position, question, action)
    elif prompt is Prompt.NEXT_CONTINENT:
        resolution.defend(position, action - actions.ZONE)
    elif prompt is Prompt.TARGET:
        effects.resolve_at(position, question.pending, action - actions.ZONE)
    elif prompt is Prompt.WHICH_SOLDIER:
        effects.resolve_on(position, question.pending.effect, action - actions.SOLDIER)
    elif prompt is Prompt.PLACE_SOLDIER:
        abilities.place_soldier(position, question.card, action - actions.SOLDIER)
    elif prompt is Prompt.DISCARD:
        effects.cycle(position, question, action - actions.PICK)
    elif prompt is Prompt.WHICH_WAY:
        effects.move(position, question, outward=action == actions.ADD)
    elif prompt is Prompt.MOVE_SOLDIER:
        effects.move_unit(position, action - actions.SOLDIER, question.zone, question.outward)
    elif prompt is Prompt.DESCEND:
        invader.descend(position, action - actions.ZONE)
    elif prompt is Prompt.BUY:
        invader.buy(position, action)
    elif prompt is Prompt.SCRAMBLE:
        invader.scramble(position, action - actions.PICK)
    elif (
        prompt is Prompt.SCAN
        or prompt is Prompt.STEP_IN
        or prompt is Prompt.LAST_CARDS
        or prompt is Prompt.NONE
    ):
        raise AssertionError(f"only a card or Done answers {prompt}")
    else:
        assert_never(prompt)


def _assign(position: Position, zone: i64, action: i64) -> None:
    if actions.is_zone(action):
        units.assign(position, INTERCEPTOR, action - actions.ZONE)
    elif actions.is_soldier(action):
        units.assign(position, action - actions.SOLDIER, zone)
    else:
        units.assign(position, unit_for(zone), zone)


def _research(position: Position, question: Question, action: i64) -> None:
    """The first input settles the lab's card, so only scientists can follow it (XC-18)."""
    if actions.is_pick(action):
        research.begin(position, question.zone, action - actions.PICK)
    else:
        _assign(position, question.zone, action)
    position.ask(ASSIGNING[question.zone])


def _recruit(position: Position, question: Question, action: i64) -> None:
    """Each spare credit buys a unit (XC-17), and what is left of the budget vanishes (XC-13)."""
    if action == actions.DONE:
        position.public.budget = 0
    else:
        position.public.budget -= 1
        money.recruit(position, INTERCEPTOR if action == actions.ADD else action - actions.SOLDIER)
        position.ask(question)


def _push_luck(position: Position, question: Question, action: i64) -> None:
    if action == actions.DONE:
        rolls.stop(position)
    elif action == actions.ROLL:
        rolls.roll(position)
    elif actions.is_pick(action):
        rolls.take_on(position, action - actions.PICK)
    else:
        rolls.join(position, action - actions.SOLDIER)
        position.ask(question)
