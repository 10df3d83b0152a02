"""The zone and the seats in text, as one seat knows them."""

from xenogym.envs.drawing.squares import column_name
from xenogym.envs.escape.display import words
from xenogym.envs.escape.model.zone import NOWHERE
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.rules.knowledge import Knowledge

SYMBOLS = {
    Terrain.SAFE: "o",
    Terrain.DANGEROUS: "x",
    Terrain.HUMAN_START: "H",
    Terrain.ALIEN_START: "A",
}
LEGEND = "o safe, x dangerous, H and A starts, numbers open pods, # closed pod, @ you"


def summary(known: Knowledge) -> list[str]:
    """The round, the player's own secrets, and a line about each other seat."""
    me, public = known.me, known.public
    role = "infected" if known.status.infected else me.character.value
    where = "" if me.sector == NOWHERE else f", on {known.zone.name(me.sector)}"
    lines = [
        f"{known.zone.plan.name}, round {public.round} of {known.rules.rounds}",
        f"You are {words.seat_name(known.seat)}, {role}{where if known.status.aboard else ''}",
        f"Your items: {', '.join(item.value for item in me.hand) or 'none'}",
    ]
    if known.rules.greens:
        lines.append(f"Pod cards left: {public.greens} green, {public.reds} red")
    return lines + [seat_line(known, seat) for seat in range(known.rules.players)]


def seat_line(known: Knowledge, seat: int) -> str:
    status = known.public.statuses[seat]
    name = words.seat_name(seat)
    if not status.aboard:
        return f"{name}: {'escaped' if status.escaped else 'dead'}"
    notes = [_role_note(known, seat), f"items {status.items}"]
    if status.kills:
        notes.append(f"kills {status.kills}")
    if status.last_heard != NOWHERE:
        notes.append(f"{known.zone.label(status.last_heard)} in round {status.last_heard_round}")
    return f"{name}: {', '.join(notes)}"


def _role_note(known: Knowledge, seat: int) -> str:
    status = known.public.statuses[seat]
    if seat == known.seat:
        return "you"
    if status.shown_alien:
        return "fed alien" if status.fed else "alien"
    if status.shown_human:
        return status.character.value if status.character else "human"
    return f"{known.outlook().human_chances[seat]:.0%} human"


def symbol(known: Knowledge, sector: int) -> str:
    terrain = known.zone.terrain[sector]
    if terrain is Terrain.POD:
        is_open = known.rules.arena or sector in known.exits().pods
        return str(known.zone.pods.index(sector) + 1) if is_open else "#"
    return SYMBOLS[terrain] if terrain else ""


def board_text(known: Knowledge) -> str:
    zone = known.zone
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*zone.plan.terrain))
    here = known.me.sector if known.status.aboard else NOWHERE
    lines = ["    " + "".join(f"{column_name(column):^3}" for column in columns)]
    for row in rows:
        for lower in (0, 1):  # odd columns sit half a row lower
            sectors = [zone.sector((column, row)) for column in columns]
            cells = [
                ("@" if sector == here else symbol(known, sector)) if column % 2 == lower else ""
                for column, sector in zip(columns, sectors)
            ]
            lines.append(
                f"{'' if lower else f'{row + 1:02}':4}" + "".join(f"{c:^3}" for c in cells)
            )
    return "\n".join(line.rstrip() for line in [*lines, LEGEND, *summary(known)])
