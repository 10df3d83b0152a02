"""The zone and the seats in text, as one seat knows them."""

from xenogym.envs.core import NOWHERE
from xenogym.envs.drawing.squares import column_name
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display.names import (
    CHARACTER_NAMES,
    ITEM_NAMES,
    seat_name,
    sector_name,
)
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Status

SYMBOLS = {
    Terrain.SAFE: "o",
    Terrain.DANGEROUS: "x",
    Terrain.HUMAN_START: "H",
    Terrain.ALIEN_START: "A",
}
CLOSED_POD = "#"
LEGEND = "o safe, x dangerous, H and A starts, numbers open pods, # closed pod, @ you"


def headline(known: Knowledge) -> str:
    return f"{known.zone.zone_map.name}, round {known.public.round} of {known.variant.rounds}"


def role(known: Knowledge) -> str:
    return "infected" if known.status.infected else CHARACTER_NAMES[known.me.character]


def summary(known: Knowledge) -> list[str]:
    """The round, the player's own secrets and the pod cards."""
    me, public = known.me, known.public
    is_placed = known.status.aboard and me.sector != NOWHERE
    where = f", on {sector_name(known.zone, me.sector)}" if is_placed else ""
    lines = [
        headline(known),
        f"You are {seat_name(known.seat)}, {role(known)}{where}",
        f"Your items: {', '.join(ITEM_NAMES[item] for item in me.hand) or 'none'}",
    ]
    if known.variant.greens:
        lines.append(f"Pod cards left: {public.greens} green, {public.reds} red")
    return lines


def roster(analysis: Analysis) -> list[str]:
    """A line about each seat."""
    return [_seat_line(analysis, seat) for seat in range(analysis.known.variant.players)]


def fate(status: Status) -> str:
    """What became of a seat that is no longer aboard."""
    return "escaped" if status.escaped else "dead"


def _seat_line(analysis: Analysis, seat: int) -> str:
    zone, status = analysis.known.zone, analysis.known.public.statuses[seat]
    if not status.aboard:
        return f"{seat_name(seat)}: {fate(status)}"
    notes = [_role_note(analysis, seat), f"items {status.items}"]
    if status.kills:
        notes.append(f"kills {status.kills}")
    if status.last_heard != NOWHERE:
        notes.append(f"{zone.label(status.last_heard)} in round {status.last_heard_round}")
    return f"{seat_name(seat)}: {', '.join(notes)}"


def _role_note(analysis: Analysis, seat: int) -> str:
    status = analysis.known.public.statuses[seat]
    if seat == analysis.known.seat:
        return "you"
    if status.shown_alien:
        return "fed alien" if status.fed else "alien"
    if status.shown_human:
        return CHARACTER_NAMES[status.character] if status.character else "human"
    return f"{analysis.beliefs().human_chances[seat]:.0%} human"


def symbol(known: Knowledge, sector: int) -> str:
    terrain = known.zone.terrain[sector]
    if terrain is Terrain.POD:
        is_open = known.variant.arena or sector in known.exits().pods
        return str(known.zone.pods.index(sector) + 1) if is_open else CLOSED_POD
    return SYMBOLS[terrain] if terrain else ""


def board_text(analysis: Analysis) -> str:
    lines = [*_grid(analysis.known), LEGEND, *summary(analysis.known), *roster(analysis)]
    return "\n".join(line.rstrip() for line in lines)


def _grid(known: Knowledge) -> list[str]:
    zone = known.zone
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*zone.zone_map.terrain))
    here = known.me.sector if known.status.aboard else NOWHERE
    lines = ["    " + "".join(f"{column_name(column):^3}" for column in columns)]
    for row in rows:
        for lower in (0, 1):  # Odd columns sit half a row lower.
            sectors = [zone.sector((column, row)) for column in columns]
            cells = [
                ("@" if sector == here else symbol(known, sector)) if column % 2 == lower else ""
                for column, sector in zip(columns, sectors)
            ]
            label = "" if lower else f"{row + 1:02}"
            lines.append(f"{label:4}" + "".join(f"{cell:^3}" for cell in cells))
    return lines
