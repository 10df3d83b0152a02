"""The record of a game. Each kind of event is the sentence that tells it."""

from enum import Enum
from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.xcom.model.components import NONE


class Kind(Enum):
    SET_UP = "The invasion plan is {name}, and the base is in {zone}."
    ROUND = "Round {number}."
    CALLED = "The app calls: {name}."
    SCRAMBLED = "The app calls, scrambled: {name}."
    TIME_UP = "Time is up."
    OVERDUE = "The crisis is overdue, so the next action has half its time."
    RESOLUTION = "The resolution phase begins."
    BUDGET = "The budget is now {number}."
    FUND = "The emergency fund is now {number}."
    WITHDREW = "A credit comes out of the emergency fund, which leaves {number}."
    AUDIT = "The audit: {number} to pay, from a budget of {limit}."
    RECRUITED = "One {name} joins the reserve."
    ASSIGNED = "One {name} goes to {zone}."
    RECALLED = "One {name} comes back from {zone}."
    PLACED = "One {name} is placed on the card."
    PROMOTED = "One {name} becomes elite."
    DREW = "The Chief Scientist draws {name}."
    OFFERED = "On offer: {name}."
    DISCARDED = "{name} is discarded."
    IN_LAB = "Research on {name} begins in {zone}."
    PROGRESS = "{name} has {number} of {limit} markers."
    RESEARCHED = "{name} is researched."
    USED = "{name} is used."
    SALVAGED = "The {name} becomes salvage."
    SPENT = "The salvaged {name} is spent."
    FORECAST = "A wave is forecast: {name}."
    AS_FORECAST = "This wave was forecast."
    UFO = "A UFO arrives in {zone}."
    DESCENDED = "A UFO descends to {zone}."
    LIFTED = "A UFO leaves {zone} for orbit."
    DESTROYED = "A UFO in {zone} is destroyed."
    PANIC = "Panic in {zone} is {number}."
    FELL = "{zone} falls into panic."
    CRISIS_CHOSEN = "{name} goes on the crisis pile."
    CRISIS = "The crisis strikes: {name}."
    ENEMY = "An enemy enters the base: {name}."
    BREACHED = "The {name} is left alive in the base."
    DAMAGE = "Damage to the base is {number}."
    CRITICAL = "The damage is critical."
    MISSION = "The mission is {name}."
    UNLOCKED = "The final mission is open."
    REVEALED = "Task {number} of {zone} is an enemy: {name}."
    COMPLETED = "The mission {name} is complete."
    TARGETED = "The defenders turn on enemy {number}, the {name}."
    JOINED = "One {name} joins the team."
    ROLLED = "The roll for {zone} scores {number} with {dice}."
    REROLLED = "With the blanks rolled again, it scores {number}."
    ALIEN_DIE = "The alien die shows {number}, and {limit} or less is a loss."
    STOPPED = "The rolls for {zone} are stopped."
    CLEARED = "{name} of {zone} is done."
    KILLED = "One {name} is lost from {zone}."
    EXHAUSTED = "One {name} in {zone} is exhausted."
    POINTS = "Points to spend: {number}. Actions to scramble: {limit}."
    ORDERED_DESCENT = "You order a UFO down to {zone}."
    ORDERED_UFO = "You buy a UFO for {zone}."
    ORDERED = "You buy {name}."
    ORDERED_SCRAMBLE = "You scramble: {name}."
    ENDED = "{name}"


@final
@mypyc_attr(serializable=True, acyclic=True)
class Event:
    def __init__(
        self,
        kind: Kind,
        name: str = "",
        zone: int = NONE,
        number: int = 0,
        limit: int = 0,
        secret_of: int = NONE,
    ) -> None:
        self.kind = kind
        self.name = name
        self.zone = zone
        self.number = number
        self.limit = limit
        self.secret_of = secret_of  # the role that alone is told
