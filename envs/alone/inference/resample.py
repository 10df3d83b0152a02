"""Drawing afresh all that a seat does not know."""

from mypy_extensions import i64

from xenogym.envs.alone.inference import (
    resample_cards,
    resample_drawn,
    resample_station,
    resample_tokens,
)
from xenogym.envs.alone.model.components import HERO_SEAT
from xenogym.envs.alone.rules import events, setup
from xenogym.envs.alone.rules.events import Event
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.alone.rules.steps import Prompt


def resample(position: Position, seat: i64) -> None:
    """The dice must have been reseeded already, and all else is drawn from them."""
    position.shuffles = position.rng.fork()
    position.log = position.log.seen_by(seat)
    resample_cards.redeal_items(position)
    if seat != HERO_SEAT:
        resample_cards.redeal_for_evil(position, seat)
        return
    chapter = _this_chapter(position.log.entries())
    _rewind_agenda(position)
    resample_cards.redeal_for_hero(position, chapter)
    if position.notebook.sightings:
        position.secrets.map = _bare_map(position)
        resample_tokens.restock(position, chapter)
    else:
        position.secrets.map = setup.new_map(position.variant, position.shuffles)


def _this_chapter(told: list[Event]) -> list[Event]:
    starts = [index for index, event in enumerate(told) if events.CHAPTER.matches(event)]
    return told[starts[-1] :]


def _rewind_agenda(position: Position) -> None:
    """The Hero does not know how far Evil has got since it went behind the screen."""
    position.secrets.agenda = position.secrets.open_agenda
    question = position.question()
    if question.prompt is Prompt.DARKEN:  # He did not see every light go out.
        position.pop()
        position.push(question.after(0))


def _bare_map(position: Position) -> SecretMap:
    """A station that agrees with his notebook, with nothing on it yet."""
    notebook, rng = position.notebook, position.shuffles
    mission_rooms = position.public.progress.rooms
    if position.variant.stations:
        return resample_drawn.pick_map(position.variant.stations, notebook, mission_rooms, rng)
    return resample_station.build_map(notebook, mission_rooms, rng)
