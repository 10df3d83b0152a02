"""What happens by itself in Operations: Burke, Ripley and Newt, the Door and the ducts."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE, Health, Hold, Terrain
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.marine_moves import move_to, reachable
from xenogym.envs.aliens1989.rules.optional import door
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

NEWT_FINDS_DUCTS: Final = 6
OTHERS_FIND_DUCTS: Final = 2


def begin_turn(position: Position) -> None:
    """A89-32, A89-34: the Door opens or breaks on the turn that was set for it."""
    public = position.public
    operations = public.operations
    if public.turn == operations.opens_on:
        open_door(position)
    if public.turn == operations.breaks_on:
        operations.door = Door.BROKEN
        position.record(Event(EventKind.DOOR_BROKEN))


def open_door(position: Position) -> None:
    operations = position.public.operations
    operations.door = Door.OPEN
    operations.escorting = operations.newt_waiting = False
    position.record(Event(EventKind.DOOR_OPENED))


def after_aliens_move(position: Position) -> None:
    public = position.public
    operations, battle_map = public.operations, public.map()
    if position.variant.optional.door_strength:
        door.pound(position)
        return
    unhit = operations.door is Door.SHUT and not operations.breaks_on
    if unhit and any(battle_map.is_at_door(alien.square) for alien in position.aliens):
        operations.breaks_on = public.turn + position.variant.breaking_turns
        position.record(Event(EventKind.POUNDING, number=operations.breaks_on))


def begin_marine_phase(position: Position) -> None:
    if position.public.operations.burke_fleeing:
        _burke_flees(position)
    _lead_newt(position)
    _search_for_ducts(position)


def _burke_flees(position: Position) -> None:
    """A89-30. Nothing can stop him, so he slips past anyone in the way."""
    public = position.public
    burke, battle_map = position.marines[position.variant.burke], public.map()
    if public.turn >= position.variant.starred_turn:
        burke.square = NOWHERE
        public.operations.burke_fleeing = False
        position.record(Event(EventKind.DOOR_SEALED))
        return
    squares = battle_map.shut.within(burke.square, position.variant.cards[burke.number].actions)
    open_to_him = [
        square for square in squares if square == burke.square or position.is_empty(square)
    ]
    _walk(
        position,
        burke,
        min([(int(battle_map.to_door[square]), square) for square in open_to_him])[1],
    )


def _lead_newt(position: Position) -> None:
    """A89-31. Their moves are made first, and Ripley may fire what Actions she has left."""
    public = position.public
    operations, variant = public.operations, position.variant
    position.secrets.ripley_spent = 0
    release_escort_if_attacked(position)
    if not operations.newt_waiting:
        return
    newt, ripley = position.marines[variant.newt], position.marines[variant.ripley]
    if operations.escorting and public.grid().terrain[newt.square] is Terrain.CORRIDOR:
        operations.escorting = False
    to_door = public.map().to_door
    ends = reachable(position, newt, variant.cards[newt.number].actions)
    _walk(position, newt, min([(int(to_door[spot]), cost, spot) for spot, cost in ends.items()])[2])
    if operations.escorting:
        to_newt = public.grid().costs_to(newt.square)
        ends = reachable(position, ripley, variant.cards[ripley.number].actions)
        _, cost, square = min([(int(to_newt[spot]), cost, spot) for spot, cost in ends.items()])
        position.secrets.ripley_spent = cost
        _walk(position, ripley, square)


def _in_trouble(marine: Marine) -> bool:
    return not marine.is_active() or marine.hold is not Hold.FREE


def release_escort_if_attacked(position: Position) -> None:
    variant = position.variant
    if variant.newt != NOBODY and position.public.operations.newt_waiting:
        operations = position.public.operations
        ripley_hit = operations.escorting and _in_trouble(position.marines[variant.ripley])
        if ripley_hit or _in_trouble(position.marines[variant.newt]):
            operations.escorting = operations.newt_waiting = False


def _walk(position: Position, marine: Marine, square: i64) -> None:
    if square != marine.square:
        move_to(position, marine, square)


def _search_for_ducts(position: Position) -> None:
    """A89-35, A89-36: a roll in the Airlock finds them, and a new order of play follows."""
    public = position.public
    operations, variant, terrain = public.operations, position.variant, public.grid().terrain
    newt = position.marines[variant.newt]
    searchers = (
        [newt]
        if newt.is_active()
        else [marine for marine in position.marines if marine.is_active()]
    )
    in_airlock = any(terrain[marine.square] is Terrain.AIRLOCK for marine in searchers)
    if operations.ducts_found or not in_airlock:
        return
    if position.rng.roll(DIE, "ducts") <= (
        NEWT_FINDS_DUCTS if newt.is_active() else OTHERS_FIND_DUCTS
    ):
        operations.ducts_found = True
        position.record(Event(EventKind.DUCTS_FOUND))
        active = [number for number in public.order if position.marines[number].is_active()]
        public.order = tuple(
            [number for number in (variant.newt, variant.ripley) if number in active]
        )
        public.unordered = tuple([number for number in active if number not in public.order])


def can_cut(battle: Battle, marine: Marine) -> bool:
    """A89-32: it takes a Marine with a torch, beside the sealed Door."""
    battle_map = battle.public.map()
    if not battle_map.is_operations:
        return False
    if battle.public.operations.door is not Door.SEALED or battle.public.operations.opens_on:
        return False
    return battle.variant.cards[marine.number].torch and battle_map.is_at_door(marine.square)


def cut(position: Position, marine: Marine) -> None:
    public = position.public
    public.operations.opens_on = public.turn + position.variant.cutting_turns
    position.record(Event(EventKind.CUTTING, marine.number, number=public.operations.opens_on))


def end_turn(position: Position) -> None:
    if not position.variant.last_stand:
        _appeal_to_burke(position)
        if not position.variant.optional.door_sealing:
            _shut_door(position)


def _appeal_to_burke(position: Position) -> None:
    """A89-33: for a few turns he opens the Door on a 0. Once somebody cuts, he is lost."""
    operations, variant = position.public.operations, position.variant
    burke, waited = position.marines[variant.burke], position.public.turn - variant.starred_turn
    if waited < 0 or burke.health is Health.DEAD or operations.door is not Door.SEALED:
        return
    if waited > 0 and not operations.opens_on:
        if position.rng.roll(DIE, "Burke") == 0:
            position.record(Event(EventKind.BURKE_RELENTED))
            open_door(position)
            _burke_joins(position, burke)
            return
        position.record(Event(EventKind.BURKE_REFUSED))
    if operations.opens_on or waited >= variant.appeal_turns:
        burke.health = Health.DEAD
        position.record(Event(EventKind.BURKE_LOST))


def _burke_joins(position: Position, burke: Marine) -> None:
    battle_map = position.public.map()
    airlock = [
        square
        for square in battle_map.open.squares_of(Terrain.AIRLOCK)
        if position.is_empty(square)
    ]
    if airlock:
        move_to(
            position,
            burke,
            min([(int(battle_map.to_door[square]), square) for square in airlock])[1],
        )


def _shut_door(position: Position) -> None:
    """A89-34. Anything lying or standing in the doorway holds it open."""
    public = position.public
    battle_map = public.map()
    if public.operations.door is not Door.OPEN or position.alien_at(battle_map.door) is not None:
        return
    for marine in position.marines:
        behind = marine.is_active() and not battle_map.is_past_door(marine.square)
        if behind or marine.square == battle_map.door:
            return
    public.operations.door = Door.SHUT
    position.record(Event(EventKind.DOOR_SHUT))
    if position.variant.optional.door_strength:
        door.strengthen(position, position.variant.breaking_turns)
