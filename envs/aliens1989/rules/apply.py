"""Carrying out a legal action."""

from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import NO_DIRECTION, NO_ONE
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
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import operations
from xenogym.envs.aliens1989.rules.optional import ammo_bag, fires, running
from xenogym.envs.aliens1989.rules.pieces import Alien, Gait, Marine
from xenogym.envs.aliens1989.rules.position import Decision


def play(known: Knowledge, action: int) -> None:
    battle, decision = known.battle, known.decision
    battle.decision = Decision.NONE
    if decision is Decision.ACT:
        _act(known, known.actor(), action)
    elif decision is Decision.ALIEN_STEP and action == actions.END:
        alien_moves.finish_move(battle)
    elif decision is Decision.ALIEN_STEP:
        alien_moves.step(battle, action - actions.STEP)
    elif decision is Decision.PUSH and action == actions.END:
        close_combat.push(battle, battle.nearest_empty(known.mover().square))
    elif decision is Decision.PUSH:
        close_combat.push(battle, close_combat.push_targets(battle)[action - actions.STEP])
    elif decision is Decision.ORDER:
        setup.put_in_order(battle, action - actions.PICK)
    elif decision is Decision.SQUARE:
        setup.take_start(battle, action - actions.PICK)
    elif decision is Decision.DROP:
        arrivals.appear(battle, battle.choices[action - actions.ALIEN_PICK])
    elif decision is Decision.WHICH_ALIEN:
        alien_moves.take_turn(battle, battle.choices[action - actions.ALIEN_PICK])
    elif decision is Decision.WEAPON:
        arming.pick(battle, action - actions.PICK)
    elif decision is Decision.BEARER:
        ammo_bag.give(battle, battle.choices[action - actions.PICK])
    else:
        campaign.choose(battle, action - actions.PICK)


def _act(known: Knowledge, marine: Marine, action: int) -> None:
    battle = known.battle
    if action == actions.END:
        _end_activation(known, marine)
        return
    if action >= actions.MELEE and action != actions.RUN and marine.gait is Gait.WALKING:
        marine.heading = NO_DIRECTION
    if action >= actions.PICK and action in tasks.TASKS:
        tasks.perform(battle, marine, action)
        return
    if action < actions.MELEE:
        _step(known, marine, action - actions.STEP)
    elif action < actions.LIGHT:
        _fight(known, marine, action)
    elif action < actions.PICK:
        fires.set_fire(battle, marine, action)
    elif action == actions.HAND_GRENADE:
        grenades.arm(battle, marine)
    elif action == actions.CUT:
        operations.cut(battle, marine)
    else:
        helper = marine_moves.helper_here(battle, marine)
        assert helper is not None
        marine_moves.pass_body(battle, marine, helper)
    marine.drop_task()


def _end_activation(known: Knowledge, marine: Marine) -> None:
    battle = known.battle
    if battle.actions and marine.task == actions.RELOAD:  # A89-67 allows no pause
        marine.drop_task()
    if known.rules.optional.running:
        running.end_activation(battle, marine)
    battle.actor = NO_ONE


def _step(known: Knowledge, marine: Marine, direction: int) -> None:
    battle, target = known.battle, known.grid.steps[marine.square][direction]
    if not known.rules.optional.running:
        marine_moves.step(battle, marine, target)
        return
    running.note_step(battle, marine, direction)
    marine_moves.step(battle, marine, target)
    alien = battle.alien_at(marine.square)
    if alien is not None:
        battle.actions = 0
        close_combat.leap(battle, alien, marine)


def _fight(known: Knowledge, marine: Marine, action: int) -> None:
    battle = known.battle
    if action < actions.FIRE:
        alien = battle.alien_at(melee_square(known, action))
        assert alien is not None
        battle.actions -= 1
        close_combat.melee(battle, marine, alien)
    elif action < actions.LAUNCH:
        shot = aiming.Targets(known).aimed(action)
        battle.actions -= actions.fire_aim(action)
        gunfire.fire(battle, shot)
    elif action < actions.THROW:
        grenades.launch(battle, marine, grenade_square(aiming.Targets(known), action))
    else:
        grenades.throw(battle, marine, grenade_square(aiming.Targets(known), action))


def melee_square(known: Knowledge, action: int) -> int:
    here = known.actor().square
    return here if action == actions.MELEE_HERE else known.grid.beside[here][action - actions.MELEE]


def grenade_target(targets: aiming.Targets, action: int) -> Alien:
    """For a launch or a throw."""
    return targets.slots[(action - actions.LAUNCH) % actions.SLOTS]


def grenade_square(targets: aiming.Targets, action: int) -> int:
    alien = grenade_target(targets, action)
    if action < actions.THROW:
        return targets.blast_square(alien)
    return targets.blast_square(alien, grenades.THROWING_RANGE)
