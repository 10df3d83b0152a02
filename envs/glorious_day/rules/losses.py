"""Characters who are killed or captured, and those who take their place."""

from typing import Final

from xenogym.envs.glorious_day.model.components import (
    NEWT,
    NO_ONE,
    NOWHERE,
    RIPLEY,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.rules.endurance import discard_gear, to_discards
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Play, Step, Task

NEWT_LOST: Final = "newt_lost"


def lose(play: Play, character: Character, how: Kind) -> None:
    """GD-38."""
    seat = character.seat
    play.record(Event(how, character.number, character.square))
    killed = how is Kind.DIED or how is Kind.SHOT
    character.status = Status.DEAD if killed else Status.CAPTIVE
    character.seat = NO_ONE
    play.put(character, NOWHERE)
    discard_gear(play, character)
    seat_newt(play)
    if character.number == NEWT and play.site().goal is Goal.NEWT:
        play.end_mission(NEWT_LOST)
    elif seat != NO_ONE and character.number != NEWT:
        while play.piles.hands[seat]:
            to_discards(play, play.piles.hands[seat].pop())
        play.plan([Task(Step.PROMOTE, seat)])


def promotable(play: Play) -> list[Character]:
    return [one for one in play.characters[:NEWT] if one.seat == NO_ONE and one.is_in_play()]


def offer_promotion(play: Play, seat: int) -> None:
    if promotable(play):
        play.ask(seat, Prompt.PROMOTE)
    else:
        play.record(Event(Kind.OUT, number=seat))


def promote(play: Play, grunt: Character, seat: int) -> None:
    grunt.seat = seat
    seat_newt(play)
    play.record(Event(Kind.PROMOTED, grunt.number, number=seat))


def seat_newt(play: Play) -> None:
    """GD-02. In the mission that finds her, she is only ever a grunt."""
    newt = play.characters[NEWT]
    joined = newt.is_in_play() and play.site().goal is not Goal.NEWT and not newt.wanted
    newt.seat = play.characters[RIPLEY].seat if joined else NO_ONE
