"""Carrying out a legal action."""

from typing import assert_never

from mypy_extensions import i64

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
from xenogym.envs.aliens1989.rules.pieces import Alien, Gait, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NONE


def apply(position: Position, known: Knowledge | None, action: i64) -> None:
    """`known` is the deciding seat's, if that is at hand.

    Only a fight needs it, since slots count only the Aliens that the seat knows of.
    """
    if known is None and _may_be_a_fight(position, action):
        known = position.knowledge(position.deciding_seat())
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
        _start(position, action)
    elif prompt is Prompt.AREA:
        setup.narrow_down(position, action - actions.PICK)
    elif prompt is Prompt.BURST or prompt is Prompt.SECOND_TARGET or prompt is Prompt.COMRADE:
        assert known is not None
        _complete(position, known, position.choices[action - actions.PICK])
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


def _may_be_a_fight(position: Position, action: i64) -> bool:
    if position.prompt is Prompt.ACT:
        return actions.MELEE <= action < actions.LIGHT
    return position.is_following_up()


def _start(position: Position, action: i64) -> None:
    if action == actions.ELSEWHERE:
        setup.offer_area(position, setup.unlisted_starts(position))
    else:
        setup.take_start(position, position.public.map().starts[action - actions.PICK])


def _move_alien(position: Position, action: i64) -> None:
    if action == actions.END:
        alien_moves.finish_move(position)
    else:
        alien_moves.step(position, action - actions.STEP)


def _push(position: Position, action: i64) -> None:
    if action == actions.END:
        close_combat.push(position, position.nearest_empty(position.moving_alien().square))
    else:
        close_combat.push(position, close_combat.push_targets(position)[action - actions.STEP])


def _act(position: Position, known: Knowledge | None, marine: Marine, action: i64) -> None:
    if action == actions.END:
        _end_activation(position, marine)
        return
    if action >= actions.MELEE and action != actions.RUN and marine.gait is Gait.WALKING:
        marine.heading = NONE
    if action >= actions.PICK and action in tasks.TASKS:
        tasks.perform(position, marine, action)
        return
    if action == actions.PASS_BODY:
        marine_moves.pass_body(position, marine)
        return
    if action < actions.MELEE:
        _step(position, marine, action - actions.STEP)
    elif action < actions.LIGHT:
        assert known is not None
        _fight(position, known, marine, action)
    elif action < actions.PICK:
        fires.set_fire(position, marine, action)
    elif action == actions.HAND_GRENADE:
        grenades.arm(position, marine)
    else:
        operations.cut(position, marine)
    if not position.is_following_up():
        marine.drop_task()


def _end_activation(position: Position, marine: Marine) -> None:
    if position.actions and marine.task == actions.RELOAD:  # A89-67 allows no pause
        marine.drop_task()
    if position.variant.optional.running:
        running.end_activation(position, marine)
    position.actor = NOBODY


def _step(position: Position, marine: Marine, direction: i64) -> None:
    target = position.public.grid().step(marine.square, direction)
    if not position.variant.optional.running:
        marine_moves.step(position, marine, target)
        return
    running.note_step(position, marine, direction)
    marine_moves.step(position, marine, target)
    alien = position.alien_at(marine.square)
    if alien is not None:
        position.actions = 0
        close_combat.leap(position, alien, marine)


def _fight(position: Position, known: Knowledge, marine: Marine, action: i64) -> None:
    if action < actions.FIRE:
        alien = position.alien_at(close_combat.melee_square(known, action))
        assert alien is not None
        position.actions -= 1
        close_combat.melee(position, marine, alien)
    elif action >= actions.LAUNCH:
        position.follow_up(action, Prompt.BURST, aiming.Targets(known).bursts(action))
    elif actions.is_double(action) and not marine.twin_weapon:
        squares = [alien.square for alien in aiming.Targets(known).second_targets(action)]
        position.follow_up(action, Prompt.SECOND_TARGET, squares)
    else:
        _fire(position, known, action, None)


def _fire(position: Position, known: Knowledge, action: i64, second: Alien | None) -> None:
    shot = aiming.Targets(known).aimed(action, second)
    position.actions -= actions.fire_aim(action)
    gunfire.fire(position, shot)


def _complete(position: Position, known: Knowledge, choice: i64) -> None:
    """Carry out the pending action, now that the Marine has picked its square or his comrade."""
    action, marine = position.pending, position.acting_marine()
    position.pending, position.choices = NONE, ()
    if action < actions.LAUNCH:
        _fire(position, known, action, known.alien_at(choice))
    elif action < actions.THROW:
        grenades.launch(position, marine, choice)
    elif action < actions.LIGHT:
        grenades.throw(position, marine, choice)
    else:
        tasks.HELPS[action](position, position.marines[choice])
    marine.drop_task()
