"""Guessing at what fog of war hides from a seat, to make a world that it can search in."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.inference.resample_aliens import resample_aliens
from xenogym.envs.aliens1989.inference.resample_marines import resample_marines
from xenogym.envs.aliens1989.rules import fog
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.events import history_of, no_contacts
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NONE


def resample(position: Position, seat: i64) -> None:
    """Without fog the only secret is the dice. The other seats forget what this was not told."""
    if not position.variant.fog:
        return
    known = position.knowledge(seat)
    if known.fogged and known.prompt is Prompt.NONE:
        _take_back_half_a_choice(position)
    if known.fogged and known.is_alien:
        resample_marines(position, known)
    elif known.fogged:
        resample_aliens(position, known)
    position.log = history_of(position.log.seen_by(seat))
    for other_seat in range(len(position.secrets.contacts)):
        if other_seat != seat:
            position.secrets.set_contacts(other_seat, no_contacts(len(position.marines)))
    if not position.public.over and position.deciding_seat() != seat:
        fog.look(position, position.deciding_seat())


def _take_back_half_a_choice(position: Position) -> None:
    """Nobody else is told of it, and its options may not fit the pieces once they are redrawn."""
    if position.is_following_up():
        position.prompt, position.pending, position.choices = Prompt.ACT, NONE, ()
    elif position.prompt is Prompt.AREA:
        position.prompt, position.choices = Prompt.SQUARE, ()
