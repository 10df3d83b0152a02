"""What an Evil seat may choose, worked out from the open pieces, the map and its own hand."""

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import ON_ROLL, ON_TURN_END
from xenogym.envs.alone.model.geometry import bit, has, members, sectors_on
from xenogym.envs.alone.rules.evil_side import placement
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.core.engine.sentinels import NO_CARD


def reactions_to(public: Public, hand: list[int], timing: int) -> list[int]:
    """A card goes face up at its own timing, and face down at all but a roll (AL-22)."""
    if not public.card_fits():
        return []
    found, last = [actions.PASS], NO_CARD
    face_down: list[int] = []
    is_narrow = public.variant.old.face_down_only_at_turn_end
    may_go_face_down = timing == ON_TURN_END if is_narrow else timing != ON_ROLL
    for card in hand:
        if card != last:
            last = card
            if timing in public.variant.cards[card].timings:
                found.append(actions.FACE_UP + card)
            if may_go_face_down:
                face_down.append(actions.FACE_DOWN + card)
    found.extend(face_down)
    return found


def where_it_may_move(public: Public, secret_map: SecretMap, steps: int) -> list[int]:
    creature = secret_map.creature(secret_map.it)
    return [] if creature is None else placement.destinations(public, secret_map, creature, steps)


def lights_beside_it(secret_map: SecretMap) -> list[int]:
    creature = secret_map.creature(secret_map.it)
    if creature is None:
        return []
    beside = secret_map.station.neighbours(creature.sector)
    return sorted([sector for sector in beside if has(secret_map.lit, sector)])


def removable(secret_map: SecretMap) -> list[int]:
    return [creature.token for creature in secret_map.creatures if not creature.is_boss()]


def left_to_pull(public: Public, secret_map: SecretMap) -> list[int]:
    tokens = [creature.token for creature in placement.pullable(public, secret_map)]
    return sorted([token for token in tokens if not has(secret_map.pulled, token)])


def first_danger_sites(secret_map: SecretMap, floor: int) -> list[int]:
    return members(sectors_on(floor) & ~bit(secret_map.hero) & ~secret_map.danger)
