"""What the players may choose from as a mission is set up (GD-53)."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import BOARDS, START_AREA, Goal, Prompt
from xenogym.envs.glorious_day.model.grid import board_of
from xenogym.envs.glorious_day.rules.marines.gear import slot_for
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.supplies import face_down_copies


def is_setting_up(prompt: Prompt) -> bool:
    return is_for_a_gun(prompt) or prompt is Prompt.START_SQUARE or prompt is Prompt.START_GEAR


def is_for_a_gun(prompt: Prompt) -> bool:
    return prompt is Prompt.GUN_BOARD or prompt is Prompt.GUN_SQUARE or prompt is Prompt.GUN_FACING


def offers_squares(prompt: Prompt) -> bool:
    return prompt is Prompt.GUN_SQUARE or prompt is Prompt.START_SQUARE


def squares_on_offer(public: Public, prompt: Prompt) -> list[int]:
    """What the ids from `actions.SQUARE` on stand for."""
    if prompt is Prompt.GUN_SQUARE:
        return squares_of_board(public, public.turn.gun_board)
    by_the_exit = public.map.goal is Goal.ESCAPE and not public.actor().wanted
    return (public.map.exit_area if by_the_exit else public.map.start_area)[:START_AREA]


def square_of(public: Public, prompt: Prompt, action: i64) -> i64:
    return squares_on_offer(public, prompt)[action - actions.SQUARE]


def squares_of_board(public: Public, board: i64) -> list[int]:
    reachable = public.grid.nearest_first(public.map.start[0])
    return [square for square in reachable if board_of(square) == board]


def gun_boards(public: Public) -> list[int]:
    return [board for board in range(BOARDS) if squares_of_board(public, board)]


def still_to_choose(public: Public) -> list[Character]:
    """Those who are set up after the actor, and so must give way to it."""
    return [later for later in public.standing() if later.number > public.turn.actor]


def may_take(public: Public, square: i64) -> bool:
    """Whether the gun or the character that is being set up may stand on this square."""
    if public.turn.prompt is Prompt.GUN_SQUARE:
        guns = public.mission.guns
        return square not in guns or square == guns[public.turn.gun]
    wanted = public.actor().wanted
    return public.is_free(square) or any(
        later.square == square and later.wanted == wanted for later in still_to_choose(public)
    )


def gear_on_offer(public: Public, deck: i64) -> list[int]:
    """The kinds that fit the actor. The deck's last card stays, since taking it would lose."""
    spare, later = face_down_copies(public), still_to_choose(public)
    return [
        card
        for card in range(len(spare))
        if slot_for(public.variant, public.actor(), card) != NONE
        and (deck > 1 if spare[card] else any(card in holder.gear for holder in later))
    ]
