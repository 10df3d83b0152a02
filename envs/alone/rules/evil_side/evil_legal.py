"""What an Evil seat may choose, worked out from the open pieces, the map and its own hand.

Tokens and sectors are given as sets, with a bit for each.
"""

from mypy_extensions import i64

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import BOSS_TOKEN, ON_ROLL, ON_TURN_END
from xenogym.envs.alone.model.geometry import add_members, bit, sectors_on
from xenogym.envs.alone.rules.evil_side import placement
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import Creature, SecretMap


def reactions_to(public: Public, hand: list[int], timing: i64) -> list[int]:
    """A card goes face up at its own timing, and face down at all but a roll (AL-22)."""
    if not public.card_fits():
        return []
    variant = public.variant
    held: i64 = 0
    for card in hand:
        held |= bit(card)
    is_narrow = variant.old.face_down_only_at_turn_end
    may_go_face_down = timing == ON_TURN_END if is_narrow else timing != ON_ROLL
    found: list[int] = [actions.PASS]
    add_members(found, held & variant.cards_at[timing], actions.FACE_UP)
    if may_go_face_down:
        add_members(found, held, actions.FACE_DOWN)
    return found


def where_it_may_move(public: Public, secret_map: SecretMap, steps: i64) -> i64:
    creature = secret_map.creature(secret_map.it)
    if creature is None:
        return 0
    return placement.destinations(public, secret_map, creature, steps)


def lights_beside_it(secret_map: SecretMap) -> i64:
    creature = secret_map.creature(secret_map.it)
    if creature is None:
        return 0
    return secret_map.station.passages.next_to(bit(creature.sector)) & secret_map.lit


def removable(secret_map: SecretMap) -> i64:
    return _tokens(secret_map.creatures) & ~bit(BOSS_TOKEN)


def left_to_pull(public: Public, secret_map: SecretMap) -> i64:
    return _tokens(placement.pullable(public, secret_map)) & ~secret_map.pulled


def _tokens(creatures: list[Creature]) -> i64:
    tokens: i64 = 0
    for creature in creatures:
        tokens |= bit(creature.token)
    return tokens


def first_danger_sites(secret_map: SecretMap, floor: i64) -> i64:
    return sectors_on(floor) & ~bit(secret_map.hero) & ~secret_map.danger
