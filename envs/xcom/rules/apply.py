"""Carrying out the answer to the question on top of the agenda."""

from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import INTERCEPTOR, INVADER, NONE, unit_for
from xenogym.envs.xcom.rules import (
    abilities,
    crises,
    effects,
    invader,
    missions,
    money,
    research,
    resolution,
    rolls,
    units,
)
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Prompt, Step


def decide(play: Play, action: int) -> None:
    step = play.agenda[-1]
    is_xcom_action = step.is_xcom_action()
    if is_xcom_action and action != actions.DONE:
        play.clock.count_input()
    if actions.is_card(action):
        abilities.use(play, action - actions.CARD)
        return
    play.agenda.pop()
    if step.role == INVADER:
        invader.order(play, step.prompt, action)
    elif is_xcom_action:
        _take_xcom_action(play, step, action)
    elif step.prompt is Prompt.CRISIS:
        crises.choose(play, action - actions.PICK)
    elif step.prompt is Prompt.RECRUIT:
        _recruit(play, step, action)
    elif step.prompt is Prompt.NEXT_CONTINENT:
        resolution.defend(play, action - actions.ZONE, step.number)
    elif step.prompt is Prompt.NEXT_ENEMY or step.prompt is Prompt.BEFORE_ROLL:
        _push_luck(play, step, action)
    elif step.prompt is Prompt.AFTER_ROLL:
        rolls.accept(play)
    else:
        _name_target(play, step, action)


def _take_xcom_action(play: Play, step: Step, action: int) -> None:
    if step.prompt is Prompt.MISSION:
        missions.choose(play, NONE if action == actions.DONE else action - actions.PICK)
    elif action == actions.REMOVE:
        missions.abandon(play)
    elif action != actions.DONE:
        _take_input(play, step, action)
        # A lab's card is settled by the first input.
        play.next(step.asking(Prompt.ASSIGN, step.zone) if step.prompt is Prompt.RESEARCH else step)


def _take_input(play: Play, step: Step, action: int) -> None:
    if step.prompt is Prompt.FUND:
        money.withdraw(play)
    elif actions.is_pick(action):
        research.begin(play, step.zone, action - actions.PICK)
    elif actions.is_zone(action):
        units.assign(play, INTERCEPTOR, action - actions.ZONE)
    elif actions.is_soldier(action):
        units.assign(play, action - actions.SOLDIER, step.zone)
    else:
        units.assign(play, unit_for(step.zone), step.zone)


def _recruit(play: Play, step: Step, action: int) -> None:
    """XC-17. What is then left of the budget vanishes (XC-13)."""
    if action == actions.DONE:
        play.budget = 0
    else:
        play.budget -= 1
        money.recruit(play, INTERCEPTOR if action == actions.ADD else action - actions.SOLDIER)
        play.next(step)


def _push_luck(play: Play, step: Step, action: int) -> None:
    if action == actions.DONE:
        rolls.stop(play)
    elif action == actions.ROLL:
        rolls.roll(play)
    elif actions.is_pick(action):
        rolls.take_on(play, action - actions.PICK)
    else:
        rolls.join(play, action - actions.SOLDIER)
        play.next(step)


def _name_target(play: Play, step: Step, action: int) -> None:
    prompt = step.prompt
    if prompt is Prompt.TARGET:
        effects.resolve_at(play, step, action - actions.ZONE)
    elif prompt is Prompt.WHICH_SOLDIER:
        effects.resolve_on(play, step, action - actions.SOLDIER)
    elif prompt is Prompt.PLACE_SOLDIER:
        abilities.place_soldier(play, play.cards[step.number], action - actions.SOLDIER)
    elif prompt is Prompt.DISCARD:
        effects.cycle(play, step, action - actions.PICK)
    elif prompt is Prompt.WHICH_WAY:
        effects.move(play, step, outward=action == actions.ADD)
    else:
        effects.move_unit(play, action - actions.SOLDIER, step.zone, outward=step.number == 1)
