"""The target, the weapon and the dice of a Fight (AL-20), from what the Hero knows."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import FIGHT_DICE, MOST_CHARGES_A_SHOT
from xenogym.envs.alone.model.geometry import bit
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.sightings import Glimpse
from xenogym.envs.core.engine.sentinels import NONE


@final
@mypyc_attr(acyclic=True)
class Target:
    """A creature that he can attack."""

    def __init__(self, cell: i64, steps: i64, glimpse: Glimpse) -> None:
        self.cell = cell
        self.steps = steps
        self.glimpse = glimpse


def weapon(variant: Variant, mode: i64) -> i64:
    """The item that a way of fighting uses, or NONE."""
    if mode == actions.UNARMED:
        return NONE
    if mode == actions.MELEE:
        return variant.melee[0]
    return variant.ammo[(mode - actions.SHOOT) // MOST_CHARGES_A_SHOT]


def charges_spent(mode: i64) -> i64:
    if mode < actions.SHOOT:
        return int(mode == actions.MELEE)
    return (mode - actions.SHOOT) % MOST_CHARGES_A_SHOT + 1


def dice(public: Public, mode: i64) -> i64:
    variant, item = public.variant, weapon(public.variant, mode)
    own = variant.numbers.unarmed_dice
    if item != NONE:
        own = variant.items[item].dice * charges_spent(mode)
    return max(0, own + public.hero.mod(FIGHT_DICE))


def best_of(notebook: Notebook, cell: i64, target: i64) -> Glimpse | None:
    """The most wounded creature of a kind in a cell."""
    best: Glimpse | None = None
    for glimpse in notebook.sighting(cell).creatures:
        if glimpse.as_target() == target and (best is None or glimpse.wounds > best.wounds):
            best = glimpse
    return best


def kinds_in(notebook: Notebook, cell: i64) -> i64:
    """The set of the kinds of target in a cell."""
    kinds: i64 = 0
    for glimpse in notebook.sighting(cell).creatures:
        kinds |= bit(glimpse.as_target())
    return kinds


def targets(notebook: Notebook, fight: i64) -> list[Target]:
    """Those of a Fight's kind in its reach: the nearest, the most wounded, then from the north.

    Creatures in one cell that have the same marks count as one.
    """
    kind, is_shot = actions.target_of(fight), actions.mode_of(fight) >= actions.SHOOT
    found: list[Target] = []
    for cell in notebook.in_sight:
        for glimpse in notebook.sighting(cell).creatures:
            if glimpse.as_target() == kind and not _has_its_like(found, cell, glimpse):
                found.append(Target(cell, notebook.range_to(cell), glimpse))
        if not is_shot:  # A blow reaches only his own cell, which is the first.
            break
    if len(found) > 1:
        found.sort(key=_order)
    return found


def _order(target: Target) -> tuple[int, int]:
    return target.steps, -target.glimpse.wounds


def _has_its_like(found: list[Target], cell: i64, glimpse: Glimpse) -> bool:
    return any(other.cell == cell and _look_alike(other.glimpse, glimpse) for other in found)


def _look_alike(one: Glimpse, other: Glimpse) -> bool:
    """Only the marks that last from one turn to the next tell two of a kind apart."""
    same_harm = one.wounds == other.wounds and one.stunned == other.stunned
    return same_harm and one.opportunity == other.opportunity


def followed(notebook: Notebook, fight: i64) -> Target | None:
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
