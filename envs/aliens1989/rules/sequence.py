"""The sequence of play (A89-01): everything that happens between two decisions."""

from xenogym.envs.aliens1989.model.components import LAST_TURN, NO_ONE, Control, Hold
from xenogym.envs.aliens1989.rules import alien_moves, arrivals, ending, grenades, gunfire, setup
from xenogym.envs.aliens1989.rules.close_combat import attack, carry_off
from xenogym.envs.aliens1989.rules.damage import explode
from xenogym.envs.aliens1989.rules.events import Event, Kind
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
from xenogym.envs.aliens1989.rules.position import Battle, Decision, Phase


def run(battle: Battle) -> None:
    """Play on until somebody must decide, or the game is over."""
    while battle.decision is Decision.NONE and not battle.over:
        if battle.site().is_lair:
            elevator.arrange(battle)
        if battle.unordered:
            battle.actor, battle.decision = battle.unordered[0], Decision.ORDER
        elif battle.unarmed:
            setup.arm_next(battle)
        elif battle.unplaced:
            setup.place_next(battle)
        elif battle.extras.deaths:
            ammo_fate.settle(battle)
        elif _is_decided(battle):
            ending.finish_battle(battle)
        elif battle.phase is Phase.MARINES_ACT:
            _marines_act(battle)
        elif battle.phase is Phase.ALIENS_MOVE:
            _aliens_move(battle)
        elif battle.phase is Phase.ALIENS_APPEAR:
            _aliens_appear(battle)
        elif battle.phase is Phase.ALIENS_ATTACK:
            _aliens_attack(battle)
        else:
            _begin_battle(battle)


def _is_decided(battle: Battle) -> bool:
    """A89-21, A89-51, A89-58."""
    if battle.site().is_ship:
        return drop_ship.watch(battle)
    if battle.site().is_lair and elevator.has_gone(battle):
        return True
    return not any(one.is_active() and battle.is_in_play(one) for one in battle.marines)


def _begin_battle(battle: Battle) -> None:
    optional, is_new = battle.rules.optional, battle.turn == 0
    if is_new and optional.apone_takes_flamer:
        backup_weapons.hand_flame_to_apone(battle)
    if is_new and optional.ambush and battle.site().is_reactor:
        ambush.spring(battle)
        return
    _begin_turn(battle)
    if is_new and battle.site().is_ship:
        drop_ship.board(battle)


def _begin_turn(battle: Battle) -> None:
    battle.turn += 1
    battle.phase = Phase.ALIENS_MOVE
    battle.record(Event(Kind.TURN, number=battle.turn))
    operations.begin_turn(battle)
    for marine in battle.marines:
        if marine.hold is Hold.GRABBED:
            carry_off(battle, next(one for one in battle.aliens if one.victim == marine.number))
    if battle.site().is_lair:
        guards.begin_turn(battle)
    for alien in battle.aliens:
        alien.due = alien.can_move() and not alien.stunned  # A89-11
        alien.stunned = alien.moved = alien.struck_back = False
        alien.blows = 0
    if battle.site().is_lair:
        captives.begin_turn(battle)
        if reactor.count_down(battle):
            ending.finish_battle(battle, Kind.BLOWN_UP)


def _aliens_move(battle: Battle) -> None:
    movers = alien_moves.next_movers(battle)
    if not movers:
        battle.phase = Phase.ALIENS_APPEAR
        arrivals.queue_arrivals(battle)
        if battle.site().is_lair:
            lair.stir(battle)
    elif len(movers) == 1 or battle.rules.control is Control.AUTO:
        alien_moves.take_turn(battle, battle.rng.choice(movers))
    else:
        battle.choices = tuple(movers)
        battle.decision = Decision.WHICH_ALIEN


def _aliens_appear(battle: Battle) -> None:
    if battle.arrivals:
        arrivals.next_arrival(battle)
        return
    arrivals.note_arrivals(battle)
    operations.after_aliens_move(battle)
    operations.release_escort_if_attacked(battle)
    battle.phase = Phase.ALIENS_ATTACK
    for alien in battle.aliens:
        alien.due = alien.victim != NO_ONE and not alien.is_queen()
    her = battle.queen()
    if her is not None and not her.asleep:
        queen.attack(battle, her)


def _aliens_attack(battle: Battle) -> None:
    for marine in battle.marines:
        alien = battle.alien_at(marine.square) if marine.hold is Hold.IN_COMBAT else None
        if alien is not None and alien.due:
            alien.due = False
            attack(battle, alien)
            return
    _begin_marine_phase(battle)


def _begin_marine_phase(battle: Battle) -> None:
    battle.phase, battle.fires = Phase.MARINES_ACT, ()
    battle.actor, battle.actions, battle.next_in_order = NO_ONE, 0, 0
    armed, battle.grenades = battle.grenades, ()
    for square in armed:
        explode(battle, square)
    if battle.rules.optional.any:
        ammo_fate.burn_down(battle)
        sentry_guns.fire(battle)
    if battle.site().is_operations:
        operations.begin_marine_phase(battle)


def _marines_act(battle: Battle) -> None:
    actor = None if battle.actor == NO_ONE else battle.marines[battle.actor]
    if actor is not None and battle.next_in_order and can_act(battle, actor):
        operations.release_escort_if_attacked(battle)
        battle.decision = Decision.ACT
    elif battle.next_in_order < len(battle.order):
        battle.next_in_order += 1
        activate(battle, battle.marines[battle.order[battle.next_in_order - 1]])
    elif battle.extras.declared:
        battle.actor = NO_ONE
        gunfire.resolve_declared(battle)
    else:
        _end_turn(battle)


def can_act(battle: Battle, marine: Marine) -> bool:
    """A89-08 to A89-10, A89-31."""
    led = marine.number == battle.rules.newt and battle.operations.newt_waiting
    able = marine.is_active() and battle.is_in_play(marine) and marine.hold is not Hold.GRABBED
    return (able and not led) or grenades.can_use_last(battle, marine)


def activate(battle: Battle, marine: Marine) -> None:
    """A89-02."""
    battle.actor = marine.number
    battle.actions = battle.rules.cards[marine.number].actions
    if marine.number == battle.rules.ripley:
        battle.actions -= battle.operations.ripley_spent
    if marine.busy_on == battle.turn:  # A89-54
        battle.actions = 0
    if battle.rules.optional.running:
        running.activate(battle, marine)
    if can_act(battle, marine):
        pick_up(battle, marine)


def _end_turn(battle: Battle) -> None:
    battle.actor = NO_ONE
    if battle.site().is_operations:
        operations.end_turn(battle)
    if battle.rules.optional.apc_delay:
        apc_delay.end_turn(battle)
    if battle.rules.optional.elevator_delay:
        elevator.release_empty_cars(battle)
    if battle.rules.last_stand and battle.turn == battle.rules.last_stand_turns:
        ending.finish_last_stand(battle)
    elif battle.turn == LAST_TURN:
        battle.timed_out = True
        ending.finish_battle(battle)
    else:
        _begin_turn(battle)
