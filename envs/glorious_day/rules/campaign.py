"""What follows the end of a mission (GD-49, GD-50)."""

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import CardType, Goal, Prompt, Status
from xenogym.envs.glorious_day.model.variant import LAST_MISSION, RESCUE, RESUPPLY
from xenogym.envs.glorious_day.rules import ending
from xenogym.envs.glorious_day.rules.endurance import WORN_OUT
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.losses import lose, promotable, promote
from xenogym.envs.glorious_day.rules.position import Play, Turn
from xenogym.envs.glorious_day.rules.setup import set_up


def after_mission(play: Play) -> None:
    board, won = play.board, play.board.ending == ending.WON
    if play.site().goal is not Goal.HUNT:
        for character in play.on_board():  # GD-48
            lose(play, character, Kind.LEFT_BEHIND)
    play.record(Event(Kind.WON if won else Kind.LOST))
    play.agenda, play.turn = [], Turn()
    on_the_side = board.mission > LAST_MISSION
    play.missions_won += int(won and not on_the_side)
    if not play.rules.campaign or play.missions_won > LAST_MISSION:
        play.over = True
    elif (won or (on_the_side and board.ending != WORN_OUT)) and _regroup(play):
        _lose_cards(play)
        play.rescue_tried = play.rescue_tried and on_the_side
        play.turn.seat, play.turn.prompt = play.leader(), Prompt.SIDE_MISSION
    else:
        play.over = True
        board.ending = ending.WIPED_OUT if won else board.ending


def _regroup(play: Play) -> bool:
    """Players whose heroes were left behind take grunts. Returns whether any has a hero."""
    seats = range(play.rules.players)
    for seat in seats:
        if play.hero_of(seat) is None and promotable(play):
            promote(play, promotable(play)[0], seat)
    return any(play.hero_of(seat) is not None for seat in seats)


def _lose_cards(play: Play) -> None:
    piles, cards = play.piles, play.rules.cards
    hazards = [card for card in piles.discarded if cards[card].type is CardType.HAZARD]
    ranked = sorted([(-cards[one].cost, one) for one in piles.discarded if one not in hazards])
    kept, rest = ranked[: play.rules.players], ranked[play.rules.players :]
    play.rng.shuffle(rest)
    lost = (len(rest) + 1) // 2
    for _, card in sorted(rest[:lost]):
        piles.removed.append(card)
        play.record(Event(Kind.REMOVED, card=card))
    piles.below += hazards + sorted([card for _, card in kept + rest[lost:]])
    piles.discarded = []


def side_missions(play: Play) -> list[int]:
    captives = any(one.status is Status.CAPTIVE for one in play.characters)
    offered = [actions.PLAY_RESCUE] if captives and not play.rescue_tried else []
    return offered + ([] if play.resupply_tried else [actions.PLAY_RESUPPLY])


def begin_next(play: Play, action: int) -> None:
    if action == actions.PLAY_RESCUE:
        play.rescue_tried = True
        set_up(play, RESCUE)
    elif action == actions.PLAY_RESUPPLY:
        play.resupply_tried = True
        set_up(play, RESUPPLY)
    else:
        set_up(play, play.missions_won)
