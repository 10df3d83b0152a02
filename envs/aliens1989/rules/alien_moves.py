"""How Aliens move: by the rules, or a step at a time by the Alien seat (A89-05, A89-72)."""

from xenogym.envs.aliens1989.model.components import Control, Hold
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.close_combat import leap
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.missions import queen
from xenogym.envs.aliens1989.rules.optional import door, fires
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.parts.graph import FAR


def prey(battle: Battle) -> list[Marine]:
    """The free Marines or, if there are none, those under attack."""
    active = battle.active_marines()
    free = [marine for marine in active if marine.hold is Hold.FREE and not marine.tucked]
    return free or [marine for marine in active if not marine.tucked]


def distance_to_nearest(grid: Grid, square: int, marines: list[Marine]) -> int:
    nearest: int = FAR
    for marine in marines:
        nearest = min(nearest, int(grid.cost(square, marine.square)))
    return nearest


def next_movers(battle: Battle) -> list[int]:
    """The indices of the Aliens that may move next: the Queen, or those closest to a Marine."""
    due = [index for index, alien in enumerate(battle.aliens) if alien.due]
    if battle.public.map().is_lair:
        due = [index for index in due if battle.aliens[index].is_queen()] or due
    if len(due) < 2 or battle.variant.control is Control.HIVE:
        return due[:1]
    grid, marines = battle.public.alien_grid(), prey(battle)
    distances = [distance_to_nearest(grid, battle.aliens[index].square, marines) for index in due]
    closest = min(distances)
    return [index for index, distance in zip(due, distances) if distance == closest]


def is_automatic(battle: Battle) -> bool:
    """The Alien in the Drop Ship has nothing to choose."""
    return battle.variant.control is Control.AUTO or battle.public.map().is_ship


def is_bound(battle: Battle, alien: Alien) -> bool:
    """A89-72: a tournament opponent has a free hand only with the Queen."""
    return battle.variant.control is Control.TOURNAMENT and not alien.is_queen()


def seat_breaks_ties(battle: Battle) -> bool:
    """A89-05, A89-72: dice settle which Alien is next, and which Marine it goes for."""
    return battle.variant.old.opponent_breaks_ties and battle.variant.control is not Control.AUTO


def full_move(battle: Battle, alien: Alien) -> int:
    return (
        battle.variant.expansion.queen_actions if alien.is_queen() else battle.variant.alien_actions
    )


def take_turn(position: Position, index: int) -> None:
    alien = position.aliens[index]
    actions = full_move(position, alien)
    if position.variant.optional.door_sealing:
        actions = door.force(position, alien, actions)
    begin_move(position, index, actions)


def begin_move(position: Position, index: int, actions: int) -> None:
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
            targets = [position.rng.choice(targets)]
        ends = {end for marine in targets for end in _closest_ends(position, alien, grid, marine)}
        position.choices = tuple(sorted(ends or {alien.square}))


def _move_by_the_rules(position: Position, alien: Alien) -> None:
    if alien.is_queen():
        for square in queen.best_path(position, alien):
            queen.step(position, alien, square)
    else:
        alien.square = _destination_by_the_rules(position, alien)
    finish_move(position)


def in_reach(battle: Battle, origin: int, actions: int) -> list[int]:
    """`origin`, and then the other squares that an Alien could get to."""
    public = battle.public
    if public.fires:
        return fires.within(public.alien_grid(), origin, actions, public.fires)
    return public.alien_grid().within(origin, actions)


def _destination_by_the_rules(position: Position, alien: Alien) -> int:
    grid, targets = _nearest_prey(position, alien)
    if not targets:
        return alien.square
    return position.rng.choice(_closest_ends(position, alien, grid, position.rng.choice(targets)))


def _nearest_prey(battle: Battle, alien: Alien) -> tuple[Grid, list[Marine]]:
    """With no path to anyone, an Alien measures as if the Door were open."""
    grid, marines = battle.public.alien_grid(), prey(battle)
    distance = distance_to_nearest(grid, alien.square, marines)
    if distance == FAR:
        grid = battle.public.map().open_to_aliens
        distance = distance_to_nearest(grid, alien.square, marines)
    return grid, [
        marine for marine in marines if grid.cost(alien.square, marine.square) == distance
    ]


def _closest_ends(battle: Battle, alien: Alien, measure: Grid, target: Marine) -> list[int]:
    """Where the Alien can end its move nearest to its target."""
    public = battle.public
    in_range = public.alien_grid().cost(alien.square, target.square) <= battle.actions
    squares = in_reach(battle, alien.square, battle.actions)
    if target.hold is Hold.FREE and in_range and (not public.fires or target.square in squares):
        return [target.square]
    remaining = measure.costs_to(target.square)
    if alien.rerouting and public.fires:
        remaining = fires.way_round(battle, measure, target.square)
    best: int = FAR
    ends = [alien.square]
    for square in squares:
        left = int(remaining[square])
        if left <= best and left < FAR and may_stop(battle, alien, square):
            if left < best:
                best, ends = left, []
            ends.append(square)
    # An Alien that can get no nearer stays where it is.
    return [alien.square] if ends[0] == alien.square else ends


def may_stop(battle: Battle, alien: Alien, square: int) -> bool:
    """A89-04, A89-24, A89-45: it must end alone, but the Queen may stop on a Marine."""
    for occupant in battle.aliens:
        if occupant.square == square and occupant is not alien:
            return False
    vacant = alien.is_queen() or battle.marine_at(square) is None
    return vacant and bool(battle.public.alien_grid().walkable[square])


def free_marine_at(battle: Battle, square: int) -> Marine | None:
    marine = battle.marine_at(square)
    free = marine is not None and marine.hold is Hold.FREE and battle.is_in_play(marine)
    return marine if free else None


def legal_steps(battle: Battle) -> list[bool]:
    """Whether the moving Alien may stop, and then whether it may step in each direction."""
    alien, grid = battle.moving_alien(), battle.public.alien_grid()
    here = alien.square
    if is_bound(battle, alien):
        stops = here in battle.choices
        steps = [_leads_to_a_choice(battle, here, target) for target in grid.steps[here]]
    else:
        stops = may_stop(battle, alien, here)
        steps = [_can_finish(battle, alien, onward, battle.actions) for onward in grid.steps[here]]
    return [stops or not any(steps), *steps]


def _leads_to_a_choice(battle: Battle, here: int, target: int) -> bool:
    public = battle.public
    grid = public.alien_grid()
    if target == NOWHERE or public.is_burning(target):
        return False
    if public.fires:
        left = battle.actions - grid.entry[target]
        return left >= 0 and any(end in battle.choices for end in in_reach(battle, target, left))
    return any(
        grid.entry[target] + grid.cost(target, end) == grid.cost(here, end) <= battle.actions
        for end in battle.choices
    )


def _can_finish(battle: Battle, alien: Alien, target: int, actions: int) -> bool:
    """Whether a step to `target` leaves some way to end the move."""
    grid = battle.public.alien_grid()
    if target == NOWHERE or grid.entry[target] > actions or battle.public.is_burning(target):
        return False
    if may_stop(battle, alien, target) or free_marine_at(battle, target) is not None:
        return True
    left = actions - grid.entry[target]
    return any(_can_finish(battle, alien, onward, left) for onward in grid.steps[target])


def step(position: Position, direction: int) -> None:
    alien, grid = position.moving_alien(), position.public.alien_grid()
    square = grid.steps[alien.square][direction]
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
