"""The motion tracker (GD-41, GD-42)."""

from typing import Final

from xenogym.envs.glorious_day.model.components import Goal, Prompt
from xenogym.envs.glorious_day.rules import arrivals
from xenogym.envs.glorious_day.rules.effects import Source, resolve
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.position import Play

LETTERS: Final = "ABCD"
LEVELS: Final = [1, 2, 3]


def build_deck(play: Play) -> None:
    play.board.tracker_cards = tuple(range(len(play.rules.tracker)))
    play.board.tracker_left = tuple(play.site().tracker)
    _show_threat(play)


def _show_threat(play: Play) -> None:
    """The back of the top card. At first the levels come in order."""
    board, before = play.board, play.board.threat
    levels = [level for level in LEVELS for _ in range(board.tracker_left[level - 1])]
    if board.tracker_shuffled:
        board.threat = play.rng.choice(levels) if levels else 0
    else:
        board.threat = levels[0] if levels else 0
    if board.threat not in (0, before):
        play.record(Event(Kind.THREAT, number=board.threat))


def _rebuild(play: Play) -> None:
    board, cards = play.board, play.rules.tracker
    board.tracker_cards = tuple([one for one in board.tracker_used if cards[one].level > 1])
    board.tracker_left = tuple(
        [sum(cards[one].level == level for one in board.tracker_cards) for level in LEVELS]
    )
    board.tracker_used, board.tracker_shuffled = (), True


def draw(play: Play) -> None:
    board, cards = play.board, play.rules.tracker
    if not board.threat:
        return
    number = play.rng.choice(
        [one for one in board.tracker_cards if cards[one].level == board.threat]
    )
    board.tracker_cards = tuple([one for one in board.tracker_cards if one != number])
    board.tracker_used += (number,)
    board.tracker_left = tuple(
        [board.tracker_left[level - 1] - int(level == board.threat) for level in LEVELS]
    )
    play.record(Event(Kind.TRACKER, number=number))
    if not any(board.tracker_left) and play.site().goal is not Goal.HUNT:
        _rebuild(play)
    _show_threat(play)
    play.turn.card = number
    if cards[number].at in LETTERS and cards[number].blips and board.will:
        play.ask(play.rules.hive_seat, Prompt.HIVE_ENTRY)
    else:
        resolve_card(play, printed_entry(play))


def printed_entry(play: Play) -> int:
    at = play.rules.tracker[play.turn.card].at
    if at in LETTERS:
        return play.board.entries[LETTERS.index(at)]
    return arrivals.dig_tunnel(play) if at == "T" else arrivals.nearest_entry(play)


def resolve_card(play: Play, entry: int) -> None:
    card, source = play.rules.tracker[play.turn.card], Source(None)
    source.new_figures = arrivals.bring_in(play, entry, card.blips)
    seen = any(not figure.blip for figure in source.new_figures)
    hidden = bool(source.new_figures) and not seen
    if (card.type != "hidden" or hidden) and (card.type != "active" or seen):
        resolve(play, card.effects, source)
