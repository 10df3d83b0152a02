"""The sequence of play (A89-01): everything that happens between two decisions."""

from xenogym.envs.aliens1989 import alien_moves, arrivals, deployment, ending, operations
from xenogym.envs.aliens1989.battle import Battle, Decision, Phase
from xenogym.envs.aliens1989.close_combat import attack, carry_off
from xenogym.envs.aliens1989.components import LAST_TURN, NO_ONE, Control, Hold
from xenogym.envs.aliens1989.events import Event, Kind
from xenogym.envs.aliens1989.harm import explode
from xenogym.envs.aliens1989.marine_moves import pick_up
from xenogym.envs.aliens1989.pieces import Marine


def run(battle: Battle) -> None:
    """Play on until somebody must decide, or the game is over."""
    while battle.decision is Decision.NONE and not battle.over:
        phase = battle.phase
        if battle.unordered:
            battle.actor, battle.decision = battle.unordered[0], Decision.ORDER
        elif battle.unplaced:
            deployment.place_next(battle)
        elif not any(one.is_active() and battle.is_in_play(one) for one in battle.marines):
            ending.finish_battle(battle)  # A89-21
        elif phase is Phase.MARINES_ACT:
            _marines_act(battle)
        elif phase is Phase.ALIENS_MOVE:
            _aliens_move(battle)
        elif phase is Phase.ALIENS_APPEAR:
            _aliens_appear(battle)
        elif phase is Phase.ALIENS_ATTACK:
            _aliens_attack(battle)
        else:
            _begin_turn(battle)


def _begin_turn(battle: Battle) -> None:
    battle.turn += 1
    battle.phase = Phase.ALIENS_MOVE
    battle.record(Event(Kind.TURN, number=battle.turn))
    operations.begin_turn(battle)
    for marine in battle.marines:
        if marine.hold is Hold.GRABBED:
            carry_off(battle, next(one for one in battle.aliens if one.victim == marine.number))
    for alien in battle.aliens:
        alien.due = alien.victim == NO_ONE and not alien.stunned  # A89-11
        alien.stunned = alien.moved = False


def _aliens_move(battle: Battle) -> None:
    movers = alien_moves.next_movers(battle)
    if not movers:
        battle.phase = Phase.ALIENS_APPEAR
        arrivals.queue_arrivals(battle)
    elif len(movers) == 1 or battle.rules.control is Control.AUTO:
        alien_moves.begin_move(battle, battle.rng.choice(movers), battle.rules.alien_actions)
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
        alien.due = alien.victim != NO_ONE


def _aliens_attack(battle: Battle) -> None:
    for marine in battle.marines:
        alien = battle.alien_at(marine.square) if marine.hold is Hold.IN_COMBAT else None
        if alien is not None and alien.due:
            alien.due = False
            attack(battle, alien)
            return
    battle.phase = Phase.MARINES_ACT
    battle.actor, battle.actions, battle.next_in_order = NO_ONE, 0, 0
    grenades, battle.grenades = battle.grenades, ()
    for square in grenades:
        explode(battle, square)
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
    else:
        _end_turn(battle)


def can_act(battle: Battle, marine: Marine) -> bool:
    """A89-08 to A89-10, A89-31."""
    led = marine.number == battle.rules.newt and battle.operations.newt_waiting
    able = marine.is_active() and battle.is_in_play(marine) and marine.hold is not Hold.GRABBED
    return able and not led


def activate(battle: Battle, marine: Marine) -> None:
    """A89-02."""
    battle.actor = marine.number
    battle.actions = battle.rules.cards[marine.number].actions
    if marine.number == battle.rules.ripley:
        battle.actions -= battle.operations.ripley_spent
    if can_act(battle, marine):
        pick_up(battle, marine)


def _end_turn(battle: Battle) -> None:
    battle.actor = NO_ONE
    if battle.site().is_operations:
        operations.end_turn(battle)
    if battle.rules.last_stand and battle.turn == battle.rules.last_stand_turns:
        ending.finish_last_stand(battle)
    elif battle.turn == LAST_TURN:
        battle.timed_out = True
        ending.finish_battle(battle)
    else:
        _begin_turn(battle)
