"""What the hive is being asked about, and what its answers mean."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import TrackerCard
from xenogym.envs.glorious_day.model.components import HOLDING, SPAWN_LETTERS, Prompt
from xenogym.envs.glorious_day.model.grid import board_of
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import nearest_first


def is_due_on(figure: Figure, board: i64) -> bool:
    """GD-39: a blip that another's move has given away still takes its turn with the blips."""
    return figure.due and board_of(figure.square) == board


def movers(public: Public) -> list[Figure]:
    """The figures that an order would move, the first to move first."""
    if public.turn.prompt is Prompt.HIVE_BOARD:
        board = public.turn.blip_board
        return nearest_first(public, [blip for blip in public.figures if is_due_on(blip, board)])
    return [alien for alien in public.figures if alien.number == public.turn.ordered_alien]


def quarry_of(action: i64) -> i64:
    """The character that an order sends the figures for, or else NOBODY or HOLDING."""
    if action == actions.PASS:
        return NOBODY
    return HOLDING if action == actions.HOLD else action - actions.HUNT


def drawn_card(public: Public) -> TrackerCard:
    return public.variant.tracker[public.turn.tracker_card]


def entry_of(public: Public, action: i64) -> i64:
    """Where the blips of a lettered tracker card come in. Passing leaves it as printed."""
    if action == actions.PASS:
        return public.mission.entries[SPAWN_LETTERS.index(drawn_card(public).at)]
    return public.mission.entries[action - actions.ENTRY]
