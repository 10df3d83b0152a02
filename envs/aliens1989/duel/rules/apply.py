"""Carrying out a legal action, and all that follows from it up to the next decision."""

from typing import assert_never

from xenogym.envs.aliens1989.duel.model.variant import MOVE, OPEN
from xenogym.envs.aliens1989.duel.rules import sequence
from xenogym.envs.aliens1989.duel.rules.events import Event, EventKind
from xenogym.envs.aliens1989.duel.rules.position import Position
from xenogym.envs.aliens1989.duel.rules.public import Prompt
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK, STEP


def apply(position: Position, action: int) -> None:
    public, prompt = position.public, position.public.prompt
    if prompt is Prompt.TACTIC:
        position.secrets.tactic, public.prompt = action - ALIEN_PICK, Prompt.RIPLEY
    elif prompt is Prompt.RIPLEY:
        _manoeuvre(position, action)
        sequence.queens_phase(position)
    elif prompt is Prompt.QUEEN:
        squares = position.variant.queen_squares(public.ripley, public.queen)
        sequence.move_queen(position, squares[action - ALIEN_PICK])
    elif prompt is Prompt.RETREAT:
        _answer_strike(position, action)
    else:
        assert_never(prompt)


def _manoeuvre(position: Position, action: int) -> None:
    public = position.public
    public.off_balance = False
    if action == OPEN:
        public.airlock_open = True
        position.record(Event(EventKind.OPENED))
    elif action >= PICK:
        public.manoeuvre = action - PICK
        position.record(Event(EventKind.MANOEUVRE, which=public.manoeuvre))
    elif action != END:
        public.manoeuvre = MOVE
        _step(position, action, EventKind.MOVED)


def _answer_strike(position: Position, action: int) -> None:
    """A89-42: a retreat cancels the strike, and costs Ripley her next Move."""
    if action == END:
        sequence.take_the_strike(position)
    else:
        _step(position, action, EventKind.RETREATED)
        sequence.begin_turn(position)
        position.public.off_balance = True


def _step(position: Position, action: int, kind: EventKind) -> None:
    public = position.public
    public.ripley = position.variant.grid.steps[public.ripley][action - STEP]
    position.record(Event(kind, square=public.ripley))
