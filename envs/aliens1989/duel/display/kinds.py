"""The duel's kinds of action by name, for counting how often each is offered and taken."""

from xenogym.envs.aliens1989.duel.display.words import action_name
from xenogym.envs.aliens1989.duel.model.variant import TACTICS
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge

# The words that an action's name begins with
OPENINGS = [
    "move",
    "sweep",
    "defend",
    "wait",
    "open the Airlock",
    "retreat",
    "stand her ground",
    "fight from",
    *TACTICS,
]
KINDS = [f"duel: {opening}" for opening in OPENINGS]


def action_kinds(known: Knowledge, action: int) -> list[str]:
    name = action_name(known, action)
    return [kind for kind, opening in zip(KINDS, OPENINGS) if name.startswith(opening)]
