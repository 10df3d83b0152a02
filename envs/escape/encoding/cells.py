"""The sectors around which a network reads the board."""

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.model.actions import ATTACK, PASS, SECTOR, TELEPORT
from xenogym.envs.escape.rules.knowledge import Knowledge


def board_cells(known: Knowledge, actions: list[int]) -> list[int]:
    """The seat's own sector, and then the one that each action concerns."""
    cells: list[int] = [known.me.sector]
    for action in actions:
        if action >= SECTOR:
            cells.append(action - SECTOR)
        elif action == TELEPORT:
            cells.append(known.zone.human_starts[0])
        else:
            cells.append(cells[0] if action in (PASS, ATTACK) else NOWHERE)
    return cells
