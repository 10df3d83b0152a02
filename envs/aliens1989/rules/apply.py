"""Carrying out a legal action."""

from typing import assert_never

from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.rules import (
    aiming,
    alien_moves,
    arming,
    arrivals,
    campaign,
    close_combat,
    grenades,
    gunfire,
    marine_moves,
    setup,
    tasks,
)
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import operations
from xenogym.envs.aliens1989.rules.optional import ammo_bag, fires, running
from xenogym.envs.aliens1989.rules.pieces import Gait, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NONE


def apply(position: Position, known: Knowledge, action: int) -> None:
    """`known` is the deciding seat's, since slots count only the Aliens that it knows of."""
    prompt, position.prompt = position.prompt, Prompt.NONE
    assert prompt is not Prompt.NONE
    if prompt is Prompt.ACT:
        _act(position, known, position.acting_marine(), action)
    elif prompt is Prompt.ALIEN_STEP:
        _move_alien(position, action)
    elif prompt is Prompt.PUSH:
        _push(position, action)
    elif prompt is Prompt.ORDER:
        setup.put_in_order(position, action - actions.PICK)
    elif prompt is Prompt.SQUARE:
        setup.take_start(position, action - actions.PICK)
    elif prompt is Prompt.DROP:
        arrivals.appear(position, position.choices[action - actions.ALIEN_PICK])
    elif prompt is Prompt.WHICH_ALIEN:
        alien_moves.take_turn(position, position.choices[action - actions.ALIEN_PICK])
    elif prompt is Prompt.WEAPON:
        arming.pick(position, action - actions.PICK)
    elif prompt is Prompt.BEARER:
        ammo_bag.give(position, position.choices[action - actions.PICK])
    elif prompt is Prompt.PLAN:
        campaign.choose(position, action - actions.PICK)
    else:
        assert_never(prompt)


def _move_alien(position: Position, action: int) -> None:
    if action == actions.END:
        alien_moves.finish_move(position)
    else:
        alien_moves.step(position, action - actions.STEP)


def _push(position: Position, action: int) -> None:
    if action == actions.END:
        close_combat.push(position, position.nearest_empty(position.moving_alien().square))
    else:
        close_combat.push(position, close_combat.push_targets(position)[action - actions.STEP])


def _act(position: Position, known: Knowledge, marine: Marine, action: int) -> None:
    if action == actions.END:
        _end_activation(position, marine)
        return
    if action >= actions.MELEE and action != actions.RUN and marine.gait is Gait.WALKING:
        marine.heading = NONE
    if action >= actions.PICK and action in tasks.TASKS:
        tasks.perform(position, marine, action)
        return
    if action < actions.MELEE:
        _step(position, marine, action - actions.STEP)
    elif action < actions.LIGHT:
        _fight(position, known, marine, action)
    elif action < actions.PICK:
        fires.set_fire(position, marine, action)
    elif action == actions.HAND_GRENADE:
        grenades.arm(position, marine)
    elif action == actions.CUT:
        operations.cut(position, marine)
    else:
        helper = marine_moves.helper_here(position, marine)
        assert helper is not None
        marine_moves.pass_body(position, marine, helper)
    marine.drop_task()


def _end_activation(position: Position, marine: Marine) -> None:
    if position.actions and marine.task == actions.RELOAD:  # A89-67 allows no pause
        marine.drop_task()
    if position.variant.optional.running:
        running.end_activation(position, marine)
    position.actor = NOBODY


def _step(position: Position, marine: Marine, direction: int) -> None:
    target = position.public.grid().steps[marine.square][direction]
    if not position.variant.optional.running:
        marine_moves.step(position, marine, target)
        return
    running.note_step(position, marine, direction)
    marine_moves.step(position, marine, target)
    alien = position.alien_at(marine.square)
    if alien is not None:
        position.actions = 0
        close_combat.leap(position, alien, marine)


def _fight(position: Position, known: Knowledge, marine: Marine, action: int) -> None:
    if action < actions.FIRE:
        alien = position.alien_at(close_combat.melee_square(known, action))
        assert alien is not None
        position.actions -= 1
        close_combat.melee(position, marine, alien)
    elif action < actions.LAUNCH:
        shot = aiming.Targets(known).aimed(action)
        position.actions -= actions.fire_aim(action)
        gunfire.fire(position, shot)
    elif action < actions.THROW:
        grenades.launch(position, marine, aiming.grenade_square(aiming.Targets(known), action))
    else:
        grenades.throw(position, marine, aiming.grenade_square(aiming.Targets(known), action))
