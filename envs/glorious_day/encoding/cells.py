"""The squares around which a network reads the board."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.queries.hive import entry_of, quarry_of


def board_cells(known: Knowledge, legal: list[int]) -> list[int]:
    """The actor's square, if there is an actor, and then the one that each action concerns."""
    here: int = known.public.actor().square if known.has_actor else NOWHERE
    return [here] + [_square_of(known, action) for action in legal]


def _square_of(known: Knowledge, action: i64) -> int:
    public = known.public
    if known.prompt is Prompt.HIVE_ENTRY:
        return entry_of(public, action)
    if known.is_hive:
        return public.characters[quarry_of(action)].square if action >= actions.HUNT else NOWHERE
    if known.is_acting and actions.is_move(action):
        return actions.destination(public.actor().square, action)
    if known.has_actor and actions.is_shot(action):
        return known.target_of(action).square
    if actions.PICK <= action < actions.PICK_OTHER:
        return public.characters[action - actions.PICK].square
    return NOWHERE
