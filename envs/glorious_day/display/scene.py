"""The mission as a picture."""

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.drawing import palette, panel
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.canvas import Canvas
from xenogym.envs.drawing.outlines import rectangle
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
    EAST,
    SIDE,
    SOUTH,
    SPAWN_LETTERS,
    SQUARES,
    Prompt,
)
from xenogym.envs.glorious_day.model.grid import IMPASSABLE, ROCK
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.rules.events import Event
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.legal import legal_actions
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.deployment import offers_squares, square_of
from xenogym.envs.glorious_day.rules.queries.hive import entry_of, movers, quarry_of

KEY = [
    "Discs: characters (grey if down). Diamonds: Aliens. Rings: blips.",
    "A to D, T: entries. !: mission blip. $: crate. &: computer.",
    "Bars: doors (outlined if barred). Red floor: sentry arcs.",
]
CELL = 32
PANEL_LINES = 40
SHOWN_CARDS = 8
ROOM, CORRIDOR, PIT = "#46546a", "#36414f", "#161c3d"
WALLS, DOOR, DANGER, EXIT = "#c9d1da", "#2f9e6b", "#d62828", "#2f9e6b"
FLOORS = {".": CORRIDOR, IMPASSABLE: PIT}


def scene(known: Knowledge, log: list[Event]) -> Scene:
    """`log` is the events as this seat saw them."""
    public = known.public
    covered = {square for square in range(SQUARES) if public.is_covered(square)}
    canvas = _ground(public.map, PANEL_LINES * panel.LINE, covered)
    _draw_tokens(canvas, public)
    _draw_figures(canvas, known)
    _draw_characters(canvas, known)
    _mark_victim(canvas, public)
    _write_panel(canvas.panel, known, log)
    _offer_actions(canvas, known)
    return canvas.scene


def bare_board(mission_map: MissionMap) -> Board:
    """The map with no pieces, for reports to draw on."""
    canvas = _ground(mission_map, 0, covered=set())
    labels = dict(zip(mission_map.spawns, SPAWN_LETTERS))
    labels |= {mission_map.exit: "exit", mission_map.start[0]: "start"}
    for square, text in labels.items():
        if square != NOWHERE:
            canvas.write(square, text, palette.WHITE)
    return canvas.as_board(mission_map.title)


def _ground(mission_map: MissionMap, height: int, covered: set[int]) -> Canvas:
    canvas, grid = Canvas(SIDE, extent(mission_map)[1], CELL, height), mission_map.grid
    for square, symbol in enumerate(grid.symbols):
        if symbol != ROCK:
            fill = EXIT if square == mission_map.exit else FLOORS.get(symbol, ROOM)
            if square in covered:
                fill = palette.blend(fill, DANGER, 0.3)
            canvas.scene.add(Polygon(canvas.box(square), fill))
    for square in range(SQUARES):
        for direction in (EAST, SOUTH):
            if is_inner_wall(grid, square, direction):
                _draw_edge(canvas, square, direction, WALLS, 3)
            elif grid.edge(square, direction) >= 0:
                _draw_edge(canvas, square, direction, DOOR, 5)
    return canvas


def _draw_edge(
    canvas: Canvas,
    square: int,
    direction: int,
    colour: str,
    thickness: float,
    outline: str | None = None,
) -> None:
    x, y = canvas.centre(square)
    if direction == EAST:
        shape = rectangle(x + (CELL - thickness) / 2, y - CELL / 2, thickness, CELL)
    else:
        shape = rectangle(x - CELL / 2, y + (CELL - thickness) / 2, CELL, thickness)
    canvas.scene.add(Polygon(shape, colour, outline, 1.5))


def _draw_tokens(canvas: Canvas, public: Public) -> None:
    for door, (first, second) in enumerate(public.grid.doors):
        if public.is_barricaded(door):
            direction = EAST if second == first + 1 else SOUTH
            _draw_edge(canvas, first, direction, DANGER, 8, palette.WHITE)
    for square in (*public.mission.mission_blips, *public.mission.crates):
        canvas.scene.add(Polygon(canvas.box(square, 6), palette.DARK, palette.WHITE, 1.5))
    for square, token in tokens(public).items():
        colour = palette.CHOICE if "!" in token else palette.WHITE
        canvas.write(square, token.strip("<>") or token, colour)


def _draw_figures(canvas: Canvas, known: Knowledge) -> None:
    is_ordering = known.prompt in (Prompt.HIVE_ALIEN, Prompt.HIVE_BOARD)
    ordered = movers(known.public) if is_ordering else []
    for figure in known.public.figures:
        centre = canvas.centre(figure.square)
        if figure.blip:
            canvas.scene.add(Circle(centre, CELL * 0.38, palette.DARK, palette.ALIEN, 2))
        else:
            canvas.diamond(figure.square, palette.ALIEN, 0.52)
        if figure in ordered or figure.number == known.public.turn.attacker:
            canvas.scene.add(Circle(centre, CELL * 0.7, None, palette.WHITE, 2.5))
        text = mark(known, figure).removeprefix("X")
        canvas.write(figure.square, text, palette.ALIEN if figure.blip else palette.DARK)


def _draw_characters(canvas: Canvas, known: Knowledge) -> None:
    for character in known.public.on_board():
        is_actor = known.has_actor and character is known.public.actor()
        is_actor |= known.is_setting_up and character.number == known.public.turn.actor
        outline = palette.WHITE if is_actor else None
        canvas.disc(character.square, initials(known, character), _colour(character), outline)


def _mark_victim(canvas: Canvas, public: Public) -> None:
    if public.turn.is_defending() and public.figure(public.turn.attacker) is not None:
        centre = canvas.centre(public.victim().square)
        canvas.scene.add(Circle(centre, CELL * 0.6, None, DANGER, 2.5))


def _colour(character: Character) -> str:
    if not character.is_standing():
        return palette.FAINT
    return palette.HURT if character.marked else palette.MARINE


def _write_panel(side: panel.Panel, known: Knowledge, log: list[Event]) -> None:
    side.paragraph(summary(known))
    side.paragraph(roster(known), WALLS)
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
        canvas.offer(square, action)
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
