"""Announcing and resolving the Fight action (AL-20)."""

from mypy_extensions import i64

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import ACCURACY, MISS, ON_FIGHT, ON_ROLL
from xenogym.envs.alone.model.geometry import has, seen_from
from xenogym.envs.alone.rules import aiming, damage, effects, events
from xenogym.envs.alone.rules.evil_side import creatures, reactions
from xenogym.envs.alone.rules.hero_side import gear
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.secret_map import Creature
from xenogym.envs.alone.rules.sightings import Glimpse
from xenogym.envs.core.engine.sentinels import NOBODY, NONE


def has_choice_of_target(position: Position, action: i64) -> bool:
    if actions.timing_of(action) != ON_FIGHT or position.variant.old.aims_at_the_nearest:
        return False
    return len(aiming.targets(position.notebook, action)) > 1


def take_aim(position: Position, action: i64, choice: i64) -> None:
    """The target is fixed and the charges are spent before Evil reacts."""
    notebook, mode = position.notebook, actions.mode_of(action)
    target = aiming.targets(notebook, action)[choice]
    notebook.target, notebook.aimed_at = target.cell, target.glimpse
    if has_choice_of_target(position, action):
        position.record(events.AIMED, seen_from(notebook.here, target.cell), target.glimpse)
    item = aiming.weapon(position.variant, mode)
    if item != NONE:
        gear.change_charges(position, item, -aiming.charges_spent(mode))


def fight(position: Position, action: i64) -> None:
    public, secret_map, mode = position.public, position.secrets.map, actions.mode_of(action)
    creature = _target(position, action)
    if creature is None:
        position.record(events.MISSED)
        return
    faces = damage.roll(position, aiming.dice(public, mode), "fight")
    if public.hero.has_ability(ACCURACY) and MISS in faces:
        faces[faces.index(MISS)] = damage.roll_one(position, "accuracy")
    hits = public.turn.hits = damage.count_hits(faces, has(secret_map.lit, creature.sector))
    position.record(events.FOUGHT, faces, hits)
    creatures.wound(position, creature, hits)
    position.push_in_order([effects.FINISH_CARD, reactions.WINDOWS[ON_ROLL]])
    item = aiming.weapon(position.variant, mode)
    if hits and item != NONE:
        secret_map.it = creature.token
        position.push_in_order(effects.steps(position.variant.items[item].effects, NOBODY))


def _target(position: Position, action: i64) -> Creature | None:
    """The creature that he attacks, unless a reaction has left none of its kind in reach."""
    notebook, secret_map = position.notebook, position.secrets.map
    glimpse: Glimpse | None = None
    if position.variant.old.moved_target_is_missed:
        if notebook.target in notebook.in_sight:
            glimpse = aiming.best_of(notebook, notebook.target, actions.target_of(action))
    elif (target := aiming.followed(notebook, action)) is not None:
        notebook.target, glimpse = target.cell, target.glimpse
    if glimpse is None:
        return None
    there = secret_map.creatures_in(secret_map.sector(notebook.target))
    return next(creature for creature in there if creature.glimpse() == glimpse)
