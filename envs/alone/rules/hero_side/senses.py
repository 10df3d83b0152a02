"""What the Hero learns about places that he cannot see: noises, distances and scans."""

from mypy_extensions import i64

from xenogym.envs.alone.model.components import COLOURS, JAMMING
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.sightings import Clue, Noise, Scan
from xenogym.envs.core.engine.sentinels import NONE


def make_noise(position: Position, sector: i64) -> None:
    """He hears the first step of the way to a hidden sector that a creature enters (AL-27)."""
    public, notebook, secret_map = position.public, position.notebook, position.secrets.map
    if secret_map.is_hidden(sector) and public.progress.round > 0 and not secret_map.quiet:
        direction = secret_map.way_from_hero(sector)
        notebook.noises.append(Noise(notebook.here, direction, public.clock))
        position.record(events.NOISE, direction)


def locate(position: Position, colour: i64) -> None:
    """He learns the distance to a mission's room, which jamming puts out by up to 1 (AL-17)."""
    distance = position.secrets.map.from_hero(_room(position, colour))
    jammed = position.public.hero.mod(JAMMING) > 0
    if jammed:
        distance = max(0, distance + position.rng.roll(3, "jamming", colour) - 1)
    _note(position, colour, distance, jammed, NONE)


def guide(position: Position) -> None:
    secret_map = position.secrets.map
    for colour in range(len(COLOURS)):
        if not position.public.progress.is_done(colour):
            room = _room(position, colour)
            _note(
                position, colour, secret_map.from_hero(room), False, secret_map.way_from_hero(room)
            )


def scan(position: Position) -> None:
    notebook, secret_map, counts = position.notebook, position.secrets.map, [0, 0, 0, 0]
    for creature in secret_map.creatures:
        if 0 < secret_map.from_hero(creature.sector) <= position.variant.numbers.scan_range:
            counts[secret_map.way_from_hero(creature.sector)] += 1
    notebook.scans = (*notebook.scans, Scan(notebook.here, counts, position.public.clock))
    position.record(events.SCANNED, counts)


def _room(position: Position, colour: i64) -> i64:
    return position.secrets.map.rooms[position.public.progress.rooms[colour]]


def _note(position: Position, colour: i64, distance: i64, jammed: bool, direction: i64) -> None:
    public, notebook = position.public, position.notebook
    clue = Clue(notebook.here, colour, distance, jammed, direction, public.clock)
    notebook.clues.append(clue)
    position.record(events.CLUE, public.progress.rooms[colour], clue)
