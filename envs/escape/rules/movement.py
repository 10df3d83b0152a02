"""Starting, moving and staying put, all of which are done in secret."""

from mypy_extensions import i64

from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.rules import events, items
from xenogym.envs.escape.rules.pods import try_pod
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Prompt
from xenogym.envs.escape.rules.sequence import pass_turn


def start_on(position: Position, seat: i64, start: i64) -> None:
    position.secrets.players[seat].go_to(start)
    position.record(events.PLACED[seat])
    pass_turn(position)


def move(position: Position, seat: i64, target: i64) -> None:
    """ESC-05, ESC-08: a dangerous sector makes a card due, and an open pod is tried at once."""
    player, zone = position.secrets.players[seat], position.variant.zone
    position.public.prompt = Prompt.ACT
    if player.human and not zone.adjacent(player.sector, target):  # ESC-18
        items.use(position, seat, Item.ADRENALINE)
    _end_move(position, seat, target)
    player.card_due = zone.is_dangerous(target)
    if player.card_due and position.has_power(seat, Character.CAPTAIN) and not player.power_spent:
        player.card_due = False  # ESC-34
        player.power_spent = True
    if zone.is_pod(target):
        try_pod(position, seat)
        if position.public.statuses[seat].escaped and position.public.ending is None:
            pass_turn(position)


def stay(position: Position, seat: i64) -> None:
    """ESC-07, ESC-39: stay put for want of a move, or by the First Officer's power.

    To the others it is a move like any other.
    """
    player = position.secrets.players[seat]
    position.public.prompt = Prompt.ACT
    walks = position.variant.tables.exits(position.public.open_pods).walk
    if player.human and walks.actions[player.sector]:
        player.power_spent = True
    _end_move(position, seat, player.sector)


def _end_move(position: Position, seat: i64, sector: i64) -> None:
    position.secrets.players[seat].go_to(sector)
    position.public.legs += 1
    position.record(events.MOVED[seat])
