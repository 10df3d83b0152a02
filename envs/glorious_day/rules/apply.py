"""Carrying out the action that a seat has chosen."""

from typing import assert_never

from mypy_extensions import i64

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import ALIEN_SPEED, HOLDING, Prompt
from xenogym.envs.glorious_day.rules import campaign, deployment, effects, endurance, losses
from xenogym.envs.glorious_day.rules.aliens import alien_attacks, alien_phase, motion_tracker
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines import (
    activation,
    barricades,
    card_play,
    marine_moves,
    marine_phase,
    objects,
    resting,
    shooting,
)
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position, step
from xenogym.envs.glorious_day.rules.queries.hive import entry_of, movers, quarry_of
from xenogym.envs.glorious_day.rules.turn import Turn


def apply(position: Position, known: Knowledge, action: i64, forced: bool = False) -> None:
    """`known` is the deciding seat's. It is never asked if the action is `forced`."""
    prompt = known.prompt
    position.public.turn.prompt = Prompt.NONE
    if action == actions.PASS and not forced and _announces_passing(known):
        position.record(Event(EventKind.DECLINED, seat=known.seat))
    if prompt is Prompt.ACT:
        _act(position, known, action)
    elif prompt is Prompt.MOVE_ON:
        _move_on(position, known, action)
    elif prompt is Prompt.DEFENSIVE_FIRE and actions.is_card(action):
        alien_attacks.play_before_firing(position, known.seat, actions.card_of(action))
    elif prompt is Prompt.DEFENSIVE_FIRE or prompt is Prompt.BURST:
        _fire(position, known, action)
    elif prompt is Prompt.FIRST_HERO:
        marine_phase.pass_left_from(position, _picked(known, action).seat)
    elif prompt is Prompt.ORDER_GRUNT:
        _order_grunt(position, known, action)
    elif prompt is Prompt.LEFTOVER_GRUNT:
        marine_phase.activate_leftover(position, _picked(known, action), known.seat)
    elif prompt is Prompt.PROMOTE:
        _promote(position, _picked(known, action), known.seat)
    elif prompt is Prompt.VICTIM:
        alien_attacks.attack(position, _picked(known, action))
    elif prompt is Prompt.SAVE_CARD:
        campaign.save_card(position, known.seat, actions.card_of(action))
    elif prompt is Prompt.BEARER:
        card_play.equip(position, _picked(known, action), known.public.turn.gear_on_offer)
    elif prompt is Prompt.RECYCLE:
        _recycle(position, action)
    elif prompt is Prompt.REACT:
        _react(position, known.seat, action)
    elif prompt is Prompt.COMPUTER:
        objects.look_under(position, known.public.map.mission_blips[action - actions.PICK_OTHER])
    elif prompt is Prompt.SIDE_MISSION:
        campaign.begin_next(position, action)
    elif prompt is Prompt.HIVE_ALIEN or prompt is Prompt.HIVE_BOARD:
        _give_order(position, prompt, action)
    elif prompt is Prompt.HIVE_ENTRY:
        _choose_entry(position, action)
    elif (
        prompt is Prompt.GUN_BOARD
        or prompt is Prompt.GUN_SQUARE
        or prompt is Prompt.GUN_FACING
        or prompt is Prompt.START_SQUARE
        or prompt is Prompt.START_GEAR
    ):
        if action != actions.PASS:
            deployment.choose(position, prompt, action)
    elif prompt is Prompt.NONE:
        raise ValueError(f"seat {known.seat} is not being asked")
    else:
        assert_never(prompt)


def _announces_passing(known: Knowledge) -> bool:
    """A hive that passes leaves no trace, so that its game is the automatic one."""
    return not known.is_hive and known.prompt is not Prompt.SIDE_MISSION


def _picked(known: Knowledge, action: i64) -> Character:
    return known.public.characters[action - actions.PICK]


def _order_grunt(position: Position, known: Knowledge, action: i64) -> None:
    if action == actions.PASS:
        position.public.turn.orders_left = 0
    else:
        marine_phase.order_grunt(position, _picked(known, action), known.seat)


def _promote(position: Position, grunt: Character, seat: i64) -> None:
    losses.promote(position, grunt, seat)
    if position.public.mission.ending:
        campaign.regroup(position)


def _act(position: Position, known: Knowledge, action: i64) -> None:
    """GD-18: an activation goes on until its player passes. Granted actions are used first."""
    if action == actions.PASS:
        return
    turn, actor = position.public.turn, position.public.actor()
    position.agenda.push(activation.OFFER_ACTIONS)
    if actions.is_move(action):
        _spend_action(turn, is_free=turn.free_moves > 0)
        turn.free_moves = max(turn.free_moves - 1, 0)
        _move(position, known, action)
    elif actions.is_shot(action):
        _spend_action(turn, is_free=turn.free_attacks > 0)
        turn.free_attacks = max(turn.free_attacks - 1, 0)
        _fire(position, known, action)
    elif action < actions.CARD:
        _spend_action(turn)
        _plain_action(position, actor, action)
    elif actions.is_card(action):
        _use_card(position, actor, actions.card_of(action))
    else:
        turn.unequipped |= 1 << (action - actions.UNEQUIP)
        card_play.take_off(position, actor, action - actions.UNEQUIP)


def _spend_action(turn: Turn, is_free: bool = False) -> None:
    turn.may_equip = False
    turn.actions -= int(not is_free)


def _plain_action(position: Position, actor: Character, action: i64) -> None:
    if action == actions.AIM:
        effects.turn_dial(position, actor, 1)
    elif action < actions.BARRICADE:
        resting.rest(position, actor, action - actions.REST)
    elif action == actions.INTERACT:
        objects.interact(position, actor)
    elif action == actions.GEAR_ACTION:
        card_play.use_gear(position, actor)
    elif objects.tech_test(position, actor):
        barricades.toggle(position, actor.square, action - actions.BARRICADE)


def _use_card(position: Position, actor: Character, number: i64) -> None:
    card, turn = position.variant.cards[number], position.public.turn
    if card.is_gear:
        card_play.offer_gear(position, number)
        return
    if card.abilities.action:
        _spend_action(turn)
    card_play.play_event(position, turn.player, number, actor)


def _move(position: Position, known: Knowledge, action: i64) -> None:
    marine_moves.move(position, position.public.actor(), known.path_of(action), known.speed)


def _move_on(position: Position, known: Knowledge, action: i64) -> None:
    if action == actions.PASS:
        marine_moves.end_move(position, position.public.actor())
    else:
        _move(position, known, action)


def _fire(position: Position, known: Knowledge, action: i64) -> None:
    if action == actions.PASS:
        return
    shooter, slot = position.public.actor(), actions.fired_slot(action)
    if known.prompt is Prompt.BURST:
        shooting.burst(position, shooter, slot, known.target_of(action))
    else:
        shooting.attack(position, shooter, slot, known.target_of(action))


def _recycle(position: Position, action: i64) -> None:
    if action == actions.PASS:
        endurance.recycle(position, position.public.turn.recycles_left)
    else:
        resting.recycle_from_hand(position, actions.card_of(action))


def _react(position: Position, seat: i64, action: i64) -> None:
    if action == actions.PASS:
        position.agenda.push(step(alien_attacks.offer_reaction, seat + 1))
    else:
        alien_attacks.react(position, seat, actions.card_of(action))


def _give_order(position: Position, prompt: Prompt, action: i64) -> None:
    public, quarry = position.public, quarry_of(action)
    if action != actions.PASS:
        public.mission.will -= 1
        holds = quarry == HOLDING
        position.record(Event(EventKind.HELD) if holds else Event(EventKind.HUNTED, quarry))
    if prompt is Prompt.HIVE_BOARD:
        public.turn.blip_quarry = quarry
    else:
        alien_phase.activate(position, movers(public)[0], ALIEN_SPEED, quarry)


def _choose_entry(position: Position, action: i64) -> None:
    entry = entry_of(position.public, action)
    if action != actions.PASS:
        position.public.mission.will -= 1
        position.record(Event(EventKind.REDIRECTED, square=entry))
    motion_tracker.resolve_card(position, entry)
