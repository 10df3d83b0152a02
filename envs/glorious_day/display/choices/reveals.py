"""Whether a move can lead to a hidden card or a blip's worth being shown."""

from xenogym.envs.glorious_day.display.choices.card_offers import may_reveal
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import active_abilities
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.squad import ready_grunts

IN_ACTIVATION = (Prompt.ACT, Prompt.MOVE_ON, Prompt.BURST, Prompt.RECYCLE, Prompt.BEARER)
ACTIVATING = (Prompt.FIRST_HERO, Prompt.ORDER_GRUNT, Prompt.LEFTOVER_GRUNT)
SHOWING_NOTHING = (Prompt.GUN_BOARD, Prompt.GUN_SQUARE, Prompt.GUN_FACING)


def revealing(known: Knowledge, legal: list[int]) -> set[int]:
    """The actions after which play may run on into something that shows a secret."""
    public, prompt = known.public, known.prompt
    if prompt in ACTIVATING:
        return {action for action in legal if _pick_reveals(public, action)}
    if prompt in IN_ACTIVATION and not public.turn.is_defending():
        if not _ending_reveals(public):
            return set()
        return {action for action in legal if _may_end(known, action)}
    return set() if prompt in SHOWING_NOTHING else set(legal)


def _may_end(known: Knowledge, action: int) -> bool:
    turn, is_acting = known.public.turn, known.prompt is Prompt.ACT
    if is_acting and action == actions.PASS:
        return True
    is_move = known.is_acting and actions.is_move(action)
    if is_move and known.destination_of(action) == known.public.map.exit:
        return True
    left = turn.actions + turn.free_moves + turn.free_attacks - is_acting
    return left <= 0 and known.piles.hands[turn.player] <= actions.is_card(action)


def _ending_reveals(public: Public) -> bool:
    actor = public.actor()
    if any(may_reveal(one.end_of_activation) for one in active_abilities(public.variant, actor)):
        return True
    rank = public.variant.characters[actor.number].rank
    orders = rank if actor.is_hero() else public.turn.orders_left - 1
    return not (orders > 0 and ready_grunts(public)) and _next_reveals(public)


def _pick_reveals(public: Public, action: int) -> bool:
    if action == actions.PASS:
        return _next_reveals(public)
    return _start_reveals(public, public.characters[action - actions.PICK])


def _next_reveals(public: Public) -> bool:
    """After a player's turn comes the next hero, or else a grunt, or else the Aliens."""
    heroes = [one for one in public.characters if one.is_hero() and one.is_ready()]
    heroes.sort(key=lambda hero: (hero.seat - public.turn.seat) % public.variant.players)
    following = heroes[:1] or ready_grunts(public)
    return not following or any(_start_reveals(public, one) for one in following)


def _start_reveals(public: Public, character: Character) -> bool:
    return any(may_reveal(one.on_activation) for one in active_abilities(public.variant, character))
