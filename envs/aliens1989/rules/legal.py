"""The actions open to the deciding seat, in ascending order."""

from typing import assert_never

from xenogym.envs.aliens1989.model.actions import (
    ALIEN_PICK,
    CUT,
    ELSEWHERE,
    END,
    HAND_GRENADE,
    INITIATIVE,
    LAST_GRENADE,
    LAUNCH,
    MELEE,
    MELEE_HERE,
    PASS_BODY,
    PICK,
    RELOAD,
    STEP,
    THROW,
    fire,
)
from xenogym.envs.aliens1989.model.components import Hold, Weapon
from xenogym.envs.aliens1989.rules import alien_moves, grenades, marine_moves, setup, tasks
from xenogym.envs.aliens1989.rules.aiming import Targets, has_shot
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.close_combat import can_melee, melee_squares, push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import drop_ship, operations
from xenogym.envs.aliens1989.rules.optional import ammunition, fires, running
from xenogym.envs.aliens1989.rules.pieces import Alien, Gait, Marine
from xenogym.envs.core.engine.sentinels import NOWHERE


def legal_actions(known: Knowledge) -> list[int]:
    """A seat that is waiting has none."""
    prompt = known.prompt
    if prompt is Prompt.ACT:
        return _marine_actions(known, known.acting_marine())
    if prompt is Prompt.ALIEN_STEP:
        return [action for action, legal in enumerate(alien_moves.legal_steps(known)) if legal]
    if prompt is Prompt.PUSH:
        targets = enumerate(push_targets(known))
        return [STEP + direction for direction, square in targets if square != NOWHERE] or [END]
    if prompt is Prompt.ORDER:
        return [PICK + index for index in range(len(known.public.unordered))]
    if prompt is Prompt.SQUARE:
        listed = [PICK + index for index in setup.free_starts(known)]
        return [*listed, ELSEWHERE] if setup.unlisted_starts(known) else listed
    if prompt is Prompt.AREA:
        return [PICK + index for index in range(len(setup.areas(known)))]
    if prompt is Prompt.BURST or prompt is Prompt.SECOND_TARGET or prompt is Prompt.COMRADE:
        return [PICK + index for index in range(len(known.choices))]
    if prompt is Prompt.WHICH_ALIEN or prompt is Prompt.DROP:
        return [ALIEN_PICK + index for index in range(len(known.choices))]
    if prompt is Prompt.WEAPON or prompt is Prompt.BEARER or prompt is Prompt.PLAN:
        return [PICK + index for index in range(len(known.choices))]
    if prompt is Prompt.NONE:
        return []
    assert_never(prompt)


def _marine_actions(known: Knowledge, marine: Marine) -> list[int]:
    if not marine.is_active():  # A89-85
        return [END, LAST_GRENADE] if known.actions else [END]
    if marine.tucked:  # A89-48
        return [END, *_steps(known, marine)]
    if known.marine_at(marine.square, other_than=marine.number) is not None:  # A89-04
        passes = marine_moves.can_pass_body(known, marine)
        return _steps(known, marine) + ([PASS_BODY] if passes else [])
    if marine.task == RELOAD and not known.variant.old.reload_can_be_dropped:  # A89-67
        return [RELOAD] if known.actions else [END]
    if marine.hold is Hold.IN_COMBAT:
        return _struggles(known, marine)
    if marine.gait is not Gait.WALKING:
        return running.offered(known, marine)
    if marine.number == known.variant.ripley and known.public.operations.escorting:  # A89-31
        return [END, *_shots(known, marine), *_cut(known, marine)]
    actions = [END]
    if known.actions and not known.map.is_ship:
        actions += _steps(known, marine)
    if known.actions and not (known.map.is_ship and known.variant.old.no_free_melee_on_the_ship):
        actions += _melees(known, marine)
    actions += _shots(known, marine)
    can_arm = marine.has_grenade and known.variant.hand_grenades and not known.map.is_ship
    if can_arm and known.actions:
        actions.append(HAND_GRENADE)
    actions += _cut(known, marine)
    return sorted(actions + _extras(known, marine)) if known.variant.expanded else actions


def _cut(known: Knowledge, marine: Marine) -> list[int]:
    return [CUT] if operations.can_cut(known, marine) else []


def _struggles(known: Knowledge, marine: Marine) -> list[int]:
    """A89-09: a Marine in combat may only melee."""
    alien = known.alien_at(marine.square)
    assert alien is not None
    actions = [END, MELEE_HERE] if known.actions and can_melee(known, marine, alien) else [END]
    return [*actions, INITIATIVE] if drop_ship.can_roll_to_eject(known, marine) else actions


def _extras(known: Knowledge, marine: Marine) -> list[int]:
    actions = tasks.offered(known, marine)
    if known.actions:
        actions += fires.offered(known, marine)
    if known.actions and grenades.is_ready(marine):
        targets = Targets(known)
        throws = range(THROW, THROW + len(targets.grenade_slots()))
        actions += [throw for throw in throws if targets.bursts(throw)]
    return actions


def _steps(known: Knowledge, marine: Marine) -> list[int]:
    here = marine.square
    if known.public.turn < known.public.halted_until:
        return []
    return [
        STEP + direction
        for direction, target in enumerate(known.grid.steps[here])
        if marine_moves.can_step(known, marine, here, target, known.actions)
    ]


def _melees(known: Knowledge, marine: Marine) -> list[int]:
    melees: list[int] = []
    for direction, square in enumerate(melee_squares(known, marine)):
        alien = None if square == NOWHERE else known.alien_at(square)
        if alien is not None and can_melee(known, marine, alien):
            melees.append(MELEE + direction)
    return melees


def _shots(known: Knowledge, marine: Marine) -> list[int]:
    if marine.weapon is None or not known.aliens or not known.actions:
        return []
    if marine.uncocked and marine.weapon is Weapon.SHOTGUN:
        return []
    targets = Targets(known)
    shots: list[int] = []
    for slot, alien in enumerate(targets.slots):
        aims = _aims(known, targets, alien, marine.weapon)
        for aim in aims:
            shots.append(fire(slot, False, aim))
        if known.variant.mg_double and marine.weapon is Weapon.MACHINE_GUN:
            shots += [fire(slot, True, aim) for aim in aims if targets.partners(alien, aim)]
        elif marine.twin_weapon:
            shots += [fire(slot, True, aim) for aim in _aims(known, targets, alien, Weapon.FLAME)]
    if ammunition.can_launch(known, marine):
        shots += [LAUNCH + slot for slot in range(len(targets.grenade_slots()))]
    return shots


def _aims(known: Knowledge, targets: Targets, alien: Alien, weapon: Weapon) -> list[int]:
    """Hopeless shots are left out (A89-12)."""
    marine, most_aim = known.acting_marine(), known.actions
    aims = [aim for aim in range(1, most_aim + 1) if targets.needed(alien, aim, weapon) >= 0]
    return aims if aims and has_shot(known, marine, marine.square, alien.square, weapon) else []
