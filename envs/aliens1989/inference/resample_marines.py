"""Placing the Marines that a hive cannot sense."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import Health, Mission, Terrain
from xenogym.envs.aliens1989.rules import sequence
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.events import EventKind
from xenogym.envs.aliens1989.rules.fog import SCENT_RANGE, is_sensed
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.parts.graph import FAR


def resample_marines(position: Position, known: Knowledge) -> None:
    for marine in position.marines:
        marine.interrupt()
        marine.tucked = marine.veered = False
    _place_marines(position, known)
    position.secrets.ripley_spent = 0
    if position.prompt is Prompt.ACT:
        _restart_marines_phase(position)
    elif position.prompt is Prompt.PUSH or position.prompt is Prompt.WEAPON:
        position.actions = 0
    if known.map.is_lair:
        elevator.arrange(position)


def _place_marines(position: Position, known: Knowledge) -> None:
    """First those under attack, then those whom the hive has sensed, and then the rest."""
    on_map = [
        marine for marine in position.marines if marine.square != NOWHERE and not marine.cocooned
    ]
    for marine in on_map:
        marine.square = NOWHERE
    for alien in position.aliens:
        if alien.victim != NOBODY:
            position.marines[alien.victim].square = alien.square
    unplaced = [marine for marine in on_map if marine.square == NOWHERE and not marine.carried]
    for marine in unplaced:
        marine.square = _sensed_square(position, known, marine)
    last_seen = _last_seen(position, known)
    for marine in unplaced:
        if marine.square == NOWHERE:
            marine.square = _hidden_square(position, known, marine, last_seen[marine.number])
    for carrier in on_map:
        if carrier.carrying != NOBODY:
            position.marines[carrier.carrying].square = carrier.square


def _sensed_square(position: Position, known: Knowledge, marine: Marine) -> i64:
    """Where the hive has him, or NOWHERE if it has not, or if he cannot be there any more."""
    square = known.marines[marine.number].square
    if square == NOWHERE or known.prompt is not Prompt.NONE:
        return square
    return square if _can_stand(position, square) and _fits(position, marine, square) else NOWHERE


def _last_seen(position: Position, known: Knowledge) -> list[int]:
    """For each Marine, the last square where the hive sensed him, or else the squad's start."""
    came_by_elevator = position.public.mission() in (Mission.ASSAULT, Mission.HUNT)
    start = known.map.lair.elevator[0] if came_by_elevator else known.map.starts[0]
    squares = [start] * len(known.marines)
    for event in position.log.entries():
        if event.kind is EventKind.BATTLE:
            squares = [start] * len(known.marines)
        elif event.contacts is not None and event.is_for(known.seat):
            seen = event.contacts.marines
            squares = [old if new == NOWHERE else new for old, new in zip(squares, seen)]
    return squares


def _can_stand(position: Position, square: i64) -> bool:
    grid = position.public.grid()
    walkable = grid.walkable[square] and position.public.map().to_exit[square] < FAR
    is_shut = grid.terrain[square] is Terrain.EXIT or elevator.is_shut(position, square)
    return bool(walkable) and not is_shut and position.is_empty(square)


def _fits(position: Position, marine: Marine, square: i64) -> bool:
    """Whether what is public about the Door and the ducts allows the Marine to be there."""
    battle_map, operations = position.public.map(), position.public.operations
    if not battle_map.is_operations:
        return True
    if battle_map.open.is_duct(square) and not operations.ducts_found:
        return False
    if operations.door is Door.SEALED:
        return not battle_map.is_past_door(square)
    left_behind = marine.health is Health.INCAPACITATED or position.variant.optional.door_sealing
    return operations.door is Door.OPEN or left_behind or battle_map.is_past_door(square)


def _hidden_square(position: Position, known: Knowledge, marine: Marine, last_seen: i64) -> i64:
    """An empty square near the last sighting, out of the Aliens' senses if they are looking."""
    costs = known.map.open.costs_to(last_seen)
    aliens = [alien.square for alien in position.aliens] if known.prompt is not Prompt.NONE else []
    ranked = [
        (
            is_sensed(position, aliens, square, SCENT_RANGE),
            not _fits(position, marine, square),
            int(costs[square]) + int(position.rng.below(6)),
            square,
        )
        for square in range(int(known.grid.size))
        if _can_stand(position, square)
    ]
    return min(ranked)[3]


def _restart_marines_phase(position: Position) -> None:
    """How far the Marines have got is a secret too, so they begin their phase again."""
    marines: list[Marine] = [position.marines[number] for number in position.public.order]
    index = next(
        index for index, marine in enumerate(marines) if sequence.can_act(position, marine)
    )
    position.next_in_order, position.actor = index + 1, marines[index].number
    position.actions = position.variant.cards[position.actor].actions
