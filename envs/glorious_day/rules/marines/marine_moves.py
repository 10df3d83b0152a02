"""How characters move along a path, and leave by the exit."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.glorious_day.model.components import Prompt, Status
from xenogym.envs.glorious_day.model.grid import take_step
from xenogym.envs.glorious_day.model.paths import steps_of
from xenogym.envs.glorious_day.rules.aliens.sentries import sentries_fire
from xenogym.envs.glorious_day.rules.aliens.spotting import spot
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.marine_paths import in_contact


def move(position: Position, character: Character, path: i64, speed: i64) -> None:
    """A blip that is spotted on the way lets the character think again, on the next free square."""
    public, surprised = position.public, False
    steps = steps_of(path)
    while steps:
        square, steps = take_step(character.square, steps)
        public.put(character, square)
        speed -= 1
        sentries_fire(position, square)
        surprised = spot(position) or surprised
        if character.square == NOWHERE:
            return
        if surprised and public.characters_on(square) == 1:
            break
    position.record(Event(EventKind.MOVED, character.number, character.square))
    if surprised and speed and not in_contact(public, character.square):
        public.turn.steps_left = speed
        position.ask(public.turn.player, Prompt.MOVE_ON)
    else:
        end_move(position, character)


def end_move(position: Position, character: Character) -> None:
    """GD-48: a character whose move ends on an open exit leaves."""
    public = position.public
    if character.square == public.map.exit and public.exit_is_open():
        public.set_status(character, Status.EXITED)
        public.put(character, NOWHERE)
        position.record(Event(EventKind.EXITED, character.number))
        spot(position)
