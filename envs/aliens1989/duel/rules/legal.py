"""The actions open to the deciding seat, in ascending order."""

from typing import assert_never

from xenogym.envs.aliens1989.duel.model.variant import DEFEND, OPEN, SWEEP, TACTICS, Variant
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.public import Prompt, Public
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK, STEP
from xenogym.envs.core.engine.sentinels import NOWHERE


def legal_actions(known: Knowledge) -> list[int]:
    """A seat that is waiting has none."""
    variant, public, prompt = known.variant, known.public, known.public.prompt
    if not known.deciding:
        return []
    if prompt is Prompt.TACTIC:
        return [ALIEN_PICK + tactic for tactic in range(len(TACTICS))]
    if prompt is Prompt.QUEEN:
        squares = variant.queen_squares(public.ripley, public.queen)
        return [ALIEN_PICK + index for index in range(len(squares))]
    if prompt is Prompt.RETREAT:
        return [END, *_steps(variant.retreats(public.ripley, public.queen))]
    if prompt is Prompt.RIPLEY:
        return _manoeuvres(variant, public)
    assert_never(prompt)


def _manoeuvres(variant: Variant, public: Public) -> list[int]:
    moves = [] if public.off_balance else _steps(variant.moves(public.ripley, public.queen))
    if not public.stunned:
        return [*moves, PICK + SWEEP, PICK + DEFEND]
    can_open = not public.airlock_open and variant.to_airlock(public.ripley) == 0  # A89-40
    return [END, *moves, OPEN] if can_open else [END, *moves]


def _steps(targets: list[int]) -> list[int]:
    return [STEP + direction for direction, square in enumerate(targets) if square != NOWHERE]
