"""The mission as a scene."""

from xenogym.envs.drawing import palette, panel
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.canvas import Canvas
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.palette import blend
from xenogym.envs.drawing.scene import Circle, Polygon, Scene
from xenogym.envs.glorious_day.display import words
from xenogym.envs.glorious_day.display.board_text import (
    extent,
    initials,
    is_inner_wall,
    mark,
    roster,
    summary,
    tokens,
)
from xenogym.envs.glorious_day.display.card_words import card_text
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    NOWHERE,
    SIDE,
    SQUARES,
    Prompt,
)
from xenogym.envs.glorious_day.model.mission_map import Site
from xenogym.envs.glorious_day.rules.alien_phase import movers
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.legal import legal_actions

KEY = [
    "Discs: characters (grey if down). Diamonds: Aliens. Rings: blips.",
    "A to D, T: entries. !: mission blip. $: crate. &: computer.",
    "Bars: doors (outlined if barred). Red floor: sentry arcs.",
]
CELL = 32
SHOWN_CARDS = 8
ROOM, CORRIDOR, PIT = "#46546a", "#36414f", "#161c3d"
WALLS, DOOR, DANGER, EXIT = "#c9d1da", "#2f9e6b", "#d62828", "#2f9e6b"


def board(site: Site) -> Board:
    page = _ground(site, 0, arcs=False)
    for square, text in {
        **dict(zip(site.spawns, "ABCD")),
        site.exit: "exit",
        site.start[0]: "start",
    }.items():
        if square != NOWHERE:
            page.write(square, text, palette.WHITE)
    return page.as_board(site.title)


def _ground(site: Site, height: int, arcs: bool) -> Canvas:
    page, symbols = Canvas(SIDE, extent(site)[1], CELL, height), site.grid.symbols
    for square in range(SQUARES):
        if symbols[square] != "#":
            fill = (
                EXIT
                if square == site.exit
                else {".": CORRIDOR, "~": PIT}.get(symbols[square], ROOM)
            )
            page.scene.add(
                Polygon(
                    page.box(square), blend(fill, DANGER, 0.3 * bool(arcs and site.arcs[square]))
                )
            )
    for square in range(SQUARES):
        for direction in (1, 2):
            if is_inner_wall(site, square, direction):
                _draw_edge(page, square, direction, WALLS, 3)
            elif site.grid.edge(square, direction) >= 0:
                _draw_edge(page, square, direction, DOOR, 5)
    return page


def _draw_edge(
    page: Canvas,
    square: int,
    direction: int,
    colour: str,
    thickness: float,
    outline: str | None = None,
) -> None:
    x, y = page.centre(square)
    if direction == 1:
        shape = rectangle(x + (CELL - thickness) / 2, y - CELL / 2, thickness, CELL)
    else:
        shape = rectangle(x - CELL / 2, y + (CELL - thickness) / 2, CELL, thickness)
    page.scene.add(Polygon(shape, colour, outline, 1.5))


def scene(known: Knowledge) -> Scene:
    play = known.play
    page = _ground(known.site, 40 * panel.LINE, arcs=play.board.ammunition > 0)
    for door, (first, second) in enumerate(known.site.grid.doors):
        if play.is_barricaded(door):
            _draw_edge(page, first, 1 if second == first + 1 else 2, DANGER, 8, palette.WHITE)
    for square in (*play.board.mission_blips, *play.board.crates):
        page.scene.add(Polygon(page.box(square, 6), palette.DARK, palette.WHITE, 1.5))
    for square, token in tokens(known).items():
        page.write(
            square, token.strip("<>") or token, palette.CHOICE if "!" in token else palette.WHITE
        )
    _draw_pieces(known, page)
    page.panel.paragraph(summary(known))
    page.panel.paragraph(roster(known), WALLS)
    if known.seat in range(len(play.piles.hands)) and (hand := known.hand(known.seat)):
        page.panel.paragraph(
            [card_text(known.rules.cards[card]) for card in sorted(set(hand))][:SHOWN_CARDS]
        )
    page.panel.paragraph(KEY, palette.FAINT)
    page.panel.log(words.events(known))
    legal = legal_actions(known) if known.prompt is not Prompt.NONE else []
    squares: dict[int, int] = {}
    for action in legal:
        squares.setdefault(_square_of(known, action), action)
    squares.pop(NOWHERE, None)
    for square, action in squares.items():
        page.offer(square, action)
    rest = [action for action in legal if action not in squares.values()]
    page.panel.buttons({action: words.action_name(known, action) for action in rest})
    return page.scene


def _square_of(known: Knowledge, action: int) -> int:
    """The square to click for a move, a shot or a character; NOWHERE for any other action."""
    play = known.play
    if known.is_hive:
        if actions.HUNT <= action < actions.ENTRY:
            return play.characters[action - actions.HUNT].square
        return play.board.entries[action - actions.ENTRY] if action >= actions.ENTRY else NOWHERE
    if known.prompt in words.PICKING and action >= actions.PICK:
        return play.characters[action - actions.PICK].square
    if known.has_actor() and actions.MOVE <= action < actions.FIRE:
        return actions.destination(play.actor().square, action)
    if known.has_actor() and actions.FIRE <= action < actions.AIM:
        return known.targets()[actions.fired_at(action)].square
    return NOWHERE


def _draw_pieces(known: Knowledge, page: Canvas) -> None:
    is_ordering = known.prompt in (Prompt.HIVE_ALIEN, Prompt.HIVE_BOARD)
    ordered = movers(known.play) if is_ordering else []
    for figure in known.play.figures:
        if figure.blip:
            page.scene.add(
                Circle(page.centre(figure.square), CELL * 0.38, palette.DARK, palette.ALIEN, 2)
            )
        else:
            page.diamond(figure.square, palette.ALIEN, 0.52)
        if figure in ordered:
            page.scene.add(Circle(page.centre(figure.square), CELL * 0.7, None, palette.WHITE, 2.5))
        text = mark(known, figure).removeprefix("X")
        page.write(figure.square, text, palette.ALIEN if figure.blip else palette.DARK)
    for character in known.play.on_board():
        acting = known.has_actor() and character.number == known.play.turn.actor
        fill = (
            palette.FAINT
            if not character.is_standing()
            else palette.HURT
            if character.marked
            else palette.MARINE
        )
        page.disc(
            character.square, initials(known, character), fill, palette.WHITE if acting else None
        )
