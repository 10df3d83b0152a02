"""What the Hero may choose, worked out from the open pieces and his notebook alone."""

from mypy_extensions import i64

from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Item, Use, Verb
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.notebook import Notebook, Sighting
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE


def turn_choices(public: Public, notebook: Notebook) -> list[int]:
    """His actions, and the adrenaline and the items that he may use before one."""
    seen = notebook.sector()
    choices = _actions(public, seen)
    _add_adrenaline(choices, public)
    _add_free_items(choices, public, seen)
    _add_fights(choices, public, notebook)
    return choices


def _add_ways(found: list[int], first: i64, ways: i64) -> None:
    for way in range(i64(4)):
        if has(ways, way):
            found.append(first + way)


def _actions(public: Public, seen: Sighting) -> list[int]:
    found: list[int] = []
    _add_ways(found, actions.MOVE, seen.exits)
    _add_ways(found, actions.MOVE_AND_BLOCK, seen.doors)
    _add_ways(found, actions.EXPLORE, seen.exits & ~seen.blocks)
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
    variant, hero = public.variant, public.hero
    if not any(notebook.sightings[cell].creatures for cell in notebook.in_sight):
        return
    shots = [
        actions.shoot(ammo, charges)
        for ammo, item in enumerate(variant.ammo)
        for charges in range(1, min(hero.charges(item), printed.MOST_CHARGES_A_SHOT) + 1)
    ]
    melee = [actions.MELEE for item in variant.melee if hero.charges(item)]
    for target in range(printed.TARGETS):
        index = aiming.find_target(notebook, target)
        if index != NONE:
            modes = [actions.UNARMED, *melee, *shots] if notebook.ranges[index] == 0 else shots
            found += [actions.fight(target, mode) for mode in modes]


def ways_to_reveal(notebook: Notebook) -> list[int]:
    """The directions in which a hidden sector lies beside his target."""
    cells = notebook.around(notebook.target)
    return [
        way for way, cell in enumerate(cells) if cell != NOWHERE and not notebook.is_revealed(cell)
    ]


def items_to_dismantle(public: Public) -> list[int]:
    return [item for item in public.hero.kinds_held() if public.improved_by(item)]
