"""New blips, facehuggers and tunnels."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.glorious_day.model.components import (
    BREAKS_ON,
    MOST_FACEHUGGERS,
    MOST_FIGURES,
    MOST_TUNNELS,
    SPAWN_POINTS,
    SQUARES,
)
from xenogym.envs.glorious_day.rules import endurance
from xenogym.envs.glorious_day.rules.aliens.spotting import spot
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.knowledge import blip_audience
from xenogym.envs.glorious_day.rules.marines.barricades import toggle_entry
from xenogym.envs.glorious_day.rules.pieces import SECRET, Figure
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import turn_order


def _nearest_to_anyone(public: Public, squares: tuple[int, ...]) -> i64:
    least = turn_order(public, squares[0])
    for square in squares:
        least = min(least, turn_order(public, square))
    return least % SQUARES


def nearest_entry(public: Public) -> i64:
    return _nearest_to_anyone(public, public.mission.entries)


def dig_tunnel(position: Position) -> i64:
    """GD-42: a tunnel opens on the free site nearest a character. Returns where blips come in."""
    public, mission = position.public, position.public.mission
    free = [site for site in public.map.tunnel_sites if site not in mission.entries]
    if not free or len(mission.entries) == SPAWN_POINTS + MOST_TUNNELS:
        return nearest_entry(public)
    tunnel = _nearest_to_anyone(public, tuple(free))
    mission.entries += (tunnel,)
    position.record(Event(EventKind.TUNNEL, square=tunnel))
    return tunnel


def bring_in(position: Position, entry: i64, count: i64) -> list[Figure]:
    """Returns the new blips, any of which may already have been spotted.

    GD-44: a blip that cannot be placed exhausts a card.
    """
    public = position.public
    blips: list[Figure] = []
    for _ in range(count):
        square = public.nearest_free(entry)
        if not position.secrets.pool or len(public.figures) == MOST_FIGURES or square == NOWHERE:
            endurance.exhaust(position, 1)
        elif _gets_in(position, entry):
            blips.append(place_blip(position, square))
            if public.is_watched(square) or public.grid.doors_at(square):
                spot(position)
    return blips


def place_blip(position: Position, square: i64) -> Figure:
    blip = position.public.add_figure(square, SECRET)
    blip.blip = True
    audience = blip_audience(position.variant)
    value = position.secrets.deal_value(blip, position.rng, audience != 0)
    position.record(Event(EventKind.BLIP, square=square, number=value, audience=audience))
    return blip


def _gets_in(position: Position, entry: i64) -> bool:
    """GD-43: a blip at a barricaded entry breaks in on a d6 of 4 or more."""
    if entry not in position.public.mission.barricaded_entries:
        return True
    roll = position.alien_die("entry", entry)
    if roll >= BREAKS_ON:
        position.record(Event(EventKind.BATTERED, square=entry, roll=roll))
        toggle_entry(position, entry)
    else:
        position.record(Event(EventKind.SHUT_OUT, square=entry, roll=roll))
    return roll >= BREAKS_ON


def hatch(position: Position, entry: i64) -> None:
    """GD-46: a facehugger comes in, unless both are already on the boards."""
    public = position.public
    square = public.nearest_free(entry)
    has_room = len(public.figures) < MOST_FIGURES and square != NOWHERE
    if has_room and sum(figure.facehugger for figure in public.figures) < MOST_FACEHUGGERS:
        public.add_figure(square, 1).facehugger = True
        position.record(Event(EventKind.FACEHUGGER, square=square))
        spot(position)
