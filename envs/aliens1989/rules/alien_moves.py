"""How Aliens move: by the rules, or a step at a time by the Alien seat (A89-05, A89-72)."""

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from xenogym.envs.aliens1989.model.components import Control, Hold
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.paths import WAYS
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.close_combat import leap
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.missions import queen
from xenogym.envs.aliens1989.rules.optional import door, fires
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.parts.graph import FAR


def prey(battle: Battle) -> vec[i64]:
    """The squares of the free Marines or, if there are none, of those under attack."""
    squares = vec[i64](capacity=len(battle.marines))
    for marine in battle.marines:
        if marine.hold is Hold.FREE and _is_prey(battle, marine):
            squares = append(squares, marine.square)
    if not len(squares):
        return vec[i64]([marine.square for marine in battle.marines if _is_prey(battle, marine)])
    return squares


def _is_prey(battle: Battle, marine: Marine) -> bool:
    return battle.is_fighting(marine) and not marine.tucked


def next_movers(battle: Battle) -> list[int]:
    """The indices of the Aliens that may move next: the Queen, or those closest to a Marine."""
    due = [index for index, alien in enumerate(battle.aliens) if alien.due]
    if battle.public.map().is_lair:
        due = [index for index in due if battle.aliens[index].is_queen()] or due
    if len(due) < 2:
        return due
    return due[:1] if battle.variant.control is Control.HIVE else _closest_to_prey(battle, due)


def _closest_to_prey(battle: Battle, indices: list[int]) -> list[int]:
    grid, targets = battle.public.alien_grid(), prey(battle)
    closest: list[int] = []
    least: i64 = FAR
    for index in indices:
        distance = grid.least_cost(battle.aliens[index].square, targets)
        if distance < least:
            closest, least = [index], distance
        elif distance == least:
            closest.append(index)
    return closest


def is_automatic(battle: Battle) -> bool:
    """The Alien in the Drop Ship has nothing to choose."""
    return battle.variant.control is Control.AUTO or battle.public.map().is_ship


def is_bound(battle: Battle, alien: Alien) -> bool:
    """A89-72: a tournament opponent has a free hand only with the Queen."""
    return battle.variant.control is Control.TOURNAMENT and not alien.is_queen()


def seat_breaks_ties(battle: Battle) -> bool:
    """A89-05, A89-72: dice settle which Alien is next, and which Marine it goes for."""
    return battle.variant.old.opponent_breaks_ties and battle.variant.control is not Control.AUTO


def full_move(battle: Battle, alien: Alien) -> i64:
    return (
        battle.variant.expansion.queen_actions if alien.is_queen() else battle.variant.alien_actions
    )


def take_turn(position: Position, index: i64) -> None:
    alien = position.aliens[index]
    actions = full_move(position, alien)
    if position.variant.optional.door_sealing:
        actions = door.force(position, alien, actions)
    begin_move(position, index, actions)


def begin_move(position: Position, index: i64, actions: i64) -> None:
    alien = position.aliens[index]
    alien.due = False
    position.mover, position.secrets.mover_from, position.actions = index, alien.square, actions
    if alien.is_queen():
        queen.let_go(position, alien)
    if is_automatic(position):
        _move_by_the_rules(position, alien)
        return
    position.prompt = Prompt.ALIEN_STEP
    if is_bound(position, alien):
        grid, targets = _nearest_prey(position, alien)
        if len(targets) > 1 and not seat_breaks_ties(position):
            targets = [position.rng.choice(targets, "prey", position)]
        ends = {end for target in targets for end in _closest_ends(position, alien, grid, target)}
        position.choices = tuple(sorted(ends or {int(alien.square)}))


def _move_by_the_rules(position: Position, alien: Alien) -> None:
    if alien.is_queen():
        for square in queen.best_path(position, alien):
            queen.step(position, alien, square)
    else:
        alien.square = _destination_by_the_rules(position, alien)
    finish_move(position)


def in_reach(battle: Battle, origin: i64, actions: i64) -> vec[i16]:
    """`origin`, and then the other squares that an Alien could get to."""
    public = battle.public
    if public.fires:
        return vec[i16](fires.within(public.alien_grid(), origin, actions, public.fires))
    return public.alien_grid().reach(origin, actions)


def _destination_by_the_rules(position: Position, alien: Alien) -> i64:
    grid, targets = _nearest_prey(position, alien)
    if not targets:
        return alien.square
    target = position.rng.choice(targets, "prey", position)
    return position.rng.choice(_closest_ends(position, alien, grid, target), "move", position)


def _nearest_prey(battle: Battle, alien: Alien) -> tuple[Grid, list[int]]:
    """With no path to anyone, an Alien measures as if the Door were open."""
    grid, targets = battle.public.alien_grid(), prey(battle)
    distance = grid.least_cost(alien.square, targets)
    if distance == FAR:
        grid = battle.public.map().open_to_aliens
        distance = grid.least_cost(alien.square, targets)
    return grid, [target for target in targets if grid.cost(alien.square, target) == distance]


def _closest_ends(battle: Battle, alien: Alien, measure: Grid, target: i64) -> list[int]:
    """Where the Alien can end its move nearest to the square of its target."""
    public = battle.public
    in_range = public.alien_grid().cost(alien.square, target) <= battle.actions
    squares = in_reach(battle, alien.square, battle.actions)
    can_get_there = in_range and (not public.fires or i16(target) in squares)
    if can_get_there and free_marine_at(battle, target) is not None:
        return [target]
    remaining = measure.costs_to(target)
    if alien.rerouting and public.fires:
        remaining = fires.way_round(battle, measure, target)
    ends = _nearest_stops(battle, alien, squares, remaining)
    # An Alien that can get no nearer stays where it is.
    return [alien.square] if not ends or ends[0] == alien.square else ends


def _nearest_stops(
    battle: Battle, alien: Alien, squares: vec[i16], remaining: vec[i16]
) -> list[int]:
    """Of the squares where it may stop, those with the least way to go."""
    ends: list[int] = []
    least = _least_above(-1, squares, remaining)
    while least < FAR:
        for square in squares:
            if remaining[i64(square)] == least and may_stop(battle, alien, i64(square)):
                ends.append(int(square))
        if ends:
            break
        least = _least_above(least, squares, remaining)
    return ends


def _least_above(floor: i16, squares: vec[i16], remaining: vec[i16]) -> i16:
    least: i16 = FAR
    for square in squares:
        left = remaining[i64(square)]
        if floor < left < least:
            least = left
    return least


def may_stop(battle: Battle, alien: Alien, square: i64) -> bool:
    """A89-04, A89-24, A89-45: it must end alone, but the Queen may stop on a Marine."""
    if not alien.is_queen() and battle.marine_at(square) is not None:
        return False
    aliens = battle.aliens
    for index in range(i64(len(aliens))):
        if aliens[index].square == square and aliens[index] is not alien:
            return False
    return battle.public.alien_grid().walkable[square] > 0


def free_marine_at(battle: Battle, square: i64) -> Marine | None:
    marine = battle.marine_at(square)
    free = marine is not None and marine.hold is Hold.FREE and battle.is_in_play(marine)
    return marine if free else None


def may_end_move(battle: Battle) -> bool:
    alien = battle.moving_alien()
    if is_bound(battle, alien):
        return alien.square in battle.choices
    return may_stop(battle, alien, alien.square)


def open_directions(battle: Battle) -> i64:
    """A bit for each direction in which the moving Alien may step."""
    alien, grid = battle.moving_alien(), battle.public.alien_grid()
    bound, directions = is_bound(battle, alien), i64(0)
    for direction in range(i64(WAYS)):
        target = grid.step(alien.square, direction)
        if bound:
            is_open = _leads_to_a_choice(battle, alien.square, target)
        else:
            is_open = _can_finish(battle, grid, alien, target, battle.actions)
        directions |= i64(is_open) << direction
    return directions


def _leads_to_a_choice(battle: Battle, here: i64, target: i64) -> bool:
    public = battle.public
    grid = public.alien_grid()
    if target == NOWHERE or public.is_burning(target):
        return False
    if public.fires:
        left = battle.actions - grid.entry[target]
        return left >= 0 and any(
            int(end) in battle.choices for end in in_reach(battle, target, left)
        )
    return any(
        grid.entry[target] + grid.cost(target, end) == grid.cost(here, end) <= battle.actions
        for end in battle.choices
    )


def _can_finish(battle: Battle, grid: Grid, alien: Alien, target: i64, actions: i64) -> bool:
    """Whether a step to `target` leaves some way to end the move."""
    if target == NOWHERE or grid.entry[target] > actions or battle.public.is_burning(target):
        return False
    if may_stop(battle, alien, target) or free_marine_at(battle, target) is not None:
        return True
    left = actions - grid.entry[target]
    return any(_can_finish(battle, grid, alien, onward, left) for onward in grid.steps[target])


def step(position: Position, direction: i64) -> None:
    alien, grid = position.moving_alien(), position.public.alien_grid()
    square = grid.step(alien.square, direction)
    position.actions -= grid.entry[square]
    if alien.is_queen():
        queen.step(position, alien, square)
    alien.square = square
    if alien.is_queen() or free_marine_at(position, square) is None:
        position.prompt = Prompt.ALIEN_STEP
    else:
        finish_move(position)


def finish_move(position: Position) -> None:
    alien, origin = position.moving_alien(), position.secrets.mover_from
    position.mover, position.choices = NONE, ()
    if alien.square != origin:
        alien.moved = True
        position.record_alien_move(
            Event(EventKind.ALIEN_MOVED, square=alien.square, other_square=origin), alien
        )
    if position.public.fires or alien.waiting:
        fires.note_wait(position, alien)
    marine = free_marine_at(position, alien.square)
    if marine is not None:
        leap(position, alien, marine)
        if alien.is_queen():
            queen.crush_the_carried(position, marine)
