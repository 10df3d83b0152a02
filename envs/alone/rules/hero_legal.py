"""What the Hero may choose, worked out from the open pieces and his notebook alone."""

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
    choices = _actions(public, seen) + _adrenaline(public) + _free_items(public, seen)
    return choices + _fights(public, notebook)


def _actions(public: Public, seen: Sighting) -> list[int]:
    found = [actions.MOVE + way for way in range(4) if has(seen.exits, way)]
    found += [actions.MOVE_AND_BLOCK + way for way in range(4) if has(seen.doors, way)]
    found += [actions.EXPLORE + way for way in range(4) if has(seen.exits & ~seen.blocks, way)]
    found += [actions.LOCATE + pair for pair in range(len(printed.LOCATE_PAIRS))]
    if not seen.danger:
        found.append(actions.SEARCH)
    if seen.box != NONE or public.can_work(seen):
        found.append(actions.INTERACT)
    found.append(actions.WAIT)
    return found


def _adrenaline(public: Public) -> list[int]:
    hero = public.hero
    if not (hero.adrenaline and public.turn.may_spend_adrenaline):
        return []
    found = [actions.BULLET_TIME]
    if hero.life < printed.TRACK:
        found.append(actions.RECOVER_LIFE)
    if hero.self_control < printed.TRACK:
        found.append(actions.RECOVER_SELF_CONTROL)
    return found


def _free_items(public: Public, seen: Sighting) -> list[int]:
    found: list[int] = []
    if public.turn.may_use_item:
        for item, _ in public.hero.items:
            if _is_usable(public.variant.items[item], seen) and actions.ITEM + item not in found:
                found.append(actions.ITEM + item)
    return found


def _is_usable(item: Item, seen: Sighting) -> bool:
    """A sector holds no more than one mine."""
    if item.use is not Use.FREE:
        return False
    return not (seen.mine and any(effect.verb is Verb.MINE for effect in item.effects))


def _fights(public: Public, notebook: Notebook) -> list[int]:
    variant, hero = public.variant, public.hero
    found: list[int] = []
    if not any(notebook.sightings[cell].creatures for cell in notebook.in_sight):
        return found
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
    return found


def ways_to_reveal(notebook: Notebook) -> list[int]:
    """The directions in which a hidden sector lies beside his target."""
    cells = notebook.around(notebook.target)
    return [
        way for way, cell in enumerate(cells) if cell != NOWHERE and not notebook.is_revealed(cell)
    ]


def items_to_dismantle(public: Public) -> list[int]:
    held = sorted({item for item, _ in public.hero.items})
    return [item for item in held if public.improved_by(item)]
