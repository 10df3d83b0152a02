"""Tasks that take more Actions than a turn has. What is spent on one adds up."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position

SUCCEEDS_FROM: Final = 6


def work(position: Position, marine: Marine, task: i64, cost: i64) -> bool:
    """Spend what the task still needs, or all that he has. Returns whether it is done."""
    spent = min(position.actions, cost - marine.spent_on(task))
    position.actions -= spent
    marine.task, marine.progress = task, marine.spent_on(task) + spent
    position.record_marine_move(
        Event(EventKind.WORKED, marine.number, which=task, number=marine.progress)
    )
    return marine.progress == cost


def finish(position: Position, marine: Marine, task: i64, cost: i64) -> bool:
    """Like `work`, for a task that leaves nothing to keep once it is done."""
    done = work(position, marine, task, cost)
    if done:
        marine.drop_task()
    return done


def roll_initiative(position: Position, marine: Marine) -> bool:
    """A89-85, A89-86: whether he keeps his head, which takes a high roll."""
    roll = position.rng.roll(DIE, "initiative", marine)
    position.record(Event(EventKind.INITIATIVE, marine.number, roll=roll))
    marine.rolled_on = position.public.turn
    return roll >= SUCCEEDS_FROM
