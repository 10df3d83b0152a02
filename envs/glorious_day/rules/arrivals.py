"""New blips, facehuggers and tunnels."""

from xenogym.envs.glorious_day.model.components import (
    BREAKS_ON,
    MOST_FACEHUGGERS,
    MOST_FIGURES,
    MOST_TUNNELS,
    NOWHERE,
    SPAWN_POINTS,
)
from xenogym.envs.glorious_day.rules.barricades import toggle_entry
from xenogym.envs.glorious_day.rules.endurance import exhaust
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.position import Play
from xenogym.envs.glorious_day.rules.spotting import spot


def nearest_to_anyone(play: Play, squares: list[int]) -> int:
    return min([(play.steps_to_anyone(square), square) for square in squares])[1]


def nearest_entry(play: Play) -> int:
    return nearest_to_anyone(play, list(play.board.entries))


def dig_tunnel(play: Play) -> int:
    """Returns where its blips come in."""
    board = play.board
    free = [site for site in play.site().tunnel_sites if site not in board.entries]
    if not free or len(board.entries) == SPAWN_POINTS + MOST_TUNNELS:
        return nearest_entry(play)
    board.entries += (nearest_to_anyone(play, free),)
    play.record(Event(Kind.TUNNEL, square=board.entries[-1]))
    return board.entries[-1]


def bring_in(play: Play, entry: int, count: int) -> list[Figure]:
    """GD-42 to GD-44. Any of the new blips may already have been spotted."""
    blips = []
    for _ in range(count):
        square = play.nearest_free(entry)
        if not play.pool or len(play.figures) == MOST_FIGURES or square == NOWHERE:
            exhaust(play, 1)
        elif _gets_in(play, entry):
            blips.append(place_blip(play, square))
            spot(play)
    return blips


def place_blip(play: Play, square: int) -> Figure:
    blip = play.add_figure(square, play.pool.pop(play.rng.below(len(play.pool))))
    blip.blip = True
    play.record(Event(Kind.BLIP, square=square, number=blip.size))
    return blip


def _gets_in(play: Play, entry: int) -> bool:
    if entry not in play.board.barricaded_entries:
        return True
    roll = play.alien_die()
    if roll >= BREAKS_ON:
        play.record(Event(Kind.BATTERED, square=entry, roll=roll))
        toggle_entry(play, entry)
    else:
        play.record(Event(Kind.SHUT_OUT, square=entry, roll=roll))
    return roll >= BREAKS_ON


def hatch(play: Play, entry: int) -> None:
    """GD-46."""
    square = play.nearest_free(entry)
    room = len(play.figures) < MOST_FIGURES and square != NOWHERE
    if room and sum(one.facehugger for one in play.figures) < MOST_FACEHUGGERS:
        play.add_figure(square, 1).facehugger = True
        play.record(Event(Kind.FACEHUGGER, square=square))
        spot(play)
