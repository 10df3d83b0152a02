"""Where a Marine may step, and what a step sets off."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import PASS_BODY
from xenogym.envs.aliens1989.model.battle_map import Junction
from xenogym.envs.aliens1989.model.components import DIE, Hold, Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.paths import WAYS
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.damage import escape
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import elevator, exploring
from xenogym.envs.aliens1989.rules.optional import ammo_bag
from xenogym.envs.aliens1989.rules.pieces import Gait, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

NEWT_REMEMBERS: Final = 6


def neighbours(known: Knowledge, marine: Marine) -> tuple[i64, i64]:
    """The bearings from this Marine of the Aliens beside him, and of the other Marines."""
    grid, here = known.grid, marine.square
    aliens = comrades = i64(0)
    ranges = grid.ranges_from(here)
    for index in range(i64(len(known.aliens))):
        square = known.aliens[index].square
        if ranges[square] <= 1:
            aliens |= grid.bearing(here, square)
    for number in range(i64(len(known.marines))):
        square = known.marines[number].square
        if ranges[square] <= 1 and number != marine.number and known.marines[number].is_in_front():
            comrades |= grid.bearing(here, square)
    return aliens, comrades


def open_directions(known: Knowledge, marine: Marine, aliens: i64, comrades: i64) -> i64:
    """A bit for each direction in which the acting Marine can step, given his `neighbours`."""
    grid, here, actions = known.grid, marine.square, known.actions
    if actions <= 0 or known.public.turn < known.public.halted_until:
        return 0
    has_barriers = known.variant.expanded or known.map.is_operations
    entry, directions = grid.entry, i64(0)
    for direction in range(i64(WAYS)):
        target, bit = grid.step(here, direction), 1 << direction
        if target == NOWHERE or aliens & bit or entry[target] > actions:
            continue
        if has_barriers and not is_open(known, marine, here, target):
            continue
        if not comrades & bit or _can_pass(known, grid, marine, target, actions - entry[target]):
            directions |= bit
    return directions


def can_step(
    battle: Battle, grid: Grid, marine: Marine, origin: i64, target: i64, actions: i64
) -> bool:
    """A89-03: he pays to enter a square, and never enters an Alien's."""
    if target == NOWHERE or grid.entry[target] > actions:
        return False
    if not may_enter(battle, marine, origin, target):
        return False
    if battle.marine_at(target, other_than=marine.number) is None:
        return True
    return _can_pass(battle, grid, marine, target, actions - grid.entry[target])


def _can_pass(battle: Battle, grid: Grid, marine: Marine, square: i64, left: i64) -> bool:
    """A89-04: a step onto another Marine needs a sure way off again."""
    terrain = grid.terrain[square]
    if terrain is Terrain.ELEVATOR and elevator.has_room(battle, marine, square):
        return True
    if not left or (terrain is Terrain.COMPASS and unknown_junction(battle, square) is not None):
        return False
    for direction in range(i64(WAYS)):
        if can_step(battle, grid, marine, square, grid.step(square, direction), left):
            return True
    return False


def may_enter(battle: Battle, marine: Marine, origin: i64, target: i64) -> bool:
    if target == NOWHERE or battle.alien_at(target) is not None:
        return False
    return is_open(battle, marine, origin, target)


def _is_barred(battle: Battle, square: i64) -> bool:
    """By a fire (A89-69), an absent Elevator car (A89-73) or a late APC (A89-88)."""
    public = battle.public
    no_apc = (
        public.turn < public.extras.exit_opens_on and public.grid().terrain[square] is Terrain.EXIT
    )
    return no_apc or public.is_burning(square) or elevator.is_shut(battle, square)


def is_open(battle: Battle, marine: Marine, origin: i64, target: i64) -> bool:
    """Whether the map allows the step, whoever is in the way."""
    public = battle.public
    if battle.variant.expanded and _is_barred(battle, target):
        return False
    if not public.map().is_operations:
        return True
    variant, grid = battle.variant, public.grid()
    if grid.terrain[target] is Terrain.CORRIDOR and grid.terrain[origin] is not Terrain.CORRIDOR:
        return public.turn >= variant.starred_turn and not variant.last_stand  # A89-31, A89-38
    if grid.is_duct(target) and not grid.is_duct(origin):
        return is_next_into_ducts(battle, marine)
    return _may_leave_junction(battle, marine, origin, target)


def is_next_into_ducts(battle: Battle, marine: Marine) -> bool:
    """A89-35, A89-36. Nobody waits for a Marine who is under attack or not in the Airlock."""
    public = battle.public
    if not public.operations.ducts_found:
        return False
    for number in public.order:
        earlier = battle.marines[number]
        if earlier is marine:
            break
        ready = earlier.is_active() and earlier.hold is Hold.FREE
        if ready and public.grid().terrain[earlier.square] is Terrain.AIRLOCK:
            return False
    return True


def unknown_junction(battle: Battle, square: i64) -> Junction | None:
    public = battle.public
    if not public.map().is_operations or public.grid().terrain[square] is not Terrain.COMPASS:
        return None
    known = square in public.operations.known_junctions
    return None if known else public.map().junctions[square]


def unsolved_junctions(battle: Battle) -> list[int]:
    solved = battle.public.operations.known_junctions
    return [square for square in battle.public.map().junctions if square not in solved]


def dead_end_to_reach(battle: Battle, junction: i64) -> i64:
    for square, dead_end in battle.public.operations.wrong_turns:
        if square == junction:
            return dead_end
    return NOWHERE


def _may_leave_junction(battle: Battle, marine: Marine, origin: i64, target: i64) -> bool:
    """A89-37. For anyone but Newt, the step along the right branch stands for a random one."""
    junction = unknown_junction(battle, origin)
    if junction is None or marine.number == battle.variant.newt or target == junction.back:
        return True
    dead_end = dead_end_to_reach(battle, origin)
    if dead_end != NOWHERE:
        return junction.dead_ends[target] == dead_end
    return target == junction.right and all(battle.is_empty(way) for way in junction.branches)


def is_guess(battle: Battle, marine: Marine, target: i64) -> bool:
    junction = unknown_junction(battle, marine.square)
    if junction is None or marine.number == battle.variant.newt or target == junction.back:
        return False
    return dead_end_to_reach(battle, marine.square) == NOWHERE


def step(position: Position, marine: Marine, target: i64) -> None:
    grid = position.public.grid()
    is_compass = grid.terrain[marine.square] is Terrain.COMPASS
    junction = unknown_junction(position, marine.square) if is_compass else None
    if junction is not None and marine.number == position.variant.newt:
        if position.rng.roll(DIE, "Newt remembers") > NEWT_REMEMBERS:
            position.actions = 0
            position.record(Event(EventKind.HESITATED, marine.number))
            return
        _learn(position, junction.square, Event(EventKind.WAY_FOUND, marine.number))
    elif junction is not None and is_guess(position, marine, target):
        target = _guess(position, marine, junction)
    position.actions -= grid.entry[target]
    move_to(position, marine, target)


def _guess(position: Position, marine: Marine, junction: Junction) -> i64:
    ways = junction.branches
    way = ways[position.rng.roll(len(ways), "guess", (position.public, ways))]
    if way == junction.right:
        _learn(position, junction.square, Event(EventKind.WAY_FOUND, marine.number))
    else:
        position.public.operations.wrong_turns += ((junction.square, junction.dead_ends[way]),)
        position.record(Event(EventKind.WRONG_WAY, marine.number))
    return way


def _learn(position: Position, junction: i64, event: Event) -> None:
    operations = position.public.operations
    operations.known_junctions += (junction,)
    operations.wrong_turns = tuple(
        [turning for turning in operations.wrong_turns if turning[0] != junction]
    )
    position.record(event)


def move_to(position: Position, marine: Marine, square: i64) -> None:
    public, battle_map = position.public, position.public.map()
    origin, marine.square = marine.square, square
    if marine.carrying != NOBODY:
        position.marines[marine.carrying].square = square
    position.record_marine_move(Event(EventKind.STEPPED, marine.number, square))
    pick_up(position, marine)
    if battle_map.is_lair:
        exploring.note_step(position, marine, origin)
    elif battle_map.is_operations:
        for junction, dead_end in public.operations.wrong_turns:
            if square == dead_end:
                _learn(position, junction, Event(EventKind.DEAD_END, marine.number))
    if battle_map.open.terrain[square] is Terrain.EXIT:
        if marine.carrying != NOBODY:
            escape(position, position.marines[marine.carrying])
        escape(position, marine)


def can_carry(battle: Battle, marine: Marine) -> bool:
    """A89-18: any Marine but Newt can carry one body, if he is free and walking."""
    able = marine.is_fit() and marine.gait is Gait.WALKING and battle.is_in_play(marine)
    return able and marine.carrying == NOBODY and marine.number != battle.variant.newt


def pick_up(position: Position, marine: Marine) -> None:
    marines, here = position.marines, marine.square
    for number in range(i64(len(marines))):
        is_body = marines[number].square == here and marines[number].is_lying()
        if is_body and can_carry(position, marine):
            _take(position, marine, marines[number])
    bag_here = (
        position.variant.optional.ammo_bag and position.public.extras.ammo_square == marine.square
    )
    if bag_here and can_carry(position, marine):
        ammo_bag.give(position, marine.number)


def can_pass_body(battle: Battle, marine: Marine) -> bool:
    """A89-18: to or from the Marine whose square he is in, but not straight back again."""
    comrade = battle.marine_at(marine.square, other_than=marine.number)
    if comrade is None or marine.task == PASS_BODY:
        return False
    if marine.carrying != NOBODY:
        return can_carry(battle, comrade)
    may_take = not battle.variant.old.bodies_cannot_be_taken and can_carry(battle, marine)
    return may_take and comrade.carrying != NOBODY


def pass_body(position: Position, marine: Marine) -> None:
    comrade = position.marine_at(marine.square, other_than=marine.number)
    assert comrade is not None
    giver, taker = (comrade, marine) if marine.carrying == NOBODY else (marine, comrade)
    body, giver.carrying = position.marines[giver.carrying], NOBODY
    marine.task, marine.progress = PASS_BODY, 0
    _take(position, taker, body)


def _take(position: Position, carrier: Marine, body: Marine) -> None:
    carrier.carrying, body.carried = body.number, True
    position.record(Event(EventKind.PICKED_UP, carrier.number, which=body.number))
    if ammo_bag.is_borne_by(position, carrier):
        ammo_bag.drop(position, carrier.square)


def reachable(battle: Battle, marine: Marine, actions: i64) -> dict[int, int]:
    """The squares where the Marine could end a walk, with the Actions that each takes."""
    grid = battle.public.grid()
    costs: dict[int, int] = {marine.square: 0}
    for spent in range(actions):
        frontier = [square for square, cost in costs.items() if cost == spent]
        for origin in frontier:
            if grid.terrain[origin] is Terrain.EXIT:
                continue
            for target in grid.steps[origin]:
                is_new = target not in costs
                if is_new and can_step(battle, grid, marine, origin, target, actions - spent):
                    costs[target] = spent + grid.entry[target]
    return {
        square: cost
        for square, cost in costs.items()
        if battle.marine_at(square, other_than=marine.number) is None
    }
