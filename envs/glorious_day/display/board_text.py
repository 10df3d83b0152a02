"""The mission in text, as one seat sees it."""

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NOWHERE
from xenogym.envs.drawing.squares import column_name
from xenogym.envs.glorious_day.model.components import (
    BOARD_SIDE,
    EAST,
    MOST_TUNNELS,
    SIDE,
    SOUTH,
    SPAWN_LETTERS,
    STATS,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.model.grid import (
    CLEAR,
    IMPASSABLE,
    ROCK,
    WALL,
    Grid,
    beside,
    name_of,
)
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import SECRET, Character, Figure
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.hive import movers
from xenogym.envs.glorious_day.rules.queries.progress import goal_is_met

LEGEND = (
    "X Alien and its size, F facehugger, ? blip, lower case down, ! mission blip, $ crate, "
    "& computer, <A> spawn point, <T> tunnel, ^ sentry, : door, = barricade, ~ impassable"
)
GROUND = {ROCK: "###", IMPASSABLE: "~"}
ENTRY_LETTERS = SPAWN_LETTERS + "T" * MOST_TUNNELS
ALLOWANCES = {
    Prompt.MOVE_ON: "Steps left",
    Prompt.RECYCLE: "Cards to recycle",
    Prompt.ORDER_GRUNT: "Orders left",
    Prompt.HIVE_BOARD: "The blips' speed",
}
ROUNDS_A_NOTCH = 50  # as the sentry guns' dial shows them


def board_text(known: Knowledge) -> str:
    public = known.public
    columns, rows = extent(public.map)
    marks = tokens(public) | {figure.square: mark(known, figure) for figure in public.figures}
    marks |= {character.square: initials(known, character) for character in public.on_board()}
    lines = ["   " + "".join(f"{column_name(column):^3} " for column in range(columns))]
    for row in range(rows):
        squares = range(row * SIDE, row * SIDE + columns)
        cells = [_cell(public, marks, square) for square in squares]
        below = [f"{_edge_text(public, square, SOUTH, '-') * 3} " for square in squares]
        lines += [f"{row + 1:02} " + "".join(cells), "   " + "".join(below)]
    drawn = [line.rstrip() for line in lines if line.strip()]
    return "\n".join([*drawn, LEGEND, *roster(known), *summary(known)])


def _cell(public: Public, marks: dict[int, str], square: int) -> str:
    """A square, and its edge to the east."""
    text = marks.get(square, GROUND.get(public.grid.symbols[square], "."))
    return f"{text:^3}{_edge_text(public, square, EAST, '|')}"


def _edge_text(public: Public, square: int, direction: int, wall: str) -> str:
    edge = public.grid.edge(square, direction)
    if edge in (CLEAR, WALL):
        return wall if is_inner_wall(public.grid, square, direction) else " "
    return "=" if public.is_barricaded(edge) else ":"


def is_inner_wall(grid: Grid, square: int, direction: int) -> bool:
    """Whether this edge is a wall with no rock on either side."""
    neighbour = beside(square, direction)
    if neighbour == NOWHERE or ROCK in (grid.symbols[square], grid.symbols[neighbour]):
        return False
    return grid.edge(square, direction) == WALL


def extent(mission_map: MissionMap) -> tuple[int, int]:
    """The columns and the rows that have boards."""
    floor = mission_map.grid.floor
    last_column, last_row = max(square % SIDE for square in floor), floor[-1] // SIDE
    return (last_column // BOARD_SIDE + 1) * BOARD_SIDE, (last_row // BOARD_SIDE + 1) * BOARD_SIDE


def tokens(public: Public) -> dict[int, str]:
    """The sign for each square that has a gun, an entry, an object or the exit."""
    mission, mission_map = public.mission, public.map
    found = {gun: "^>v<"[facing] for gun, facing in zip(mission.guns, mission.facings)}
    for entry, letter in zip(mission.entries, ENTRY_LETTERS):
        found[entry] = f"={letter}=" if entry in mission.barricaded_entries else f"<{letter}>"
    found |= dict.fromkeys(mission.crates, "$") | dict.fromkeys(mission.mission_blips, "!")
    found |= dict.fromkeys(mission.located, "!!")
    found |= {mission_map.computer: "&", mission_map.exit: "out"}
    return {square: token for square, token in found.items() if square != NOWHERE}


def mark(known: Knowledge, figure: Figure) -> str:
    size = known.size(figure)
    if figure.blip:
        return "?" if size == SECRET else f"?{size}"
    return ("F" if figure.facehugger else "X") + (str(size) if size > 1 else "")


def initials(known: Knowledge, character: Character) -> str:
    letters = known.variant.characters[character.number].name[:2]
    return letters if character.is_standing() else letters.lower()


def summary(known: Knowledge) -> list[str]:
    """The round, the supplies, who is to act, and the hands."""
    public, mission = known.public, known.public.mission
    round_text = f"round {mission.round} of {public.map.rounds}"
    lines = [f"{public.map.title}, {round_text}. Threat level {mission.threat}", _supplies(known)]
    if known.has_actor:
        left = f", {public.turn.actions} actions left" if known.prompt is Prompt.ACT else ""
        lines.append(f"To act: {known.variant.characters[public.turn.actor].name}{left}")
    elif known.prompt is Prompt.HIVE_ALIEN:
        lines.append(f"To move: the Alien on {name_of(movers(public)[0].square)}")
    lines += _notices(known)
    for seat, size in enumerate(known.piles.hands):
        if size:
            cards = ", ".join(known.variant.cards[card].title for card in known.hands[seat])
            lines.append(f"Player {seat} holds {cards or size}")
    return lines


def _notices(known: Knowledge) -> list[str]:
    """The attack that is under way, and whatever else bears on the decision."""
    public, turn, lines = known.public, known.public.turn, []
    if (alien := public.figure(turn.attacker)) is not None:
        victim = f" attacks {known.variant.characters[turn.victim].name}" * turn.is_defending()
        lines.append(f"Attack: {mark(known, alien)} on {name_of(alien.square)}{victim}")
    if ready := [initials(known, one) for one in public.characters if one.is_ready()]:
        lines.append(f"Still to activate: {', '.join(ready)}")
    if known.prompt in ALLOWANCES:
        lines.append(f"{ALLOWANCES[known.prompt]}: {known.allowance()}")
    if known.prompt is Prompt.ACT and turn.free_moves + turn.free_attacks:
        lines.append(f"Free moves {turn.free_moves}, free attacks {turn.free_attacks}")
    if known.prompt is Prompt.BEARER:
        lines.append(f"To equip: {known.variant.cards[turn.gear_on_offer].title}")
    if public.map.exit != NOWHERE and public.map.exit_opens > max(public.mission.round, 1):
        lines.append(f"The exit opens in round {public.map.exit_opens}")
    if goal_is_met(public):
        lines.append("The goal is met")
    return lines


def _supplies(known: Knowledge) -> str:
    public, piles = known.public, known.piles
    parts = [f"Deck {piles.deck}, exhaust {piles.exhausted}, discard {len(public.discarded)}"]
    if public.map.sentries:
        parts.append(f"Sentries {ROUNDS_A_NOTCH * public.mission.ammunition}")
    if known.variant.hive_seat != NOBODY:
        parts.append(f"Will {public.mission.will}")
    return ". ".join(parts)


def roster(known: Knowledge) -> list[str]:
    return [
        _character_line(known.variant, character)
        for character in known.public.characters
        if character.status is not Status.ABSENT
    ]


def _character_line(variant: Variant, character: Character) -> str:
    seat = f" ({character.seat})" if character.is_hero() else ""
    notes = [] if character.is_standing() else [character.status.name.lower()]
    if character.marked:
        notes.append("marked")
    if character.wanted:
        notes.append("wanted")
    if character.square != NOWHERE:
        notes += [name_of(character.square), f"dial {character.dial}"]
        notes += [variant.cards[card].title for card in character.gear if card != NO_CARD]
        notes += [f"{stat} {change:+}" for stat, change in zip(STATS, character.changes) if change]
    return f"{variant.characters[character.number].name}{seat}: {', '.join(notes)}"
