"""The mission in text, as one seat sees it."""

from xenogym.envs.drawing.squares import column_name
from xenogym.envs.glorious_day.model.components import (
    BOARD,
    NO_CARD,
    NO_ONE,
    NOWHERE,
    SIDE,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.model.grid import CLEAR, WALL, beside, name
from xenogym.envs.glorious_day.model.mission_map import Site
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character, Figure

LEGEND = (
    "X Alien and its size, F facehugger, ? blip, lower case down, ! mission blip, $ crate, "
    "& computer, <A> spawn point, <T> tunnel, ^ sentry, : door, = barricade, ~ impassable"
)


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


def extent(site: Site) -> tuple[int, int]:
    """The columns and the rows that have boards."""
    floor = site.grid.floor
    return (max(one % SIDE for one in floor) // BOARD + 1) * BOARD, (
        floor[-1] // SIDE // BOARD + 1
    ) * BOARD


def tokens(known: Knowledge) -> dict[int, str]:
    board, site = known.play.board, known.site
    found = {square: "^>v<"[facing] for square, facing in zip(site.sentries, site.facings)}
    for place, entry in enumerate(board.entries):
        letter = "ABCDTTTT"[place]
        found[entry] = f"={letter}=" if entry in board.barricaded_entries else f"<{letter}>"
    found |= dict.fromkeys(board.crates, "$") | dict.fromkeys(board.mission_blips, "!")
    found |= dict.fromkeys(board.located, "!!") | {site.computer: "&", site.exit: "out"}
    return {square: token for square, token in found.items() if square != NOWHERE}


def mark(known: Knowledge, figure: Figure) -> str:
    size = str(known.size(figure)) * (known.size(figure) > int(not figure.blip))
    return ("?" if figure.blip else "F" if figure.facehugger else "X") + size


def initials(known: Knowledge, character: Character) -> str:
    letters = known.rules.characters[character.number].name[:2]
    return letters if character.is_standing() else letters.lower()


def board_text(known: Knowledge) -> str:
    columns, rows = extent(known.site)
    marks = tokens(known) | {one.square: mark(known, one) for one in known.play.figures}
    marks |= {one.square: initials(known, one) for one in known.play.on_board()}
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


def is_inner_wall(site: Site, square: int, direction: int) -> bool:
    other, symbols = beside(square, direction), site.grid.symbols
    between_floors = other != NOWHERE and "#" not in (symbols[square], symbols[other])
    return between_floors and site.grid.edge(square, direction) == WALL


def _edge_text(known: Knowledge, square: int, direction: int, wall: str) -> str:
    edge = known.site.grid.edge(square, direction)
    if edge in (CLEAR, WALL):
        return wall if is_inner_wall(known.site, square, direction) else " "
    return "=" if known.play.is_barricaded(edge) else ":"
