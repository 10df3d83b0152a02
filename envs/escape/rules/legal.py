"""The actions open to the player whose turn it is, in ascending order."""

from typing import Final, assert_never

from xenogym.envs.escape.model.actions import (
    ATTACK,
    DISCARD,
    PASS,
    REVEAL,
    SECTOR,
    SEDATE,
    SPOTLIGHT,
    TELEPORT,
    revealed_seat,
)
from xenogym.envs.escape.model.components import ITEMS, Character, Item, is_any_noise, is_own_noise
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Prompt

# Nobody changes a list of legal actions, so the commonest ones are shared.
ONLY_PASS: Final = [PASS]
PASS_OR_ATTACK: Final = [PASS, ATTACK]


def legal_actions(known: Knowledge) -> list[int]:
    prompt = known.public.prompt
    if prompt is Prompt.MOVE:
        return _moves(known)
    if prompt is Prompt.ACT:
        return _acts(known)
    if prompt is Prompt.NOISE:
        return _announcements(known)
    if prompt is Prompt.END:
        return _turn_ends(known)
    if prompt is Prompt.AIM:
        return known.variant.tables.aim_actions
    if prompt is Prompt.START:
        return sorted(SECTOR + pod for pod in known.variant.starts(known.me.character))
    assert_never(prompt)


def _moves(known: Knowledge) -> list[int]:
    me = known.me
    moves = known.moves().actions[me.sector]
    if known.public.legs == 0 and not _has_extras(known):
        return moves or ONLY_PASS
    may_stay = not moves or known.has_unspent_power(Character.FIRST_OFFICER)
    actions = [PASS] if may_stay else []
    _add_teleport_and_spotlight(known, actions)
    _add_reveals(known, actions)
    way_back = SECTOR + known.origin()
    bars_way_back = known.public.legs > 0 and moves != [way_back]  # ESC-05, after a Teleport
    if me.holds(Item.ADRENALINE):
        moves = known.exits().walk_or_run_actions[me.sector]
    if bars_way_back and not known.variant.old.teleport_may_undo_a_turn:
        moves = [move for move in moves if move != way_back]
    return actions + moves if actions else moves


def _acts(known: Knowledge) -> list[int]:
    if not known.me.human:
        return PASS_OR_ATTACK if known.can_attack() else ONLY_PASS
    if not known.me.hand:
        return ONLY_PASS
    actions = [PASS]
    if known.can_attack():
        actions.append(ATTACK)
    if known.me.card_due and known.me.can_use(Item.SEDATIVES):
        actions.append(SEDATE)
    if known.me.can_use(Item.SPOTLIGHT):
        actions.append(SPOTLIGHT)
    return actions


def _announcements(known: Knowledge) -> list[int]:
    if is_any_noise(known.me.card):
        return known.variant.tables.noise_actions
    if is_own_noise(known.me.card):
        return known.variant.tables.own_noise_actions[known.me.sector]
    return ONLY_PASS


def _turn_ends(known: Knowledge) -> list[int]:
    me = known.me
    over_limit = len(me.hand) > known.item_limit()
    if not over_limit and not _has_extras(known):
        return ONLY_PASS
    actions = [] if over_limit else [PASS]
    if known.can_attack():
        actions.append(ATTACK)
    if me.human:
        _add_teleport_and_spotlight(known, actions)
    if over_limit:
        actions += [DISCARD + index for index, item in enumerate(ITEMS) if me.holds(item)]
    if me.human:
        _add_reveals(known, actions)
    return actions


def _has_extras(known: Knowledge) -> bool:
    """Whether the player may have an item or a power to use, which most of the time it has not."""
    return known.me.human and (len(known.me.hand) > 0 or known.variant.powers)


def _add_teleport_and_spotlight(known: Knowledge, actions: list[int]) -> None:
    if known.can_teleport():
        actions.append(TELEPORT)
    if known.me.holds(Item.SPOTLIGHT):
        actions.append(SPOTLIGHT)


def _add_reveals(known: Knowledge, actions: list[int]) -> None:
    if known.has_unspent_power(Character.MEDIC):
        statuses, players = known.public.statuses, known.variant.players
        for action in range(REVEAL, REVEAL + players - 1):
            if statuses[revealed_seat(action, known.seat, players)].aboard:
                actions.append(action)
