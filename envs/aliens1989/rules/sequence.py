"""The sequence of play (A89-01): everything that happens between two decisions."""

from typing import assert_never

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import LAST_TURN, Hold
from xenogym.envs.aliens1989.rules import (
    alien_moves,
    arrivals,
    ending,
    fog,
    grenades,
    gunfire,
    setup,
)
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.close_combat import attack, carry_off_the_grabbed
from xenogym.envs.aliens1989.rules.damage import explode
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.marine_moves import pick_up
from xenogym.envs.aliens1989.rules.missions import (
    captives,
    drop_ship,
    elevator,
    guards,
    lair,
    operations,
    queen,
    reactor,
)
from xenogym.envs.aliens1989.rules.optional import (
    ambush,
    ammo_fate,
    apc_delay,
    backup_weapons,
    running,
    sentry_guns,
)
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.secrets import Phase
from xenogym.envs.core.engine.sentinels import NOBODY


def run(position: Position) -> i64:
    """Play on until a seat must decide, and return it, or NOBODY once the game is over."""
    public = position.public
    while position.prompt is Prompt.NONE and not public.over:
        if position.variant.expanded and public.map().is_lair:
            elevator.arrange(position)
        if public.unordered:
            position.actor, position.prompt = public.unordered[0], Prompt.ORDER
        elif public.unarmed:
            setup.arm_next(position)
        elif public.unplaced:
            setup.place_next(position)
        elif position.variant.expanded and public.extras.deaths:
            ammo_fate.settle(position)
        elif _is_decided(position):
            ending.finish_battle(position)
        else:
            _play_phase(position, position.secrets.phase)
    seat = position.deciding_seat()
    if position.variant.fog and seat != NOBODY:
        fog.look(position, seat)
    return seat


def _play_phase(position: Position, phase: Phase) -> None:
    """Take it one piece further, or begin the next."""
    if phase is Phase.MARINES_ACT:
        _marines_act(position)
    elif phase is Phase.ALIENS_MOVE:
        _aliens_move(position)
    elif phase is Phase.ALIENS_APPEAR:
        _aliens_appear(position)
    elif phase is Phase.ALIENS_ATTACK:
        _aliens_attack(position)
    elif phase is Phase.SET_UP:
        _begin_battle(position)
    else:
        assert_never(phase)


def _is_decided(position: Position) -> bool:
    """A89-21: nobody is on his feet, or the ship's fight or the lair's is over (A89-51, A89-58)."""
    if position.variant.expanded:
        if position.public.map().is_ship:
            return drop_ship.watch(position)
        if position.public.map().is_lair and elevator.has_gone(position):
            return True
    return not any(position.is_fighting(marine) for marine in position.marines)


def _begin_battle(position: Position) -> None:
    public = position.public
    optional, is_new = position.variant.optional, public.turn == 0
    if is_new and optional.apone_takes_flamer:
        backup_weapons.hand_flame_to_apone(position)
    if is_new and optional.ambush and public.map().is_reactor:
        ambush.spring(position)
        return
    _begin_turn(position)
    if is_new and public.map().is_ship:
        drop_ship.board(position)


def _begin_turn(position: Position) -> None:
    public = position.public
    public.turn += 1
    position.secrets.phase = Phase.ALIENS_MOVE
    position.record(Event(EventKind.TURN, number=public.turn))
    operations.begin_turn(position)
    carry_off_the_grabbed(position)
    if public.map().is_lair:
        guards.begin_turn(position)
    for alien in position.aliens:
        alien.due = alien.can_move() and not alien.stunned  # A89-11
        alien.stunned = alien.moved = alien.struck_back = False
        alien.blows = 0
    if public.map().is_lair:
        captives.begin_turn(position)
        if reactor.count_down(position):
            ending.finish_battle(position, EventKind.BLOWN_UP)


def _aliens_move(position: Position) -> None:
    movers = alien_moves.next_movers(position)
    if not movers:
        position.secrets.phase = Phase.ALIENS_APPEAR
        arrivals.queue_arrivals(position)
        if position.public.map().is_lair:
            lair.stir(position)
    elif len(movers) == 1 or not alien_moves.seat_breaks_ties(position):
        alien_moves.take_turn(position, position.rng.choice(movers, "mover", position))
    else:
        position.choices = tuple(movers)
        position.prompt = Prompt.WHICH_ALIEN


def _aliens_appear(position: Position) -> None:
    if position.secrets.arrivals:
        arrivals.next_arrival(position)
        return
    arrivals.note_arrivals(position)
    operations.after_aliens_move(position)
    operations.release_escort_if_attacked(position)
    position.secrets.phase = Phase.ALIENS_ATTACK
    for alien in position.aliens:
        alien.due = alien.victim != NOBODY and not alien.is_queen()
    her = position.queen()
    if her is not None and not her.asleep:
        queen.attack(position, her)


def _aliens_attack(position: Position) -> None:
    for marine in position.marines:
        alien = position.alien_at(marine.square) if marine.hold is Hold.IN_COMBAT else None
        if alien is not None and alien.due:
            alien.due = False
            attack(position, alien)
            return
    _begin_marine_phase(position)


def _begin_marine_phase(position: Position) -> None:
    public = position.public
    position.secrets.phase, public.fires = Phase.MARINES_ACT, ()
    position.actor, position.actions, position.next_in_order = NOBODY, 0, 0
    armed, public.grenades = public.grenades, ()
    for square in armed:
        explode(position, square)
    if position.variant.optional.any:
        ammo_fate.burn_down(position)
        sentry_guns.fire(position)
    if public.map().is_operations:
        operations.begin_marine_phase(position)


def _marines_act(position: Position) -> None:
    actor = None if position.actor == NOBODY else position.acting_marine()
    if actor is not None and position.next_in_order and can_act(position, actor):
        operations.release_escort_if_attacked(position)
        if _is_spent(position, actor):
            position.actor = NOBODY
        else:
            position.prompt = Prompt.ACT
    elif position.next_in_order < len(position.public.order):
        _activate_next(position)
    elif position.declared:
        position.actor = NOBODY
        gunfire.resolve_declared(position)
    else:
        _end_turn(position)


def _activate_next(position: Position) -> None:
    """Pass over those who cannot act, since their turns change nothing."""
    order = position.public.order
    while position.next_in_order < len(order):
        position.next_in_order += 1
        marine = position.marines[order[position.next_in_order - 1]]
        _give_actions(position, marine)
        if can_act(position, marine):
            pick_up(position, marine)
            return


def _is_spent(position: Position, marine: Marine) -> bool:
    """Whether he could only end his activation, so that his actions need not even be listed.

    A few things take no Action, and under fog of war his seat looks round before he ends.
    """
    if position.actions or position.variant.expanded or position.variant.fog:
        return False
    is_alone = position.marine_at(marine.square, other_than=marine.number) is None
    return is_alone and not operations.can_cut(position, marine)


def can_act(battle: Battle, marine: Marine) -> bool:
    """A89-08 to A89-10: he must be up and not grabbed. The rules move a waiting Newt (A89-31)."""
    if not marine.is_active():
        return grenades.can_use_last(battle, marine)
    led = marine.number == battle.variant.newt and battle.public.operations.newt_waiting
    return marine.hold is not Hold.GRABBED and battle.is_in_play(marine) and not led


def _give_actions(position: Position, marine: Marine) -> None:
    """A89-02: he gets his card's Actions, less any that are already spoken for."""
    position.actor = marine.number
    position.actions = position.variant.cards[marine.number].actions
    if marine.number == position.variant.ripley:
        position.actions -= position.secrets.ripley_spent
    if marine.busy_on == position.public.turn:  # A89-54
        position.actions = 0
    if position.variant.optional.running:
        running.activate(position, marine)


def _end_turn(position: Position) -> None:
    public = position.public
    position.actor = NOBODY
    if public.map().is_operations:
        operations.end_turn(position)
    if position.variant.optional.apc_delay:
        apc_delay.end_turn(position)
    if position.variant.optional.elevator_delay:
        elevator.release_empty_cars(position)
    if position.variant.last_stand and public.turn == position.variant.last_stand_turns:
        ending.finish_last_stand(position)
    elif public.turn == LAST_TURN:
        public.timed_out = True
        ending.finish_battle(position)
    else:
        _begin_turn(position)
