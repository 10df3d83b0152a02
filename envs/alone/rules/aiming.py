"""The target, the weapon and the dice of a Fight (AL-20), from what the Hero knows."""

from typing import NamedTuple

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import FIGHT_DICE, MOST_CHARGES_A_SHOT
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules.notebook import Glimpse, Notebook, as_target
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.core.engine.sentinels import NONE


class Target(NamedTuple):
    """A creature that he can attack."""

    cell: int
    steps: int
    glimpse: Glimpse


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


def targets(notebook: Notebook, fight: int) -> list[Target]:
    """Those of a Fight's kind that are in its reach, in the order of `find_target`.

    Creatures in one cell that have the same marks count as one.
    """
    kind, is_shot = actions.target_of(fight), actions.mode_of(fight) >= actions.SHOOT
    found: list[Target] = []
    for index, cell in enumerate(notebook.in_sight if is_shot else [notebook.here]):
        for glimpse in notebook.sightings[cell].creatures:
            if as_target(glimpse) == kind and not _has_its_like(found, cell, glimpse):
                found.append(Target(cell, notebook.ranges[index], glimpse))
    if len(found) > 1:
        found.sort(key=lambda target: (target.steps, -target.glimpse.wounds))
    return found


def _has_its_like(found: list[Target], cell: int, glimpse: Glimpse) -> bool:
    return any(other.cell == cell and _look_alike(other.glimpse, glimpse) for other in found)


def _look_alike(one: Glimpse, other: Glimpse) -> bool:
    """Only the marks that last from one turn to the next tell two of a kind apart."""
    same_harm = one.wounds == other.wounds and one.stunned == other.stunned
    return same_harm and one.opportunity == other.opportunity


def followed(notebook: Notebook, fight: int) -> Target | None:
    """The creature in reach that is most like the one he aimed at, which Evil may have moved."""
    aimed_at, most = notebook.aimed_at, NONE
    best: Target | None = None
    if aimed_at is not None:
        for target in targets(notebook, fight):
            likeness = 2 * int(_look_alike(target.glimpse, aimed_at))
            likeness += int(target.cell == notebook.target)
            if likeness > most:
                best, most = target, likeness
    return best
