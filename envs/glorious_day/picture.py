"""The mission as one seat sees it: in text for a terminal, and as a scene."""

from xenogym.envs.core import canvas
from xenogym.envs.core.canvas import Canvas
from xenogym.envs.core.deaths import Board
from xenogym.envs.core.scene import Circle, Polygon, Scene, blend, rectangle
from xenogym.envs.core.squares import column_name
from xenogym.envs.glorious_day import actions, words
from xenogym.envs.glorious_day.alien_phase import movers
from xenogym.envs.glorious_day.card_text import card_text
from xenogym.envs.glorious_day.components import (
    BOARD,
    NO_CARD,
    NO_ONE,
    NOWHERE,
    SIDE,
    SQUARES,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.grid import CLEAR, WALL, beside, name
from xenogym.envs.glorious_day.knowledge import Knowledge
from xenogym.envs.glorious_day.legal import legal_actions
from xenogym.envs.glorious_day.pieces import Character, Figure
from xenogym.envs.glorious_day.site import Site

LEGEND = (
    "X Alien and its size, F facehugger, ? blip, lower case down, ! mission blip, $ crate, "
    "& computer, <A> spawn point, <T> tunnel, ^ sentry, : door, = barricade, ~ impassable"
)
KEY = [
    "Discs: characters (grey if down). Diamonds: Aliens. Rings: blips.",
    "A to D, T: entries. !: mission blip. $: crate. &: computer.",
    "Bars: doors (outlined if barred). Red floor: sentry arcs.",
]
CELL = 32
SHOWN_CARDS = 8
ROOM, CORRIDOR, PIT = "#46546a", "#36414f", "#161c3d"
WALLS, DOOR, DANGER, EXIT = "#c9d1da", "#2f9e6b", "#d62828", "#2f9e6b"


def summary(known: Knowledge) -> list[str]:
    play, board, piles, site = known.play, known.play.board, known.play.piles, known.site
    lines = [
        f"{site.title}, round {board.round} of {site.rounds}. Threat level {board.threat}",
        f"Deck {piles.deck_size()}, exhaust {len(piles.exhausted)}, discard {len(piles.discarded)}"
        + f". Sentries {50 * board.ammunition}" * bool(site.sentries)
        + f". Will {board.will}" * (known.rules.hive_seat != NO_ONE),
    ]
    if known.has_actor():
        left = f", {play.turn.actions} actions left" * (known.prompt is Prompt.ACT)
        lines.append(f"To act: {known.rules.characters[play.turn.actor].name}{left}")
    elif known.prompt is Prompt.HIVE_ALIEN and (alien := play.figure(play.turn.figure)):
        lines.append(f"To move: the Alien on {name(alien.square)}")
    for seat, hand in enumerate(piles.hands):
        if hand:
            cards = ", ".join(known.rules.cards[card].title for card in known.hand(seat))
            lines.append(f"Player {seat} holds {cards or len(hand)}")
    return lines


def roster(known: Knowledge) -> list[str]:
    present = [one for one in known.play.characters if one.status is not Status.ABSENT]
    return [_character_line(known, character) for character in present]


def _character_line(known: Knowledge, character: Character) -> str:
    rules = known.rules
    who = rules.characters[character.number].name + f" ({character.seat})" * (
        character.seat != NO_ONE
    )
    notes = [] if character.is_standing() else [character.status.name.lower()]
    notes += ["marked"] * character.marked
    if character.square != NOWHERE:
        notes += [name(character.square), f"dial {character.dial}"]
        notes += [rules.cards[card].title for card in character.gear if card != NO_CARD]
    return f"{who}: {', '.join(notes)}"


def _size(site: Site) -> tuple[int, int]:
    """The columns and the rows that have boards."""
    floor = site.grid.floor
    return (max(one % SIDE for one in floor) // BOARD + 1) * BOARD, (
        floor[-1] // SIDE // BOARD + 1
    ) * BOARD


def _tokens(known: Knowledge) -> dict[int, str]:
    board, site = known.play.board, known.site
    tokens = {square: "^>v<"[facing] for square, facing in zip(site.sentries, site.facings)}
    for place, entry in enumerate(board.entries):
        letter = "ABCDTTTT"[place]
        tokens[entry] = f"={letter}=" if entry in board.barricaded_entries else f"<{letter}>"
    tokens |= dict.fromkeys(board.crates, "$") | dict.fromkeys(board.mission_blips, "!")
    tokens |= dict.fromkeys(board.located, "!!") | {site.computer: "&", site.exit: "out"}
    return {square: token for square, token in tokens.items() if square != NOWHERE}


def _mark(known: Knowledge, figure: Figure) -> str:
    size = str(known.size(figure)) * (known.size(figure) > int(not figure.blip))
    return ("?" if figure.blip else "F" if figure.facehugger else "X") + size


def _initials(known: Knowledge, character: Character) -> str:
    initials = known.rules.characters[character.number].name[:2]
    return initials if character.is_standing() else initials.lower()


def board_text(known: Knowledge) -> str:
    columns, rows = _size(known.site)
    marks = _tokens(known) | {one.square: _mark(known, one) for one in known.play.figures}
    marks |= {one.square: _initials(known, one) for one in known.play.on_board()}
    symbols = known.site.grid.symbols
    lines = ["   " + "".join(f"{column_name(column):^3} " for column in range(columns))]
    for row in range(rows):
        squares = range(row * SIDE, row * SIDE + columns)
        cells = [marks.get(one, {"#": "###", "~": "~"}.get(symbols[one], ".")) for one in squares]
        east = [_edge_text(known, one, 1, "|") for one in squares]
        lines.append(
            f"{row + 1:02} " + "".join(f"{cell:^3}{edge}" for cell, edge in zip(cells, east))
        )
        lines.append("   " + "".join(f"{_edge_text(known, one, 2, '-') * 3} " for one in squares))
    drawn = [line.rstrip() for line in lines if line.strip()]
    return "\n".join([*drawn, LEGEND, *roster(known), *summary(known)])


def _is_inner_wall(site: Site, square: int, direction: int) -> bool:
    other, symbols = beside(square, direction), site.grid.symbols
    between_floors = other != NOWHERE and "#" not in (symbols[square], symbols[other])
    return between_floors and site.grid.edge(square, direction) == WALL


def _edge_text(known: Knowledge, square: int, direction: int, wall: str) -> str:
    edge = known.site.grid.edge(square, direction)
    if edge in (CLEAR, WALL):
        return wall if _is_inner_wall(known.site, square, direction) else " "
    return "=" if known.play.is_barricaded(edge) else ":"


def board(site: Site) -> Board:
    page = _ground(site, 0, arcs=False)
    for square, text in {
        **dict(zip(site.spawns, "ABCD")),
        site.exit: "exit",
        site.start[0]: "start",
    }.items():
        if square != NOWHERE:
            page.write(square, text, canvas.WHITE)
    return page.as_board(site.title)


def _ground(site: Site, height: int, arcs: bool) -> Canvas:
    page, symbols = Canvas(SIDE, _size(site)[1], CELL, height), site.grid.symbols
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
            if _is_inner_wall(site, square, direction):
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
    page = _ground(known.site, 40 * canvas.LINE, arcs=play.board.ammunition > 0)
    for door, (first, second) in enumerate(known.site.grid.doors):
        if play.is_barricaded(door):
            _draw_edge(page, first, 1 if second == first + 1 else 2, DANGER, 8, canvas.WHITE)
    for square in (*play.board.mission_blips, *play.board.crates):
        page.scene.add(Polygon(page.box(square, 6), canvas.DARK, canvas.WHITE, 1.5))
    for square, token in _tokens(known).items():
        page.write(
            square, token.strip("<>") or token, canvas.CHOICE if "!" in token else canvas.WHITE
        )
    _draw_pieces(known, page)
    page.say(summary(known))
    page.say(roster(known), WALLS)
    if known.seat in range(len(play.piles.hands)) and (hand := known.hand(known.seat)):
        page.say([card_text(known.rules.cards[card]) for card in sorted(set(hand))][:SHOWN_CARDS])
    page.say(KEY, canvas.FAINT)
    page.log(words.events(known))
    legal = legal_actions(known) if known.prompt is not Prompt.NONE else []
    squares: dict[int, int] = {}
    for action in legal:
        squares.setdefault(_square_of(known, action), action)
    squares.pop(NOWHERE, None)
    for square, action in squares.items():
        page.offer(square, action)
    rest = [action for action in legal if action not in squares.values()]
    page.buttons({action: words.action_name(known, action) for action in rest})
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
                Circle(page.centre(figure.square), CELL * 0.38, canvas.DARK, canvas.ALIEN, 2)
            )
        else:
            page.diamond(figure.square, canvas.ALIEN, 0.52)
        if figure in ordered:
            page.scene.add(Circle(page.centre(figure.square), CELL * 0.7, None, canvas.WHITE, 2.5))
        text = _mark(known, figure).removeprefix("X")
        page.write(figure.square, text, canvas.ALIEN if figure.blip else canvas.DARK)
    for character in known.play.on_board():
        acting = known.has_actor() and character.number == known.play.turn.actor
        fill = (
            canvas.FAINT
            if not character.is_standing()
            else canvas.HURT
            if character.marked
            else canvas.MARINE
        )
        page.disc(
            character.square, _initials(known, character), fill, canvas.WHITE if acting else None
        )
