"""Carrying out the action that a seat has chosen."""

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import ALIEN_SPEED, Prompt
from xenogym.envs.glorious_day.rules import (
    activation,
    alien_phase,
    barricades,
    campaign,
    endurance,
    losses,
    marine_moves,
    motion_tracker,
    objects,
    sequence,
    shooting,
)
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.gear import set_dial
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Play, Step, Task


def decide(known: Knowledge, action: int, forced: bool = False) -> None:
    play, prompt = known.play, known.prompt
    if known.is_hive:
        _for_the_hive(known, action)
        return
    play.turn.prompt = Prompt.NONE
    if prompt is Prompt.SIDE_MISSION:
        campaign.begin_next(play, action)
    elif action == actions.PASS:
        if not forced:
            play.record(Event(Kind.DECLINED, number=known.seat))
        _pass(known)
    elif prompt is Prompt.ACT:
        play.plan([Task(Step.ACT)])
        _act(known, play.actor(), action)
    elif action >= actions.PICK_OTHER:
        objects.look_under(play, known.site.mission_blips[action - actions.PICK_OTHER])
    elif action >= actions.PICK:
        _pick(known, play.characters[action - actions.PICK])
    elif prompt is Prompt.RECYCLE:
        activation.recycle_from_hand(play, action - actions.CARD)
    elif prompt is Prompt.REACT:
        victim = play.characters[play.turn.victim]
        activation.play_event(play, known.seat, action - actions.CARD, victim)
    elif prompt is Prompt.MOVE_ON:
        _move(known, action, play.turn.left)
    else:
        _fire(known, action)


def _pass(known: Knowledge) -> None:
    play, prompt = known.play, known.prompt
    if prompt is Prompt.RECYCLE:
        endurance.recycle(play, play.turn.left)
    elif prompt is Prompt.MOVE_ON:
        marine_moves.end_move(play, play.actor())
    elif prompt is Prompt.REACT:
        play.plan([Task(Step.REACT, known.seat + 1)])


def _pick(known: Knowledge, character: Character) -> None:
    play, prompt, seat = known.play, known.prompt, known.seat
    if prompt is Prompt.FIRST_HERO:
        play.record(Event(Kind.GOES_FIRST, number=character.seat))
        sequence.pass_left_from(play, character.seat)
    elif prompt is Prompt.PROMOTE:
        losses.promote(play, character, seat)
    elif prompt is Prompt.BEARER:
        activation.equip(play, character, play.turn.card)
    else:
        hero, more = play.hero_of(seat), Task(Step.LEFTOVER_GRUNT)
        if prompt is Prompt.ORDER_GRUNT and hero is not None:
            more = Task(Step.ORDER_GRUNT, hero.number, play.turn.left - 1)
        play.plan([Task(Step.ACTIVATE, character.number, seat), more])


def _act(known: Knowledge, actor: Character, action: int) -> None:
    play, turn = known.play, known.play.turn
    if action >= actions.UNEQUIP:
        turn.unequipped |= 1 << (action - actions.UNEQUIP)
        objects.take_off(play, actor, action - actions.UNEQUIP)
    elif action >= actions.CARD:
        _use_card(play, actor, action - actions.CARD)
    elif action < actions.FIRE:
        speed = known.speed()
        known.paths()  # before the action is spent
        _spend(play, free=turn.free_moves > 0)
        turn.free_moves = max(turn.free_moves - 1, 0)
        _move(known, action, speed)
    elif action < actions.AIM:
        _spend(play, free=turn.free_attacks > 0)
        turn.free_attacks = max(turn.free_attacks - 1, 0)
        _fire(known, action)
    else:
        _spend(play, free=False)
        _plain_action(play, actor, action)


def _spend(play: Play, free: bool) -> None:
    play.turn.may_equip = False
    play.turn.actions -= int(not free)


def _use_card(play: Play, actor: Character, number: int) -> None:
    card = play.rules.cards[number]
    if card.is_gear:
        activation.offer_gear(play, number)
        return
    if card.abilities.action:
        _spend(play, free=False)
    activation.play_event(play, play.turn.player, number, actor)


def _plain_action(play: Play, actor: Character, action: int) -> None:
    if action == actions.AIM:
        set_dial(actor, actor.dial + 1)
        play.record(Event(Kind.AIMED, actor.number, number=actor.dial))
    elif action < actions.BARRICADE_DOOR:
        activation.rest(play, actor, action - actions.REST)
    elif action == actions.INTERACT:
        objects.interact(play, actor)
    elif action == actions.GEAR_ACTION:
        activation.use_gear(play, actor)
    elif objects.tech_test(play, actor):
        barricades.toggle(play, actor.square, action - actions.BARRICADE_DOOR)


def _move(known: Knowledge, action: int, speed: int) -> None:
    actor = known.play.actor()
    path = known.paths()[actions.destination(actor.square, action)]
    marine_moves.move(known.play, actor, path, speed)


def _fire(known: Knowledge, action: int) -> None:
    play, slot = known.play, actions.fired_slot(action)
    target = known.targets()[actions.fired_at(action)]
    if known.prompt is Prompt.BURST:
        shooting.burst(play, play.actor(), slot, target)
    else:
        shooting.attack(play, play.actor(), slot, target)


def _for_the_hive(known: Knowledge, action: int) -> None:
    """A hive that passes leaves no trace, so that its game is the automatic one."""
    play, prompt = known.play, known.prompt
    play.board.will -= int(action != actions.PASS)
    movers = [] if prompt is Prompt.HIVE_ENTRY else alien_phase.movers(play)
    play.turn.prompt = Prompt.NONE
    if prompt is Prompt.HIVE_ENTRY:
        entry = motion_tracker.printed_entry(play)
        if action != actions.PASS:
            entry = play.board.entries[action - actions.ENTRY]
            play.record(Event(Kind.REDIRECTED, square=entry))
        motion_tracker.resolve_card(play, entry)
        return
    quarry = alien_phase.quarry_of(action)
    if action != actions.PASS:
        play.record(Event(Kind.HELD) if action == actions.HOLD else Event(Kind.HUNTED, quarry))
    if prompt is Prompt.HIVE_BOARD:
        play.turn.quarry = quarry
    else:
        alien_phase.activate(play, movers[0], ALIEN_SPEED, quarry)
