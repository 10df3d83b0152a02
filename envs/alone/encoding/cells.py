"""The cells of the wide maps around which a network reads the board."""

from mypy_extensions import i64

from xenogym.envs.alone.encoding.maps import WIDE
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.geometry import CENTRE, SECTORS, seen_from
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NOWHERE


def board_cells(known: Knowledge, choices: list[int]) -> list[int]:
    """The Hero's cell, and then the one that each action concerns."""
    if isinstance(known, EvilKnowledge):
        sectors = [known.map.hero] + [_evil_sector(known, action) for action in choices]
        return [WIDE.sector_spots[one] if 0 <= one < SECTORS else NOWHERE for one in sectors]
    return [CENTRE] + [_hero_cell(known, action) for action in choices]


def _hero_cell(known: HeroKnowledge, action: i64) -> int:
    if action >= actions.LOCATE:
        return NOWHERE
    notebook = known.notebook
    start = notebook.target if known.question.prompt is Prompt.REVEAL else notebook.here
    return seen_from(notebook.here, notebook.beyond(start, actions.direction_of(action)))


def _evil_sector(known: EvilKnowledge, action: i64) -> i64:
    if actions.SECTOR <= action < actions.TOKEN:
        return action - actions.SECTOR
    if actions.TOKEN <= action < actions.FACE_UP:
        creature = known.map.creature(action - actions.TOKEN)
        if creature is not None:
            return creature.sector
    return NOWHERE
