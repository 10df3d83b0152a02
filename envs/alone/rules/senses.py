"""What the Hero learns about places that he cannot see: noises, distances and scans."""

from xenogym.envs.alone.model.components import COLOURS, JAMMING, NONE
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.notebook import Clue, Noise, Scan
from xenogym.envs.alone.rules.position import Play


def make_noise(play: Play, sector: int) -> None:
    """AL-27"""
    world = play.world
    if world.is_hidden(sector) and play.progress.round > 0 and not world.quiet:
        direction: int = world.station.first_step(world.hero, sector)
        play.notebook.noises.append(Noise(play.notebook.here, direction, play.clock))
        play.tell(News.NOISE, direction)


def locate(play: Play, colour: int) -> None:
    """AL-17"""
    distance = play.world.from_hero(_room(play, colour))
    jammed = play.hero.mod(JAMMING) > 0
    if jammed:
        distance = max(0, distance + play.dice.roll(3) - 1)
    _note(play, Clue(play.notebook.here, colour, distance, jammed, NONE, play.clock))


def guide(play: Play) -> None:
    world = play.world
    for colour in range(len(COLOURS)):
        if not play.progress.done[colour]:
            room = _room(play, colour)
            step: int = world.station.first_step(world.hero, room)
            clue = Clue(play.notebook.here, colour, world.from_hero(room), False, step, play.clock)
            _note(play, clue)


def scan(play: Play) -> None:
    world, counts = play.world, [0, 0, 0, 0]
    for creature in world.creatures:
        if 0 < world.from_hero(creature.sector) <= play.rules.scan_range:
            counts[world.station.first_step(world.hero, creature.sector)] += 1
    play.notebook.scans.append(Scan(play.notebook.here, counts, play.clock))
    play.tell(News.SCANNED, counts)


def _room(play: Play, colour: int) -> int:
    return play.world.rooms[play.progress.rooms[colour]]


def _note(play: Play, clue: Clue) -> None:
    play.notebook.clues.append(clue)
    play.tell(News.CLUE, play.progress.rooms[clue.colour], clue)
