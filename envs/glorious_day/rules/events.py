"""The record of a game. Each kind of event is the sentence that tells it."""

from enum import Enum
from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.glorious_day.model.components import NO_CARD, NO_ONE, NOWHERE

SECRET: Final = -1  # in place of a card or a number that the seat was not shown


class Kind(Enum):
    MISSION = "Mission: {mission}."
    ROUND = "Round {number}."
    STARTS = "{who} starts on {square}."
    ACTIVATES = "{who} activates."
    GOES_FIRST = "Player {number} goes first."
    DECLINED = "Player {number} passes."
    MOVED = "{who} moves to {square}."
    EXITED = "{who} is out."
    AIMED = "{who}'s dial is on {number}."
    RESTED = "{who} rests."
    FIRED = "{who} fires the {card} at {square}: {roll} against {number}."
    KILLED = "The Alien on {square} dies."
    THINNED = "The swarm on {square} is down to {number}."
    TESTED = "{who} rolls {roll} for a Tech test against {number}."
    REROLLED = "{who} rolls again, after a {roll}."
    DOOR_BARRICADED = "The door between {square} and {other} is barricaded."
    DOOR_CLEARED = "The barricade between {square} and {other} is gone."
    ENTRY_BARRICADED = "The way in on {square} is barricaded."
    ENTRY_CLEARED = "The barricade on {square} is gone."
    OFFERED = "{who} takes out the {card}."
    EQUIPPED = "{who} is equipped with the {card}."
    UNEQUIPPED = "{who} gives up the {card}."
    PLAYED = "Player {number} plays {card}."
    USED = "{who} uses the {card}."
    DREW = "Player {number} draws {card}."
    RECYCLED_CARD = "Player {number} recycles {card}."
    RECYCLED = "Cards recycled: {number}."
    EXHAUSTED = "Cards exhausted: {number}."
    REVEALED = "Revealed: {card}."
    HAZARD = "Hazard: {card}."
    DISCARDED = "Discarded: {card}."
    RETURNED = "Back in the deck: {card}."
    REMOVED = "Out of the game: {card}."
    CRATE = "{who} opens the crate on {square}."
    BLANK = "There is nobody on {square}."
    LOCATED = "There is somebody on {square}."
    FOUND = "{who} is found, and stands on {square}."
    PEEKED = "The blip on {square} is a {number}."
    STOOD = "{who} stands up."
    BLIP = "A blip{value} appears on {square}."
    SHUT_OUT = "A blip rolls {roll} and fails to get in on {square}."
    FACEHUGGER = "A facehugger appears on {square}."
    TUNNEL = "A tunnel opens on {square}."
    SPOTTED = "The blip on {square} is spotted: {number}."
    GREW = "The Alien on {square} is now a swarm of {number}."
    SPEED = "The blips on board {number} roll {roll}."
    ALIEN_MOVED = "An Alien moves from {other} to {square}."
    BLIP_MOVED = "A blip moves from {other} to {square}."
    BATTERED = "The barricade by {square} is attacked: {roll}."
    SENTRY = "A sentry gun fires at {square}: {roll}."
    BLIP_KILLED = "The blip on {square} is destroyed."
    ATTACKED = "The Alien on {square} attacks {who}."
    DEFENDED = "{who} defends with a total of {roll} against {number}."
    KNOCKED_DOWN = "{who} is knocked down."
    MARKED = "A facehugger gets {who}."
    DIED = "{who} is killed on {square}."
    SHOT = "{who} is shot dead on {square}."
    CAPTURED = "{who} is captured on {square}."
    LEFT_BEHIND = "{who} is left behind on {square}."
    PROMOTED = "{who} is now the hero of player {number}."
    OUT = "Player {number} has nobody left."
    TRACKER = "Motion tracker: {tracker}."
    THREAT = "The next tracker card is of threat level {number}."
    HELD = "The hive holds back."
    HUNTED = "The hive goes for {who}."
    REDIRECTED = "The hive comes in on {square} instead."
    WON = "The mission is won."
    LOST = "The mission is lost."


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event:
    def __init__(
        self,
        kind: Kind,
        who: int = NO_ONE,
        square: int = NOWHERE,
        number: int = 0,
        card: int = NO_CARD,
        roll: int = 0,
    ) -> None:
        self.kind = kind
        self.who = who
        self.square = square
        self.number = number  # for a sentence with `other`, that square
        self.card = card
        self.roll = roll
