"""Action ids."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.parts.action_layout import ActionLayout
from xenogym.envs.escape.model.components import ITEMS, MAX_PLAYERS

ACTIONS: Final = ActionLayout()
PASS: Final = ACTIONS.add("Pass: stay put, go on, or end the turn.")
ATTACK: Final = ACTIONS.add("Attack your own sector.")
SEDATE: Final = ACTIONS.add("Use Sedatives.")
TELEPORT: Final = ACTIONS.add("Teleport to the human start.")
SPOTLIGHT: Final = ACTIONS.add("Use a Spotlight; aiming it comes next.")
DISCARD: Final = ACTIONS.add(
    "Discard Adrenaline, Attack, Sedatives, Teleport, Spotlight or Defence.", len(ITEMS)
)
REVEAL: Final = ACTIONS.add("Reveal the seat 1 to 15 places after yours.", MAX_PLAYERS - 1)
SECTOR: Final = ACTIONS.size  # An id for each sector of the zone follows the rest.


def action_layout(sectors: int) -> ActionLayout:
    """Every action on a zone of this size."""
    layout = ACTIONS.copy()
    about = f"Move to, announce, light or start on sector `id - {SECTOR}`, "
    layout.add(about + "which is `row * width + column`.", sectors)
    return layout


def revealed_seat(action: i64, seat: i64, players: i64) -> i64:
    """The seat that `seat` examines with this action."""
    return (seat + 1 + action - REVEAL) % players
