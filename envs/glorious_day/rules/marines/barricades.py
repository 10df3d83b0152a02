"""Putting up and taking down barricades on doors, spawn points and tunnels (GD-27)."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.glorious_day.model.components import AT_ENTRY
from xenogym.envs.glorious_day.rules.aliens.spotting import spot
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.mission_state import without
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.surroundings import entry_beside


def toggle(position: Position, square: i64, place: i64) -> None:
    """`place` is the direction of a door from `square`, or AT_ENTRY."""
    if place == AT_ENTRY:
        toggle_entry(position, entry_beside(position.public, square))
    else:
        toggle_door(position, position.public.grid.edge(square, place))


def toggle_door(position: Position, door: i64) -> None:
    public = position.public
    first, second = public.grid.doors[door]
    kind = EventKind.DOOR_CLEARED if public.is_barricaded(door) else EventKind.DOOR_BARRICADED
    public.mission.barricaded_doors ^= 1 << door
    position.record(Event(kind, origin=first, square=second))
    spot(position)


def toggle_entry(position: Position, entry: i64) -> None:
    mission = position.public.mission
    if entry in mission.barricaded_entries:
        mission.barricaded_entries = without(mission.barricaded_entries, entry)
        position.record(Event(EventKind.ENTRY_CLEARED, square=entry))
    else:
        mission.barricaded_entries += (entry,)
        position.record(Event(EventKind.ENTRY_BARRICADED, square=entry))


def breach(position: Position) -> None:
    """Remove the barricade nearest a character."""
    public = position.public
    entries = public.mission.barricaded_entries
    found = [(public.steps_to_anyone(entry), entry, NONE) for entry in entries]
    for door, (first, second) in enumerate(public.grid.doors):
        if public.is_barricaded(door):
            steps = min(public.steps_to_anyone(first), public.steps_to_anyone(second))
            found.append((steps, first, door))
    if found:
        _, square, door = min(found)
        if door == NONE:
            toggle_entry(position, square)
        else:
            toggle_door(position, door)
