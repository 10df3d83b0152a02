"""The order of play.

Every turn asks MOVE, ACT, NOISE and END, even when there is no choice, so that the number of
decisions gives nothing away. Each action sets the next prompt, so there is no agenda.
"""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.escape.rules import events
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Ending, Prompt


def run(position: Position) -> i64:
    """The seat that decides next, or NOBODY. Nothing happens between two decisions."""
    public = position.public
    return public.turn if public.ending is None else NOBODY


def pass_turn(position: Position) -> None:
    """ESC-04: the seats aboard take turns in order. Round 0 is the choice of starts."""
    public = position.public
    public.legs = 0
    public.attacked = public.tried_pod = False
    while True:
        public.turn = (public.turn + 1) % position.variant.players
        if public.turn == 0:
            if public.round == position.variant.rounds:
                public.ending = Ending.OUT_OF_TIME
                return
            public.round += 1
            position.record(events.ROUNDS[public.round])
        if public.statuses[public.turn].aboard:
            public.prompt = Prompt.MOVE if public.round else Prompt.START
            return
