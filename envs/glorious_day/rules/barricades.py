"""Barricades on doors, spawn points and tunnels (GD-27)."""

from typing import Final

from xenogym.envs.glorious_day.model.components import BARRICADES, NOWHERE
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.position import Play
from xenogym.envs.glorious_day.rules.spotting import spot

AT_ENTRY: Final = 4  # after the four directions in which there may be a door


def tokens_left(play: Play) -> int:
    on_doors = sum(play.is_barricaded(door) for door in range(len(play.site().grid.doors)))
    return BARRICADES - on_doors - len(play.board.barricaded_entries)


def entry_beside(play: Play, square: int) -> int:
    for entry in play.board.entries:
        if entry == square or play.adjacent(square, entry):
            return entry
    return NOWHERE


def places(play: Play, square: int) -> list[int]:
    """Where a character on this square could put a barricade or take one away."""
    grid = play.site().grid
    found = [direction for direction in range(AT_ENTRY) if grid.edge(square, direction) >= 0]
    if entry_beside(play, square) != NOWHERE:
        found.append(AT_ENTRY)
    return [place for place in found if is_up(play, square, place) or tokens_left(play)]


def is_up(play: Play, square: int, place: int) -> bool:
    if place == AT_ENTRY:
        return entry_beside(play, square) in play.board.barricaded_entries
    return play.is_barricaded(play.site().grid.edge(square, place))


def open_places(play: Play, square: int) -> list[int]:
    return [place for place in places(play, square) if not is_up(play, square, place)]


def toggle(play: Play, square: int, place: int) -> None:
    if place == AT_ENTRY:
        toggle_entry(play, entry_beside(play, square))
    else:
        toggle_door(play, play.site().grid.edge(square, place))


def toggle_door(play: Play, door: int) -> None:
    first, second = play.site().grid.doors[door]
    kind = Kind.DOOR_CLEARED if play.is_barricaded(door) else Kind.DOOR_BARRICADED
    play.board.barricaded_doors ^= 1 << door
    play.record(Event(kind, square=first, number=second))
    spot(play)


def toggle_entry(play: Play, entry: int) -> None:
    board = play.board
    was_up = entry in board.barricaded_entries
    others = tuple([one for one in board.barricaded_entries if one != entry])
    board.barricaded_entries = others if was_up else (*others, entry)
    play.record(Event(Kind.ENTRY_CLEARED if was_up else Kind.ENTRY_BARRICADED, square=entry))


def breach(play: Play) -> None:
    """Remove the barricade nearest a character."""
    doors = play.site().grid.doors
    found = [(play.steps_to_anyone(one), one, NOWHERE) for one in play.board.barricaded_entries]
    for door, (first, second) in enumerate(doors):
        if play.is_barricaded(door):
            found.append(
                (min(play.steps_to_anyone(first), play.steps_to_anyone(second)), first, door)
            )
    if found:
        _, square, door = min(found)
        if door == NOWHERE:
            toggle_entry(play, square)
        else:
            toggle_door(play, door)
