"""The zone and the seats in text, as one seat knows them."""

from collections import Counter

from xenogym.envs.core import NOWHERE
from xenogym.envs.drawing.squares import column_name
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display.names import (
    CHARACTER_NAMES,
    ITEM_NAMES,
    seat_name,
    sector_name,
)
from xenogym.envs.escape.model.components import ITEMS, Character, Item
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
ONCE_A_GAME = (Character.CAPTAIN, Character.FIRST_OFFICER, Character.CO_PILOT, Character.MEDIC)
LEGEND = "o safe, x dangerous, H and A starts, numbers open pods, # closed pod, @ you"


def headline(known: Knowledge) -> str:
    return f"{known.zone.zone_map.name}, round {known.public.round} of {known.variant.rounds}"


def role(known: Knowledge) -> str:
    return "infected" if known.status.infected else CHARACTER_NAMES[known.me.character]


def summary(known: Knowledge) -> list[str]:
    """The round, the player's own secrets and the decks. A variant always has as many lines."""
    me, public = known.me, known.public
    is_placed = known.status.aboard and me.sector != NOWHERE
    where = f", on {sector_name(known.zone, me.sector)}" if is_placed else ""
    lines = [
        headline(known),
        f"You are {seat_name(known.seat)}, {role(known)}{where}{_power_note(known)}",
        f"Your items: {', '.join(ITEM_NAMES[item] for item in me.hand) or 'none'}",
    ]
    if known.variant.greens:
        lines.append(f"Pod cards left: {public.greens} green, {public.reds} red")
    silences = f"Silences since the shuffle: {public.silences}"
    lines.append(f"Sector cards left: {public.sector_cards}; {silences}")
    if known.variant.arena:
        lines.append(f"Kills that win: {known.variant.kills_to_win}")
    elif known.variant.items:
        lines.append(f"Item cards left: {public.item_cards}; seen discarded: {_discards(known)}")
    return lines


def _power_note(known: Knowledge) -> str:
    me = known.me
    if not known.variant.powers or not known.status.aboard:
        return ""
    if me.character is Character.PILOT and me.holds(Item.TELEPORT):
        return f", teleports {known.teleports_left()}"
    if me.character in ONCE_A_GAME:
        return ", power used" if me.power_spent else ", power unused"
    return ""


def _discards(known: Knowledge) -> str:
    seen = Counter(known.public.shown_discards + known.me.discards)
    return ", ".join(f"{seen[item]} {ITEM_NAMES[item]}" for item in ITEMS if seen[item]) or "none"


def roster(analysis: Analysis) -> list[str]:
    """A line about each seat."""
    return [_seat_line(analysis, seat) for seat in range(analysis.known.variant.players)]


def fate(status: Status) -> str:
    """What became of a seat that is no longer aboard."""
    return "escaped" if status.escaped else "dead"


def _seat_line(analysis: Analysis, seat: int) -> str:
    zone, status = analysis.known.zone, analysis.known.public.statuses[seat]
    if not status.aboard:
        was = f", was {CHARACTER_NAMES[status.character]}" if status.character else ""
        return f"{seat_name(seat)}: {fate(status)}{was}"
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
