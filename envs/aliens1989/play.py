"""Carrying out a legal action."""

from xenogym.envs.aliens1989 import (
    actions,
    alien_moves,
    arrivals,
    close_combat,
    deployment,
    marine_moves,
    operations,
    shooting,
)
from xenogym.envs.aliens1989.battle import Decision
from xenogym.envs.aliens1989.components import NO_ONE
from xenogym.envs.aliens1989.events import Event, Kind
from xenogym.envs.aliens1989.harm import explode
from xenogym.envs.aliens1989.knowledge import Knowledge
from xenogym.envs.aliens1989.pieces import Marine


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
        deployment.put_in_order(battle, action - actions.PICK)
    elif decision is Decision.SQUARE:
        deployment.take_start(battle, action - actions.PICK)
    elif decision is Decision.DROP:
        arrivals.appear(battle, battle.choices[action - actions.ALIEN_PICK])
    else:
        mover = battle.choices[action - actions.ALIEN_PICK]
        alien_moves.begin_move(battle, mover, battle.rules.alien_actions)


def _act(known: Knowledge, marine: Marine, action: int) -> None:
    battle = known.battle
    if action == actions.END:
        battle.actor = NO_ONE
    elif action < actions.MELEE:
        marine_moves.step(battle, marine, known.grid.steps[marine.square][action - actions.STEP])
    elif action < actions.FIRE:
        alien = battle.alien_at(melee_square(known, action))
        assert alien is not None
        battle.actions -= 1
        close_combat.melee(battle, marine, alien)
    elif action < actions.LAUNCH:
        _fire(known, marine, action)
    elif action < actions.PICK:
        targets = shooting.Targets(known)
        square = targets.blast_square(targets.slots[action - actions.LAUNCH])
        battle.actions -= 1
        battle.record(Event(Kind.LAUNCHED, marine.number, square))
        explode(battle, square)
    elif action == actions.HAND_GRENADE:
        battle.actions -= 1
        marine.has_grenade = False
        battle.grenades += (marine.square,)
        battle.record(Event(Kind.ARMED, marine.number, marine.square))
    elif action == actions.CUT:
        operations.cut(battle, marine)
    else:
        helper = marine_moves.helper_here(battle, marine)
        assert helper is not None
        marine_moves.pass_body(battle, marine, helper)


def melee_square(known: Knowledge, action: int) -> int:
    here = known.actor().square
    return here if action == actions.MELEE_HERE else known.grid.beside[here][action - actions.MELEE]


def _fire(known: Knowledge, marine: Marine, action: int) -> None:
    targets, aim = shooting.Targets(known), actions.fire_aim(action)
    aliens, needed = targets.shot(action)
    known.battle.actions -= aim
    shooting.fire(known.battle, marine, [alien.square for alien in aliens], needed)
