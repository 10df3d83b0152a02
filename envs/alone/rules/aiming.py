"""The target, the weapon and the dice of a Fight (AL-20), from what the Hero knows."""

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import FIGHT_DICE, MOST_CHARGES_A_SHOT
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules.notebook import Glimpse, Notebook, as_target
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.core.engine.sentinels import NONE


def weapon(variant: Variant, mode: int) -> int:
    """The item that a way of fighting uses, or NONE."""
    if mode == actions.UNARMED:
        return NONE
    if mode == actions.MELEE:
        return variant.melee[0]
    return variant.ammo[(mode - actions.SHOOT) // MOST_CHARGES_A_SHOT]


def charges_spent(mode: int) -> int:
    if mode < actions.SHOOT:
        return int(mode == actions.MELEE)
    return (mode - actions.SHOOT) % MOST_CHARGES_A_SHOT + 1


def dice(public: Public, mode: int) -> int:
    variant, item = public.variant, weapon(public.variant, mode)
    own = variant.numbers.unarmed_dice
    if item != NONE:
        own = variant.items[item].dice * charges_spent(mode)
    return max(0, own + public.hero.mod(FIGHT_DICE))


def best_of(notebook: Notebook, cell: int, target: int) -> Glimpse | None:
    """The most wounded creature of a kind in a cell."""
    best: Glimpse | None = None
    for glimpse in notebook.sightings[cell].creatures:
        if as_target(glimpse) == target and (best is None or glimpse.wounds > best.wounds):
            best = glimpse
    return best


def find_target(notebook: Notebook, target: int) -> int:
    """Its index in `in_sight`, or NONE: the nearest, then the most wounded, then from the north."""
    found, most_wounds = NONE, NONE
    for index, cell in enumerate(notebook.in_sight):
        if found != NONE and notebook.ranges[index] > notebook.ranges[found]:
            break
        glimpse = best_of(notebook, cell, target)
        if glimpse is not None and glimpse.wounds > most_wounds:
            found, most_wounds = index, glimpse.wounds
    return found
