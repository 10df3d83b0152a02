"""The Fight action (AL-20)."""

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import (
    ACCURACY,
    FIGHT_DICE,
    MISS,
    MOST_CHARGES_A_SHOT,
    NONE,
    ON_ROLL,
)
from xenogym.envs.alone.model.geometry import has, sector_of
from xenogym.envs.alone.model.variant import Rules
from xenogym.envs.alone.rules import creatures, damage, effects, reactions, sight
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.notebook import Glimpse, Notebook, as_target
from xenogym.envs.alone.rules.position import Play, job


def weapon(rules: Rules, mode: int) -> int:
    """The item that a way of fighting uses, or NONE."""
    if mode == actions.UNARMED:
        return NONE
    if mode == actions.MELEE:
        return rules.melee[0]
    return rules.ammo[(mode - actions.SHOOT) // MOST_CHARGES_A_SHOT]


def charges_spent(mode: int) -> int:
    return mode if mode < actions.SHOOT else (mode - actions.SHOOT) % MOST_CHARGES_A_SHOT + 1


def dice(play: Play, mode: int) -> int:
    rules, item = play.rules, weapon(play.rules, mode)
    own = rules.unarmed_dice if item == NONE else rules.items[item].dice * charges_spent(mode)
    return max(0, own + play.hero.mod(FIGHT_DICE))


def best_of(notebook: Notebook, cell: int, target: int) -> Glimpse | None:
    """The most wounded creature of a kind in a cell."""
    best: Glimpse | None = None
    for glimpse in notebook.sightings[cell].creatures:
        if as_target(glimpse) == target and (best is None or glimpse.wounds > best.wounds):
            best = glimpse
    return best


def find_target(notebook: Notebook, target: int) -> int:
    """Its place in `in_sight`, or NONE: the nearest, then the most wounded, then from the north."""
    found, most_wounds = NONE, NONE
    for place, cell in enumerate(notebook.in_sight):
        if found != NONE and notebook.ranges[place] > notebook.ranges[found]:
            break
        glimpse = best_of(notebook, cell, target)
        if glimpse is not None and glimpse.wounds > most_wounds:
            found, most_wounds = place, glimpse.wounds
    return found


def fight(play: Play, action: int) -> None:
    world, cell, mode = play.world, play.turn.target_cell, actions.mode_of(action)
    sector: int = sector_of(world.origin, cell)
    aimed_at = best_of(play.notebook, cell, actions.target_of(action))
    if aimed_at is None or not has(sight.in_sight(play), sector):
        play.tell(News.MISSED)
        return
    creature = next(one for one in world.creatures_in(sector) if one.glimpse() == aimed_at)
    faces = damage.roll(play, dice(play, mode))
    if play.hero.has_ability(ACCURACY) and MISS in faces:
        faces[faces.index(MISS)] = damage.roll_one(play)
    hits = play.turn.hits = damage.count_hits(faces, has(world.lit, sector))
    play.tell(News.FOUGHT, faces, hits)
    creatures.wound(play, creature, hits)
    play.next([job(effects.finish_card), job(reactions.open_window, ON_ROLL)])
    item = weapon(play.rules, mode)
    if hits and item != NONE:
        world.it = creature.token
        play.next(effects.tasks(play.rules.items[item].effects, NONE))
