"""Characters who are killed or captured, and those who take their place."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.glorious_day.model.components import NEWT, RIPLEY, Goal, Prompt, Status
from xenogym.envs.glorious_day.rules import endurance
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.mission_state import NEWT_LOST
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position, step
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.squad import promotable


def lose(position: Position, character: Character, how: EventKind) -> None:
    """GD-38: a lost character's gear is discarded. A hero's hand goes too, and a grunt steps up."""
    public, seat = position.public, character.seat
    position.record(Event(how, character.number, character.square))
    killed = how is EventKind.DIED or how is EventKind.SHOT
    public.set_status(character, Status.DEAD if killed else Status.CAPTIVE)
    character.seat = NOBODY
    public.put(character, NOWHERE)
    endurance.discard_gear(position, character)
    seat_newt(public)
    if character.number == NEWT and public.map.goal is Goal.NEWT:
        position.end_mission(NEWT_LOST)
    elif seat != NOBODY and character.number != NEWT:
        for card in reversed(position.secrets.hands[seat]):
            endurance.to_discards(position, card)
        position.secrets.set_hand(seat, [])
        position.agenda.push(step(offer_promotion, seat))


def offer_promotion(position: Position, seat: i64) -> None:
    if promotable(position.public):
        position.ask(seat, Prompt.PROMOTE)
    else:
        position.record(Event(EventKind.OUT, seat=seat))


def promote(position: Position, grunt: Character, seat: i64) -> None:
    grunt.seat = seat
    seat_newt(position.public)
    position.record(Event(EventKind.PROMOTED, grunt.number, seat=seat))


def seat_newt(public: Public) -> None:
    """GD-02: Newt is a second hero for Ripley's player, but a grunt in a mission that frees her."""
    newt = public.characters[NEWT]
    joined = newt.is_in_play() and public.map.goal is not Goal.NEWT and not newt.wanted
    newt.seat = public.characters[RIPLEY].seat if joined else NOBODY
