"""What happens by itself in Operations: Burke, Ripley and Newt, the Door and the ducts."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NOWHERE, Health, Hold, Terrain
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.marine_moves import move_to, reachable
from xenogym.envs.aliens1989.rules.optional import door
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle, Door

NEWT_FINDS_DUCTS: Final = 6
OTHERS_FIND_DUCTS: Final = 2


def begin_turn(battle: Battle) -> None:
    """A89-32, A89-34."""
    operations = battle.operations
    if battle.turn == operations.opens_on:
        open_door(battle)
    if battle.turn == operations.breaks_on:
        operations.door = Door.BROKEN
        battle.record(Event(Kind.DOOR_BROKEN))


def open_door(battle: Battle) -> None:
    operations = battle.operations
    operations.door = Door.OPEN
    operations.escorting = operations.newt_waiting = False
    battle.record(Event(Kind.DOOR_OPENED))


def after_aliens_move(battle: Battle) -> None:
    operations, site = battle.operations, battle.site()
    if battle.rules.optional.door_strength:
        door.pound(battle)
        return
    unhit = operations.door is Door.SHUT and not operations.breaks_on
    if unhit and any(site.is_at_door(alien.square) for alien in battle.aliens):
        operations.breaks_on = battle.turn + battle.rules.breaking_turns
        battle.record(Event(Kind.POUNDING, number=operations.breaks_on))


def begin_marine_phase(battle: Battle) -> None:
    if battle.operations.burke_fleeing:
        _burke_flees(battle)
    _lead_newt(battle)
    _search_for_ducts(battle)


def _burke_flees(battle: Battle) -> None:
    """A89-30. Nothing can stop him, so he slips past anyone in the way."""
    burke, site = battle.marines[battle.rules.burke], battle.site()
    if battle.turn >= battle.rules.starred_turn:
        burke.square = NOWHERE
        battle.operations.burke_fleeing = False
        battle.record(Event(Kind.DOOR_SEALED))
        return
    squares = site.shut.within(burke.square, battle.rules.cards[burke.number].actions)
    open_to_him = [one for one in squares if one == burke.square or battle.is_empty(one)]
    _walk(battle, burke, min([(int(site.to_door[one]), one) for one in open_to_him])[1])


def _lead_newt(battle: Battle) -> None:
    """A89-31. Their moves are made first, and Ripley may fire what Actions she has left."""
    operations, rules = battle.operations, battle.rules
    operations.ripley_spent = 0
    release_escort_if_attacked(battle)
    if not operations.newt_waiting:
        return
    newt, ripley = battle.marines[rules.newt], battle.marines[rules.ripley]
    if operations.escorting and battle.grid().terrain[newt.square] is Terrain.CORRIDOR:
        operations.escorting = False
    to_door = battle.site().to_door
    ends = reachable(battle, newt, rules.cards[newt.number].actions)
    _walk(battle, newt, min([(int(to_door[one]), cost, one) for one, cost in ends.items()])[2])
    if operations.escorting:
        to_newt = battle.grid().costs_to(newt.square)
        ends = reachable(battle, ripley, rules.cards[ripley.number].actions)
        _, cost, square = min([(int(to_newt[one]), cost, one) for one, cost in ends.items()])
        operations.ripley_spent = cost
        _walk(battle, ripley, square)


def _in_trouble(marine: Marine) -> bool:
    return not marine.is_active() or marine.hold is not Hold.FREE


def release_escort_if_attacked(battle: Battle) -> None:
    operations, rules = battle.operations, battle.rules
    if operations.newt_waiting:
        ripley_hit = operations.escorting and _in_trouble(battle.marines[rules.ripley])
        if ripley_hit or _in_trouble(battle.marines[rules.newt]):
            operations.escorting = operations.newt_waiting = False


def _walk(battle: Battle, marine: Marine, square: int) -> None:
    if square != marine.square:
        move_to(battle, marine, square)


def _search_for_ducts(battle: Battle) -> None:
    """A89-35, A89-36."""
    operations, rules, terrain = battle.operations, battle.rules, battle.grid().terrain
    newt = battle.marines[rules.newt]
    searchers = [newt] if newt.is_active() else [one for one in battle.marines if one.is_active()]
    in_airlock = any(terrain[marine.square] is Terrain.AIRLOCK for marine in searchers)
    if operations.ducts_found or not in_airlock:
        return
    if battle.rng.roll(DIE) <= (NEWT_FINDS_DUCTS if newt.is_active() else OTHERS_FIND_DUCTS):
        operations.ducts_found = True
        battle.record(Event(Kind.DUCTS_FOUND))
        active = [number for number in battle.order if battle.marines[number].is_active()]
        battle.order = tuple([one for one in (rules.newt, rules.ripley) if one in active])
        battle.unordered = tuple([one for one in active if one not in battle.order])


def can_cut(battle: Battle, marine: Marine) -> bool:
    """A89-32."""
    operations, site = battle.operations, battle.site()
    if not site.is_operations or operations.door is not Door.SEALED or operations.opens_on:
        return False
    return battle.rules.cards[marine.number].torch and site.is_at_door(marine.square)


def cut(battle: Battle, marine: Marine) -> None:
    battle.operations.opens_on = battle.turn + battle.rules.cutting_turns
    battle.record(Event(Kind.CUTTING, marine.number, number=battle.operations.opens_on))


def end_turn(battle: Battle) -> None:
    if not battle.rules.last_stand:
        _appeal_to_burke(battle)
        if not battle.rules.optional.door_sealing:
            _shut_door(battle)


def _appeal_to_burke(battle: Battle) -> None:
    """A89-33."""
    operations, rules = battle.operations, battle.rules
    burke, waited = battle.marines[rules.burke], battle.turn - rules.starred_turn
    if waited < 0 or burke.health is Health.DEAD or operations.door is not Door.SEALED:
        return
    if waited > 0 and not operations.opens_on:
        if battle.rng.roll(DIE) == 0:
            battle.record(Event(Kind.BURKE_RELENTED))
            open_door(battle)
            _burke_joins(battle, burke)
            return
        battle.record(Event(Kind.BURKE_REFUSED))
    if operations.opens_on or waited >= rules.appeal_turns:
        burke.health = Health.DEAD
        battle.record(Event(Kind.BURKE_LOST))


def _burke_joins(battle: Battle, burke: Marine) -> None:
    site = battle.site()
    airlock = [one for one in site.open.squares_of(Terrain.AIRLOCK) if battle.is_empty(one)]
    if airlock:
        move_to(battle, burke, min([(int(site.to_door[one]), one) for one in airlock])[1])


def _shut_door(battle: Battle) -> None:
    """A89-34. Anything lying or standing in the doorway holds it open."""
    site = battle.site()
    if battle.operations.door is not Door.OPEN or battle.alien_at(site.door) is not None:
        return
    for marine in battle.marines:
        behind = marine.is_active() and not site.is_past_door(marine.square)
        if behind or marine.square == site.door:
            return
    battle.operations.door = Door.SHUT
    battle.record(Event(Kind.DOOR_SHUT))
    if battle.rules.optional.door_strength:
        door.strengthen(battle, battle.rules.breaking_turns)
