"""What happens by itself in a turn: the Queen's move, the combat and its strikes (A89-39)."""

from typing import Final

from xenogym.envs.aliens1989.duel.model.variant import DROPS_HER
from xenogym.envs.aliens1989.duel.rules.ending import OUT_OF_TIME, QUEEN_SPACED, RIPLEY_DOWN
from xenogym.envs.aliens1989.duel.rules.events import Event, EventKind
from xenogym.envs.aliens1989.duel.rules.position import Position
from xenogym.envs.aliens1989.duel.rules.public import Prompt
from xenogym.envs.aliens1989.model.components import DIE, LAST_TURN, Control
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.core.engine.sentinels import NONE

COMBAT_EVENTS: Final = {
    ".": EventKind.NO_RESULT,
    "S": EventKind.STUNNED,
    "G": EventKind.GRABBED,
    "C": EventKind.CLAW,
    "T": EventKind.TOOTH,
    "L": EventKind.TAIL,
}


def begin_turn(position: Position) -> None:
    public = position.public
    if public.turn == LAST_TURN:
        public.ending = OUT_OF_TIME
        return
    public.turn += 1
    position.record(Event(EventKind.TURN, public.turn))
    position.secrets.tactic, public.strike = NONE, ""
    picks = position.variant.control is Control.HIVE and not public.stunned
    public.prompt = Prompt.TACTIC if picks else Prompt.RIPLEY


def queens_phase(position: Position) -> None:
    """A89-40: a stunned Queen misses it."""
    variant, public = position.variant, position.public
    if public.stunned:
        public.stunned = False
        begin_turn(position)
    elif variant.control is Control.AUTO:
        squares = variant.straightest(public.ripley, public.queen)
        move_queen(position, position.rng.choice(squares, "square"))
    else:
        public.prompt = Prompt.QUEEN


def move_queen(position: Position, square: int) -> None:
    public = position.public
    if square != public.queen:
        public.queen = square
        position.record(Event(EventKind.QUEEN_MOVED, square=square))
    if position.variant.grid.range(square, public.ripley) > 1:
        begin_turn(position)
    else:
        _fight(position)


def _fight(position: Position) -> None:
    variant, public = position.variant, position.public
    tactic, position.secrets.tactic = position.secrets.tactic, NONE
    if tactic == NONE:
        tactic = variant.tactic_by_roll[position.rng.roll(DIE, "tactic")]
    roll = position.rng.roll(DIE, "combat") + variant.penalty(public.turn, public.wounded)
    letter = look_up(variant.combat[public.manoeuvre][tactic], roll)
    position.record(Event(EventKind.TACTIC, which=tactic))
    position.record(Event(COMBAT_EVENTS[letter], roll))
    if letter in variant.damage:
        public.strike, public.prompt = letter, Prompt.RETREAT
    elif letter == "G" and _drops_her(position):
        public.ending = QUEEN_SPACED
    else:
        public.stunned = letter == "S"
        begin_turn(position)


def _drops_her(position: Position) -> bool:
    """A89-41: a Grab beside the open Airlock may drop the Queen into it."""
    if not position.public.airlock_open or position.variant.to_airlock(position.public.ripley) > 0:
        return False
    roll = position.rng.roll(DIE, "heave")
    position.record(Event(EventKind.HEAVED, roll))
    return roll <= DROPS_HER


def take_the_strike(position: Position) -> None:
    """A89-41: anything worse than a first wound loses."""
    variant, public, roll = position.variant, position.public, position.rng.roll(DIE, "damage")
    letter = look_up(variant.damage[public.strike], roll + variant.melee)
    position.record(Event(EventKind.UNHURT if letter == "." else EventKind.HURT, roll))
    if letter == "." or (letter == "W" and not public.wounded):
        public.wounded = public.wounded or letter == "W"
        begin_turn(position)
    else:
        public.ending = RIPLEY_DOWN
