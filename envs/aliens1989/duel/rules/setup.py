"""Setting up the duel."""

from xenogym.envs.aliens1989.duel.model.variant import Variant
from xenogym.envs.aliens1989.duel.rules.position import Position
from xenogym.envs.aliens1989.duel.rules.public import Public
from xenogym.envs.aliens1989.duel.rules.sequence import begin_turn
from xenogym.envs.core.engine.rng import Rng


def new_position(variant: Variant, rng: Rng) -> Position:
    ripley, queen = variant.starts
    position = Position(variant, rng, Public(ripley, queen))
    begin_turn(position)
    return position
