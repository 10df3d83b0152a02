"""Running (A89-83)."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import END, PULL_UP, STEP
from xenogym.envs.aliens1989.model.components import DIRECTIONS
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.marine_moves import is_open
from xenogym.envs.aliens1989.rules.pieces import Gait, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE


def activate(position: Position, marine: Marine) -> None:
    marine.veered = False
    if marine.gait is Gait.RUNNING:
        position.actions += 1
    else:
        marine.heading = NONE


def note_step(position: Position, marine: Marine, direction: i64) -> None:
    """Before the step is paid for."""
    if marine.gait is not Gait.WALKING:
        marine.veered = marine.veered or direction != marine.heading
    elif position.has_whole_turn(marine) or direction != marine.heading:
        marine.heading = direction if position.has_whole_turn(marine) else NONE


def can_run(battle: Battle, marine: Marine) -> bool:
    """At the end of a whole turn of steps in one direction."""
    straight = not battle.actions and marine.heading != NONE
    return (
        straight and marine.carrying == NOBODY and not battle.public.grid().is_duct(marine.square)
    )


def run(position: Position, marine: Marine) -> None:
    marine.gait = Gait.RUNNING
    position.record_marine_move(Event(EventKind.RUNNING, marine.number))


def offered(battle: Battle, marine: Marine) -> list[int]:
    """All that a Marine who is not walking can do."""
    turns = [0] if marine.veered or marine.gait is Gait.PULLING_UP else [-1, 0, 1]
    directions = sorted([(marine.heading + turn) % len(DIRECTIONS) for turn in turns])
    steps = [STEP + direction for direction in directions if _can_step(battle, marine, direction)]
    return [*steps, PULL_UP] if steps and can_pull_up(battle, marine) else steps or [END]


def _can_step(battle: Battle, marine: Marine, direction: i64) -> bool:
    """A runner cannot pass through a Marine, and meets an Alien only head on."""
    public = battle.public
    grid = public.grid()
    target = grid.steps[marine.square][direction]
    if target == NOWHERE or grid.entry[target] > battle.actions or grid.is_duct(target):
        return False
    if public.turn < public.halted_until or battle.marine_at(target) is not None:
        return False
    alien = battle.alien_at(target)
    if alien is not None:
        helpless = alien.stunned or alien.asleep or alien.victim != NOBODY
        if helpless or alien.is_queen() or direction != marine.heading:
            return False
    return is_open(battle, marine, marine.square, target)


def can_pull_up(battle: Battle, marine: Marine) -> bool:
    """Only before his first step, while he still has the extra Action."""
    return battle.actions > battle.variant.cards[marine.number].actions


def pull_up(position: Position, marine: Marine) -> None:
    position.actions -= 1
    marine.gait = Gait.PULLING_UP


def end_activation(position: Position, marine: Marine) -> None:
    """He stops if he has pulled up, or if his way was blocked."""
    if position.actions or marine.gait is Gait.PULLING_UP:
        marine.gait = Gait.WALKING
