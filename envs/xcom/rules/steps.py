"""What can stand on the agenda."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from xenogym.envs.xcom.rules.questions import PendingEffect, Question

if TYPE_CHECKING:
    from xenogym.envs.xcom.rules.position import Position

# A step waits for a role's answer, resolves an effect from a card, or is a rule that runs itself.
Step: TypeAlias = Question | PendingEffect | Callable[["Position"], None]
