"""What the Hero may choose, worked out from the open pieces and his notebook alone."""

from mypy_extensions import i64

from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Item, Use, Verb
from xenogym.envs.alone.model.geometry import add_members, bit, has, members
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE


def turn_choices(public: Public, notebook: Notebook) -> list[int]:
    """His actions, and the adrenaline and the items that he may use before one."""
    seen = notebook.sector()
    choices = _actions(public, seen)
    _add_adrenaline(choices, public)
    _add_free_items(choices, public, seen)
    _add_fights(choices, public, notebook)
    return choices


def _actions(public: Public, seen: Sighting) -> list[int]:
    found: list[int] = []
    add_members(found, seen.exits, actions.MOVE)
    add_members(found, seen.doors, actions.MOVE_AND_BLOCK)
    add_members(found, seen.exits & ~seen.blocks, actions.EXPLORE)
    for locate in range(actions.LOCATE, actions.SEARCH):
        found.append(locate)
    if not seen.danger:
        found.append(actions.SEARCH)
    if seen.box != NONE or public.can_work(seen):
        found.append(actions.INTERACT)
    found.append(actions.WAIT)
    return found


def _add_adrenaline(found: list[int], public: Public) -> None:
    hero = public.hero
    if not (hero.adrenaline and public.turn.may_spend_adrenaline):
        return
    found.append(actions.BULLET_TIME)
    if hero.life < printed.TRACK:
        found.append(actions.RECOVER_LIFE)
    if hero.self_control < printed.TRACK:
        found.append(actions.RECOVER_SELF_CONTROL)


def _add_free_items(found: list[int], public: Public, seen: Sighting) -> None:
    if public.turn.may_use_item:
        for item, _ in public.hero.items:
            if _is_usable(public.variant.items[item], seen) and actions.ITEM + item not in found:
                found.append(actions.ITEM + item)


def _is_usable(item: Item, seen: Sighting) -> bool:
    """A sector holds no more than one mine."""
    if item.use is not Use.FREE:
        return False
    return not (seen.mine and any(effect.verb is Verb.MINE for effect in item.effects))


def _add_fights(found: list[int], public: Public, notebook: Notebook) -> None:
    in_sight: i64 = 0
    for cell in notebook.in_sight:
        in_sight |= aiming.kinds_in(notebook, cell)
    if not in_sight:
        return
    with_him = aiming.kinds_in(notebook, notebook.here)
    shots, blows = _shots(public), _blows(public)
    for target in range(i64(printed.TARGETS)):
        if has(in_sight, target):
            modes = shots | blows if has(with_him, target) else shots
            add_members(found, modes, actions.fight(target, 0))


def _shots(public: Public) -> i64:
    """The set of the modes of shooting that he has the charges for."""
    modes: i64 = 0
    for ammo, item in enumerate(public.variant.ammo):
        most = min(public.hero.charges(item), printed.MOST_CHARGES_A_SHOT)
        modes |= (bit(most) - 1) << actions.shoot(ammo, 1)
    return modes


def _blows(public: Public) -> i64:
    is_armed = any(public.hero.charges(item) > 0 for item in public.variant.melee)
    return bit(actions.UNARMED) | (i64(is_armed) << actions.MELEE)


def ways_to_reveal(notebook: Notebook) -> list[int]:
    """The directions in which a hidden sector lies beside his target."""
    cells = notebook.around(notebook.target)
    return [
        way for way, cell in enumerate(cells) if cell != NOWHERE and not notebook.is_revealed(cell)
    ]


def items_to_dismantle(public: Public) -> list[int]:
    return [item for item in members(public.hero.kinds_held()) if public.improved_by(item)]
