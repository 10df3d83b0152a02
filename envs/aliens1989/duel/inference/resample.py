"""Guessing at the hive's tactic."""

from xenogym.envs.aliens1989.duel.model.variant import QUEENS_SEAT
from xenogym.envs.aliens1989.duel.rules.position import Position
from xenogym.envs.core.engine.sentinels import NONE


def resample(position: Position, seat: int) -> None:
    """Ripley takes the hive to pick as the table would."""
    if seat != QUEENS_SEAT and position.secrets.tactic != NONE:
        position.secrets.tactic = position.rng.choice(position.variant.tactic_by_roll)
