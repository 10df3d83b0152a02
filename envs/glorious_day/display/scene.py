"""The mission as a picture, with a panel of text beside the board."""

from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.drawing import palette, panel
from xenogym.envs.drawing.canvas import Canvas
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.glorious_day.display import board, words
from xenogym.envs.glorious_day.display.board_text import roster, summary
from xenogym.envs.glorious_day.display.card_words import card_text
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.rules.events import Event
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.legal import legal_actions
from xenogym.envs.glorious_day.rules.queries.deployment import offers_squares, square_of
from xenogym.envs.glorious_day.rules.queries.hive import entry_of, quarry_of

KEY = [
    "Discs: Marines. Star: Newt. Slabs: down. Diamonds: Aliens. Rings: blips.",
    "A to D, T: entries. !: mission blip. $: crate. &: computer.",
    "Bars: doors (outlined if barred). Red floor: sentry arcs.",
]
PANEL_LINES = 40
SHOWN_CARDS = 8


def scene(known: Knowledge, log: list[Event]) -> Scene:
    """`log` is the events as this seat saw them."""
    canvas = board.draw(known, PANEL_LINES * panel.LINE)
    _write_panel(canvas.panel, known, log)
    _offer_actions(canvas, known)
    return canvas.scene


def _write_panel(side: panel.Panel, known: Knowledge, log: list[Event]) -> None:
    side.paragraph(summary(known))
    side.paragraph(roster(known), palette.PALE)
    is_player = known.seat in range(known.variant.players)
    if is_player and (kinds := sorted(set(known.hands[known.seat]))):
        side.paragraph([card_text(known.variant.cards[card]) for card in kinds[:SHOWN_CARDS]])
    side.paragraph(KEY, palette.FAINT)
    side.log(words.events(known, log))


def _offer_actions(canvas: Canvas, known: Knowledge) -> None:
    """Each square takes the first action that concerns it, and the others get buttons."""
    legal = legal_actions(known)
    squares: dict[int, int] = {}
    for action in legal:
        squares.setdefault(_place_of(known, action), action)
    squares.pop(NOWHERE, None)
    for square, action in squares.items():
        canvas.scene.add(replace(board.outline_of(square), action=action))
    rest = [action for action in legal if action not in squares.values()]
    canvas.panel.buttons({action: words.action_name(known, action) for action in rest})


def _place_of(known: Knowledge, action: int) -> int:
    """The square to click for a move, a shot, a character or an entry, and otherwise NOWHERE."""
    public = known.public
    if known.is_hive:
        if actions.HUNT <= action < actions.ENTRY:
            return public.characters[quarry_of(action)].square
        return entry_of(public, action) if action >= actions.ENTRY else NOWHERE
    if offers_squares(known.prompt) and action != actions.PASS:
        return square_of(public, known.prompt, action)
    if actions.PICK <= action < actions.PICK_OTHER:
        return public.characters[action - actions.PICK].square
    if actions.is_move(action):
        return known.destination_of(action)
    return known.target_of(action).square if actions.is_shot(action) else NOWHERE
