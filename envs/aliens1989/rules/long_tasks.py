"""Tasks that take more Actions than a turn has. What is spent on one adds up."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle

SUCCEEDS_FROM: Final = 6


def work(battle: Battle, marine: Marine, task: int, cost: int) -> bool:
    """Spend what the task still needs, or all that he has. Returns whether it is done."""
    spent = min(battle.actions, cost - marine.spent_on(task))
    battle.actions -= spent
    marine.task, marine.progress = task, marine.spent_on(task) + spent
    battle.record_marine_move(Event(Kind.WORKED, marine.number, number=task, roll=marine.progress))
    return marine.progress == cost


def finish(battle: Battle, marine: Marine, task: int, cost: int) -> bool:
    """Like `work`, for a task that leaves nothing to keep once it is done."""
    done = work(battle, marine, task, cost)
    if done:
        marine.drop_task()
    return done


def roll_initiative(battle: Battle, marine: Marine) -> bool:
    """A89-85, A89-86."""
    roll = battle.rng.roll(DIE)
    battle.record(Event(Kind.INITIATIVE, marine.number, roll=roll))
    marine.rolled_on = battle.turn
    return roll >= SUCCEEDS_FROM
