"""The Alien phase, and the moments in it at which a hive may spend will."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY, NONE
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    BOARDS,
    HOLDING,
    MOST_WILL,
    WILL_GAINED,
    Prompt,
)
from xenogym.envs.glorious_day.rules.aliens import alien_attacks, alien_moves, motion_tracker
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.position import Position, step
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import turn_order
from xenogym.envs.glorious_day.rules.queries.hive import is_due_on

HIVE_RANGE: Final = 9  # The hive is asked only about Aliens within this many steps of somebody.
ALIENS: Final = -1  # in place of a board


def begin(position: Position) -> None:
    """The fallen are captured, the Aliens move, then the blips, and the tracker adds more."""
    public, variant = position.public, position.variant
    if variant.hive_seat != NOBODY:
        public.mission.will = min(public.mission.will + WILL_GAINED, MOST_WILL)
    for figure in public.figures:
        figure.due = True
    if public.mission.round >= public.map.first_draw:
        position.agenda.push_in_order([DRAW] * variant.tracker_draws)
    position.agenda.push_in_order(MOVES)
    alien_attacks.capture_the_fallen(position)


def _first_due(public: Public, board: i64) -> Figure | None:
    """The next to move among the blips of a board, or else among the ALIENS."""
    first: Figure | None = None
    least: i64 = 0
    for figure in public.figures:
        if figure.due and (not figure.blip if board == ALIENS else is_due_on(figure, board)):
            order = turn_order(public, figure.square)
            if first is None or order < least:
                first, least = figure, order
    return first


def _next_alien(position: Position) -> None:
    """GD-31: the Aliens activate one by one, the nearest first."""
    public = position.public
    alien = _first_due(public, ALIENS)
    if alien is not None and public.anyone_stands():
        position.agenda.push(NEXT_ALIEN)
        if public.mission.will and public.steps_to_anyone(alien.square) <= HIVE_RANGE:
            public.turn.ordered_alien = alien.number
            position.ask(position.variant.hive_seat, Prompt.HIVE_ALIEN)
        else:
            activate(position, alien, ALIEN_SPEED, NOBODY)


def _roll_for_board(position: Position, board: i64) -> None:
    """GD-39: each board rolls a d6 as the speed of all its blips."""
    public, turn = position.public, position.public.turn
    if any(is_due_on(figure, board) for figure in public.figures) and public.anyone_stands():
        turn.blip_board, turn.blip_quarry = board, NOBODY
        turn.blip_speed = position.alien_die("speed", public)
        position.record(Event(EventKind.SPEED, number=board + 1, roll=turn.blip_speed))
        position.agenda.push(NEXT_BLIP)
        if public.mission.will:
            position.ask(position.variant.hive_seat, Prompt.HIVE_BOARD)


def _next_blip(position: Position) -> None:
    public, turn = position.public, position.public.turn
    blip = _first_due(public, turn.blip_board)
    if blip is None:
        turn.blip_speed = 0
    else:
        position.agenda.push(NEXT_BLIP)
        activate(position, blip, turn.blip_speed, turn.blip_quarry)


def activate(position: Position, figure: Figure, speed: i64, quarry: i64) -> None:
    """GD-31: it moves, and attacks if it ends beside somebody."""
    figure.due, position.public.turn.ordered_alien = False, NONE
    if quarry != HOLDING and alien_moves.move(position, figure, speed, quarry):
        alien_attacks.begin(position, figure, quarry)


NEXT_ALIEN: Final = step(_next_alien)
NEXT_BLIP: Final = step(_next_blip)
MOVES: Final = [NEXT_ALIEN] + [step(_roll_for_board, board) for board in range(BOARDS)]
DRAW: Final = step(motion_tracker.draw)
