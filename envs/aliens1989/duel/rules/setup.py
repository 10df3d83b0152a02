"""Setting up the duel."""

from xenogym.envs.aliens1989.duel.model.variant import Variant
from xenogym.envs.aliens1989.duel.rules.position import Position
from xenogym.envs.aliens1989.duel.rules.public import Public
from xenogym.envs.aliens1989.duel.rules.secrets import Secrets
from xenogym.envs.aliens1989.duel.rules.sequence import begin_turn
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log


def new_position(variant: Variant, rng: Rng) -> Position:
    ripley, queen = variant.starts
    position = Position(variant, rng, Log(), Public(ripley, queen), Secrets())
    begin_turn(position)
    return position
