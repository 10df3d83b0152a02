"""The Alien phase, and the moments in it at which a hive may spend will."""

from typing import Final

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    MOST_WILL,
    NO_ONE,
    WILL_GAINED,
    Goal,
    Prompt,
)
from xenogym.envs.glorious_day.model.grid import board_of
from xenogym.envs.glorious_day.rules import alien_attacks, alien_moves
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.position import HOLDING, Play, Step, Task

BOARDS: Final = 4
HIVE_RANGE: Final = 9


def begin(play: Play) -> None:
    board = play.board
    if play.rules.hive_seat != NO_ONE:
        board.will = min(board.will + WILL_GAINED, MOST_WILL)
    for figure in play.figures:
        figure.due = True
    draws = play.rules.tracker_draws if board.round >= play.site().first_draw else 0
    blips = [Task(Step.ROLL_FOR_BOARD, place) for place in range(BOARDS)]
    play.plan([Task(Step.NEXT_ALIEN), *blips, *[Task(Step.TRACKER_CARD)] * draws])
    alien_attacks.capture_the_fallen(play)


def next_alien(play: Play) -> None:
    """GD-31."""
    due = [one for one in play.figures if one.due and not one.blip]
    if due and play.standing():
        alien = alien_moves.nearest_first(play, due)[0]
        play.plan([Task(Step.NEXT_ALIEN)])
        if play.board.will and play.steps_to_anyone(alien.square) <= HIVE_RANGE:
            play.turn.figure = alien.number
            play.ask(play.rules.hive_seat, Prompt.HIVE_ALIEN)
        else:
            activate(play, alien, ALIEN_SPEED, NO_ONE)


def due_on(play: Play, board: int) -> list[Figure]:
    """A blip that another's move has given away still takes its turn with the blips."""
    return [one for one in play.figures if one.due and board_of(one.square) == board]


def roll_for_board(play: Play, board: int) -> None:
    """GD-39."""
    if due_on(play, board) and play.standing():
        turn = play.turn
        turn.board, turn.speed, turn.quarry = board, play.alien_die(), NO_ONE
        play.record(Event(Kind.SPEED, number=board + 1, roll=turn.speed))
        play.plan([Task(Step.NEXT_BLIP, board)])
        if play.board.will:
            play.ask(play.rules.hive_seat, Prompt.HIVE_BOARD)


def next_blip(play: Play, board: int) -> None:
    if due := due_on(play, board):
        play.plan([Task(Step.NEXT_BLIP, board)])
        activate(play, alien_moves.nearest_first(play, due)[0], play.turn.speed, play.turn.quarry)


def activate(play: Play, figure: Figure, speed: int, quarry: int) -> None:
    figure.due, play.turn.figure = False, NO_ONE
    if quarry != HOLDING and alien_moves.move(play, figure, speed, quarry):
        alien_attacks.begin(play, figure, quarry)


def movers(play: Play) -> list[Figure]:
    """Those whom the hive is being asked about."""
    if play.turn.prompt is Prompt.HIVE_BOARD:
        return alien_moves.nearest_first(play, due_on(play, play.turn.board))
    return [one for one in play.figures if one.number == play.turn.figure]


def orders(play: Play) -> list[int]:
    """What the hive may tell them. It cannot stall a bug hunt that has no cards left."""
    first = movers(play)[0]
    adjacent = [] if first.blip else alien_moves.within_reach(play, first.square)
    may_hold = not adjacent and (play.site().goal is not Goal.HUNT or play.board.threat > 0)
    prey = adjacent if adjacent and play.turn.prompt is Prompt.HIVE_ALIEN else play.standing()
    hunts = [actions.HUNT + one.number for one in prey] if len(prey) > 1 else []
    return ([actions.HOLD] if may_hold else []) + hunts


def quarry_of(action: int) -> int:
    if action == actions.PASS:
        return NO_ONE
    return HOLDING if action == actions.HOLD else action - actions.HUNT
